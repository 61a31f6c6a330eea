import { MIB } from '../protocol/limits';
import { ProblemError } from '../wording/word-problem';
import { decodeText, isZip } from './decode-text';
import { readDelimited } from './read-delimited';
import type { Table, TableOptions } from './table';

export const MOST_SHEET_MIB = 16;
/** The container of XLS files, and of any workbook that has a password. */
const COMPOUND_FILE = [0xd0, 0xcf, 0x11, 0xe0];

/** CSV, TSV, Excel's Unicode text, XLSX or pasted cells. The content decides, not the name. */
export async function readTable(
  source: Uint8Array | string,
  options: TableOptions,
): Promise<Table> {
  const { name } = options;
  if (source.length > MOST_SHEET_MIB * MIB) {
    throw new ProblemError('args.file/over-limit', { name, mib: MOST_SHEET_MIB });
  }
  if (typeof source !== 'string' && COMPOUND_FILE.every((byte, at) => source[at] === byte)) {
    throw new ProblemError('args.file/old-workbook', { name });
  }
  if (typeof source !== 'string' && isZip(source)) {
    const { readWorkbook } = await import('./read-workbook');
    return readWorkbook(source, options);
  }
  return readDelimited(decodeText(source, options), options);
}
