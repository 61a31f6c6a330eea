/**
 * A lexicon lists each concept's phrases, parted by `|` or a line break. In a phrase:
 *
 *     a/b      either word        [a]      an optional word     file(s)  "file" or "files"
 *     sign-in  one word or two    @name    another concept      * and #  any word, any number
 *     ^ and $  the start and the end of the text
 *
 * A concept whose entries are written `a=b` is a table, and is read with `tableOf`.
 */
import { remember } from '../remember';
import { de } from './lexicons/de';
import { type Concept, en, type Lexicon } from './lexicons/en';
import { es } from './lexicons/es';
import { fr } from './lexicons/fr';
import { ja } from './lexicons/ja';
import { ko } from './lexicons/ko';
import { pt } from './lexicons/pt';
import { ru } from './lexicons/ru';
import { zh } from './lexicons/zh';
import { keyOf, terms } from './terms';

export type { Concept };

export const LEXICONS: Lexicon[] = [en, zh, de, es, fr, ja, ko, pt, ru];

/** A label, a goal's tokens, or the keys of either. */
export type Said = string | readonly (string | { key: string })[];

/** Gives each place where a match that begins at `at` can end. */
type Matcher = (keys: readonly string[], at: number) => number[];

const phrasesIn = (list = '') => list.split(/\s*[|\n]\s*/).filter(Boolean);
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

/** From 1: where a word stands in its own language's list. */
export function rankIn(concept: Concept, key: string): number | undefined {
  return ranksOf(concept).get(key);
}

const ranksOf = perConcept(
  (concept) =>
    new Map(
      LEXICONS.flatMap((lexicon) => phrasesIn(lexicon[concept]).map((word, at) => [word, at + 1])),
    ),
);

const SIGNS: Record<string, Matcher> = {
  '*': (keys, at) => (at < keys.length ? [at + 1] : []),
  '#': (keys, at) => (/^-?\d/.test(keys[at] ?? '') ? [at + 1] : []),
  '^': (_, at) => (at === 0 ? [at] : []),
  $: (keys, at) => (at === keys.length ? [at] : []),
};

/** One way to fill a slot, or one phrase, with the words that it can begin with, if those are known. */
interface Pattern {
  match: Matcher;
  firsts?: string[];
}

function choicesOf(choice: string): Pattern[] {
  if (Object.hasOwn(SIGNS, choice) || choice.startsWith('@')) {
    return [SIGNS[choice] ? { match: SIGNS[choice] } : patternOf(choice.slice(1) as Concept)];
  }
  return [...new Set([choice.replace(/\(.*\)/, ''), choice.replace(/[()]/g, '')])]
    .flatMap((word) => [[keyOf(word)], ...(terms(word).length > 1 ? [terms(word)] : [])])
    .map((run) => ({
      match: (keys, at) =>
        run.every((key, offset) => keys[at + offset] === key) ? [at + run.length] : [],
      firsts: run.slice(0, 1),
    }));
}

function anyOf(patterns: Pattern[]): Pattern {
  const open = patterns.filter(({ firsts }) => !firsts);
  const byFirst = new Map<string, Pattern[]>();
  for (const pattern of patterns) {
    for (const first of new Set(pattern.firsts)) {
      byFirst.set(first, [...(byFirst.get(first) ?? open), pattern]);
    }
  }
  return {
    match: (keys, at) =>
      (byFirst.get(keys[at] ?? '') ?? open).flatMap(({ match }) => match(keys, at)),
    firsts: open.length > 0 ? undefined : [...byFirst.keys()],
  };
}

function inTurn(phrase: string): Pattern {
  const slots = phrase.split(' ').map((slot) => ({
    ...anyOf(slot.replace(/[[\]]/g, '').split('/').flatMap(choicesOf)),
    isOptional: slot.startsWith('['),
  }));
  const match: Matcher = (keys, start) =>
    slots.reduce(
      (places, slot) => [
        ...new Set([
          ...(slot.isOptional ? places : []),
          ...places.flatMap((at) => slot.match(keys, at)),
        ]),
      ],
      [start],
    );
  const opening = slots.slice(0, slots.findIndex(({ isOptional }) => !isOptional) + 1);
  return {
    match,
    firsts: opening.every(({ firsts }) => firsts)
      ? opening.flatMap(({ firsts = [] }) => firsts)
      : undefined,
  };
}

const patternOf = perConcept((concept) =>
  anyOf(
    entriesOf(concept).flatMap((phrase) =>
      /[ /]/.test(phrase) ? inTurn(phrase) : choicesOf(phrase),
    ),
  ),
);

export function keysOf(said: Said): readonly string[] {
  if (typeof said !== 'string') {
    return said.map((each) => (typeof each === 'string' ? each : each.key));
  }
  return terms(said).length > 0 ? terms(said) : [keyOf(said)];
}

export function lengthAt(concept: Concept, keys: readonly string[], at: number): number {
  return Math.max(at, ...patternOf(concept).match(keys, at)) - at;
}

/** How many of the first words say the concept: 0 if it does not begin so. */
export function leading(concept: Concept, said: Said): number {
  return lengthAt(concept, keysOf(said), 0);
}

/** How many of the last words say the concept. */
export function trailing(concept: Concept, said: Said): number {
  const keys = keysOf(said);
  const start = keys.findIndex((_, at) => patternOf(concept).match(keys, at).includes(keys.length));
  return start < 0 ? 0 : keys.length - start;
}

export function begins(concept: Concept, said: Said): boolean {
  return leading(concept, said) > 0;
}

/** Whether all of the words say the concept, and nothing else. */
export function says(concept: Concept, said: Said): boolean {
  const keys = keysOf(said);
  return keys.length > 0 && lengthAt(concept, keys, 0) === keys.length;
}

/** Where the concept stands, as the start and the end of each match. */
export function spansOf(concept: Concept, said: Said): [start: number, end: number][] {
  const keys = keysOf(said);
  const spans: [number, number][] = [];
  for (let at = 0; at < keys.length; ) {
    const length = lengthAt(concept, keys, at);
    if (length > 0) {
      spans.push([at, at + length]);
    }
    at += length || 1;
  }
  return spans;
}

export function contains(concept: Concept, said: Said): boolean {
  return spansOf(concept, said).length > 0;
}

/** The keys of a text, without those that say the concept. */
export function without(concept: Concept, said: Said): string[] {
  const spans = spansOf(concept, said);
  return keysOf(said).filter((_, at) => !spans.some(([start, end]) => at >= start && at < end));
}

const wordTestOf = perConcept((concept) => remember(1000, (key) => says(concept, [key])));

/** Whether one word says any of the concepts. */
export function isWord(key: string | undefined, ...concepts: Concept[]): boolean {
  return key !== undefined && concepts.some((concept) => wordTestOf(concept)(key));
}
