import type { Table } from '../../protocol/snapshot';
import { collapse } from '../dom/strings';

export const TABLES =
  'table:not([role=presentation], [role=none]), [role=table], [role=grid], [role=treegrid]';
const ROWS = 'tr, [role=row]';
const CELLS = 'td, th, [role=cell], [role=gridcell], [role=columnheader], [role=rowheader]';
const HEADER_CELLS = 'th, thead td, [role=columnheader]';
const BLOCKS = 'br, p, div, li';
/** Browsers cap it too; a page cannot make us fill a million cells with one attribute. */
const MAX_COLSPAN = 100;

/** Reads an HTML table or an ARIA grid. A cell that spans several is repeated in each. */
export function readTable(table: Element): Table {
  const rows = rowsOf(table);
  const grid: string[][] = rows.map(() => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of cellsOf(row)) {
      while (grid[top]?.[left] !== undefined) {
        left++;
      }
      const text = cellText(cell);
      const width = Math.min(span(cell, 'colspan') || 1, MAX_COLSPAN);
      // A span of zero rows reaches the last.
      const height = span(cell, 'rowspan') || rows.length;
      for (const line of grid.slice(top, top + height)) {
        for (let column = left; column < left + width; column++) {
          line[column] = text;
        }
      }
    }
  });
  const isHeader = (row: Element) => {
    const cells = cellsOf(row).filter((cell) => cell.textContent?.trim());
    return cells.length > 0 && cells.every((cell) => cell.matches(HEADER_CELLS));
  };
  const firstBody = rows.findIndex((row) => !isHeader(row));
  const headerRows = firstBody < 0 ? rows.length : firstBody;
  const width = grid.reduce((most, line) => Math.max(most, line.length), 0);
  const padded = grid.map((line) =>
    Array.from({ length: width }, (_, column) => line[column] ?? ''),
  );
  const head = padded.slice(0, headerRows);
  const caption =
    table.querySelector(':scope > caption')?.textContent ?? table.getAttribute('aria-label');
  return {
    caption: collapse(caption ?? ''),
    headers: (head[0] ?? []).map((_, column) =>
      [...new Set(head.map((line) => line[column]))].filter(Boolean).join(' '),
    ),
    rows: padded.slice(headerRows).filter((line) => line.some(Boolean)),
  };
}

function rowsOf(table: Element): Element[] {
  return table instanceof HTMLTableElement
    ? [...table.rows]
    : [...table.querySelectorAll(ROWS)].filter((row) => row.closest(TABLES) === table);
}

function cellsOf(row: Element): Element[] {
  return row instanceof HTMLTableRowElement
    ? [...row.cells]
    : [...row.querySelectorAll(CELLS)].filter((cell) => cell.closest(ROWS) === row);
}

function span(cell: Element, attribute: string): number {
  const text = cell.getAttribute(attribute) ?? cell.getAttribute(`aria-${attribute}`);
  const count = Number.parseInt(text ?? '', 10);
  return count >= 0 ? count : 1;
}

function cellText(cell: Element): string {
  for (const block of cell.firstElementChild ? cell.querySelectorAll(BLOCKS) : []) {
    block.after(' ');
  }
  // A tick or a flag is often a picture.
  return collapse(cell.textContent ?? '') || (cell.querySelector('[aria-label]')?.ariaLabel ?? '');
}

/** A table that holds other tables, or headings but no header cells, only lays the page out. */
export function holdsData(table: Element): boolean {
  const hasHeaders = table.querySelector(HEADER_CELLS) !== null;
  return !table.querySelector(hasHeaders ? TABLES : `${TABLES}, h1, h2, h3`);
}

export function tableMarkdown(
  { caption, headers, rows }: Table,
  asText: (text: string) => string,
): string {
  const width = headers.length || (rows[0]?.length ?? 0);
  const line = (cells: string[]) =>
    `| ${cells.map((cell) => asText(cell).replaceAll('|', '\\|')).join(' | ')} |`;
  const head = headers.length > 0 ? headers : Array<string>(width).fill('');
  const lines = [line(head), `|${' --- |'.repeat(width)}`, ...rows.map(line)];
  return width === 0 ? '' : [...(caption ? [asText(caption), ''] : []), ...lines].join('\n');
}
