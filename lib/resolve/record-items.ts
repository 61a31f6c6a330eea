/** The rows and cards of a page's lists, and whether a name is that of one. */
import { begins, contains, isWord, says, wordFor } from '../language/lexicon';
import { haveName, keyCells } from '../language/record-lines';
import {
  addressWords,
  hasStems,
  isAboutSort,
  isLinkedAs,
  isTitleOf,
  listsOf,
  namesOthers,
  speaksOf,
  titlesOf,
} from '../language/records';
import { isKnownAction } from '../language/synonyms';
import { hasWords, keyOf, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { narrow } from '../language/values';
import { verbOf } from '../language/verbs';
import type { RecordName } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, inReadingOrder, isInput } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { onlyShows } from '../wire/judge-request';

/** A record as a list shows it. */
export interface Listed {
  /** The controls of its row or card. */
  controls: ObservedRow[];
  /** The one that leads to its own page. */
  opener?: ObservedRow;
  /** Only part of its text was named. */
  isLoose?: boolean;
}

export const isSiteWide = ({ facts }: Pick<ObservedRow, 'facts'>) =>
  /banner|navigation|contentinfo/.test(facts.region ?? '');
export const textIn = (item: ObservedRow[]) => item.at(-1)?.facts.rowText ?? item[0]?.name ?? '';
const withoutControls = (item: ObservedRow[]) =>
  item.reduce((text, { name }) => text.replace(name, ''), textIn(item));
export const cellsOf = (text: string) =>
  text.split('\n').map((line) => line.split('\t').filter(Boolean));

/** The controls of each row or card. Two rows may read alike, and then the second begins where a control comes again. */
export function itemsOf(rows: ObservedRow[]): ObservedRow[][] {
  const items: ObservedRow[][] = [];
  const texts = new Set(rows.map(({ facts }) => facts.rowText));
  const latest = new Map<string | number, ObservedRow[]>();
  for (const row of inReadingOrder(rows)) {
    // A row of a list may be a control itself, whose name is the text of those in it.
    const isWhole = (!row.facts.rowText || row.facts.lead) && texts.has(row.name);
    const key = isWhole ? row.name : (row.facts.rowText ?? row.idx);
    const item = latest.get(key);
    const [first] = item ?? [];
    const isAgain =
      first?.name === row.name && first.role === row.role && first.facts.box.y < row.facts.box.y;
    if (item && !isAgain) {
      item.push(row);
    } else {
      latest.set(key, [row]);
      items.push(latest.get(key) ?? []);
    }
  }
  return items;
}

/** A sorting or a filter in an address does not say what its page shows. */
const withoutFilters = (url?: string) =>
  addressWords(url).replace(
    /[?&](?!\w*(?:type|kind|task|page|select|tab|mod|view|do|controller)\w*=)[^&#]*/g,
    ' ',
  );

/** Whether the page, or the item itself, says that it lists such things. */
function isOfSort(item: ObservedRow[], noun: string, page: Observation): boolean {
  const own = [terms(textIn(item)).slice(0, 2).join(' '), ...item.map(({ facts }) => facts.hints)];
  const adds = page.rows
    .filter((row) => !isInput(row))
    .flatMap(({ name, facts }) =>
      begins('newThing', name) && !says('newThing', name) && !isSiteWide({ facts }) ? name : [],
    );
  const sections = page.rows.filter((row) => hasState(row, 'current') && listsOf(row.name, noun));
  const texts = [...(adds.length === 1 ? adds : []), withoutFilters(page.url), page.modal, ...own];
  const group = item[0]?.facts.group ?? '';
  // A list under a heading of its own may be any list of that page.
  const isLinked =
    isLinkedAs(page, noun) && (!group || group === page.heading || says('searchField', group));
  return (
    isWord(noun, 'anyItem') ||
    ((sections.length > 0 || isLinked) && !namesOthers(`${page.heading ?? ''} ${group}`, noun)) ||
    [titlesOf(page), group].some((title) => isAboutSort(title, noun)) ||
    texts.some((text) => speaksOf(text, noun))
  );
}

/** The text around these controls is a whole list, or a bar of links. */
function isWholeList(item: ObservedRow[], link: ObservedRow | undefined, text: string): boolean {
  const own = keyOf(textIn(item));
  const lines = cellsOf(text).filter(
    (cells) => cells.length > 1 && own.includes(keyOf(cells.join(''))),
  );
  const peers = item.filter(
    ({ role, name, facts }) => role === link?.role && !facts.column && !verbOf(name),
  );
  const linesUp = ({ facts: { box } }: ObservedRow) =>
    box.x === link?.facts.box.x && box.width === link.facts.box.width;
  const isBar = peers.length > 3 && !hasWords(withoutControls(item));
  // The cells of one row of a table may take several lines.
  const isOneRow = item.every(({ facts }) => facts.column || facts.rowNames);
  return (
    (new Set(lines.map(String)).size > 1 && !isOneRow) || isBar || peers.filter(linesUp).length > 2
  );
}

/** The name is the item's own: in a cell that names it, or at the head of its card. */
function isNamed(
  item: ObservedRow[],
  { words = '', noun }: RecordName,
  link: ObservedRow | undefined,
  text: string,
) {
  const [name, own] = [textOf(words), textIn(item)];
  if (haveName(item.at(-1)?.facts.rowNames ?? [], name)) {
    return true;
  }
  const cells = keyCells(text, own, noun);
  if (cells) {
    return (
      haveName(cells, name) ||
      (link !== undefined && cells.some((cell) => cell.startsWith(link.name)))
    );
  }
  if (link) {
    const lead = terms(own.split(link.name)[0] ?? '').filter(
      (term) => hasWords(term) && !speaksOf(term, noun),
    );
    return lead.length === 0 || contains('titleColumn', link.facts.column ?? '');
  }
  const heads = text.split('\n').filter((line) => line && keyOf(own).startsWith(keyOf(line)));
  const [head] = heads.sort((a, b) => b.length - a.length);
  return [head ?? '', withoutControls(item)].some((each) => keyOf(each) === keyOf(name));
}

export function listed(
  item: ObservedRow[],
  name: RecordName,
  page: Observation,
): Listed | undefined {
  const { noun, isPartial } = name;
  const words = textOf(name.words ?? '');
  const leavesSite = ({ facts: { href = '', origin } }: ObservedRow) =>
    /^http/.test(href) && !href.startsWith(origin);
  const controls = item.filter(
    (row) => (row.role === 'option' || !isInput(row)) && !leavesSite(row),
  );
  const named = controls.filter(
    ({ name, facts: { lead = name } }) =>
      keyOf(lead) === keyOf(words) || isTitleOf(lead, words, noun),
  );
  const [link] = narrow(named, ({ facts }) => facts.href);
  const [isSort, isList] = [
    !noun || isOfSort(item, noun, page),
    isWholeList(item, link, page.text),
  ];
  const isExact =
    isSort &&
    !isList &&
    (link ? named : [link]).some((each) => isNamed(item, name, each, page.text));
  if (!isExact && link) {
    // A link to the user Ann may stand in the row of something else.
    const isOwn =
      (!noun && (link.role !== 'generic' || !link.facts.column || link.facts.href)) ||
      (isSort && contains('titleColumn', link.facts.column ?? wordFor('titleColumn'))) ||
      speaksOf(withoutFilters(link.facts.href), noun);
    if (isOwn) {
      return { controls: [link], opener: link };
    }
  }
  // The text around a list's Add is the whole list.
  const addsOne = ({ role, name }: ObservedRow) =>
    begins('newThing', name) && (role === 'button' || !hasStems(name, words));
  const isLoose =
    !isExact &&
    isPartial &&
    isSort &&
    !isList &&
    !item.some(isSiteWide) &&
    !item.every(addsOne) &&
    hasWords(words) &&
    hasStems(textIn(item), words);
  const links = controls.filter(
    ({ facts }) => facts.href && !facts.request && onlyShows(facts.href),
  );
  const titled = links.find(({ facts }) => contains('titleColumn', facts.column ?? ''));
  const [speaking] = narrow(
    controls.filter((row) => hasStems(row.name, words)),
    ({ facts }) => facts.href,
  );
  // A cell that only shows the record's number leads nowhere.
  const isInert = link?.role === 'generic' && !link.facts.href;
  // Where the page does not say what it lists, a link's own address may.
  const isOfItsSort = speaking && noun && speaksOf(withoutFilters(speaking.facts.href), noun);
  if (isPartial && !isSort && isOfItsSort && hasWords(words) && !isSiteWide(speaking)) {
    return { controls: [speaking], opener: speaking, isLoose: true };
  }
  const opener =
    (isLoose || isInert ? titled : link) ??
    (isInert ? link : undefined) ??
    speaking ??
    titled ??
    links.find(({ name }) => !isKnownAction(name) || begins('titleLead', name));
  return isExact || isLoose ? { controls: item, opener, isLoose } : undefined;
}
