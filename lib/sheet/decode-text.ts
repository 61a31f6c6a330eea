// Node's own decoder reads Windows-1252 as Latin-1, and loses curly quotes and the euro.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import type { Problem } from '../protocol/errors';
import { problem } from '../wording/problem';
import { ProblemError } from '../wording/word-problem';

/** A whole file in a code fence, as it is copied from a chat. */
const FENCED = /^(\s*)```\w* *\n(.*)\n```\s*$/s;
/** Accents stand among plain letters. Chinese or Cyrillic, read as Windows-1252, is a run of them. */
const NOT_WESTERN = /\P{ASCII}{4}|[\u0080-\u009f]|\u00c3[\u00a0-\u00bf]|\u00e2€/u;

export interface TextOptions {
  /** What messages call the file. */
  name: string;
  /** A WHATWG label, such as `gbk`, for a file that is not Unicode. */
  encoding?: string;
  warn?(problem: Problem): void;
}

export function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04';
}

/** A user's file, or what they pasted, with `\n` for every line ending. */
export function decodeText(source: Uint8Array | string, options: TextOptions): string {
  return (typeof source === 'string' ? source : decode(source, options))
    .replace(/^\ufeff+/, '')
    .replace(/\r\r?\n|\r/g, '\n')
    .replace(FENCED, '$1\n$2');
}

function decode(bytes: Uint8Array, { name, encoding, warn }: TextOptions): string {
  const declared = getBOMEncoding(bytes) ?? encoding ?? unmarkedUtf16(bytes);
  const exact = attempt(bytes, declared ?? 'utf-8');
  const text = exact ?? attempt(bytes, declared ?? 'windows-1252');
  if (text?.includes('\0') || isZip(bytes)) {
    throw new ProblemError('args.file/not-text', { name });
  }
  if (exact !== undefined) {
    return exact;
  }
  if (declared) {
    throw new ProblemError('args.file/other-encoding', { name, encoding: declared });
  }
  if (text === undefined || NOT_WESTERN.test(text)) {
    throw new ProblemError('args.file/unknown-encoding', { name });
  }
  const sample = text.match(/\p{L}{0,20}\P{ASCII}\p{L}{0,20}/u)?.[0] ?? '';
  warn?.(problem('args.file/read-as-western', { name, sample }));
  return text;
}

/** Without a byte order mark, UTF-16 shows in the zero half of its first character. */
function unmarkedUtf16(bytes: Uint8Array): string | undefined {
  return ['utf-16be', 'utf-16le'][bytes.subarray(0, 2).indexOf(0)];
}

function attempt(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
