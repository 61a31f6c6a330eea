import { toBase64 } from '@exodus/bytes/base64.js';
import { toHex } from '@exodus/bytes/hex.js';
import { CUT, type Folding, fold, hasEscapes, originsOf } from './folding';

/** Fewer letters and digits than this stand side by side by chance, once separators do not count. */
const SHORTEST_LOOSE = 6;
/** A shorter beginning of a secret is as likely to be the end of an ordinary word. */
const SHORTEST_PREFIX = 4;

/** One folded spelling of a secret. */
export interface Echo {
  name: string;
  folded: string;
  isLoose: boolean;
}

interface Occurrence {
  echo: Echo;
  start: number;
  end: number;
}

/** The spellings by which a secret is known when a page shows it. */
export function echoesOf(name: string, value: string): Echo[] {
  const spell = (text: string, isLoose: boolean) =>
    [...new Set([false, true].map((decodes) => fold(text, { decodes, isLoose })))]
      .filter((folded) => folded.length >= (isLoose ? SHORTEST_LOOSE : 1))
      .map((folded) => ({ name, folded, isLoose }));
  const encoded = value.length > SHORTEST_PREFIX ? encodingsOf(value) : [];
  return spell(value, false).concat([value, ...encoded].flatMap((each) => spell(each, true)));
}

/** Inside a longer text, as in `user:password`, Base64 spells a value in one of three ways. */
function encodingsOf(value: string): string[] {
  const bytes = new TextEncoder().encode(value);
  const from = (skip: number) => bytes.slice(skip, bytes.length - ((bytes.length - skip) % 3));
  return [toHex(bytes), ...[bytes, from(0), from(1), from(2)].map((part) => toBase64(part))];
}

/** Where the text shows any of the echoes. They may overlap. */
export function findEchoes(text: string, echoes: readonly Echo[]): Occurrence[] {
  return (hasEscapes(text) ? [false, true] : [false]).flatMap((decodes) =>
    [false, true].flatMap((isLoose) => findFolded(text, echoes, { decodes, isLoose })),
  );
}

function findFolded(text: string, echoes: readonly Echo[], folding: Folding): Occurrence[] {
  const folded = fold(text, folding);
  const own = echoes.filter(({ isLoose }) => isLoose === folding.isLoose);
  const found = own.flatMap((echo) => occurrences(folded, echo));
  const origins = found.length > 0 ? originsOf(text, folding) : [];
  return found.map(({ echo, start, end }) => ({
    echo,
    start: origins[start]?.[0] ?? 0,
    end: origins[end - 1]?.[1] ?? text.length,
  }));
}

/** A snapshot cuts long text, and may do so in the middle of a secret. */
function occurrences(folded: string, echo: Echo): Occurrence[] {
  const head = echo.folded.slice(0, SHORTEST_PREFIX);
  const found: Occurrence[] = [];
  for (let start = folded.indexOf(head); start >= 0; start = folded.indexOf(head, start + 1)) {
    const shown = folded.slice(start, start + echo.folded.length);
    const part = shown === echo.folded ? shown : (shown.split(CUT)[0] ?? '');
    const isCut = part !== shown && echo.folded.startsWith(part);
    if (isCut || shown === echo.folded) {
      found.push({ echo, start, end: start + part.length });
    }
  }
  return found;
}
