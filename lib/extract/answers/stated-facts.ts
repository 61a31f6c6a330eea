/** Every value that a page gives with a label: in its markup, its forms, its bylines, its figures and its links. */
import { bylinesIn } from '../../language/bylines';
import { isSearchBox } from '../../language/controls';
import { entriesOf, isWord } from '../../language/lexicon';
import { isRowAction } from '../../language/list-words';
import { addressWords, speaksOf } from '../../language/records';
import { hasWords, singular, terms } from '../../language/terms';
import type { FrameFacts, Labelled } from '../../protocol/facts';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField, isTicked } from '../../protocol/row-kinds';
import { isSiteWide } from '../../resolve/record-items';
import type { Contents } from './finding';
import { isBlank } from './labels';

export interface Stated extends Labelled {
  /** `count`: it says how many there are, and nothing else. `link`: only an address gives the label. */
  source?: 'count' | 'link' | 'field' | 'byline';
  /** The page's words for it, where they are not the label and then the value. */
  parts?: string[];
  /** It is a value of this sort of thing, and of no other that the page may speak of. */
  sort?: string;
}

const FIGURE_FIRST = /^(\d[\d,.]*) (\p{L}[\p{L} ]{1,40})$/u;
const FIGURE_LAST = /^(\p{L}[\p{L} ]{1,40}) \((?:\p{L}+: )?(\d[\d,]*)\)/u;

/** A filter's field says what is looked for, and not what is so. */
export function isSetting(row: ObservedRow): boolean {
  const { form, column, secret } = row.facts;
  return !(
    (isSearchBox(row) && form?.method !== 'post') ||
    form?.search ||
    form?.method === 'get' ||
    column ||
    secret
  );
}

export const headingsOf = ({ facts }: ObservedRow) =>
  [facts.form?.title, facts.group].flatMap((each) => each ?? []);

function fieldsOf({ page }: Contents): Stated[] {
  return page.rows.filter(isSetting).flatMap((row): Stated | [] => {
    const { name, value, role, facts } = row;
    const about = { under: headingsOf(row), isWeak: true, source: 'field' } as const;
    if (role === 'radio' && isTicked(row) && facts.group) {
      return { ...about, label: facts.group, text: name };
    }
    // A menu that has no value shows its own name.
    const isMenu = hasState(row, 'collapsed') && value === name;
    return isField(row) && !isMenu
      ? { ...about, label: name.replace(/[\s:*]+$/, ''), text: value }
      : [];
  });
}

/** "3 open", and "Watchers (2)". */
function countsIn({ passages }: FrameFacts): Stated[] {
  return passages.flatMap(({ text: line, under }) =>
    line.split(/ [|·•] /).flatMap((piece): Stated | [] => {
      const [first, last] = [FIGURE_FIRST.exec(piece), FIGURE_LAST.exec(piece)];
      const [label, text = ''] = first ? [first[2], first[1]] : [last?.[1], last?.[2]];
      return label ? { label, text, under, isWeak: true, source: 'count' } : [];
    }),
  );
}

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

/** A record's page may show its author as a bare link, whose address says what it is. */
function linksOf({ page, frames }: Contents): Stated[] {
  return page.rows.flatMap((row) => {
    const { role, name, facts } = row;
    const isValue =
      role === 'link' &&
      (!isSiteWide(row) || frames[0]?.crumbs.includes(name)) &&
      !facts.column &&
      hasWords(name);
    const isOwn = (sort: string) =>
      sortsOfAddress(page.url).includes(sort) || facts.href === page.url || speaksOf(name, sort);
    // Words beside a link say what it is better than its address does.
    const isInLine = frames[0]?.passages.some(
      ({ text }) => text.includes(name) && !isWord(text.replace(name, '').trim(), 'byWord'),
    );
    const isCommand = isRowAction(terms(name)[0] ?? '') || isWord(terms(name)[0], 'leadsAway');
    const sorts =
      isValue &&
      !isInLine &&
      !isCommand &&
      facts.href?.startsWith(facts.origin) &&
      !facts.href.includes('?')
        ? sortsOfAddress(facts.href)
        : [];
    return (sorts.some(isOwn) ? [] : sorts).map((sort): Stated => {
      const label = singular(sort);
      return {
        label,
        text: name,
        under: headingsOf(row),
        isWeak: true,
        source: 'link',
        parts: [name],
      };
    });
  });
}

/** The one heading of a record's page is its name, unless the title shows it to be that of a section. */
function titleOf({ heads }: FrameFacts, { page }: Contents): Stated[] {
  const [head = '', other] = heads;
  const parts = addressWords(page.url).replace(/\?.*/, '').split('/');
  const sort = parts.at(-1) === head ? parts.at(-2) : sortsOfAddress(page.url)[0];
  const pieces = page.title.split(/ [-–—|•] /);
  const isOwn =
    pieces.length === 1 || (pieces.length === 2 && pieces.includes(head)) || pieces[0] === head;
  const about = {
    text: head,
    under: [],
    isWeak: true,
    source: 'link' as const,
    parts: [head],
    sort,
  };
  return head && !other && sort && isOwn && (parts.at(-1) === head || !speaksOf(head, sort))
    ? entriesOf('titleWord').map((label) => ({ ...about, label }))
    : [];
}

export function statedIn(frame: FrameFacts, contents: Contents): Stated[] {
  const bylines = frame.passages.flatMap(({ text: line, under }) =>
    bylinesIn(line).map((each) => ({
      ...each,
      under,
      isWeak: true,
      source: 'byline' as const,
      parts: [line],
    })),
  );
  // A heading's buttons are not its value.
  const labelled = frame.labelled
    .filter(({ label, text }) => !isBlank(label) && !isOnlyControls(text, contents))
    .map((fact, at, all) => {
      // Under "Email", "Work" may label the one address.
      const inner = all[at + 1];
      return inner && !inner.isWeak && fact.text === `${inner.label} ${inner.text}`
        ? { ...fact, text: inner.text }
        : fact;
    });
  const isTop = frame === contents.frames[0];
  const ofRows = isTop
    ? [...fieldsOf(contents), ...linksOf(contents), ...titleOf(frame, contents)]
    : [];
  return [...labelled, ...countsIn(frame), ...bylines, ...ofRows];
}

function isOnlyControls(text: string, { page }: Contents): boolean {
  const commands = page.rows.filter(
    ({ name, facts }) => name && !facts.column && terms(name).length === 1,
  );
  return (
    terms(text).length > 1 &&
    isRowAction(terms(text)[0] ?? '') &&
    terms(text).every((term) => commands.some(({ name }) => terms(name)[0] === term))
  );
}
