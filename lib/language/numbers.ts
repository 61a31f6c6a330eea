import { type Concept, entriesOf, isWord, keysOf, LEXICONS, phrasesIn, type Said } from './lexicon';
import type { Token } from './tokens';

const ranks = (concept: Concept) =>
  new Map(LEXICONS.flatMap((each) => phrasesIn(each[concept]).map((word, at) => [word, at + 1])));
const [ORDINALS, NUMBERS, MULTIPLES] = [ranks('ordinal'), ranks('number'), ranks('multiple')];
const NUMBERED = entriesOf('numbered');

/** The position that a word gives, from 1. The last is -1. */
export function ordinalOf(key = ''): number | undefined {
  const digits = NUMBERED.includes(key.replace(/\d+/, '#')) && /\d+/.exec(key)?.[0];
  return isWord(key, 'last') ? -1 : digits ? Number(digits) : ORDINALS.get(key);
}

/** A count from one to ten, in a word or in figures. */
export function numberOf(key = ''): number | undefined {
  return /^(?:[1-9]|10)$/.test(key) ? Number(key) : NUMBERS.get(key);
}

/** The 2 of "row 2". */
export function isRowNumber(word: Token | undefined, at: number, all: readonly Token[]): boolean {
  return isWord(word, 'digits') && isWord(all[at - 1], 'row');
}

/** How often the words ask for something, as "twice" and "3 times" do, and where they say so. */
export function countIn(said: Said): { times: number; start: number; end: number } | undefined {
  const keys = keysOf(said);
  for (const [start, key] of keys.entries()) {
    const number = /^\d\d?$/.test(key) ? Number(key) : NUMBERS.get(key);
    const times = isWord(keys[start + 1], 'times') ? number : MULTIPLES.get(key);
    if (times) {
      return { times, start, end: start + (number ? 2 : 1) };
    }
  }
  return undefined;
}
