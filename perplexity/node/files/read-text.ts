import { readFileSync, statSync } from 'node:fs';
import { JevwError, messageOf } from '../../../lib/protocol/errors';

/** A whole file in a code fence, as it is copied from a chat. */
const FENCED = /^(\s*)```\w* *\n(.*)\n```\s*$/s;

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
  const text = attempt(bytes, encoding ?? unicodeForm(bytes));
  if (text?.includes('\0') || bytes.toString('latin1', 0, 4) === 'PK\x03\x04') {
    throw badFile(path, 'it is not a text file. Save it as UTF-8 text, CSV or JSON.');
  }
  if (text !== undefined) {
    return text;
  }
  const western = encoding ? undefined : attempt(bytes, 'windows-1252');
  if (western === undefined || !looksWestern(western)) {
    throw badFile(
      path,
      `it is not in ${encoding ?? 'UTF-8'}. Save it as UTF-8, or name its encoding, as in --encoding gbk.`,
    );
  }
  const sample = western.match(/\S*\P{ASCII}\S*/u)?.[0];
  warn(`${path} is not UTF-8, and was read as Windows-1252 ("${sample}"). See --encoding.`);
  return western;
}

/** Without a byte order mark, UTF-16 shows in the zero half of its ASCII characters. */
function unicodeForm(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return 'utf-16le';
  }
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function attempt(bytes: Buffer, encoding: string): string | undefined {
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    // Unless it streams, Node 20 reads Windows-1252 as Latin-1, and loses curly quotes and the euro.
    return decoder.decode(bytes, { stream: true }) + decoder.decode();
  } catch {
    return undefined;
  }
}

/** Accents stand among plain letters. Chinese or Cyrillic, misread, is a run of them. */
function looksWestern(text: string): boolean {
  return !text.includes('\0') && !/\P{ASCII}{4}|[\u0080-\u009f]|Ã[\u00a0-\u00bf]|â€/u.test(text);
}
