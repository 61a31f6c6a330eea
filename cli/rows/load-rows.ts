import { basename } from 'node:path';
import type { Connection } from '../../host/connection';
import { readBytes } from '../../host/read-bytes';
import { wantedHeaders } from '../../lib/batch/read-rows';
import type { Problem } from '../../lib/protocol/errors';
import { MOST_SHEET_MIB, readTable } from '../../lib/sheet/read-table';
import type { Table } from '../../lib/sheet/table';

export interface RowsSource {
  /** The path of a CSV or XLSX file, or the rows themselves. */
  rows: string | Record<string, string>[];
  sheet?: string;
  encoding?: string;
  columns?: Record<string, string>;
}

/** @internal The table of a request. The flow's variables tell a file's header from a title above it. */
export async function loadRows(
  browser: Connection,
  flow: string,
  { rows, sheet, encoding, columns }: RowsSource,
  warn?: (problem: Problem) => void,
): Promise<{ table: Table; file_name: string }> {
  if (typeof rows !== 'string') {
    const names = [...new Set(rows.flatMap(Object.keys))];
    const cellsOf = (row: Record<string, string>) => names.map((name) => String(row[name] ?? ''));
    const lines = rows.map((row, at) => ({ line: at + 1, cells: cellsOf(row) }));
    return { table: { columns: names, rows: lines }, file_name: 'the rows' };
  }
  const bytes = readBytes(rows, MOST_SHEET_MIB);
  const wanted = wantedHeaders(await browser.call('flow', { id: flow }), columns);
  const name = basename(rows);
  return {
    table: await readTable(bytes, { name, wanted, sheet, encoding, warn }),
    file_name: name,
  };
}
