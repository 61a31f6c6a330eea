import type { Survey } from './survey';

/** The header of the table column that holds the element. */
export function columnOf(element: Element, survey: Survey): string | undefined {
  const cell = element.closest('td');
  const head = cell?.closest('table')?.querySelector('tr');
  if (!cell || !head || head === cell.parentElement) {
    return undefined;
  }
  let left = startOf(cell);
  const header = [...head.cells].find(({ colSpan }) => {
    left -= colSpan;
    return left < 0;
  });
  return (header?.matches('th, thead td') && textOf(header, survey)) || undefined;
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
