import { type DataRow, withColumns } from '../../lib/protocol/extraction';
import { BYTE_ORDER_MARK, csvLines, writeTable } from '../../lib/sheet/write-table';
import { jsonLine } from '../output/streams';

const valuesOf = (row: DataRow, columns: string[]) => {
  const whole = withColumns(row, columns);
  return columns.map((name) => whole[name] ?? '');
};

/** A format that is whole after any number of rows. */
export interface LineFormat {
  head(columns: string[]): string;
  lines(rows: DataRow[], columns: string[]): string;
}

export const CSV: LineFormat = {
  head: (columns) => BYTE_ORDER_MARK + csvLines([columns]),
  lines: (rows, columns) => csvLines(rows.map((row) => valuesOf(row, columns))),
};

export const JSONL: LineFormat = {
  head: () => '',
  lines: (rows, columns) => rows.map((row) => jsonLine(withColumns(row, columns))).join(''),
};

export function toXlsx(rows: DataRow[], columns: string[]): Promise<Uint8Array> {
  return writeTable([columns, ...rows.map((row) => valuesOf(row, columns))], 'xlsx');
}
