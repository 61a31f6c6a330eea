import { isWord, without, wordFor } from '../language/lexicon';
import { isRowNumber, ordinalOf } from '../language/numbers';
import { type Token, textOf, tokenise } from '../language/tokens';
import { onceFor } from '../once-for';
import type { Plan, Target } from '../protocol/plan';

/** The words that name a control: "the second Delete button in Billing". */
export type Phrase = readonly Token[];

export const phraseOf = onceFor(({ words, within = '' }: Target): Phrase => {
  const place = tokenise(within);
  const link = place[0] && !isWord(place[0], 'relation') ? tokenise(wordFor('relation')) : [];
  // A colon, a bracket or a lone 's names nothing.
  const all = [...tokenise(words), ...link, ...place];
  return all.filter(({ source }) => !/^(?:['’]s|[:()!?])$/.test(source));
});

/** The target as a message shows it. */
export function nameOf({ words, within }: Target): string {
  return `"${textOf(within ? `${words} ${within}` : words)}"`;
}

/** One row alone cannot show that it is the second, so its position is left out. */
export function withoutPosition(phrase: Phrase): Phrase {
  return phrase.filter((word, at) => !ordinalOf(word.key) && !isRowNumber(word, at, phrase));
}

/** Whether a plan picks a row by its position, or acts on all of a kind. Then no row may be left out. */
export const countsRows = onceFor(({ parts }: Plan): boolean =>
  parts
    .flatMap(({ words }) => without('unchanging', tokenise(words)))
    .some((key) => ordinalOf(key) || isWord(key, 'every', 'only', 'row')),
);
