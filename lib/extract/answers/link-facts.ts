/** What a link's address says that its words are. */
import { isWord } from '../../language/lexicon';
import { isRowAction } from '../../language/list-words';
import { addressWords, speaksOf } from '../../language/records';
import { hasWords, singular, terms } from '../../language/terms';
import type { ObservedRow } from '../../protocol/row';
import { isSiteWide } from '../../resolve/record-items';
import type { Contents, Stated } from './finding';
import { headingsOf } from './labels';

/** The word before the number in an address: "author" for /author/show/3. */
export function sortsOfAddress(url = ''): string[] {
  const parts = addressWords(url).replace(/\?.*/, '').split('/');
  const last = parts.findLastIndex((part) => /^[\da-f-]*\d[\da-f-]*$/.test(part));
  const isOwn = last === parts.length - 1 || (last === parts.length - 2 && !parts.at(-1));
  const before = parts.slice(0, last).findLastIndex((part) => /\d/.test(part));
  return isOwn
    ? parts.slice(Math.max(before + 1, last - 2), last).filter((part) => /^[a-z_-]{3,}$/.test(part))
    : [];
}

/** The same, where the address may go on to what that record holds: "feed" for /feed/3/entries. */
export function sortsOfLink(url = ''): string[] {
  const own = sortsOfAddress(url);
  const isList = /\/\d+\/[a-z]+s\/?$/.test(url);
  return own[0] || !isList ? own : sortsOfAddress(url.replace(/\/[a-z]+\/?$/, ''));
}

/** On a record's page, a link to all that share a value names it: /tickets?status=closed. */
function filtersOf({ name, facts: { href = '' } }: ObservedRow, { page }: Contents): string[] {
  const [path = '', query] = href.replace(/#.*/, '').split('?');
  const isOfRecord =
    sortsOfAddress(page.url).length > 0 && !path.startsWith(page.url.split('?')[0] ?? '');
  return [...new URLSearchParams(isOfRecord ? query : '')].flatMap(([key, value]) =>
    value === name && /^[a-z]{3,}$/.test(key) ? key : [],
  );
}

/** A record's page may show its author as a bare link, whose address says what it is. */
function sortsOf(
  { name, facts: { href = '' } }: ObservedRow,
  { page, frames }: Contents,
): string[] {
  const isOwn = (sort: string) =>
    sortsOfAddress(page.url).includes(sort) || href === page.url || speaksOf(name, sort);
  // Words beside a link say what it is better than its address does.
  const isInLine = frames[0]?.passages.some(
    ({ text }) => text.includes(name) && !isWord(text.replace(name, '').trim(), 'byWord'),
  );
  const isCommand = isRowAction(terms(name)[0] ?? '') || isWord(terms(name)[0], 'leadsAway');
  const sorts = isInLine || isCommand || href.includes('?') ? [] : sortsOfLink(href);
  return sorts.some(isOwn) ? [] : sorts.map(singular);
}

export function linksOf(contents: Contents): Stated[] {
  const { page, frames } = contents;
  return page.rows.flatMap((row) => {
    const { name, facts } = row;
    const isValue =
      facts.href?.startsWith(facts.origin) &&
      (!isSiteWide(row) || frames[0]?.crumbs.includes(name)) &&
      !facts.column &&
      hasWords(name);
    const labels = isValue ? [...filtersOf(row, contents), ...sortsOf(row, contents)] : [];
    const about = { text: name, under: headingsOf(row, page.rows), isWeak: true, parts: [name] };
    return labels.map((label): Stated => ({ ...about, label, source: 'link' }));
  });
}
