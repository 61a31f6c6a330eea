/** Whether a list has all the things that a question is about, or the page shows only some. */
import type { Word } from '../../language/asking';
import { isSearchBox } from '../../language/controls';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { turnOf } from '../../language/list-words';
import { addressWords, listsOf, speaksOf } from '../../language/records';
import { singular, terms } from '../../language/terms';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isTickable, isTicked } from '../../protocol/row-kinds';
import { GROUP } from '../columns';
import { hasWord } from './context';
import { choicesOf, isFilter, isState, saysItIsCut } from './filters';
import type { Listing } from './fit-rows';
import { telling } from './labels';
import { namesOf } from './list-scope';

const addsNothing = (option: string, { value }: ObservedRow) =>
  contains('discarded', option) ||
  option.endsWith(' (0)') ||
  (/ \(\d+\)$/.test(value) && begins('anyValue', option));

/** The states, such as "open", that the list's names, its filters and its tabs give it. */
function statesOf(listing: Listing, noun?: Word): string[] {
  const isOthers = (term: string) =>
    singular(term) === term &&
    !/^\d{1,3}$/.test(term) &&
    term !== String(listing.table.total?.count) &&
    !isWord(term, 'listLead', 'existing') &&
    !speaksOf(term, noun?.term);
  const qualifiers = namesOf(listing).flatMap((text) =>
    noun && listsOf(text, noun.term) ? telling(text).filter(isOthers) : [],
  );
  const chosen = listing.contents.page.rows.flatMap((row) => {
    const label = isFilter(row) ? row.value : hasState(row, 'current', 'selected') ? row.name : '';
    // A filter's "active" leaves out what is deleted, unless it offers other states.
    const isUsual = (term: string) =>
      isFilter(row) &&
      isWord(term, 'usualState') &&
      !listing.asking.isOfAll &&
      !row.options?.some((each) => each !== row.value && !addsNothing(each, row));
    return terms(label).filter((term) => isState(term) && !isUsual(term));
  });
  return [...qualifiers, ...chosen];
}

/** The page offers more records of this list than reading it to its end gives. */
function offersMore({ contents: { page }, asking }: Listing): boolean {
  return (
    page.rows.some(
      (row) =>
        asking.isOfAll && isTickable(row) && !isTicked(row) && begins('showsHidden', row.name),
    ) ||
    page.rows.some(
      ({ name, facts }) =>
        !facts.column &&
        (says('widens', name) ||
          (facts.href &&
            says('widerList', name) &&
            /[1-9]/.test(name) &&
            !contains('every', name))),
    )
  );
}

/** A group of its records has a "Show more" of its own. */
function hasCutGroup({ table, contents: { page } }: Listing): boolean {
  return page.rows.some(
    ({ name, facts: { group } }) =>
      group && turnOf(name) === 'more' && table.rows.some((row) => row[GROUP] === group),
  );
}

/** The page has more such records in a list like this one, and the question does not tell the two apart. */
function hasTwin({ table, keys: [key = ''], asking, contents }: Listing): boolean {
  const headers = table.headed.filter(Boolean);
  return contents.tables.some(
    ({ name, headed, rows }) =>
      headed.includes(key) &&
      headers.filter((each) => headed.includes(each)).length > Math.max(1, headers.length / 2) &&
      rows.some((row) => row[key] && !table.rows.some((own) => own[key] === row[key])) &&
      !asking.words.some((word) => hasWord(table.name, word) && !hasWord(name, word)),
  );
}

/** What one record holds is not what the whole site does. */
function isOneRecords({ asking, contents: { page } }: Listing): boolean {
  return (
    /\/\d+(?:\/|$)/.test(addressWords(page.url)) &&
    !asking.words.some(({ isName }) => isName) &&
    contains('onWholeSite', asking.terms)
  );
}

/** `isFiltered`: nothing can be worked out from it. `isNarrowed`: it will do for some of its records, but not as all. */
export function narrowing(listing: Listing, noun?: Word) {
  const { asking, contents } = listing;
  const isAsked = (term: string) => asking.words.some((word) => hasWord(term, word));
  const [states, choices] = [statesOf(listing, noun), choicesOf(listing)];
  const usual = contents.page.rows
    .filter(isFilter)
    .flatMap(({ value }) => terms(value).filter((term) => isWord(term, 'usualState')));
  const isAsShown = contents.isStart && contains('asShown', asking.terms);
  const isSearched = contents.page.rows.some(
    (row) => isSearchBox(row) && !terms(row.value).every(isAsked),
  );
  return {
    isFiltered:
      isSearched ||
      ((!choices.every(isAsked) || saysItIsCut(listing)) && !isAsShown) ||
      isOneRecords(listing) ||
      hasTwin(listing) ||
      hasCutGroup(listing),
    isNarrowed: states[0] ? !states.every(isAsked) : !choices[0] && offersMore(listing),
    says: (word: Word) => [...states, ...choices, ...usual].some((term) => hasWord(term, word)),
  };
}
