import { begins, type Concept, contains, isWord, leading, says } from '../language/lexicon';
import { isUnspaced } from '../language/terms';
import { isCapitalised, type Token } from '../language/tokens';
import { type Verb, verbOf } from '../language/verbs';
import { after, before, cuts, joined, trimCourtesy, trimStart, type Words } from './words';

/** A verb and its arguments. */
export interface Clause {
  words: Words;
  /** Left out when the first word is no known verb. */
  verb?: Verb;
  /** The verb as it was written. */
  said: Words;
  rest: Words;
  /** A place that stood before the verb: "In Notes write…". */
  place?: Words;
  /** The "and" or comma before it, where that may be part of a label. */
  joint?: Words;
}

/** How far ahead a clause's verb is looked for. */
const REACH = 14;
const SETS = new Set(['type', 'fill', 'set', 'choose', 'tick', 'untick']);

/** A list's "1.", "2)" or bullet. Inside a sentence, only the number that is next in turn is one. */
function markLength([first, second, third]: Words, wanted: number | undefined): number {
  const number = /^(\d+)\)?$/.exec(first?.source ?? '')?.[1];
  if (number === undefined || (wanted !== undefined && Number(number) !== wanted)) {
    return wanted === undefined && /^[-*•]$/.test(first?.source ?? '') ? 1 : 0;
  }
  const isStopped = /^[.:、]$/.test(second?.source ?? '') && third && !/^\d/.test(third.source);
  return first?.source.endsWith(')') ? 1 : isStopped ? 2 : 0;
}

export function sentencesOf(tokens: Words): Words[] {
  const sentences: Token[][] = [[]];
  let items = 0;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as Token;
    const ahead = tokens.slice(at, at + REACH);
    if (token.gap.includes('\n')) {
      sentences.push([]);
    }
    const isStart = sentences.at(-1)?.length === 0;
    const heading = isStart ? leading('listHeading', ahead) : 0;
    const isListed = isStart || items > 0 || tokens[at - 1]?.key === ':';
    const mark = isListed ? markLength(ahead.slice(heading), isStart ? undefined : items + 1) : 0;
    if (mark > 0 || heading > 1) {
      items += Number(mark > 0);
      at += heading + mark - 1;
      sentences.push([]);
      continue;
    }
    const goesOn =
      (token.key === '.' && isWord(tokens[at - 1]?.key, 'abbreviation')) ||
      begins('goesOn', ahead.slice(1));
    const ends = isWord(token.key, 'sentenceEnd') && !goesOn;
    if (!ends || isWord(token.key, 'closingCourtesy')) {
      sentences.at(-1)?.push(token);
    }
    if (ends) {
      sentences.push([]);
    }
  }
  return sentences.filter((words) => trimCourtesy(trimStart('courtesy', words)).length > 0);
}

/** Where the verb is, when a place or an object comes first. */
function laterVerbAt(words: Words): number | undefined {
  const isMarked = begins('place', words) || begins('objectFirst', words);
  const end = words.findIndex(({ key }, at) => key === ',' || at === REACH);
  const verbs = words.slice(0, end < 0 ? undefined : end).map((token, at) => {
    const mayBeVerb =
      at > Number(isMarked) && (isMarked || isUnspaced(token.key)) && !isCapitalised(token);
    return mayBeVerb ? verbOf(words.slice(at, at + REACH))?.verb : undefined;
  });
  const isPlain = (verb: Verb | undefined, at: number) =>
    isUnspaced(words[at]?.key)
      ? verb && (isMarked || words[at]?.key.length !== 1)
      : /^(?:click|press)$/.test(verb ?? '');
  const setsAt = verbs.findIndex((verb) => SETS.has(verb ?? ''));
  const plainAt = verbs.findIndex(isPlain);
  const found = [setsAt, plainAt].filter((at) => at >= 0);
  return isUnspaced(words[plainAt]?.key) ? found[0] : found.sort((a, b) => a - b)[0];
}

export function clauseOf(words: Words, joint?: Words): Clause {
  const at = verbOf(words) ? 0 : (laterVerbAt(words) ?? 0);
  const { verb, length = 1 } = verbOf(words.slice(at)) ?? {};
  const said = words.slice(at, at + length);
  const rest = words.slice(at + length);
  const front = words.slice(0, at);
  const object =
    after('objectFirst', front) ?? (verb === 'set' && !begins('place', front) ? front : undefined);
  if (at === 0 || object) {
    return { words, verb, said, rest: [...(object ?? []), ...rest], joint };
  }
  const place =
    before('placeEnd', front) ?? (isUnspaced(said[0]?.key) ? undefined : front) ?? front;
  return { words, verb, said, rest, place, joint };
}

export function isValueVerb({ verb, words }: Clause): boolean {
  return /^(?:type|fill|set|name)$/.test(verb ?? '') || (!verb && cuts(words, 'equals').length > 0);
}

function beginsClause(ahead: Words, current: Words): boolean {
  const { verb, said, rest } = clauseOf(trimStart('adverb', ahead));
  // In "…, order: 5" the word is a field, and "…, send me a quote" is for whoever reads the form.
  if (begins('equals', rest) || (verb !== 'read' && begins('speaker', rest))) {
    return false;
  }
  if (verb || begins('negationBeforeVerb', ahead)) {
    return true;
  }
  const hasObject =
    rest.length > 0 && (!begins('relation', rest) || begins('place', rest.slice(0, 1)));
  const listsFields = contains('with', current) || contains('fieldNoun', current.slice(0, 2));
  return (
    says('nounOrVerb', said) &&
    hasObject &&
    !begins('for', rest) &&
    !begins('from', rest) &&
    !listsFields &&
    !isValueVerb(clauseOf(current))
  );
}

function joinAt(words: Words, start: number, at: number): [Concept, number] | undefined {
  const ahead = words.slice(at, at + 2 * REACH);
  const current = () => words.slice(start, Math.min(at, start + 2 * REACH));
  const then = leading('sequence', ahead);
  const isSetOff =
    then > 1 &&
    !contains('exclusion', ahead.slice(0, then + 1)) &&
    !contains('except', ahead.slice(0, then));
  if (
    then > 0 &&
    (isSetOff || beginsClause(ahead.slice(then), current()) || begins('place', ahead.slice(then)))
  ) {
    return ['sequence', then];
  }
  const and = leading('joint', ahead);
  return and > 0 && beginsClause(ahead.slice(and), current()) ? ['joint', and] : undefined;
}

/** In "type save and close into Notes", the second verb is part of the value. */
function endsValue(previous: Clause, next: Clause): boolean {
  const [, field] = cuts(next.words, 'inField').at(-1) ?? [];
  return (
    previous.verb === 'type' &&
    !previous.place &&
    !previous.rest.some(({ key, literal }) => literal || isWord(key, 'inField', 'credentials')) &&
    !/^(?:type|fill|drag|open|focus)$/.test(next.verb ?? '') &&
    field !== undefined &&
    (next.words.some(({ key }) => key === 'into') || isWord(field.at(-1)?.key, 'field', 'box'))
  );
}

function add(clauses: Clause[], said: Words, joint?: Words): void {
  const words = trimStart('courtesy', said);
  const [previous, next] = [clauses.at(-1), clauseOf(words, joint)];
  const isName = trimCourtesy(words).length === 1 && (words[0]?.literal || isCapitalised(words[0]));
  if (previous && joint && endsValue(previous, next)) {
    clauses.splice(-1, 1, clauseOf([...previous.words, ...joint, ...said], previous.joint));
  } else if (
    /^(?:click|press)$/.test(previous?.verb ?? '') &&
    !joint &&
    !next.verb &&
    (isName || begins('article', words))
  ) {
    // "Click Next, then Finish": the verb carries over.
    clauses.push(clauseOf(joined(previous?.said ?? [], words)));
  } else if (trimCourtesy(words).length > 0) {
    clauses.push(next);
  }
}

export function clausesOf(sentence: Words): Clause[] {
  const opened = trimStart('courtesy', sentence);
  const isRequest = contains('request', sentence.slice(0, sentence.length - opened.length));
  const words = isRequest && opened.at(-1)?.key === '?' ? opened.slice(0, -1) : opened;
  const clauses: Clause[] = [];
  let start = 0;
  let joint: Words | undefined;
  for (let at = 1; at < words.length; at++) {
    const [kind, length = 0] = joinAt(words, start, at) ?? [];
    if (kind) {
      add(clauses, words.slice(start, at), joint);
      joint = kind === 'joint' ? words.slice(at, at + length) : undefined;
      start = at + length;
      at = start;
    }
  }
  add(clauses, words.slice(start), joint);
  return clauses;
}
