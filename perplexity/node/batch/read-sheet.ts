import { readTable } from '../../../lib/sheet/read-table';
import { columnOf, HEADER_WITHIN, headerKey, type Table } from '../../../lib/sheet/table';
import { badFile, type ReadOptions, textOptions } from '../files/read-text';
import { cut } from '../text';
import { firstNamed, type Listing, MODE_HEADERS, QUESTION_HEADERS } from './listing';

const HEADERS = [...QUESTION_HEADERS, ...MODE_HEADERS];
const NUMBERING = /^\s*[Q#]?\s*[\d.-]+\)?\s*$/i;

/** CSV, TSV, Excel's Unicode text or XLSX. */
export async function readSheet(
  path: string,
  source: Uint8Array | string,
  options: ReadOptions,
): Promise<Listing> {
  const read = (wanted: string[]) => readTable(source, { ...textOptions(path, options), wanted });
  let table = await read(HEADERS);
  if (startsWithHeader(table)) {
    // What was taken for the header is a title, such as "Research questions".
    const title = table.columns.map(headerKey);
    table = await read(HEADERS.filter((header) => !title.includes(headerKey(header))));
  }
  const columnAmong = (headers: string[]) => {
    const header = firstNamed(headers, table.columns);
    return header === undefined ? -1 : columnOf(table, header, path);
  };
  const questionAt = columnAmong(QUESTION_HEADERS);
  if (questionAt < 0) {
    throw badFile(
      path,
      'no column is headed "query" or "question". Add that header, or save a plain list of questions as .txt.',
    );
  }
  if (startsWithHeader(table)) {
    throw badFile(path, 'it has two headers, or a title that reads as one. Delete the first.');
  }
  const asked = table.rows.flatMap(({ cells }) => cells[questionAt]?.trim() || []);
  if (asked.length > 0 && asked.every((cell) => NUMBERING.test(cell))) {
    throw badFile(
      path,
      `the column "${cut(table.columns[questionAt] ?? '', 60)}" holds only numbers. Rename it, and head the column of questions "question".`,
    );
  }
  const rows = table.rows.map(({ cells, line }) => ({ cells, place: `line ${line}` }));
  return { columns: table.columns, questionAt, modeAt: columnAmong(MODE_HEADERS), rows };
}

function startsWithHeader({ columns, rows }: Table): boolean {
  const cells = rows.find((row) => /\p{L}/u.test(row.cells.join('')))?.cells ?? [];
  const names = columns.length === 1 ? (cells[0] ?? '').split(/[\t,;|]/) : cells;
  const isBelowTitle = columns.filter(Boolean).length === 1;
  return isBelowTitle && firstNamed(QUESTION_HEADERS, names) !== undefined;
}

/** A spreadsheet saves its tab-separated text as .txt too. */
export function isSheetText(text: string): boolean {
  const lines = text.trim().split('\n', HEADER_WITHIN);
  const isHeader = (line: string, at: number) => {
    const names = line.split(/[\t,;]/);
    return (
      !line.includes('?') &&
      ((firstNamed(QUESTION_HEADERS, names) && firstNamed(MODE_HEADERS, names)) ||
        ((at === 0 || line.includes('\t')) && firstNamed(QUESTION_HEADERS, line.split('\t'))))
    );
  };
  const hasColumns = lines.length > 1 && lines.every((line) => /\S\t+\S/.test(line));
  return hasColumns || lines.some(isHeader);
}
