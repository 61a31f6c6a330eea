import { contains, isWord } from '../language/lexicon';
import { addressWords, hasStems, isTitleOf, likeness, speaksOf } from '../language/records';
import { hasWords, keyOf, mentions, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { narrow } from '../language/values';
import { verbOf } from '../language/verbs';
import type { RecordName } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inReadingOrder, isInput } from '../protocol/row-kinds';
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

const LEAST_LIKENESS = 0.45;

export const isSiteWide = ({ facts }: ObservedRow) =>
  /banner|navigation|contentinfo/.test(facts.region ?? '');
const textIn = (item: ObservedRow[]) => item.at(-1)?.facts.rowText ?? item[0]?.name ?? '';
const cellsOf = (text: string) => text.split('\n').map((line) => line.split('\t').filter(Boolean));

/** The controls of each row or card. Two rows may read alike, and then the second begins where a control comes again. */
function itemsOf(rows: ObservedRow[]): ObservedRow[][] {
  const items: ObservedRow[][] = [];
  const texts = new Set(rows.map(({ facts }) => facts.rowText));
  const latest = new Map<string | number, ObservedRow[]>();
  for (const row of inReadingOrder(rows)) {
    // A row of a list may be a control itself, whose name is the text of those in it.
    const isWhole = !row.facts.rowText && texts.has(row.name);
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

/** The cells of the item's line of text, or else the lines of its card. */
function cellsIn(item: ObservedRow[], lines: string[][]): string[] {
  const own = keyOf(textIn(item));
  const isPart = (cell: string) => own.includes(keyOf(cell));
  const length = (cells: string[]) => keyOf(cells.join('')).length;
  const fitting = lines.filter((cells) => cells.length > 0 && cells.every(isPart));
  const [longest = []] = fitting.toSorted((a, b) => length(b) - length(a));
  const first = fitting.flat().filter((cell) => own.startsWith(keyOf(cell)));
  const rest = item.reduce((text, { name }) => text.replace(name, ''), textIn(item));
  return longest.length > 1
    ? longest
    : [...first.sort((a, b) => b.length - a.length).slice(0, 1), rest];
}

function listed(item: ObservedRow[], name: RecordName, page: Observation): Listed | undefined {
  const { noun, isPartial } = name;
  const words = textOf(name.words ?? '');
  const leavesSite = ({ facts: { href = '', origin } }: ObservedRow) =>
    /^http/.test(href) && !href.startsWith(origin);
  const controls = item.filter(
    (row) => (row.role === 'option' || !isInput(row)) && !leavesSite(row),
  );
  const named = controls.filter(
    (row) => keyOf(row.name) === keyOf(words) || isTitleOf(row.name, words, noun),
  );
  const link = narrow(named, ({ facts }) => facts.href)[0];
  const [first] = item;
  const around = [page.title, addressWords(page.url), page.modal, first?.facts.group];
  const hints = [textIn(item), ...item.map(({ facts }) => facts.hints)];
  const isOfSort = !noun || [...around, ...hints].some((text) => speaksOf(text, noun));
  if (!isOfSort) {
    // A link to the user Ann may stand in the row of something else.
    const own = link && speaksOf(addressWords(link.facts.href), noun);
    return own ? { controls: [link], opener: link } : undefined;
  }
  const lines = cellsOf(page.text);
  const own = lines.filter(
    (cells) => cells.length > 1 && keyOf(textIn(item)).includes(keyOf(cells.join(''))),
  );
  const linesUp = ({ role, facts: { box } }: ObservedRow) =>
    role === link?.role && box.x === link.facts.box.x && box.width === link.facts.box.width;
  const rest = item.reduce((text, { name }) => text.replace(name, ''), textIn(item));
  const names = item.filter(
    (row) => row.role === link?.role && !row.facts.column && !verbOf(row.name),
  );
  if (
    new Set(own.map(String)).size > 1 ||
    (names.length > 3 && !hasWords(rest)) ||
    item.filter(linesUp).length > 2
  ) {
    // The text around these controls is a whole list.
    return link && { controls: [link], opener: link };
  }
  const cells = cellsIn(item, lines);
  const isAction = (cell: string) =>
    controls.some((row) => row !== link && cell.includes(row.name) && !row.facts.column);
  const titles = [
    cells.find(
      (cell) => hasWords(cell) && !isAction(cell) && !isWord(keyOf(cell), 'editButtons'),
    ) ?? '',
  ];
  const joined = cells.flatMap((cell, at) => [cell, cell + cells[at + 1]]);
  const isKey = noun !== undefined || /[\d@]/.test(words);
  const hasCell = (isKey ? joined : titles).some((cell) => keyOf(cell) === keyOf(words));
  const column = link?.facts.column;
  const isExact = hasCell || (link && (!column || isKey || contains('titleColumn', column)));
  const isLoose = !isExact && isPartial && !item.some(isSiteWide) && hasStems(textIn(item), words);
  const titled = controls.find(
    ({ facts }) => facts.href && contains('titleColumn', facts.column ?? ''),
  );
  const speaking = narrow(
    controls.filter((row) => hasStems(row.name, words)),
    ({ facts }) => facts.href,
  );
  const opener =
    (isLoose && titled && !speaking.includes(titled) ? titled : undefined) ??
    link ??
    speaking[0] ??
    titled ??
    controls.find(({ facts }) => facts.href && !facts.request && onlyShows(facts.href));
  return isExact || isLoose ? { controls: item, opener, isLoose } : undefined;
}

/** The records that the first fitting name fits. One that is linked twice, as in a list and a sidebar, counts once. */
export function findRecords(names: RecordName[], page: Observation): Listed[] {
  const items = itemsOf(page.rows);
  for (const name of names) {
    const words = textOf(name.words ?? '');
    const speaks = (text: string) => mentions(text, words) || hasStems(text, words);
    const found = items
      .filter((item) => speaks(textIn(item)) || item.some((row) => speaks(row.name)))
      .flatMap((item) => listed(item, name, page) ?? []);
    const holdsAnother = ({ controls }: Listed) =>
      found.some(
        (other) =>
          other.controls.length > 1 &&
          textIn(controls) !== textIn(other.controls) &&
          textIn(controls).includes(textIn(other.controls)),
      );
    const exact = narrow(
      found.filter((each) => !each.isLoose || !holdsAnother(each)),
      ({ isLoose }) => !isLoose,
    ).sort((a, b) => b.controls.length - a.controls.length);
    const addressOf = ({ opener }: Listed) =>
      opener?.facts.href?.replace(/^javascript:.*|.*#$|#[\w-]+$/, '');
    const single = exact.filter(
      (each) =>
        !addressOf(each) || each === exact.find((other) => addressOf(other) === addressOf(each)),
    );
    if (single.length > 0) {
      return narrow(single, ({ controls }) => !controls.some(isSiteWide));
    }
  }
  return [];
}

/** The page's title says that it is this record's own. */
export function isPageOf(names: RecordName[], { title, url, rows }: Observation): boolean {
  const buttons = rows.filter(({ role }) => role === 'button').map(({ name }) => name);
  const isOfSort = (noun?: string) =>
    !noun || [title, addressWords(url), ...buttons].some((text) => speaksOf(text, noun));
  return names.some(
    ({ words, noun }) => !words || (isTitleOf(title, textOf(words), noun) && isOfSort(noun)),
  );
}

/** How near the nearest cell of a text comes to any of the names. 0 if none is near. */
export function nearnessOf(names: RecordName[], text: string): number {
  const scores = names.flatMap(({ words = '' }) =>
    cellsOf(text)
      .flat()
      .map((cell) =>
        Math.max(
          likeness(textOf(words), cell),
          terms(cell).length < 12 && hasStems(cell, textOf(words)) ? 0.6 : 0,
        ),
      ),
  );
  const best = Math.max(0, ...scores);
  return best >= LEAST_LIKENESS ? best : 0;
}
