import { isInSpans, isWord, spansOf } from './lexicon';
import { isCapitalised, type Token } from './tokens';

/** The words that say where on the screen a control is: "at the top right", or the "left" of "the left menu". */
export function screenWords(words: readonly Token[]): Token[] {
  const endsPhrase = (end: number) => end === words.length || isWord(words[end], 'relation');
  const spans = spansOf('onScreen', words).filter(([, end]) => endsPhrase(end));
  const describes = (word: Token | undefined, at: number): boolean => {
    const [before, next] = [words[at - 1], words[at + 1]];
    // "The right answer" is on neither side.
    const isSide = !isWord(word, 'correct') || isWord(next, 'container', 'menu', 'side');
    const isEdge = isWord(word, 'edge') && !isCapitalised(word) && next !== undefined;
    return isEdge && ((isWord(before, 'article') && isSide) || describes(before, at - 1));
  };
  return words.filter((word, at) => isInSpans(spans, at) || describes(word, at));
}

/** Which end they name: 1 for the top or the left, -1 for the bottom or the right. */
export function endsNamed(words: readonly Token[]) {
  const said = screenWords(words).flatMap(({ terms }) => terms);
  const has = (concept: 'top' | 'bottom' | 'left' | 'right') =>
    Number(said.some((term) => isWord(term, concept)));
  return { down: has('top') - has('bottom'), across: has('left') - has('right') };
}
