/** Which cells of a table's row name its record. A quantity or a supplier in it does not. */
import { says, without } from './lexicon';
import { isNameColumn } from './name-columns';
import { speaksOf } from './records';
import { isKnownAction } from './synonyms';
import { keyOf, terms } from './terms';
import { verbOf } from './verbs';

const isAction = (cell: string) =>
  terms(cell).length <= 2 && verbOf(cell.toLowerCase())?.length === terms(cell).length;

/** Its first cell, and those under a heading such as Name or Number. Undefined if no line of a table has this text. */
export function keyCells(text: string, rowText: string, noun = ''): string[] | undefined {
  const lines = text.split('\n').map((line) => line.split('\t'));
  const own = keyOf(rowText);
  // Where cells hold blocks, a row takes several lines, and a later one has none of its names.
  const beginsRow = (cells: string[]) =>
    own.startsWith(cells.map((cell) => terms(cell).join('')).find(Boolean) ?? '');
  const length = (cells: string[]) =>
    cells.length > 1 &&
    beginsRow(cells) &&
    cells.every((cell) => own.includes(terms(cell).join('')))
      ? keyOf(cells.join('')).length
      : 0;
  const lengths = lines.map(length);
  const at = lengths.indexOf(Math.max(own.length / 2, ...lengths));
  const cells = lines[at];
  const top = lines[lines.slice(0, at).findLastIndex(({ length }) => length < 2) + 1] ?? [];
  // A row with one cell filled looks like the end of its table.
  const isHead = (line: string[]) =>
    line.length >= (cells?.length ?? 0) && line.some((cell) => says('titleColumn', cell));
  const gap = lines
    .slice(0, at)
    .findLastIndex(({ length }, on) => length < 2 && lines[on - 1]?.length === 1);
  const headings = isHead(top) ? top : (lines.slice(gap + 1, at).findLast(isHead) ?? top);
  const bare = headings.map((heading) =>
    without('stopWord', heading)
      .filter((term) => !speaksOf(term, noun))
      .join(' '),
  );
  const named = bare.map((each, at) => each || (headings[at] ?? ''));
  const isKey = (column: number) =>
    headings[column] &&
    (headings[column] === '#' ||
      (bare[column] === '' && !says('titleColumn', headings[column])) ||
      isNameColumn(named, column));
  const first = cells?.findIndex((cell) => terms(cell).length > 0 && !isAction(cell));
  return cells?.filter((_, column) => column === first || isKey(column));
}

/** A list may name a thing by its place in a tree: "Books > Fiction". */
export const lastOfPath = (cell: string) => cell.split(/ [>»›] /).at(-1) ?? '';

/** One of the cells is the name, alone or before the row's actions, or two are: a first and a last name. */
export function haveName(cells: string[], name: string): boolean {
  const [key, count] = [keyOf(name), terms(name).length];
  const leadsActions = (cell: string) =>
    terms(cell).slice(0, count).join('') === key &&
    (verbOf(terms(cell).slice(count)) || isKnownAction(terms(cell)[count] ?? ''));
  return cells.some(
    (cell, at) =>
      keyOf(cell) === key ||
      keyOf(lastOfPath(cell)) === key ||
      keyOf(cell + cells[at + 1]) === key ||
      leadsActions(cell),
  );
}
