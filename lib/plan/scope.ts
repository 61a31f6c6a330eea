import { isWord, says } from '../language/lexicon';
import { sourceOf } from '../language/tokens';
import type { Step, Target } from '../protocol/plan';
import { before, joined, type Words } from './words';

/** What earlier words said about a clause. */
export interface Scope {
  /** "for Bob", from "For Bob, click Delete". */
  within?: Words;
  /** The field of "use the search box to…". */
  tool?: Words;
  /** What "it" stands for. */
  it?: Words;
  /** A thing to find, which no clause has used yet. */
  found?: Words;
  previous?: Step;
  /** `--text`. */
  text?: string;
}

export function targetOf(words: Words, { within }: Scope = {}): Target {
  const named = (said: Words) => sourceOf(before('cameUp', said) ?? said) || sourceOf(said);
  const own = says('newField', words) ? words.toSpliced(1, 1) : words;
  return { words: named(own), within: within && named(within) };
}

/** A lone "it" as what it stands for. */
export function recalled(words: Words, { it }: Scope): Words {
  return it && isWord(words[0], 'pronoun') ? joined(it, words.slice(1)) : words;
}
