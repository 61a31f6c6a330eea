import { begins, type Concept, isWord, says, spansOf, without } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import type { Vars } from '../language/template';
import { isQuotation, sourceOf, type Token, tokenise } from '../language/tokens';
import type { Flow } from '../protocol/flow';

const changes = (said: string) => spansOf('changing', without('unchanging', said)).length > 0;

/** "tomorrow" and "the cheapest" are relative, where "Last of the Summer Wine" is a name. */
function isRelativeValue(value: string): boolean {
  return says('relativeValue', value) || begins('relativePhrase', value);
}

/** Where the clause or sentence that holds a word begins. What opens with "on" or "but" qualifies the clause before it. */
function startOf(word: number, tokens: Token[], ...ends: Concept[]): number {
  const goesOn = (end: Concept, next: Token[]) =>
    begins('goesOn', next) || (end === 'joint' && isWord(next[0], 'relation', 'article'));
  const breaks = ends.flatMap((end) =>
    spansOf(end, tokens).filter(([, at]) => !goesOn(end, tokens.slice(at, at + 3))),
  );
  return Math.max(0, ...breaks.map(([start]) => start).filter((start) => start < word));
}

/**
 * The part of a goal before the first clause whose meaning depends on the day or on what the page
 * lists. Undefined if there is no such clause. A quotation or a variable is taken literally only if
 * `isUsed` as it stands: "tomorrow at noon" is not, if the step clicked on a 26.
 */
export function steadyPart(goal: string, vars: Vars, isUsed = (_literal: string) => true) {
  const tokens = tokenise(goal);
  const startsOf = (concept: Concept) => spansOf(concept, tokens).map(([start]) => start);
  const isRelative = (token: Token) => {
    const meaning = isQuotation(token) ? token.text : (vars[token.text.slice(1, -1)] ?? '');
    const hasRelativeValue = !isQuotation(token) && isRelativeValue(meaning);
    const isOpen = hasRelativeValue || (changes(meaning) && !isUsed(token.text));
    return token.literal ? isOpen : /^\d/.test(token.key) && ordinalOf(token.key);
  };
  const changing = startsOf('changing').filter((at) => !startsOf('unchanging').includes(at));
  const relative = [...changing, ...tokens.flatMap((token, at) => (isRelative(token) ? at : []))];
  const starts = [
    ...relative.map((word) => startOf(word, tokens, 'sentenceEnd', 'sequence', 'joint')),
    // A condition governs its whole sentence: "click Renew, if it costs under 50".
    ...startsOf('reservation').map((word) => startOf(word, tokens, 'sentenceEnd', 'sequence')),
  ];
  return starts.length > 0 ? sourceOf(tokens.slice(0, Math.min(...starts))) : undefined;
}

/** Whether a flow can be replayed with these values. */
export function followsValues({ goal, vars: taught, fixed, whole }: Flow, vars: Vars): boolean {
  const steady = steadyPart(goal, vars);
  const isAsSteady = steady === steadyPart(goal, taught) && (steady === undefined || !whole);
  return isAsSteady && fixed.every((name) => taught[name] === vars[name]);
}
