/** Whether a list is that of the things which a question counts or compares. */
import type { Word } from '../../language/asking';
import { isSearchBox } from '../../language/controls';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { addressWords, listsOf, speaksOf } from '../../language/records';
import { isPlural, keyOf, singular, singulars, terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import { isSiteWide } from '../../resolve/record-items';
import { hasWord, isAllAsked, piecesOf } from './context';
import { wordsFor } from './fit-label';
import type { Listing } from './fit-rows';
import { areTicks, telling } from './labels';
import { sortsOfAddress } from './link-facts';
import { addressesOf } from './name-columns';

/** The texts by which the page names this list. A later piece of a title is a section that the page is in. */
export function namesOf({ table, contents, signs }: Listing): string[] {
  const { page, frames } = contents;
  const pieces = piecesOf(page.title);
  const title = pieces.length <= 2 ? pieces : pieces.slice(0, page.title.includes(': ') ? 2 : 1);
  const heads = frames.flatMap(({ heads }) => heads.filter((head) => table.name.includes(head)));
  const own = [...title, ...heads.flatMap(piecesOf), ...signs];
  return [table.name, ...(table.list === 1 ? own : [])];
}

/** The question's word for what the list holds. */
export function nounOf(listing: Listing): Word | undefined {
  const { table, contents, keys, asking } = listing;
  const { page, isStart } = contents;
  const [path = '', query = ''] = addressWords(page.url).split('?');
  const ends = [path.split('/').filter(Boolean).at(-1), ...new URLSearchParams(query).values()];
  const adds = page.rows.flatMap(({ name, facts }) => {
    const isOwn = begins('newThing', name) && !says('newThing', name) && !facts.column;
    return isOwn && !facts.region?.match(/banner|navigation|complementary/) ? name : [];
  });
  const searches = page.rows.filter(
    (row) => isSearchBox(row) && !isSiteWide(row) && terms(row.name).length === 2,
  );
  const hasHeaders = table.headed.filter(Boolean).length > Math.max(1, table.columns.length / 2);
  const hasOwnName = terms(table.name).some(
    (term) => isPlural(term) && !isWord(term, 'siteSettings'),
  );
  const isCalledList = contents.frames.some(
    ({ heads: [head = ''] }) =>
      terms(table.name).every((term) => terms(head).includes(term)) && contains('listWord', head),
  );
  const isPages = ({ term }: Word) =>
    table.list === 1 &&
    (!hasOwnName || listsOf(table.name, term)) &&
    ([...namesOf(listing).slice(Number(!isCalledList)), table.total?.words].some((text) =>
      listsOf(text, term),
    ) ||
      (table.columns.length > 1 &&
        ends.some(
          (end = '') =>
            (terms(end).length === 1 || isAllAsked(end, asking, () => false)) &&
            listsOf(terms(end).at(-1), term),
        )) ||
      (hasHeaders && searches.length === 1 && listsOf(searches[0]?.name, term)) ||
      (hasHeaders && adds.length === 1 && speaksOf(adds[0], term)));
  // A list within some page is that page's part of all such things, which only its reader can mean.
  const isOwns = ({ term }: Word) =>
    (isStart || contents.part === 'named' || contents.part === 'form') &&
    (listsOf(table.name, term) ||
      keys.some(
        (key) =>
          table.headed.includes(key) &&
          !says('titleColumn', key) &&
          terms(key).length === 1 &&
          speaksOf(key, term) &&
          !says('description', key) &&
          // Two orders may be of one customer.
          (key === table.columns[0] || new Set(listing.values(key)).size === table.rows.length),
      ));
  // A site may have both tags and labels, so another word will do only for the list that the user is at.
  const said = singulars(...namesOf(listing), ...ends, ...adds, table.total?.words);
  const isItsWord = ({ term }: Word) => isStart || said.includes(singular(term));
  const isTabs = ({ term }: Word) =>
    table.columns.length === 1 &&
    listing
      .values(table.columns[0] ?? '')
      .some((cell) => telling(cell).length < 3 && listsOf(cell, term));
  const [named, ...others] = asking.words.filter(
    (word) =>
      !word.isQuoted &&
      (!says('partOfTable', table.columns[0] ?? '') || speaksOf(table.columns[0], word.term)) &&
      (((isPages(word) || isOwns(word)) && isItsWord(word) && !isTabs(word)) ||
        isMeantList(listing, word) ||
        isOfPeople(listing, word)),
  );
  // In "how many runs does this experiment have", the address has both nouns.
  return (
    others.find((word) => asking.focus.includes(word) && !asking.focus.includes(named as Word)) ??
    named ??
    unsaidNoun(listing)
  );
}

/** A page of "People" lists the members or the users, unless those have a section of their own. */
function isOfPeople(listing: Listing, { term }: Word): boolean {
  const { table, contents } = listing;
  return (
    table.list === 1 &&
    isWord(singular(term), 'anyPerson') &&
    isRecordList(listing) &&
    namesOf(listing).some(
      (text) =>
        says('people', text) || (isWord(term, 'people') && says('personNoun', singulars(text))),
    ) &&
    !contents.page.rows.some(({ name }) => listsOf(terms(name)[0], term) && !says('people', name))
  );
}

/** The question says which page it means: the one that it is asked on, or one by all the words of its heading. */
function isMeantPage({ table, asking, contents }: Listing): boolean {
  const isSort = (term: string) => speaksOf(addressWords(contents.page.url), term);
  const isNamed =
    table.name !== '' && isAllAsked(table.name.replace(/\(\d+\)/, ''), asking, isSort);
  const hasName = asking.words.some(
    (word) =>
      hasWord(table.name, word) &&
      (!isSort(word.term) || isParticiple(word.term) || word.lead === 'in'),
  );
  return (
    table.list === 1 &&
    ((asking.isOfHere && (contents.isStart || contents.part === 'named')) || (isNamed && hasName))
  );
}

/** No heading has the noun, but the records' links or their first column do, or any records will do. */
function isMeantList(listing: Listing, { term, isName, isHere }: Word): boolean {
  const { table, keys, asking, contents } = listing;
  const isHeaded = keys.some(
    (key) => table.headed.includes(key) && !says('titleColumn', key) && speaksOf(key, term),
  );
  const isAny = isWord(term, 'anyRecord') && isRecordList(listing);
  const isHereAnyway =
    isAny && table.list === 1 && contents.isStart && !asking.words.some((word) => word.isName);
  const isThese = isHere && isPlural(term) && contents.isStart && table.list === 1;
  return (
    !isName &&
    (isThese ? isRecordList(listing) && !hasOtherNoun(listing, term) : !isHere) &&
    (isThese ||
      isHereAnyway ||
      (isMeantPage(listing) && (listing.linksTo(term) || isHeaded || isAny)))
  );
}

/** "These invoices" are not the rows of a list that is called "Orders". */
function hasOtherNoun({ table, contents }: Listing, noun: string): boolean {
  const names = [
    table.name,
    contents.page.title,
    ...contents.frames.flatMap(({ crumbs }) => crumbs),
  ];
  return !names.some((text) => speaksOf(text, noun));
}

/** Its headers or its links show that it lists records. */
function isRecordList({ table, keys }: Listing): boolean {
  const isLinked = keys.some((key) =>
    table.rows.every((row) => sortsOfAddress(row[addressesOf(key)])[0]),
  );
  return table.columns.length > 1 && (isLinked || table.headed.filter(Boolean).length > 1);
}

/** "How many of these are late?" and "What did Ann write?" are about the list that the user is at. */
function unsaidNoun(listing: Listing): Word | undefined {
  const { asking, table, contents } = listing;
  const { counts, isOfHere, opening, focus, words } = asking;
  const [verb, more] = words.filter(({ isName }) => !isName);
  const isOfDoer =
    opening.startsWith('what') &&
    verb !== undefined &&
    !more &&
    words.length > 1 &&
    (verb === words.at(-1) ? isWord(asking.terms[1], 'auxiliary') : isParticiple(verb.term)) &&
    asking.terms.every((term) => !isWord(term, 'article')) &&
    table.columns.some((column) => !listing.keys.includes(column) && wordsFor(column, [verb]));
  // "How many defects are there?" counts the records of that type, unless the site has a section for such.
  const last = focus.at(-1)?.term ?? '';
  const isValue =
    counts &&
    isPlural(last) &&
    !contents.page.links?.some(({ name }) => listsOf(name, last)) &&
    table.headed.some(
      (column) =>
        (isWord(terms(column).at(-1), 'sortField', 'stateField') &&
          listing
            .values(column)
            .some((cell) => keyOf(cell.replace(/ \(.*\)$/, '')) === singular(last))) ||
        (areTicks(listing.values(column)) && wordsFor(column, focus.slice(-1))),
    );
  const isAsked = isValue || (focus.length === 0 && (counts ? isOfHere : isOfDoer));
  return isAsked && table.list === 1 && contents.isStart && isRecordList(listing)
    ? { term: '', isName: false, isQuoted: false, at: -1 }
    : undefined;
}
