/** How, why and what if: the answer is the page's own short passage, which has every word of the question. */
import type { Asking } from '../../language/asking';
import { contains, isWord } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { bearsOut } from './context';
import type { Answer, Contents } from './finding';
import { isIn } from './from-prose';
import { isCut, without } from './labels';

const LONGEST_PASSAGE = 280;
const FEWEST_WORDS = 5;

export function fromAdvice(asking: Asking, contents: Contents): Answer[] {
  const words = asking.words.filter(({ term }) => !isWord(term, 'adviceGlue'));
  const sign = asking.opening === 'why' ? 'givesCause' : 'advising';
  return contents.frames.flatMap(({ heads, passages }) =>
    passages.flatMap(({ text, under }): Answer | [] => {
      const own = words.filter((word) => isIn(text, word));
      const isPassage =
        text.length <= LONGEST_PASSAGE && terms(text).length >= FEWEST_WORDS && !isCut(text);
      const isAbout =
        own.length >= Math.max(2, words.length - 1) &&
        bearsOut(without(words, own), asking, [...heads, ...under], contents);
      return isPassage &&
        isAbout &&
        (contains(sign, text) ||
          (contains('asksEffect', asking.terms) && own.length === words.length)) &&
        !text.endsWith('?')
        ? { kind: 'answer', text, parts: [text], isProse: true, score: own.length / 100 }
        : [];
    }),
  );
}

/** "What is this page for?" is answered by the sentence right under its heading. */
export function fromLead({ opening, words, isOfHere }: Asking, contents: Contents): Answer[] {
  const [{ heads: [head] = [], passages = [] } = {}] = contents.frames;
  const isOfPage =
    words.every(({ term }) => isWord(term, 'wikiPage')) && isOfHere && contents.isStart;
  const at = passages.findIndex(({ text }) => text === head);
  const [text] = /^.{20,}?[.!](?= |$)/.exec(passages[at + 1]?.text ?? '') ?? [];
  return /^what (?:about|for)$/.test(opening) &&
    isOfPage &&
    at >= 0 &&
    text &&
    text.length <= LONGEST_PASSAGE
    ? [{ kind: 'answer', text, parts: [text], score: 0 }]
    : [];
}
