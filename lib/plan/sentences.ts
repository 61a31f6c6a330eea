import { begins, isWord, leading } from '../language/lexicon';
import { isCapitalised, type Token } from '../language/tokens';
import { verbOf } from '../language/verbs';
import { trimCourtesy, trimStart, type Words } from './words';

const LOOK_AHEAD = 8;

/** A list's "1.", "2)" or bullet. Inside a sentence, only the number that is next in turn is one. */
function markLength([first, second, third]: Words, wanted: number | undefined): number {
  const number = /^(\d+)\)?$/.exec(first?.source ?? '')?.[1];
  if (number === undefined || (wanted !== undefined && Number(number) !== wanted)) {
    return wanted === undefined && /^[-*•]$/.test(first?.source ?? '') ? 1 : 0;
  }
  const isStopped = /^[.:、]$/.test(second?.source ?? '') && third && !/^\d/.test(third.source);
  return first?.source.endsWith(')') ? 1 : isStopped ? 2 : 0;
}

/** The stop in "Ann B. Adler", which the end of the name or a plain word follows. */
const isInitial = ([first, letter, , last, next]: Words) =>
  /^\p{Lu}$/u.test(letter?.source ?? '') &&
  [first, last].every(isCapitalised) &&
  !verbOf([last?.key ?? '']) &&
  !isWord(last, 'courtesy', 'stopWord', 'fieldNoun') &&
  (!next || isWord(next, 'relation', 'boundary'));

export function sentencesOf(tokens: Words): Words[] {
  const sentences: Token[][] = [[]];
  for (let at = 0, items = 0; at < tokens.length; at++) {
    const [token, ahead] = [tokens[at] as Token, tokens.slice(at, at + LOOK_AHEAD)];
    sentences.push(...(token.gap.includes('\n') ? [[]] : []));
    const isStart = sentences.at(-1)?.length === 0;
    const heading = isStart ? leading('listHeading', ahead) : 0;
    const isListed = isStart || items > 0 || tokens[at - 1]?.key === ':';
    const mark = isListed ? markLength(ahead.slice(heading), isStart ? undefined : items + 1) : 0;
    const isMarkup = mark > 0 || heading > 1;
    // A label may be a question: "change How much? to 22".
    const isShortened =
      token.key === '.'
        ? isWord(tokens[at - 1], 'abbreviation') ||
          isInitial(tokens.slice(Math.max(0, at - 2), at + 3))
        : token.key === '?' && !isCapitalised(ahead[1]) && isWord(ahead[1], 'to', 'with');
    const ends = isWord(token, 'sentenceEnd') && !isShortened && !begins('goesOn', ahead.slice(1));
    if (isMarkup) {
      items += Number(mark > 0);
      at += heading + mark - 1;
    } else if (!ends || isWord(token, 'closing')) {
      sentences.at(-1)?.push(token);
    }
    sentences.push(...(ends || isMarkup ? [[]] : []));
  }
  return sentences.filter((words) => trimCourtesy(trimStart('courtesy', words)).length > 0);
}
