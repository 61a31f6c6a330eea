import { type Concept, leading, type Span, says, spansOf, trailing } from '../language/lexicon';
import { isPossessive } from '../language/terms';
import { isCapitalised, type Token, textOf, tokenise } from '../language/tokens';

export type Words = readonly Token[];

/** What follows the concept, if the words begin with it. */
export function after(concept: Concept, words: Words): Words | undefined {
  const length = leading(concept, words);
  return length > 0 ? words.slice(length) : undefined;
}

/** What stands before the concept, if the words end with it. */
export function before(concept: Concept, words: Words): Words | undefined {
  const length = trailing(concept, words);
  return length > 0 ? words.slice(0, -length) : undefined;
}

function trim(cut: typeof after, concept: Concept, words: Words): Words {
  let rest = words;
  for (let next = cut(concept, rest); next; next = cut(concept, rest)) {
    rest = next;
  }
  return rest;
}

export const trimStart = (concept: Concept, words: Words) => trim(after, concept, words);

/** Without the "please" or "when you are done" at the end. */
export const trimCourtesy = (words: Words) => trim(before, 'closing', words);

/** The same for words that must say something: in "search for thank you", the thanks is the value. */
export function trimCourtesyAfter(words: Words): Words {
  return words.slice(0, trimCourtesy(words).length || leading('closing', words));
}

export const isLiteral = (words: Words) => words.length === 1 && words[0]?.literal === true;
export const isAddress = (words: Words) => /^https?:\/\/\S+$/.test(textOf(words));
export const hasLiteral = (words: Words) => words.some(({ literal }) => literal);

function innerSpans(words: Words, concept: Concept): Span[] {
  // A phrase leaves the last word to what follows it: "Bob in To" is cut at "in", and not at "in to".
  const leavingLast = ([start, end]: Span): Span =>
    end === words.length && says(concept, words.slice(start, -1)) ? [start, end - 1] : [start, end];
  return spansOf(concept, words)
    .map(leavingLast)
    .filter(([start, end]) => 0 < start && start < end && end < words.length);
}

/** Every way to cut the words in two at the concept. */
export function cuts(words: Words, concept: Concept): [Words, Words][] {
  return innerSpans(words, concept).map(([from, to]) => [words.slice(0, from), words.slice(to)]);
}

function between(words: Words, spans: Span[]): Words[] {
  return [...spans, [words.length]].map(([end], at) => words.slice(spans[at - 1]?.[1] ?? 0, end));
}

export const split = (words: Words, concept: Concept) => between(words, spansOf(concept, words));

const MOST_JOINTS_TO_COMBINE = 5;

/** The ways to read "A, B and C" as a list, from one item to the most. */
export function listings(words: Words): Words[][] {
  const joints = innerSpans(words, 'joint');
  const subset = (_: unknown, bits: number) => joints.filter((_, at) => !((bits >> at) & 1));
  const choices =
    joints.length <= MOST_JOINTS_TO_COMBINE
      ? Array.from({ length: 2 ** joints.length }, subset)
      : [[], ...joints.map((_, at) => joints.toSpliced(at, 1)), joints];
  return choices.map((spans) => between(words, spans)).sort((a, b) => a.length - b.length);
}

/** Runs of words as one run, with a space between them. */
export function joined(...runs: (Words | string)[]): Words {
  return runs.flatMap((run) => {
    const [first, ...rest] = typeof run === 'string' ? tokenise(run) : run;
    return first ? [{ ...first, gap: ' ' }, ...rest] : [];
  });
}

/** "Ann" and "phone" of "Ann's phone". */
export function byOwner(words: Words): [owner: Words, owned: Words][] {
  const at = words.findIndex(({ source }) => isPossessive(source));
  const owner = words[at] && tokenise(words[at].source.slice(0, -2));
  return owner ? [[joined(words.slice(0, at), owner), words.slice(at + 1)]] : [];
}

/** It is quoted, has a capital, or is written as a number or a handle is. */
export const isName = (word?: Token) =>
  word !== undefined && (word.literal || isCapitalised(word) || /[\d._@-]|^[/#]\w/.test(word.text));

/** A capital keeps the article in the name. */
export const withoutArticle = (words: Words) =>
  /^\p{Ll}/u.test(words[0]?.source ?? '') ? (after('article', words) ?? words) : words;
