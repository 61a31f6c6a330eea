import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
// Node's own decoder reads Windows-1252 as Latin-1, and loses curly quotes and the euro.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { JevwError, messageOf } from '../../../lib/protocol/errors';

/** A whole file in a code fence, as it is copied from a chat. */
const FENCED = /^(\s*)```\w* *\n(.*)\n```\s*$/s;
/** Accents stand among plain letters. Chinese or Cyrillic, read as Windows-1252, is a run of them. */
const NOT_WESTERN = /\P{ASCII}{4}|[\u0080-\u009f]|Ã[\u00a0-\u00bf]|â€/u;

export interface ReadOptions {
  /** A WHATWG label, such as `gbk`, for a file that is not Unicode. */
  encoding?: string;
  warn(message: string): void;
}

export function badFile(path: string, cause: string): JevwError {
  return new JevwError('args.file', `${path}: ${cause}`);
}

/** A user's file as text, with `\n` for every line ending. */
export function readText(path: string, maxMib: number, options: ReadOptions): string {
  return decode(path, readBytes(path, maxMib), options)
    .replace(/^\ufeff+/, '')
    .replace(/\r+\n|\r/g, '\n')
    .replace(FENCED, '$1\n$2');
}

function readBytes(path: string, maxMib: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = statSync(path).size > maxMib * 2 ** 20 ? undefined : readFileSync(path);
  } catch (error) {
    throw badFile(path, `it cannot be read (${messageOf(error)}). Check the path.`);
  }
  if (!bytes || bytes.length > maxMib * 2 ** 20) {
    throw badFile(path, `it is over the limit of ${maxMib} MiB. Split it.`);
  }
  return bytes;
}

function decode(path: string, bytes: Buffer, { encoding, warn }: ReadOptions): string {
  const unicode = unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : undefined);
  const known = getBOMEncoding(bytes) ?? encoding ?? unicode;
  const text = attempt(bytes, known ?? 'windows-1252');
  if (text?.includes('\0') || bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
    throw badFile(path, 'it is not a text file. Save it as UTF-8 text, CSV or JSON.');
  }
  if (text === undefined || (!known && NOT_WESTERN.test(text))) {
    const cause = known
      ? `it is not in ${known}`
      : 'it is not in UTF-8, and its bytes do not say which encoding it is in';
    throw badFile(path, `${cause}. Save it as UTF-8, or name its encoding, as in --encoding gbk.`);
  }
  if (!known) {
    const sample = text.match(/\S*\P{ASCII}\S*/u)?.[0];
    warn(`${path} is not UTF-8, and was read as Windows-1252 ("${sample}"). See --encoding.`);
  }
  return text;
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
function unmarkedUtf16(bytes: Buffer): string | undefined {
  return ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)];
}

function attempt(bytes: Buffer, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
