/** Whether a value on a record's page is that record's, and not that of the site, the user or a neighbour. */
import type { Asking } from '../../language/asking';
import { contains, isWord, says } from '../../language/lexicon';
import { addressWords, speaksOf } from '../../language/records';
import { singulars } from '../../language/terms';
import type { Fact } from '../../protocol/facts';
import { hasWord } from './context';
import type { Contents } from './finding';
import { isSaid, telling } from './labels';
import { sortsOfAddress } from './link-facts';

const LONGEST_SECTION = 3;

/** The headings above a value that neither the question nor the page's title has. */
export function headingsAside(
  under: string[],
  heads: string[],
  { words }: Asking,
  { page }: Contents,
): string[] {
  return under.filter(
    (heading) =>
      !heads.includes(heading) &&
      !page.title.includes(heading) &&
      !telling(heading).some((term) => words.some((word) => !word.isHere && isSaid(word, term))),
  );
}

/** The banner and the foot speak of the site and its user. */
export function isSites(
  { place }: Pick<Fact, 'place'>,
  asking: Asking,
  { page }: Contents,
): boolean {
  const isOfRecord =
    asking.words.some((word) => word.isName || (word.isHere && !word.isSpare)) ||
    ((asking.isOfHere || sortsOfAddress(page.url).length > 0) &&
      !asking.isOwn &&
      !asking.words.some(({ isSpare }) => isSpare));
  return place === 'margin' && isOfRecord;
}

/** On an order's page, the "Name" and the "Created" under "Customer" are not the order's. */
export function isNeighbours(heading: string, label: string, { page }: Contents): boolean {
  const noun = singulars(heading).findLast(
    (term) => !isWord(term, 'ownSection') && !/\d/.test(term),
  );
  const own = `${page.title} ${addressWords(page.url)}`;
  const isOfOther = says('otherParty', heading) || isWord(noun, 'otherParty', 'sortOfRecord');
  // "Payment method" says itself whose it is.
  const isTold = speaksOf(label, noun) || speaksOf(own, noun);
  return (
    isOfOther &&
    !isTold &&
    singulars(heading).length <= LONGEST_SECTION &&
    sortsOfAddress(page.url).length > 0
  );
}

/** "My phone number" is not on the page of some customer. */
export function isNotAskers({ words, terms, counts }: Asking, { page }: Contents): boolean {
  const [sort = ''] = sortsOfAddress(page.url).slice(-1);
  return (
    !counts &&
    contains('ofAsker', terms) &&
    !words.some((word) => word.isName || word.isHere || hasWord(sort, word)) &&
    says('personNoun', singulars(sort)) &&
    !contains('ownSettings', page.title)
  );
}
