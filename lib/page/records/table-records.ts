import type { Cell, Field } from '../../protocol/lists';
import { collapse, shorten } from '../dom/strings';
import { labelOf, readCell } from './cells';
import { groupName } from './groups';
import { classesOf, findIn, type Shown, textOf } from './shown';

/** A list as it is read: its fields, and each record with the element that it stands in. */
export interface Records {
  fields: Field[];
  items: { node: Shown; cells: Cell[]; group?: string }[];
  /** How many rows of a table are no records. */
  otherRows?: number;
}

const TABLES =
  'table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]';
const CELLS = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const HEADERS = 'th:not([scope=row]), thead td, [role=columnheader]';
/** Browsers cap it too; a page cannot make us fill a million cells with one attribute. */
const MAX_COLUMNS = 1000;
const SORT_SIGNS = /^[\s↑↓↕⇅▲▼△▽▴▾]+|[\s↑↓↕⇅▲▼△▽▴▾]+$/g;

export const isTable = ({ element }: Shown) => element.matches(TABLES);
const isRow = ({ element }: Shown) => element.matches('tr, [role=row]');
const isCell = ({ element }: Shown) => element.matches(CELLS);
const numberIn = ({ element }: Shown, name: string) =>
  Number.parseInt(element.getAttribute(name) ?? element.getAttribute(`aria-${name}`) ?? '', 10);

interface Line {
  node: Shown;
  /** By column. A cell that spans several is in each. */
  slots: (Shown | undefined)[];
}

/** A grid with pinned columns draws each row in pieces, and one that recycles rows in any order. */
function linesOf(table: Shown): Line[] {
  const rows = findIn(table, (node) => isRow(node) || isTable(node)).filter(isRow);
  const isNumbered = rows.every((row) => numberIn(row, 'rowindex') > 0);
  const groups = [...Map.groupBy(rows, (row, at) => (isNumbered ? numberIn(row, 'rowindex') : at))]
    .sort(([a], [b]) => a - b)
    .map(([, pieces]) => pieces);
  const lines = groups.flatMap(([node]): Line[] => (node ? [{ node, slots: [] }] : []));
  lines.forEach((line, top) => {
    let left = 0;
    for (const cell of groups[top]?.flatMap((piece) => findIn(piece, isCell)) ?? []) {
      while (line.slots[left]) {
        left++;
      }
      left = Math.min((numberIn(cell, 'colindex') || left + 1) - 1, MAX_COLUMNS);
      const right = Math.min(left + (numberIn(cell, 'colspan') || 1), MAX_COLUMNS);
      const height = numberIn(cell, 'rowspan');
      // A span of zero rows reaches the last, and none leaves its section.
      for (const below of lines.slice(top, height === 0 ? undefined : top + (height || 1))) {
        for (let column = left; column < right; column++) {
          below.slots[column] ??= below.node.parent === line.node.parent ? cell : undefined;
        }
      }
    }
  });
  // A cell may span far more columns than there are, to be sure of reaching the edge.
  const lastStart = ({ slots }: Line) => slots.indexOf(slots.at(-1));
  const width = lines.reduce((most, line) => Math.max(most, lastStart(line) + 1), 0);
  return lines
    .filter(({ slots }) => slots.length > 0)
    .map(({ node, slots }) => ({ node, slots: slots.slice(0, width) }));
}

function isHeader({ slots }: Line): boolean {
  const cells = slots.filter((cell) => cell !== undefined);
  const worded = cells.filter(({ size }) => size > 0);
  return (worded.length > 0 ? worded : cells).every(({ element }) => element.matches(HEADERS));
}

function isBold({ slots }: Line): boolean {
  const weight = (cell: Shown) => {
    const inner = cell.children.find(({ size }) => size === cell.size) ?? cell;
    return Number(getComputedStyle(inner.element).fontWeight);
  };
  return slots.every((cell) => !cell?.size || weight(cell) >= 600);
}

function headerCount(lines: Line[]): number {
  const inHead = ({ node }: Line) => node.parent?.tag === 'thead';
  const firstBody = lines.findIndex(
    (line) => !(lines[0] && inHead(lines[0]) ? inHead : isHeader)(line),
  );
  const [first, second] = lines;
  const looksLikeOne = firstBody === 0 && first && second && isBold(first) && !isBold(second);
  return looksLikeOne ? 1 : firstBody < 0 ? lines.length : firstBody;
}

/** A table that scrolls under a fixed copy of its header hides its own. */
function headerText(cell: Shown | undefined): string {
  if (!cell) {
    return '';
  }
  const isFilter = ({ tag }: Shown) => /^(select|input)$/.test(tag);
  const hidden = () => shorten(collapse(cell.element.textContent ?? ''), 80);
  const text = cell.size > 0 ? textOf(cell, isFilter) : hidden() || labelOf(cell.element);
  return text.replace(SORT_SIGNS, '');
}

const spansAll = ({ slots }: Line, width: number) =>
  width > 1 && new Set(slots).size === 1 && slots.length >= Math.max(2, width - 1);

/** A table may give each record as many lines as its header has, in a section of their own. They are set side by side. */
function folded(lines: Line[]): Line[] {
  const height = headerCount(lines);
  const sections = [...Map.groupBy(lines.slice(height), ({ node }) => node.parent).values()];
  // Headers that stand over several others only group the columns.
  const isFlat = lines
    .slice(0, height)
    .every(({ slots }) => new Set(slots.filter(Boolean)).size === slots.filter(Boolean).length);
  const width = Math.max(0, ...lines.slice(0, height).map(({ slots }) => slots.length));
  const join = (group: Line[], node: Shown): Line => ({
    node,
    slots: group.flatMap(({ slots }, at) =>
      Array.from({ length: width }, (_, column) =>
        at > 0 && slots[column] === group[0]?.slots[column] ? undefined : slots[column],
      ),
    ),
  });
  // A line that goes on with a record has no first cell of its own.
  const isOneRecord = ([first, ...rest]: Line[]) =>
    rest.length === height - 1 &&
    rest.every(({ slots: [cell] }) => !cell?.size || cell === first?.slots[0]);
  return lines[0] && height > 1 && isFlat && sections[0] && sections.every(isOneRecord)
    ? [
        join(lines.slice(0, height), lines[0].node),
        ...sections.map((group) => join(group, group[0]?.node.parent as Shown)),
      ]
    : lines;
}

/** `above` is the table before it, which may hold nothing but its headers. */
export function readTable(table: Shown, above?: Shown): Records {
  const lines = folded(linesOf(table));
  const width = lines.reduce((most, { slots }) => Math.max(most, slots.length), 0);
  const own = lines.slice(0, headerCount(lines));
  const borrowed = own.length === 0 && above ? linesOf(above) : [];
  const fits = borrowed.every((line) => isHeader(line) && line.slots.length === width);
  const head = (own.length > 0 || !fits ? own : borrowed).filter((line) => !spansAll(line, width));
  const wordsOf = ({ slots }: Line) => slots.map(headerText).join();
  const repeatsHeader = (line: Line) =>
    isHeader(line) && own.some((one) => wordsOf(one) === wordsOf(line));
  // A line across the table names a group or holds a record's details; a footer sums up.
  const body = lines
    .slice(own.length)
    .filter((line) => !repeatsHeader(line) && !spansAll(line, width))
    .filter(({ node }) => node.parent?.tag !== 'tfoot');
  const fields = Array.from({ length: width }, (_, column) => {
    const first = body[0]?.slots[column];
    const labels = new Set(head.map(({ slots }) => headerText(slots[column])).filter(Boolean));
    return {
      key: String(column),
      label: [...labels].join(' ') || (first?.element.getAttribute('data-label') ?? ''),
      hint: first && classesOf(first.element)[0],
    };
  });
  const after = lines.slice(own.length);
  const groups =
    after[0] && spansAll(after[0], width) ? after.filter((line) => spansAll(line, width)) : [];
  const groupOf = ({ order }: Shown) => groups.findLast(({ node }) => node.order < order)?.node;
  const items = body.map(({ node, slots }) => ({
    node,
    group: groupName(groupOf(node)),
    cells: slots.flatMap((cell, column) => (cell ? readCell(String(column), cell, node) : [])),
  }));
  return {
    fields,
    items: items.filter(({ cells }) => cells.some(({ text, only }) => text && only !== 'tick')),
    otherRows: own.length,
  };
}
