// This build needs no `Buffer`, so it also runs in the extension's pages.
import { stringify } from 'csv-stringify/browser/esm/sync';
import { inert } from './inert';

/** Without it, Excel reads UTF-8 in the system's old code page. */
export const BYTE_ORDER_MARK = '\ufeff';
/** The most that Excel opens in one cell. */
const MAX_CELL = 32_767;
const WIDEST_COLUMN = 60;

export type SheetFormat = 'csv' | 'xlsx';

export function sheetFormatOf(fileName: string): SheetFormat | undefined {
  return (['csv', 'xlsx'] as const).find((one) => fileName.toLowerCase().endsWith(`.${one}`));
}

/** A whole file. The first line is the header. No cell of it runs as a formula. */
export async function writeTable(lines: string[][], format: SheetFormat) {
  return format === 'csv'
    ? new TextEncoder().encode(BYTE_ORDER_MARK + csvLines(lines))
    : xlsxBytes(lines);
}

export function csvLines(lines: string[][]): string {
  // An empty line would be no record, and a bare semicolon parts cells in many locales.
  const quoting = { quoted_match: /[;\t\r\n]/, quoted_empty: lines[0]?.length === 1 };
  const guarded = lines.map((line) => line.map(inert));
  return stringify(guarded, { record_delimiter: 'windows', ...quoting });
}

/** Every cell is text, in the format that keeps it so when it is edited. */
async function xlsxBytes(lines: string[][]): Promise<Uint8Array<ArrayBuffer>> {
  const { default: writeXlsx } = await import('write-excel-file/universal');
  const [columns = [], ...rows] = lines;
  const cell = (text: string) => ({ type: String, value: text.slice(0, MAX_CELL), format: '@' });
  const widths = columns.map((_, at) => {
    const longest = lines.reduce((most, line) => Math.max(most, line[at]?.length ?? 0), 0);
    return { width: Math.min(longest + 2, WIDEST_COLUMN) };
  });
  const header = columns.map((name) => ({ ...cell(name), fontWeight: 'bold' as const }));
  const sheet = [header, ...rows.map((line) => line.map(cell))];
  const file = await writeXlsx(sheet, { columns: widths, stickyRowsCount: 1 }).toBlob();
  return new Uint8Array(await file.arrayBuffer());
}
