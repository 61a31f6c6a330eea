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

/** The question is about one record: by its name, or as the one that the page is of. */
function isOfRecord({ words, isOfHere, isOwn }: Asking, { page }: Contents): boolean {
  const isImplied = isOfHere || sortsOfAddress(page.url).length > 0;
  return (
    words.some((word) => word.isName || (word.isHere && !word.isSpare)) ||
    (isImplied && !isOwn && !words.some(({ isSpare }) => isSpare))
  );
}

/** The banner and the foot speak of the site and its user. */
export const isSites = (place: Fact['place'], asking: Asking, contents: Contents) =>
  place === 'margin' && isOfRecord(asking, contents);

/** On an order's page, the "Name" and the "Created" under "Customer" are not the order's. */
export function isNeighbours(heading: string, label: string, asking: Asking, contents: Contents) {
  const { title, url, rows } = contents.page;
  const words = singulars(heading);
  const noun = words.findLast((term) => !isWord(term, 'ownSection') && !/\d/.test(term));
  const isOfSort =
    words.length <= LONGEST_SECTION &&
    (says('otherParty', heading) || isWord(noun, 'otherParty', 'sortOfRecord')) &&
    !speaksOf(`${title} ${addressWords(url)}`, noun);
  const leadsAway = rows.some(
    ({ name, facts: { href = '' } }) =>
      name === heading && sortsOfAddress(href)[0] && !url.startsWith(href.replace(/[?#].*/, '')),
  );
  // "Payment method" says itself whose it is.
  return (isOfSort || leadsAway) && !speaksOf(label, noun) && isOfRecord(asking, contents);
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
