import { answers } from './lexicons/answers';
import { fold } from './page-lexicon';

const wordsOf = (list: string) => new Set(fold(list).split(/\s+/));
const YES = wordsOf(answers.yes);
const NO = wordsOf(answers.no);

/** What a cell says of a box, if it says either. An empty one is a no, as in a column of crosses. */
export function readYesOrNo(text: string): boolean | undefined {
  const word = fold(text.trim()).replace(/\ufe0f|(?<=\p{L})[.!。]$/gu, '');
  return YES.has(word) ? true : word === '' || NO.has(word) ? false : undefined;
}

export const yesOrNo = (on: boolean) => (on ? 'yes' : 'no');
