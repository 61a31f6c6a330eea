/** What a page's title and headings say that it is about. */
import type { Word } from '../../language/asking';
import { isWord } from '../../language/lexicon';
import { addressWords, speaksOf } from '../../language/records';
import { terms } from '../../language/terms';
import type { Contents } from './finding';
import { isSaid, telling } from './labels';

/** "Task #7: Paint the hall - Planner" has the pieces "Task", "7", "Paint the hall" and "Planner". */
export function piecesOf(text: string): string[] {
  const pieces = text.split(/ [-–—|·•‹›«»/] | ?::? |[“”"«»()[\]]|#(\d+)/);
  return pieces.filter((piece = '') => terms(piece).length > 0);
}

export const hasWord = (text: string, word: Word) =>
  terms(text).some((term) => (word.isName ? word.term === term : isSaid(word, term)));

/** The runs of names that stand side by side. */
export function namesIn(words: Word[]): Word[][] {
  const runs: Word[][] = [];
  for (const word of words.filter(({ isName }) => isName)) {
    const last = runs.at(-1)?.at(-1);
    const goesOn = last && (last.at + 1 === word.at || (last.isQuoted && word.isQuoted));
    runs.push([...((goesOn && runs.pop()) || []), word]);
  }
  return runs;
}

export function speaksOfSort(noun: string, { page }: Contents, texts: string[]): boolean {
  return [page.title, addressWords(page.url), ...texts].some((text) => speaksOf(text, noun));
}

/**
 * Whether the title or these headings bear all of the words out. A name must be the whole of one, so that
 * the page of "Pilot 2" does not answer for "Pilot". `asked` has all of the question's words.
 */
export function bearsOut(
  words: Word[],
  asked: Word[],
  headings: string[],
  contents: Contents,
): boolean {
  const pieces = [contents.page.title, ...headings].flatMap((text) => [text, ...piecesOf(text)]);
  const isAsked = (term: string) =>
    asked.some((word) => isSaid(word, term)) || isWord(term, 'titleLead', 'thing', 'sortOfRecord');
  const isWhole = (piece: string) => contents.isOpened || telling(piece).every(isAsked);
  const isNamed = (run: Word[]) =>
    pieces.some((piece) => run.every((word) => hasWord(piece, word)) && isWhole(piece));
  const isSpoken = (word: Word) =>
    word.isName ||
    pieces.some((piece) => hasWord(piece, word)) ||
    speaksOfSort(word.term, contents, headings);
  return namesIn(words).every(isNamed) && words.every(isSpoken);
}
