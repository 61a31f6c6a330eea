import { isOneOf } from '../is-one-of';
import { begins, contains, isWord, leading, says } from '../language/lexicon';
import { isKnownAction } from '../language/synonyms';
import { isUnspaced } from '../language/terms';
import { isCapitalised } from '../language/tokens';
import { type Verb, verbOf } from '../language/verbs';
import { isOnlyName, listsValues, scrollsTo, withVerbsSpelt } from './clause-signs';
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

/** Where the verb is, when a place or an object comes first. */
function laterVerbAt(words: Words): number {
  const isMarked = begins('place', words) || begins('objectFirst', words);
  const end = words.findIndex(({ key }, at) => key === ',' || at === REACH);
  const verbs = words.slice(0, end < 0 ? undefined : end).map((token, at) => {
    const mayBe = at > Number(isMarked) && (isMarked || isUnspaced(token.key));
    return mayBe && !isCapitalised(token) ? verbOf(words.slice(at))?.verb : undefined;
  });
  const sets = (verb?: Verb) => isOneOf(verb, 'type', 'fill', 'set', 'choose', 'tick', 'untick');
  // In unspaced text, a verb of one character is as often part of a noun.
  const isUnspacedVerb = (verb: Verb | undefined, at: number) =>
    verb && isUnspaced(words[at]?.key) && (isMarked || words[at]?.key.length !== 1);
  const clicks = (verb: Verb | undefined, at: number) =>
    isOneOf(verb, 'click', 'press') && !isUnspaced(words[at]?.key);
  const first = verbs.findIndex((verb, at) => sets(verb) || clicks(verb, at));
  const reaches = (verb: Verb | undefined, at: number) =>
    isUnspacedVerb(verb, at) || isOneOf(verb, 'open', 'expand', 'doubleClick', 'hover', 'upload');
  return Math.max(0, first < 0 ? verbs.findIndex(reaches) : first);
}

export function clauseOf(words: Words, joint?: Words): Clause {
  const at = verbOf(words) ? 0 : laterVerbAt(words);
  const { verb, length = 1 } = verbOf(words.slice(at)) ?? {};
  const [front, said] = [words.slice(0, at), words.slice(at, at + length)];
  const isObject = at === 0 || (verb === 'set' && !begins('place', front));
  const object = after('objectFirst', front) ?? (isObject ? front : undefined);
  const place = object ? undefined : (before('placeEnd', front) ?? front);
  const rest = [...(object ?? []), ...words.slice(at + length)];
  return { words, verb, said, rest, place, joint };
}

function beginsClause(ahead: Words, current: Words): boolean {
  const { verb, said, rest, place } = clauseOf(trimStart('adverb', ahead));
  // In "…, order: 5" the word is a field, and "…, send me a quote" is for whoever reads the form.
  if (begins('equals', rest) || (verb !== 'read' && begins('speaker', rest))) {
    return false;
  }
  if (listsValues(ahead) && isOneOf(clauseOf(current).verb, 'click', 'press')) {
    return true;
  }
  if (place || !says('nounOrVerb', said)) {
    const isDeed =
      !isCapitalised(said[0]) && isKnownAction(said[0]?.key ?? '') && begins('article', rest);
    return verb !== undefined || isDeed || begins('negationBeforeVerb', ahead);
  }
  const own = clauseOf(current).verb;
  const setsField = isOneOf(own, 'type', 'fill', 'set', 'name');
  const givesValue = own ? setsField : contains('equals', current);
  const listsFields = contains('with', current) || contains('fieldNoun', current.slice(0, 2));
  const isPlace = isWord(rest[0], 'place') && !isWord(rest[0], 'for', 'from');
  return rest.length > 0 && (isPlace || !begins('relation', rest)) && !listsFields && !givesValue;
}

/** How many words from here part two clauses, and whether they are only an "and" or a comma. */
function breakAt(words: Words, start: number, at: number): [length: number, isJoint?: boolean] {
  const ahead = words.slice(at, at + 2 * REACH);
  const opens = (length: number) =>
    beginsClause(ahead.slice(length), words.slice(start, Math.min(at, start + 2 * REACH)));
  const [then, and] = [leading('sequence', ahead), leading('joint', ahead)];
  const isSetOff = then > 1 && !contains('except', ahead.slice(0, then));
  if (then > 0 && (isSetOff || opens(then) || begins('place', ahead.slice(then)))) {
    return [then];
  }
  return and > 0 && opens(and) ? [and, true] : [0];
}

/** In "type save and close into Notes", the second verb is part of the value. */
function endsValue({ verb, place, rest }: Clause, next: Clause): boolean {
  const [, field] = cuts(next.words, 'inField').at(-1) ?? [];
  const isOpen =
    !place && !rest.some((word) => word.literal || isWord(word, 'inField', 'credentials'));
  const namesField =
    field && (contains('plainlyInto', next.words) || isWord(field.at(-1), 'field', 'box'));
  const isOwn = isOneOf(next.verb, 'type', 'fill', 'drag', 'open', 'focus');
  return verb === 'type' && isOpen && !isOwn && namesField === true;
}

function placedAt(place: Words, clause: Clause): Clause {
  return says('pronoun', clause.rest) ? clauseOf(joined(clause.said, place)) : { ...clause, place };
}

function add(clauses: Clause[], said: Words, joint?: Words): void {
  const words = trimStart('courtesy', said);
  const [previous, next] = [clauses.at(-1), clauseOf(words, joint)];
  const name = trimCourtesy(words.slice(Number(words[0]?.key === previous?.said[1]?.key)));
  const isName = (name[0]?.literal || isCapitalised(name[0])) && isOnlyName(name);
  const isObject = !joint && !next.verb && (isName || begins('article', name));
  if (previous && joint && endsValue(previous, next)) {
    clauses.splice(-1, 1, clauseOf([...previous.words, ...joint, ...said], previous.joint));
  } else if (previous && isObject && isOneOf(previous.verb, 'click', 'press', 'open')) {
    // "Click on Next, then on Finish": the verb carries over.
    clauses.push(clauseOf(joined(previous.said, name)));
  } else if (previous && scrollsTo(previous) && next.verb && !next.place) {
    // Any control is scrolled to anyway, so "scroll to Billing" only says where the next one is.
    clauses.splice(-1, 1, placedAt(scrollsTo(previous) ?? [], { ...next, joint: undefined }));
  } else if (trimCourtesy(words).length > 0) {
    clauses.push(next);
  }
}

export function clausesOf(sentence: Words): Clause[] {
  const opened = withVerbsSpelt(trimStart('courtesy', sentence));
  const isRequest = contains('request', sentence.slice(0, sentence.length - opened.length));
  const words = isRequest && opened.at(-1)?.key === '?' ? opened.slice(0, -1) : opened;
  const clauses: Clause[] = [];
  let start = 0;
  let joint: Words | undefined;
  for (let at = 1; at < words.length; at++) {
    const [length, isJoint] = breakAt(words, start, at);
    if (length > 0) {
      add(clauses, words.slice(start, at), joint);
      joint = isJoint ? words.slice(at, at + length) : undefined;
      start = at += length;
    }
  }
  add(clauses, words.slice(start), joint);
  return clauses;
}

/** Its verb points at a control, and says nothing of what the control does. */
export const onlyPoints = ({ verb }: Clause) =>
  isOneOf(verb, 'focus', 'click', 'press', 'doubleClick', 'rightClick', 'hover', 'choose');

export const namesControl = (clause: Clause) =>
  onlyPoints(clause) || isOneOf(clause.verb, 'tick', 'untick', 'open');
