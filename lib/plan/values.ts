import { begins, type Concept, contains, says, spansOf } from '../language/lexicon';
import { isCapitalised, isQuotation, quote, sourceOf } from '../language/tokens';
import type { Value } from '../protocol/plan';
import type { Scope } from './scope';
import { statementOf } from './statements';
import { cuts, isLiteral, trimCourtesyAfter, type Words } from './words';

const ARITHMETIC = /\d [-+*/×÷] \d{1,2}\b(?![:.]\d)/;

/** Whether the words say how to find or make a value. A capital marks a title, whose words mean nothing to us. */
function describes(words: Words): boolean {
  const lower = words.filter((token) => !isCapitalised(token));
  return (
    (lower[0] === words[0] && (begins('describes', words) || says('notAValue', words))) ||
    contains('onThePage', lower) ||
    (contains('computes', lower) && (words.length < 3 || !isCapitalised(words[0]))) ||
    ARITHMETIC.test(sourceOf(words.filter(({ literal }) => !literal))) ||
    // "5, it is euros" is a number and a remark on it.
    (/^\d/.test(words[0]?.text ?? '') &&
      words[1]?.key === ',' &&
      statementOf(words.slice(2)) !== undefined) ||
    // Words beside a quotation are about it, and are not to be typed with it.
    (words.length > 1 && words.some(isQuotation))
  );
}

/** Without what may be meant for us at the end: "please", "instead of Porto". */
export function withoutAside(words: Words): Words {
  const [start] = spansOf('remark', words).find(([at]) => at > 0) ?? [];
  return trimCourtesyAfter(words.slice(0, start));
}

function shapeOf(words: Words): Value['shape'] {
  const textAfter = (concept: Concept) => cuts(words, concept)[0]?.[1][0]?.text ?? '';
  const [start, end] = [textAfter('startsWith'), textAfter('endsWith')];
  return begins('describes', words) && start + end !== '' ? { start, end } : undefined;
}

export function toValue(said: Words, scope: Scope): Value {
  const short = withoutAside(said);
  if (scope.text !== undefined && says('givenText', short)) {
    return { words: quote(scope.text) };
  }
  const core = (short.length === 1 && says('pronoun', short) && scope.it) || short;
  const value = { words: sourceOf(core), shape: shapeOf(core), described: describes(core) };
  const aside = said.slice(short.length);
  if (aside.length === 0 || core !== short || value.described || isLiteral(core)) {
    return value;
  }
  const endsPolitely = aside[0]?.key !== ',' && !contains('remark', aside);
  return { words: sourceOf(said), shorter: value.words, endsPolitely };
}
