/** Names for the fields of records that have no table markup. */
import { collapse } from '../dom/strings';
import { labelOf } from './cells';
import { textsIn } from './repeats';
import { lineage, ownText, type Shown } from './shown';

const LONGEST_NAME = 40;
const LEAST_COLUMNS = 3;
const SLACK_PX = 2;
const PADDING_PX = 32;
const FIGURE = /^\(?(\d[\d,.]*)\)?$/;

const boxOf = ({ element }: Shown) => element.getBoundingClientRect();

/** The cells of a line: the children of the first element in it that has several with text. */
function cellsOf(line: Shown): Shown[] {
  const [only, other] = line.children.filter(({ size }) => size > 0);
  return only && !other ? cellsOf(only) : line.children;
}

const isOneLine = (cells: Shown[]) =>
  cells.every(
    (cell) =>
      cell.size === 0 || cells.every((other) => other.size === 0 || cell.top < other.bottom),
  );

/** Their left edges, their middles or their right edges are near each other. */
function standsOver(name: Shown, place: Shown | undefined): boolean {
  const [above, below] = [boxOf(name), boxOf(place ?? name)];
  const [left, right] = [above.left - below.left, above.right - below.right];
  return [left, right, (left + right) / 2].some((gap) => Math.abs(gap) <= PADDING_PX);
}

/** Each field goes by the header that stands above it. Of several under one header, the longest does. */
export function namesAbove(header: Shown, places: Map<string, Shown>): Map<string, string> {
  const cells = cellsOf(header);
  const names = new Map<string, string>();
  const isLine =
    cells.filter(({ size }) => size > 0).length > 1 &&
    isOneLine(cells) &&
    !header.element.querySelector('h1, h2, nav');
  for (const cell of isLine ? cells : []) {
    const { left, right } = boxOf(cell);
    const [first] = textsIn(cell);
    const [[key] = []] = [...places]
      .filter(([, place]) => {
        const start = boxOf(place).left + SLACK_PX;
        return start >= left && start < right && place.top >= cell.top;
      })
      .sort(([, a], [, b]) => b.size - a.size);
    if (key !== undefined && first && standsOver(first, places.get(key))) {
      names.set(key, ownText(first));
    }
  }
  // A bar of buttons above the records has one of them above some field by chance.
  return names.size * 2 >= Math.min(places.size, cells.length) && names.size > 1
    ? names
    : new Map();
}

/** A line right above the records, with no class to say so, whose short texts begin where their cells do. */
export function lineAbove([first]: Shown[]): Shown | undefined {
  const own = first ? cellsOf(first) : [];
  const linesUp = (line: Shown) => {
    const cells = cellsOf(line);
    return (
      cells.length === own.length &&
      cells.filter(({ size }) => size > 0).length >= LEAST_COLUMNS &&
      cells.every(
        (cell, at) =>
          cell.size <= LONGEST_NAME &&
          !/\d/.test(cell.element.textContent ?? '') &&
          Math.abs(boxOf(cell).left - boxOf(own[at] as Shown).left) <= SLACK_PX,
      )
    );
  };
  return lineage(first)
    .slice(0, 3)
    .flatMap(
      (node) =>
        node.parent?.children.findLast((each) => each.size > 0 && each.end < node.order) ?? [],
    )
    .slice(0, 1)
    .find((line) => own.length >= LEAST_COLUMNS && line.kind !== first?.kind && linesUp(line));
}

/** What a bare figure counts, by a tooltip, its icon's label or the words for a screen reader beside it. */
export function figureName(text: string, node: Shown, item: Shown): string {
  const [, figure] = FIGURE.exec(text) ?? [];
  const around = figure
    ? lineage(node).filter(({ size, order }) => size === node.size && order > item.order)
    : [];
  const outer = around.at(-1)?.element;
  const labels = [...around.map(({ element }) => element), ...(outer?.querySelectorAll('*') ?? [])];
  const spoken = outer?.nextElementSibling?.matches('[class*=sr-only], [class*=visually-hidden]')
    ? collapse(outer.nextElementSibling.textContent ?? '')
    : '';
  const [name = ''] = [...labels.map(labelOf), spoken.includes(figure ?? '') ? spoken : '']
    .map((label) => collapse(label.replace(figure ?? '', '').replace(/[:()]/g, '')))
    .filter((label) => /^\p{L}[\p{L} ]+$/u.test(label) && label.length <= LONGEST_NAME);
  return name;
}
