import { begins, type Concept, contains, isWord, says, spansOf } from '../language/lexicon';
import { isCapitalised, isQuotation, quote, sourceOf, textOf } from '../language/tokens';
import type { Pair, Target, Value } from '../protocol/plan';
import {
  after,
  cuts,
  impliedTargets,
  isLiteral,
  type Scope,
  targetOf,
  trimCourtesy,
  type Words,
} from './words';

const MOST_WORDS_OF_A_FIELD = 4;
const ARITHMETIC = /\d [-+*/×÷] \d{1,2}\b(?![:.]\d)/;

/** Whether the words say how to find or make a value. A capital marks a title, whose words mean nothing to us. */
function describes(words: Words): boolean {
  const lower = words.filter((token) => !isCapitalised(token));
  const isRecipe = contains('computes', lower) && (words.length < 3 || !isCapitalised(words[0]));
  return (
    (lower[0] === words[0] && (begins('describes', words) || says('notAValue', words))) ||
    contains('onThePage', lower) ||
    isRecipe ||
    ARITHMETIC.test(sourceOf(words.filter(({ literal }) => !literal))) ||
    // Words beside a quotation are about it, and are not to be typed with it.
    (words.length > 1 && words.some(isQuotation))
  );
}

/** Without what may be meant for us at the end: "please", "instead of Porto". */
export function withoutAside(words: Words): Words {
  const [start] = spansOf('remark', words).find(([at]) => at > 0) ?? [];
  return trimCourtesy(words.slice(0, start));
}

function shapeOf(words: Words): Value['shape'] {
  const [start = '', end = ''] = (['startsWith', 'endsWith'] as const).map(
    (concept) => cuts(words, concept)[0]?.[1][0]?.text,
  );
  return begins('describes', words) && start + end !== '' ? { start, end } : undefined;
}

export function valueOf(said: Words, scope: Scope): Value {
  const short = withoutAside(said);
  if (scope.text !== undefined && says('givenText', short)) {
    return { words: quote(scope.text) };
  }
  const introduced = after('introduces', short);
  const isNamed =
    introduced?.length === 1 && (isLiteral(introduced) || /^-?[\d.]+$/.test(textOf(introduced)));
  const core =
    (says('pronoun', short.slice(0, 2)) && short.length === 1 ? scope.it : undefined) ??
    (isNamed ? introduced : short);
  const value = { words: sourceOf(core), shape: shapeOf(core), described: describes(core) };
  const aside = said.slice(short.length);
  if (aside.length === 0 || core !== short || value.described || isLiteral(core)) {
    return value;
  }
  const endsPolitely = short.length === 0 || (aside[0]?.key !== ',' && !contains('remark', aside));
  return {
    words: sourceOf(said),
    shorter: short.length > 0 ? value.words : undefined,
    endsPolitely,
  };
}

export function fieldOf(words: Words, scope: Scope): Target {
  return targetOf(withoutAside(words), scope);
}

export function pair(field: Words, value: Words, scope: Scope): Pair {
  return { field: fieldOf(field, scope), value: valueOf(value, scope) };
}

export function impliedPairs(fields: Concept, value: Words, scope: Scope): Pair[] {
  return impliedTargets(fields, scope).map((field) => ({ field, value: valueOf(value, scope) }));
}

/** With no field of its own, a value goes where the sentence began: "In Notes, write…". */
export function unplaced(value: Words, scope: Scope): Pair {
  const field = scope.tool
    ? targetOf(scope.tool, scope)
    : scope.within && targetOf(after('place', scope.within) ?? scope.within);
  return { field, value: valueOf(value, scope) };
}

/** These words stand for a field: "named Ann", "saying Hello". */
const STANDS_FOR: [marker: Concept, fields: Concept][] = [
  ['named', 'nameFields'],
  ['titled', 'titleFields'],
  ['saying', 'bodyFields'],
];

/** "title Crash on start": the field's name is the first word, or the first two… */
export function sideBySide(words: Words, scope: Scope): Pair[] {
  for (const [marker, fields] of STANDS_FOR) {
    const value = after(marker, words);
    if (value?.length) {
      return impliedPairs(fields, value, scope);
    }
  }
  const all = words
    .slice(1, MOST_WORDS_OF_A_FIELD + 2)
    .map((_, at): [Words, Words] => [words.slice(0, at + 1), words.slice(at + 1)]);
  const beforeLiteral = all.filter(([, value]) => isLiteral(trimCourtesy(value)));
  return (beforeLiteral.length > 0 ? beforeLiteral : all)
    .filter(
      ([field, value]) =>
        !isWord(field.at(-1)?.key, 'joint', 'equals') &&
        value[0]?.key !== ',' &&
        !begins('becomes', value),
    )
    .map(([field, value]) => pair(field, value, scope));
}

export function marked(words: Words, marker: Concept, scope: Scope): Pair[] {
  return cuts(words, marker).map(([field, value]) => pair(field, value, scope));
}

export function fieldFirst(words: Words, scope: Scope): Pair[] {
  return [
    ...marked(words, 'becomes', scope),
    ...valueFirst(words, 'as', scope),
    ...sideBySide(words, scope),
  ];
}

export function valueFirst(words: Words, marker: Concept, scope: Scope): Pair[] {
  return cuts(words, marker).map(([value, field]) => {
    // In `the password "x" into both fields`, the words before the quotation only say what it is.
    const isIntroduced =
      value.length > 2 &&
      begins('article', value) &&
      isLiteral(value.slice(-1)) &&
      !contains('relation', value);
    const quoted = value.slice(0, -1).some(({ literal }) => literal) ? value : value.slice(-1);
    return pair(field, isIntroduced ? quoted : value, scope);
  });
}

export function beginsWithField(words: Words): boolean {
  return begins('fieldNoun', after('article', words) ?? words);
}
