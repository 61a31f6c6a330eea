import { isNameColumn } from '../../language/name-columns';
import { onceFor } from '../../once-for';
import { shorten } from '../dom/strings';
import type { Place } from './place';
import type { Survey } from './survey';

const LONGEST_NAME = 80;

/** The header of the table column that holds the element. */
export function columnOf(element: Element, survey: Survey): string | undefined {
  const cell = element.closest('td');
  const head = cell?.closest('table')?.querySelector('tr');
  if (!cell) {
    return gridColumnOf(element, survey);
  }
  if (!head || head === cell.parentElement) {
    return undefined;
  }
  let left = startOf(cell);
  const header = [...head.cells].find(({ colSpan }) => {
    left -= colSpan;
    return left < 0;
  });
  return (header?.matches('th, thead td') && textOf(header, survey)) || undefined;
}

/** The same for a table that is made of plain boxes, where a row has a cell for each header. */
function gridColumnOf(element: Element, survey: Survey): string | undefined {
  const cell = element.closest('[role=row] > [role=cell]');
  const head = cell?.closest('[role=table]')?.querySelector('[role=columnheader]')?.parentElement;
  const cells = [...(cell?.parentElement?.children ?? [])];
  const header =
    cell && head?.childElementCount === cells.length && head.children[cells.indexOf(cell)];
  return (header && textOf(header, survey)) || undefined;
}

const nameColumnsOf = onceFor(({ element }: Place, survey: Survey) => {
  const headings = [...element.children].map((header) =>
    header.matches('th, thead td, [role=columnheader]') ? textOf(header, survey) : '',
  );
  return headings.map((_, at) => isNameColumn(headings, at));
});

/** The cells of a table's row that are under a heading such as Name or Number. The page's text loses their places if any cell holds a block. */
export function namesIn(row: Element, survey: Survey): string[] | undefined {
  const table = row.matches('tr, [role=row]') && row.closest('table, [role=table], [role=grid]');
  const head = table ? table.querySelector('tr, [role=row]') : null;
  const place =
    head !== row && head?.childElementCount === row.childElementCount && survey.places.get(head);
  const columns = place ? nameColumnsOf(place, survey) : [];
  const cells = columns.includes(true)
    ? [...row.children].filter((_, at) => columns[at])
    : undefined;
  return cells?.map((cell) => shorten(textOf(cell, survey), LONGEST_NAME));
}

/** What heads the element's table row: its header cell, or else a first cell that stands right before. */
export function rowHeaderOf(element: Element, survey: Survey): string {
  const cell = element.closest('td');
  const cells = [...(cell?.closest('tr')?.cells ?? [])].slice(0, cell?.cellIndex);
  const header =
    cells.findLast((each) => each.localName === 'th') ?? (cells[1] ? undefined : cells[0]);
  return header ? textOf(header, survey) : '';
}

/** "Loft Tue" for the cell of a grid, or nothing unless it has both headers. */
export function crossingOf(cell: Element, survey: Survey): string {
  const [row, column] = [rowHeaderOf(cell, survey), columnOf(cell, survey)];
  return row && column ? `${row} ${column}` : '';
}

/** The column at which a cell begins. */
function startOf(cell: HTMLTableCellElement): number {
  let start = 0;
  for (let before = cell.previousElementSibling; before; before = before.previousElementSibling) {
    start += before instanceof HTMLTableCellElement ? before.colSpan : 0;
  }
  return start;
}

function textOf(cell: Element, survey: Survey): string {
  const place = survey.places.get(cell);
  return place ? survey.textOf(place) : '';
}
