/** How pages name their sections and filters. */
import { isWord, without } from './lexicon';
import { meansSame } from './likeness';
import { singular } from './terms';

const coreOf = (text: string) =>
  without('viewPadding', text)
    .filter((term) => !isWord(term, 'digits', 'article'))
    .map(singular);

/** Whether a label has just these words, or their meaning: "Closed (3)" and "Show closed" are "closed". */
export function isCalled(label: string, words: string): boolean {
  const [shown, said] = [coreOf(label).join(' '), coreOf(words).join(' ')];
  const isName = words !== words.toLowerCase();
  return said !== '' && (shown === said || (!isName && meansSame(said, shown)));
}

/** The parts of a page's title and heading, each of which may be its name. */
export function titleParts({ title = '', heading = '' }: { title?: string; heading?: string }) {
  return [heading, ...title.split(/ [-–—|·•‹›«»/] |: /)].filter(Boolean);
}
