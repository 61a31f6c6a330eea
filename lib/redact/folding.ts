import { decodeHTML } from 'entities/decode';

/** Brings the ways in which a page may write one text to a single spelling, so that they compare equal. */
export interface Folding {
  /** Reads `%41`, `&amp;` and `\u00e9` as the characters that they stand for. */
  decodes: boolean;
  /** Keeps only letters and digits, so that grouping and separators do not count. */
  isLoose: boolean;
}

/** Where a snapshot cut a long text short. It survives folding. */
export const CUT = '…';

const hex = (digits: string) => Number.parseInt(digits, 16);

const BYTE = '%(?:25)*';
const ESCAPE = new RegExp(
  [
    `${BYTE}[c-f][\\da-f](?:${BYTE}[89ab][\\da-f]){1,3}|${BYTE}[\\da-f]{2}`,
    '&(?:amp;)*(?:#x[\\da-f]{1,6}|#\\d{1,7}|[a-z][a-z\\d]{1,15});',
    '(?:\\\\u[\\da-f]{4}){2}(?<=\\\\ud[c-f]..)|\\\\u[\\da-f]{4}|\\\\x[\\da-f]{2}|\\\\[!-/:-@[-`{-~]',
  ].join('|'),
  'giu',
);
const CHARACTER = /\P{M}\p{M}*|\p{M}+/gu;
const ESCAPE_OR_CHARACTER = new RegExp(`(${ESCAPE.source})|${CHARACTER.source}`, 'giu');

export function fold(text: string, { decodes, isLoose }: Folding): string {
  const plain = (decodes ? text.replace(ESCAPE, decode) : text)
    .replace(/[^\0-\x7f…]+/g, (run) => run.normalize('NFKD'))
    .toLowerCase()
    .toUpperCase();
  return isLoose
    ? plain.replace(/[^\p{L}\p{N}…]+/gu, '')
    : plain.replace(/[\p{M}\p{Cf}]/gu, '').replace(/[\s+]/g, ' ');
}

export function hasEscapes(text: string): boolean {
  return text.search(ESCAPE) >= 0;
}

/** For each unit of the folded text, where in the text it starts and ends. */
export function originsOf(text: string, folding: Folding): [start: number, end: number][] {
  const pieces = text.matchAll(folding.decodes ? ESCAPE_OR_CHARACTER : CHARACTER);
  return [...pieces].flatMap(({ 0: piece, index }) =>
    Array(fold(piece, folding).length).fill([index, index + piece.length]),
  );
}

function decode(escaped: string): string {
  if (escaped.startsWith('%')) {
    const bytes = escaped.split('%').slice(1);
    return new TextDecoder().decode(Uint8Array.from(bytes, (byte) => hex(byte.slice(-2))));
  }
  if (escaped.startsWith('&')) {
    return decodeHTML(escaped.replace(/(?<=&)(?:amp;)+(?=.)/i, ''));
  }
  const units = escaped.split(/\\[ux]/i).slice(1);
  return units.length > 0 ? String.fromCharCode(...units.map(hex)) : escaped.slice(1);
}
