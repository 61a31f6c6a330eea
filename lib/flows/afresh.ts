import { begins, type Concept, contains, says, spansOf, without } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import type { Vars } from '../language/template';
import { isQuotation, sourceOf, type Token, tokenise } from '../language/tokens';
import type { Flow } from '../protocol/flow';

const changes = (said: string) => contains('changing', without('unchanging', said));

/** "tomorrow" and "the cheapest" are relative, where "Last of the Summer Wine" is a name. */
function isRelativeValue(value: string): boolean {
  return says('relativeValue', value) || begins('relativePhrase', value);
}

/** Where the clause or sentence that holds a word begins. What opens with "on" or "but" qualifies the clause before it. */
function startOf(word: number, tokens: Token[], ends: Concept[]): number {
  const isEnd = (concept: Concept, next: Token[]) =>
    !begins('goesOn', next) &&
    !(concept === 'joint' && (begins('relation', next) || begins('article', next)));
  const starts = ends.flatMap((concept) =>
    spansOf(concept, tokens).flatMap(([start, end]) =>
      start < word && isEnd(concept, tokens.slice(end, end + 3)) ? start : [],
    ),
  );
  return Math.max(0, ...starts);
}

/**
 * The part of a goal before the first clause whose meaning depends on the day or on what the page
 * lists. Undefined if there is no such clause. A quotation or a variable is taken literally only if
 * `isUsed` as it stands: "tomorrow at noon" is not, if the step clicked on a 26.
 */
export function steadyPart(
  goal: string,
  vars: Vars,
  isUsed: (literal: string) => boolean = () => true,
): string | undefined {
  const tokens = tokenise(goal);
  const isRelativeLiteral = (token: Token) => {
    const meaning = isQuotation(token) ? token.text : (vars[token.text.slice(1, -1)] ?? '');
    return (
      token.literal &&
      ((!isQuotation(token) && isRelativeValue(meaning)) ||
        (changes(meaning) && !isUsed(token.text)))
    );
  };
  const fixed = spansOf('unchanging', tokens).map(([start]) => start);
  const relative = [
    ...spansOf('changing', tokens)
      .map(([start]) => start)
      .filter((start) => !fixed.includes(start)),
    ...tokens.flatMap((token, at) =>
      isRelativeLiteral(token) || (/^\d+\p{L}/u.test(token.key) && ordinalOf(token.key)) ? at : [],
    ),
  ];
  const starts = [
    ...relative.map((word) => startOf(word, tokens, ['sentenceEnd', 'sequence', 'joint'])),
    // A condition governs its whole sentence: "click Renew, if it costs under 50".
    ...spansOf('reservation', tokens).map(([word]) =>
      startOf(word, tokens, ['sentenceEnd', 'sequence']),
    ),
  ];
  return starts.length > 0 ? sourceOf(tokens.slice(0, Math.min(...starts))) : undefined;
}

/** Whether a flow can be replayed with these values. */
export function followsValues(
  { goal, vars: taught, fixed, whole }: Flow,
  vars: Flow['vars'],
): boolean {
  const steady = steadyPart(goal, vars);
  return (
    fixed.every((name) => taught[name] === vars[name]) &&
    steady === steadyPart(goal, taught) &&
    (steady === undefined || !whole)
  );
}
