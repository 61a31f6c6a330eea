/** Whether a list is that of the things which a question counts or compares, and has all of them. */
import type { Word } from '../../language/asking';
import { isSearchBox } from '../../language/controls';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { addressWords, listsOf, speaksOf } from '../../language/records';
import { singular, terms } from '../../language/terms';
import { hasState, isField } from '../../protocol/row-kinds';
import { hasWord, piecesOf } from './context';
import type { Listing } from './fit-rows';
import { telling } from './labels';

/** The texts by which the page names this list. A later piece of a title is a section that the page is in. */
function namesOf({ table, contents }: Listing): string[] {
  const { page, frames } = contents;
  const pieces = piecesOf(page.title);
  const title = pieces.length <= 2 ? pieces : pieces.slice(0, page.title.includes(': ') ? 2 : 1);
  const own = [...title, ...frames.flatMap(({ heads }) => heads.flatMap(piecesOf))];
  return [table.name, ...(table.list === 1 ? own : [])];
}

/** The question's word for what the list holds. */
export function nounOf(listing: Listing): Word | undefined {
  const { table, contents, keys, asking } = listing;
  const { url, rows } = contents.page;
  const [path = '', query = ''] = addressWords(url).split('?');
  const ends = [path.split('/').filter(Boolean).at(-1), ...new URLSearchParams(query).values()];
  const adds = rows.flatMap(({ name, facts }) =>
    begins('newThing', name) && !facts.region?.match(/banner|navigation/) ? name : [],
  );
  const isOwnName = terms(table.name).some((term) => singular(term) !== term);
  const isListed = (word: Word) =>
    listsOf(table.name, word.term) ||
    keys.some(
      (key) => terms(key).length === 1 && !says('titleColumn', key) && speaksOf(key, word.term),
    ) ||
    (!isOwnName && namesOf(listing).some((text) => listsOf(text, word.term))) ||
    (table.list === 1 &&
      !isOwnName &&
      (ends.some((end) => listsOf(end, word.term)) ||
        (adds.length === 1 && speaksOf(adds[0], word.term))));
  return asking.words.find((word) => !word.isQuoted && isListed(word));
}

/** What the page says that it has narrowed the list to. `search` is the text in a search box. */
export function narrowing(listing: Listing, noun?: Word) {
  const { rows } = listing.contents.page;
  const isOthers = (term: string) =>
    !/^\d/.test(term) && !isWord(term, 'listLead') && !speaksOf(term, noun?.term);
  const qualifiers = namesOf(listing).flatMap((text) =>
    noun && listsOf(text, noun.term) ? telling(text).filter(isOthers) : [],
  );
  const chosen = rows.flatMap((row) => {
    const isFilter = isField(row) && !row.facts.column && row.facts.form?.method !== 'post';
    const label = isFilter ? row.value : hasState(row, 'current', 'selected') ? row.name : '';
    return terms(label).filter(
      (term) => isWord(term, 'narrowState', 'widerList') && !isWord(term, 'every'),
    );
  });
  const hasOthers = rows.some(
    ({ name, facts }) =>
      facts.href &&
      !facts.column &&
      says('widerList', name) &&
      /[1-9]/.test(name) &&
      !contains('every', name),
  );
  const search = rows.find((row) => isSearchBox(row) && row.value !== '')?.value;
  const isAsked = (term: string) => listing.asking.words.some((word) => hasWord(term, word));
  const states = [...qualifiers, ...chosen];
  return {
    isSearched: search !== undefined && !terms(search).every(isAsked),
    isNarrowed: states.length > 0 ? !states.every(isAsked) : hasOthers,
    says: (word: Word) => states.some((term) => hasWord(term, word)),
  };
}
