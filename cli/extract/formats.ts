import { stringify } from 'csv-stringify/sync';
import { type DataRow, withColumns } from '../../lib/protocol/extraction';
import { jsonLine } from '../output/streams';

/** Without it, Excel reads UTF-8 in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff';
const STARTS_FORMULA = /^\s*[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[+-]?\p{Sc}?[\d.,]*\s?[%\p{Sc}]?$/u;
/** The most that Excel opens in one cell. */
const MAX_CELL = 32_767;
const WIDEST_COLUMN = 60;

const valuesOf = (row: DataRow, columns: string[]) => {
  const whole = withColumns(row, columns);
  return columns.map((name) => whole[name] ?? '');
};

/** A spreadsheet runs what begins as a formula does, unless an apostrophe comes first. */
function inert(value: string): string {
  return STARTS_FORMULA.test(value) && !SIGNED_NUMBER.test(value) ? `'${value}` : value;
}

/** A spreadsheet that opens a CSV file takes these for numbers, and loses digits. */
export function losesDigitsInCsv(value: string): boolean {
  return /^(0\d+|\d{12,})$/.test(value);
}

function csv(lines: string[][]): string {
  // An empty line would be no record, and a bare semicolon parts cells in many locales.
  const quoting = { quoted_match: /[;\t]/, quoted_empty: lines[0]?.length === 1 };
  const guarded = lines.map((line) => line.map(inert));
  return stringify(guarded, { record_delimiter: 'windows', ...quoting });
}

/** A format that is whole after any number of rows. */
export interface LineFormat {
  head(columns: string[]): string;
  lines(rows: DataRow[], columns: string[]): string;
}

export const CSV: LineFormat = {
  head: (columns) => BYTE_ORDER_MARK + csv([columns]),
  lines: (rows, columns) => csv(rows.map((row) => valuesOf(row, columns))),
};

export const JSONL: LineFormat = {
  head: () => '',
  lines: (rows, columns) => rows.map((row) => jsonLine(withColumns(row, columns))).join(''),
};

/** Every cell is text, in the format that keeps it so when it is edited. */
export async function toXlsx(rows: DataRow[], columns: string[]): Promise<Buffer> {
  const { default: writeXlsx } = await import('write-excel-file/node');
  const cell = (text: string) => ({ type: String, value: text.slice(0, MAX_CELL), format: '@' });
  const lines = rows.map((row) => valuesOf(row, columns));
  const widths = columns.map((name, at) => {
    const longest = lines.reduce(
      (most, line) => Math.max(most, line[at]?.length ?? 0),
      name.length,
    );
    return { width: Math.min(longest + 2, WIDEST_COLUMN) };
  });
  const header = columns.map((name) => ({ ...cell(name), fontWeight: 'bold' as const }));
  const sheet = [header, ...lines.map((line) => line.map(cell))];
  return writeXlsx(sheet, { columns: widths, stickyRowsCount: 1 }).toBuffer();
}
