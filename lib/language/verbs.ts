import { leading, type Said } from './lexicon';
import { verbs } from './lexicons/en';

export type Verb = keyof typeof verbs;

const VERBS = Object.keys(verbs) as Verb[];
const LONGEST_VERB = 8;

/** The verb that the words begin with, and how many of them it takes. */
export function verbOf(said: Said): { verb: Verb; length: number } | undefined {
  const start = typeof said === 'string' ? said : said.slice(0, LONGEST_VERB);
  const lengths = VERBS.map((verb) => leading(verb, start));
  const length = Math.max(...lengths);
  const verb = VERBS[lengths.indexOf(length)];
  return verb && length > 0 ? { verb, length } : undefined;
}
