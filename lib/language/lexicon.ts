/**
 * A lexicon lists each concept's phrases, parted by `|` or a line break. In a phrase:
 *
 *     a/b      either word        [a]      an optional word     file(s)  "file" or "files"
 *     sign-in  one word or two    @name    another concept      * and #  any word, any number
 *     ^ and $  the start and the end of the text
 *
 * A concept whose entries are written `a=b` is a table, and is read with `tableOf`.
 */
import { escapePattern } from '../escape-pattern';
import { remember } from '../remember';
import { type Concept, en, type Lexicon } from './lexicons/en';
import { zh } from './lexicons/zh';
import { keyOf, terms } from './terms';

export type { Concept };

/** The languages in which goals are read. `languages.ts` has those in which only pages are. */
export const LEXICONS: Lexicon[] = [en, zh];

let allWords: string | undefined;

/** Every word of every lexicon. Those of one phrase are run together, as in "signin". */
export function vocabulary(): string {
  allWords ??= LEXICONS.flatMap(Object.values)
    .join('|')
    .replace(/(?<=[a-z])[- (]/g, '');
  return allWords;
}

/** A label, a goal's tokens, or the keys of either. */
export type Said = string | readonly (string | { key: string })[];
export type Span = [start: number, end: number];

const LONGEST_PHRASE = 24;

export const phrasesIn = (list = '') => list.split(/\s*[|\n]\s*/).filter(Boolean);
const perConcept = <Value>(find: (concept: Concept) => Value): ((concept: Concept) => Value) =>
  remember(Number.POSITIVE_INFINITY, (concept) => find(concept as Concept));

/** A concept's entries in every language, as they are written. */
export const entriesOf = perConcept((concept) =>
  LEXICONS.flatMap((lexicon) => phrasesIn(lexicon[concept])),
);

/** The plainest word for a concept, to put into a name that the goal only implies. */
export function wordFor(concept: Concept): string {
  return entriesOf(concept)[0]?.split(/[ /]/)[0] ?? '';
}

export const tableOf = perConcept(
  (concept) => new Map(entriesOf(concept).map((entry) => entry.split('=', 2) as [string, string])),
);

export function keysOf(said: Said): readonly string[] {
  if (typeof said !== 'string') {
    return said.map((each) => (typeof each === 'string' ? each : each.key));
  }
  return terms(said).length > 0 ? terms(said) : [keyOf(said)];
}

/** Phrases are matched on a line that has a space after each key, and a line break after the last. */
const lineOf = (keys: readonly string[]) => `${keys.join(' ')}\n`;
const SIGNS = { '*': '\\S*\\s', '#': '-?\\d\\S*\\s', '^': '(?<!\\s)', $: '(?<=\\n)' };

function choiceSource(choice: string): string {
  if (Object.hasOwn(SIGNS, choice) || choice.startsWith('@')) {
    return SIGNS[choice as keyof typeof SIGNS] ?? sourceOf(choice.slice(1) as Concept);
  }
  const forms = new Set([choice.replace(/\(.*\)/, ''), choice.replace(/[()]/g, '')]);
  return [...forms].map((word) => `${keysOf(word).map(escapePattern).join(' ?')}\\s`).join('|');
}

function sourceOf(concept: Concept): string {
  const slotSource = (slot: string) => {
    const choices = slot.replace(/[[\]]/g, '').split('/').map(choiceSource);
    return `(?:${choices.join('|')})${slot.startsWith('[') ? '?' : ''}`;
  };
  const phrases = entriesOf(concept).map((phrase) => phrase.split(' ').map(slotSource).join(''));
  return phrases.join('|') || '(?!)';
}

const anywhere = perConcept((concept) => new RegExp(`(?<!\\S)(?:${sourceOf(concept)})`));
const toTheEnd = perConcept((concept) => new RegExp(`(?:${sourceOf(concept)})$`, 'y'));

function fills(concept: Concept, line: string, start = 0): boolean {
  return Object.assign(toTheEnd(concept), { lastIndex: start }).test(line);
}

/** Where the concept stands. Of the phrases that begin at one word, the longest is meant. */
export function spansOf(concept: Concept, said: Said): Span[] {
  const line = contains(concept, said) ? lineOf(keysOf(said)) : '';
  const offsets = [0, ...[...line.matchAll(/\s/g)].map(({ index }) => index + 1)];
  const spans: Span[] = [];
  for (let at = 0; at < offsets.length; ) {
    const [start = 0, ...ends] = offsets.slice(at, at + LONGEST_PHRASE);
    const length = ends.findLastIndex((end) => fills(concept, line.slice(0, end), start)) + 1;
    spans.push(...(length > 0 ? [[at, at + length] as Span] : []));
    at += length || 1;
  }
  return spans;
}

/** How many of the first words say the concept: 0 if it does not begin so. */
export function leading(concept: Concept, said: Said): number {
  const keys = keysOf(typeof said === 'string' ? said : said.slice(0, LONGEST_PHRASE));
  return lineOf(keys).search(anywhere(concept)) === 0 ? (spansOf(concept, keys)[0]?.[1] ?? 0) : 0;
}

/** How many of the last words say the concept. */
export function trailing(concept: Concept, said: Said): number {
  const keys = keysOf(typeof said === 'string' ? said : said.slice(-LONGEST_PHRASE));
  const start = keys.findIndex((_, at) => says(concept, keys.slice(at)));
  return start < 0 ? 0 : keys.length - start;
}

export function begins(concept: Concept, said: Said): boolean {
  return leading(concept, said) > 0;
}

/** Whether all of the words say the concept, and nothing else. */
export function says(concept: Concept, said: Said): boolean {
  return said.length > 0 && fills(concept, lineOf(keysOf(said)));
}

export function contains(concept: Concept, said: Said): boolean {
  return said.length > 0 && lineOf(keysOf(said)).search(anywhere(concept)) >= 0;
}

export function isInSpans(spans: Span[], at: number): boolean {
  return spans.some(([start, end]) => at >= start && at < end);
}

/** The keys of a text, without those that say the concept. */
export function without(concept: Concept, said: Said): string[] {
  const spans = spansOf(concept, said);
  return keysOf(said).filter((_, at) => !isInSpans(spans, at));
}

const wordTestOf = perConcept((concept) => remember(1000, (key) => says(concept, [key])));

/** Whether one word or token says any of the concepts. */
export function isWord(
  word: string | { key: string } | undefined,
  ...concepts: Concept[]
): boolean {
  const key = typeof word === 'object' ? word.key : word;
  return key !== undefined && concepts.some((concept) => wordTestOf(concept)(key));
}
