/** Slips of the fingers. They are forgiven in a verb and in a control's label, never in a record's name or a value. */
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import { entriesOf, isWord, LEXICONS } from './lexicon';
import { ACTIONS, NAMES, VALUES } from './lexicons/en-meanings';
import { singular, terms } from './terms';
import { isCapitalised, sourceOf, type Token, tokenise } from './tokens';

/** Shorter words are too near each other. */
const SHORTEST = { swapped: 4, doubled: 5, miscounted: 5, replaced: 8 };
const SHORTEST_NOUN = 6;
type Slip = keyof typeof SHORTEST;

let lexiconWords: Set<string> | undefined;

export function isKnownWord(term: string): boolean {
  lexiconWords ??= new Set(
    [...LEXICONS.flatMap(Object.values), ACTIONS, NAMES, VALUES]
      .flatMap((list) => [list, list.replace(/[()-]/g, '')])
      .flatMap((list) => list.split(/\P{L}+/u)),
  );
  return lexiconWords.has(term) || lexiconWords.has(singular(term));
}

/** Another first or last letter often makes another word, so those count only when swapped or doubled. */
function differenceOf(said: string, meant: string): Slip | undefined {
  const [short = '', long = ''] = [said, meant].sort((a, b) => a.length - b.length);
  const at = [...long].findIndex((letter, index) => letter !== short[index]);
  const [own, other] = [short.slice(at), long.slice(at)];
  if (own === other.slice(1)) {
    return other[0] === long[at - 1] ? 'doubled' : at > 0 && own ? 'miscounted' : undefined;
  }
  if (own.slice(1) === other.slice(1)) {
    return at > 0 && own.length > 1 ? 'replaced' : undefined;
  }
  return own === `${other[1]}${other[0]}${other.slice(2)}` ? 'swapped' : undefined;
}

/** How `said` is a slip for `meant`, if it is one. A word of a lexicon is spelt as it was meant. */
function slipOf(said: string, meant: string): Slip | undefined {
  const mayBe = said !== meant && /^\p{L}+$/u.test(said + meant) && !isKnownWord(said);
  const slip = mayBe ? differenceOf(said, meant) : undefined;
  return slip && meant.length >= SHORTEST[slip] ? slip : undefined;
}

/** Whether a goal's noun is a slip for a known one that the page has: "milstone". Any other word may be part of a name. */
export function isSlipFor(noun: string, shown: string): boolean {
  const mayBe = noun.length >= SHORTEST_NOUN && noun[0] === shown[0];
  return mayBe && isKnownWord(shown) && slipOf(noun, shown) !== undefined;
}

/** A button or a box may be named for a record, and Maria is no slip for Marina. */
function isForgiven(said: string, meant: string, row: ObservedRow): boolean {
  const { column, region = '' } = row.facts;
  const slip = slipOf(said, meant);
  const isCommand = /^(?:button|menuitem|tab)$/.test(row.role) || /navigation|banner/.test(region);
  const isControl = !column && (isCommand || isTickable(row));
  const isSlight = slip === 'swapped' || slip === 'doubled';
  return slip !== undefined && (isKnownWord(meant) || isField(row) || (isControl && isSlight));
}

/**
 * A control's name with each slip mended that only one word of these rows' labels explains.
 * A quotation, a word that the page shows, and what follows "in" or "for" stay as they are.
 */
export function mended(name: string, rows: readonly ObservedRow[], shown = ''): string {
  const words = tokenise(name);
  const end = words.findIndex((word, at) => at > 0 && isWord(word, 'relation'));
  const mend = (word: Token, at: number) => {
    const { key } = word;
    const labels = (end < 0 || at < end) && key !== '' && !isKnownWord(key) ? rows : [];
    const meant = labels.flatMap((row) =>
      terms(row.name).filter((each) => isForgiven(key, each, row)),
    );
    const isShown = (text: string) => terms(text).includes(key);
    const isSlip =
      new Set(meant).size === 1 && ![shown, ...rows.map((row) => row.name)].some(isShown);
    const noun = at > 0 && !isCapitalised(word) && asOneOf(word, entriesOf('commonNoun')).text;
    const source = isSlip ? meant[0] : noun && noun !== word.text && !isShown(shown) && noun;
    return source ? { ...word, source } : word;
  };
  const spelt = words.map(mend);
  return spelt.some((word, at) => word !== words[at]) ? sourceOf(spelt) : name;
}

/** The word as the one of these that it is a slip for, if any. Its source stays as it was written. */
export function asOneOf(word: Token, candidates: readonly string[]): Token {
  const [meant, other] = candidates.filter((each) => slipOf(word.key, each));
  return meant && !other ? { ...word, key: meant, text: meant, terms: [meant] } : word;
}
