/** Signs, other than a verb as it is spelt, that a clause begins or only leads to the next. */
import { begins, contains, entriesOf, isWord } from '../language/lexicon';
import { asOneOf } from '../language/slips';
import { isCapitalised, type Token } from '../language/tokens';
import type { Verb } from '../language/verbs';
import { after, type Words } from './words';

const MOST_WORDS_OF_A_NAME = 4;

export const isOnlyName = (words: Words) =>
  words.length === 1 ||
  (words.length <= MOST_WORDS_OF_A_NAME && !contains('becomes', words) && !begins('sender', words));

/** The "Billing" of "scroll down to Billing". */
export function scrollsTo({ verb, rest }: { verb?: Verb; rest: Words }): Words | undefined {
  const name = verb === 'scroll' ? after('to', after('vertically', rest) ?? rest) : undefined;
  return contains('toEnd', rest) || !name?.length ? undefined : name;
}

/** "…, name Oats, price 3" after a click. */
export function listsValues(ahead: Words): boolean {
  const value = isCapitalised(ahead[0]) ? undefined : after('fieldNoun', ahead)?.[0];
  return value !== undefined && (value.literal || isCapitalised(value));
}

/** A slip is read as a verb only where a clause may begin, and a capital there makes it a name. */
export function withVerbsSpelt(words: Words): Words {
  const mayBeVerb = (word: Token, at: number) =>
    at === 0 || (isWord(words[at - 1], 'joint', 'sequence') && !isCapitalised(word));
  return words.map((word, at) =>
    mayBeVerb(word, at) ? asOneOf(word, entriesOf('commonVerb')) : word,
  );
}
