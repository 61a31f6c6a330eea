/** What says what a page's main list holds, where no heading does. */
import { begins, says } from '../../language/lexicon';
import { isPlural, terms } from '../../language/terms';
import { hasState } from '../../protocol/row-kinds';
import { isSiteWide } from '../../resolve/record-items';
import type { Contents, Table } from './finding';

const pathOf = (url = '') => url.replace(/\/?(?:\?.*|#)?$/, '');

/** The last breadcrumb, the tab that is open, and the label of the list's own count. */
export function signsOf({ rows, total, hasMore }: Table, { page, frames }: Contents): string[] {
  const [frame] = frames;
  const crumb = frame?.crumbs.at(-1);
  // A trail may end before the page itself.
  const leadsUp = page.rows.some(
    ({ name, facts: { href } }) => name === crumb && href && pathOf(href) !== pathOf(page.url),
  );
  const isCrumb = (name: string) => frame?.crumbs.includes(name);
  // A section of the site stays marked on all the pages in it.
  const tabs = page.rows.filter(
    (row) =>
      hasState(row, 'current', 'selected') &&
      !isCrumb(row.name) &&
      !row.facts.column &&
      (row.role === 'tab' || pathOf(row.facts.href) === pathOf(page.url)),
  );
  const count = String(total?.count ?? (hasMore ? '' : rows.length));
  const counted = (frame?.labelled ?? []).filter(
    ({ label, text, isWeak }) =>
      !isWeak &&
      text === `${count} / ${count}` &&
      terms(label).length === 1 &&
      isPlural(terms(label)[0] ?? ''),
  );
  // Beside "Create", an open tab called "List" lists what the title names.
  const listTab = page.rows.find(
    (row) =>
      hasState(row, 'current', 'selected') &&
      /^\p{L}+(?: \(\d+\))?$/u.test(row.name) &&
      begins('listWord', row.name) &&
      !isSiteWide(row),
  );
  const [sort = '', site] = page.title.split(/ [-–—|] /);
  return [
    ...(listTab && site && terms(sort).length <= 2 ? [`${sort} ${terms(listTab.name)[0]}`] : []),
    ...(crumb && !leadsUp ? [crumb] : []),
    ...tabs
      .map(({ name }) => name.replace(/\s*\(?\d+\)?$/, ''))
      .filter((name) => !says('every', name)),
    ...counted.map(({ label }) => label),
  ];
}
