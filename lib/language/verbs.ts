import { type Concept, keysOf, leading, type Said } from './lexicon';

/** Of two that begin a clause with as many words, the earlier is meant. */
const VERBS = [
  'back',
  'focus',
  'scroll',
  'wait',
  'signIn',
  'signUp',
  'search',
  'doubleClick',
  'rightClick',
  'hover',
  'press',
  'click',
  'expand',
  'collapse',
  'open',
  'name',
  'fill',
  'type',
  'ensure',
  'clear',
  'set',
  'choose',
  'untick',
  'tick',
  'enable',
  'disable',
  'turn',
  'drag',
  'upload',
  'attach',
  'copy',
  'sort',
  'use',
  'finishWith',
  'submit',
  'compose',
  'command',
  'read',
  'otherVerb',
] as const satisfies Concept[];

export type Verb = (typeof VERBS)[number];

const LONGEST_VERB = 8;

/** The verb that the words begin with, and how many of them it takes. */
export function verbOf(said: Said): { verb: Verb; length: number } | undefined {
  const keys = keysOf(typeof said === 'string' ? said : said.slice(0, LONGEST_VERB));
  const lengths = VERBS.map((verb) => leading(verb, keys));
  const length = Math.max(...lengths);
  const verb = VERBS[lengths.indexOf(length)];
  return verb && length > 0 ? { verb, length } : undefined;
}
