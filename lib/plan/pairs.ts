/** The ways to divide words between a field and its value. */
import {
  begins,
  type Concept,
  contains,
  entriesOf,
  isWord,
  type Span,
  spansOf,
} from '../language/lexicon';
import { isCapitalised, textOf } from '../language/tokens';
import type { Pair, Value } from '../protocol/plan';
import { type Scope, targetOf } from './scope';
import { toValue, withoutAside } from './values';
import {
  after,
  cuts,
  hasLiteral,
  isAddress,
  isLiteral,
  isName,
  joined,
  trimCourtesy,
  type Words,
} from './words';

const MOST_WORDS_OF_A_FIELD = 4;
const EMAIL_ADDRESS = /^[^@\s]+@[^@\s]+\.\w+$/;
/** Seven figures or more, in groups or after a plus, and no date. */
const PHONE_NUMBER = /^(?!\d{4}-\d\d-\d\d$|\d\d-\d\d-\d{4}$|\d+$)\+?(?:[ ()-]*\d){7,15}$/;

export function pair(field: Words, value: Words, scope: Scope): Pair {
  return { field: targetOf(withoutAside(field), scope), value: toValue(value, scope) };
}

/**
 * What follows a value may be its field's place: "Bath under Billing". The page decides, unless the
 * words end in a noun such as "form", and are then no part of the value.
 */
export function placedPairs(field: Words, value: Words, scope: Scope): Pair[] {
  const said = trimCourtesy(value);
  const starts = spansOf('place', said).filter(([start, end]) => start > 0 && end < said.length);
  const isContainer = ([start, end]: Span) =>
    !isCapitalised(said[start]) &&
    !isCapitalised(said.at(-1)) &&
    isWord(said.at(-1), 'container') &&
    (begins('article', said.slice(end)) || isCapitalised(said[end]));
  const plain = starts.findLast(isContainer);
  const placed = (plain ? [plain] : starts).map(([start]) =>
    pair(field, said.slice(0, start), {
      ...scope,
      within: joined(scope.within ?? [], said.slice(start)),
    }),
  );
  return plain ? placed : [pair(field, value, scope), ...placed];
}

/** The lexicon names the fields that the goal only implies. */
export function implied(fields: Concept, value: Words | undefined, scope: Scope): Pair[] {
  return value?.length ? entriesOf(fields).map((name) => pair(joined(name), value, scope)) : [];
}

/** With no field of its own, a value goes where the sentence began: "In Notes, write…". */
export function unplaced(value: Words, scope: Scope): Pair {
  const { tool, within } = scope;
  const field = tool ? targetOf(tool, scope) : within && targetOf(after('place', within) ?? within);
  return { field, value: toValue(value, scope) };
}

/** What people say of themselves in a form: "from Ann", "I'm Ann", or a bare address. */
export function personal(words: Words, scope: Scope): Pair[] {
  if (isAddress(words)) {
    return implied('addressFields', words, scope);
  }
  if (PHONE_NUMBER.test(textOf(words))) {
    return implied('phoneFields', words, scope);
  }
  const address = EMAIL_ADDRESS.test(textOf(words)) ? words : undefined;
  return implied(address ? 'emailFields' : 'nameFields', address ?? after('sender', words), scope);
}

/** "title Crash on start": the field's name is the first word, or the first two… */
export function sideBySide(words: Words, scope: Scope): Pair[] {
  // These words stand for a field: "named Ann", "saying Hello".
  const standing = [
    ...implied('nameFields', after('named', words), scope),
    ...implied('titleFields', after('titled', words), scope),
    ...implied('bodyFields', after('saying', words), scope),
  ];
  const all = [...words.keys()].slice(1, MOST_WORDS_OF_A_FIELD + 2);
  const beforeLiteral = all.filter((at) => isLiteral(trimCourtesy(words.slice(at))));
  const isMarked = (at: number) =>
    isWord(words[at - 1], 'joint', 'equals') ||
    words[at]?.key === ',' ||
    begins('becomes', words.slice(at));
  const places = (beforeLiteral.length > 0 ? beforeLiteral : all).filter((at) => !isMarked(at));
  const divided = (at: number) => pair(words.slice(0, at), words.slice(at), scope);
  return standing.length > 0 ? standing : places.map(divided);
}

export function marked(words: Words, marker: Concept, scope: Scope): Pair[] {
  return cuts(words, marker).flatMap(([field, value]) => placedPairs(field, value, scope));
}

export function valueFirst(words: Words, marker: Concept, scope: Scope): Pair[] {
  return cuts(words, marker).map(([value, field]) => {
    // In `the password "x" into both fields`, the words before the quotation only say what it is.
    const [lead, last] = [value.slice(0, -1), value.slice(-1)];
    const introduces = lead.length > 1 && begins('article', lead) && !contains('relation', lead);
    return pair(field, introduces && isLiteral(last) && !hasLiteral(lead) ? last : value, scope);
  });
}

export function fieldFirst(words: Words, scope: Scope): Pair[] {
  const others = [...valueFirst(words, 'as', scope), ...sideBySide(words, scope)];
  return [...marked(words, 'becomes', scope), ...others];
}

export function beginsWithField(words: Words): boolean {
  return begins('fieldNoun', after('article', words) ?? words);
}

/** "role Author", "stock 8": a plain word, and then a name or a number. */
export function looksLikePair([field, value]: Words): boolean {
  return !isName(field) && !isWord(field, 'stopWord', 'hedge') && isName(value);
}

/** Words that are divided by a guess must be all of a label. */
export function exactPair(field: Words, value: Words, onlyIn: Value['onlyIn']): Pair {
  return { field: targetOf(field), value: { ...toValue(value, {}), onlyIn } };
}

/** "5 seats": a number, and then its field in lower case. */
export function countOf([count, ...field]: Words): Pair[] {
  const isField =
    field.length === 1 && !field.some((word) => isName(word) || isWord(word, 'stopWord'));
  return count && isWord(count, 'digits') && isField ? [exactPair(field, [count], 'field')] : [];
}
