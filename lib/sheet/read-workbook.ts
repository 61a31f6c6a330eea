import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/universal';
import { JevwError, messageOf } from '../protocol/errors';
import { MIB } from '../protocol/limits';
import { ProblemError } from '../wording/word-problem';
import { numberFormats, withShownNumbers } from './shown-numbers';
import { findHeader, type Table, type TableOptions, toTable } from './table';

const MOST_UNPACKED_MIB = 128;
/** Excel keeps this many digits. Those beyond are the noise of binary fractions. */
const DIGITS = 15;

/** The sheet that was named, or else the one that has the wanted columns. */
export async function readWorkbook(bytes: Uint8Array, options: TableOptions): Promise<Table> {
  const { name, wanted, sheet } = options;
  const sheets = (await readSheets(bytes, name)).map((one) => ({
    ...one,
    named: findHeader(one.rows, wanted).named,
  }));
  const most = Math.max(...sheets.map(({ named }) => named));
  const fitting = sheets.filter((one) =>
    sheet === undefined ? one.named === most && one.rows.length > 0 : one.sheet === sheet,
  );
  if (sheet === undefined ? fitting.length > 1 && most > 0 : fitting.length === 0) {
    const names = (sheet === undefined ? fitting : sheets).map((one) => one.sheet);
    throw new ProblemError('args.file/which-sheet', { name, sheets: names });
  }
  return toTable(fitting[0]?.rows ?? [], options);
}

async function readSheets(bytes: Uint8Array, name: string) {
  try {
    const sheets = await readXlsx(repack(bytes, name), { parseNumber: numberText });
    return sheets.map(({ sheet, data }) => ({
      sheet,
      rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map(cellText) })),
    }));
  } catch (error) {
    throw error instanceof JevwError
      ? error
      : new ProblemError('args.file/workbook', { name, cause: messageOf(error) });
  }
}

/** It is left uncompressed, or the reader would start a worker, which an extension's page may not. */
function repack(bytes: Uint8Array, name: string): ArrayBuffer {
  let size = 0;
  const parts = unzipSync(bytes, {
    filter(part) {
      const isNeeded = /\.(xml|rels)$/.test(part.name);
      size += isNeeded ? part.originalSize : 0;
      if (size > MOST_UNPACKED_MIB * MIB) {
        throw new ProblemError('args.file/over-limit', { name, mib: MOST_UNPACKED_MIB });
      }
      return isNeeded;
    },
  });
  const formats = numberFormats(strFromU8(parts['xl/styles.xml'] ?? new Uint8Array()));
  for (const [path, part] of Object.entries(parts)) {
    if (path.startsWith('xl/worksheets/')) {
      parts[path] = strToU8(withShownNumbers(strFromU8(part), formats));
    }
  }
  return zipSync(parts, { level: 0 }).buffer as ArrayBuffer;
}

function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(DIGITS)));
}

/** A date is given as 2027-01-31, with its time if it has one. A time alone lies in the year 1899. */
function cellText(value: unknown): string {
  if (!(value instanceof Date)) {
    return typeof value === 'boolean' ? String(value).toUpperCase() : String(value ?? '');
  }
  const stamp = new Date(Math.round(value.getTime() / 1000) * 1000).toISOString();
  const [day, time] = [stamp.slice(0, 10), stamp.slice(11, 19).replace(/:00$/, '')];
  if (value.getUTCFullYear() < 1900) {
    return time;
  }
  return time === '00:00' ? day : `${day} ${time}`;
}
