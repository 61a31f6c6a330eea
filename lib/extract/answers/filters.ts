/** What has been chosen on a page to cut its list down, in the words that a question must then have. */
import { isSearchBox } from '../../language/controls';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { speaksOf } from '../../language/records';
import { keyOf, terms } from '../../language/terms';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField, isTextField, isTickable, isTicked } from '../../protocol/row-kinds';
import type { Listing } from './fit-rows';
import { telling } from './labels';

export const isFilter = (row: ObservedRow) =>
  isField(row) && !row.facts.column && row.facts.form?.method !== 'post';

export const isState = (term: string) =>
  isWord(term, 'narrowState', 'widerList') && !isWord(term, 'every');

const isAll = (name: string) => begins('anyValue', name);

function choiceOf(row: ObservedRow, { table, contents: { page } }: Listing): string {
  const { role, name, value, options, facts } = row;
  if (isSearchBox(row)) {
    return value;
  }
  if (isFilter(row)) {
    const isTyped =
      isTextField(row) &&
      (facts.form?.search ||
        begins('listTools', facts.form?.submitName ?? '') ||
        table.headed.includes(name));
    // A page's size may be "All" too.
    return (isTyped || options?.some(isAll)) && !/^\d{1,3}$/.test(value) ? value : '';
  }
  if (isTickable(row)) {
    return !facts.column && isTicked(row) && contains('onlyWord', name) ? name : '';
  }
  const hasAllTab = page.rows.some((each) => each.role === 'tab' && isAll(each.name));
  // A list may be parted by its records' states, or by their first letters.
  const isPart =
    (role === 'tab' && hasAllTab) || says('knownState', name) || /^\p{Lu}$/u.test(name);
  return isPart && !facts.column && hasState(row, 'selected', 'current') ? name : '';
}

/** At /bills?customer=4, the one value that the column Customer has. */
function choicesInAddress(listing: Listing): string[] {
  const { table, contents } = listing;
  const query = new URLSearchParams(contents.page.url.replace(/^[^?]*/, ''));
  return table.headed.flatMap((column) => {
    const [only, other] = new Set(listing.values(column));
    const isChosen = [...query].some(
      ([key, value]) =>
        value &&
        !isAll(value) &&
        (/^\d+$/.test(value) || keyOf(value) === keyOf(only ?? '')) &&
        speaksOf(key.replaceAll('_', ' '), column),
    );
    return isChosen && only && !other ? only : [];
  });
}

export function choicesOf(listing: Listing): string[] {
  const { rows } = listing.contents.page;
  const shown = rows.map((row) =>
    choiceOf(row, listing).replace(/(?<=\p{L})\s*\(\d+\)$|(?<=\p{L}) \d{1,3}$/u, ''),
  );
  return [...shown, ...choicesInAddress(listing)].flatMap((choice) =>
    isAll(choice)
      ? []
      : (choice.length > 1 ? telling(choice) : terms(choice)).filter((term) => !isState(term)),
  );
}

/** The page says that it shows only some: "the first 50", "the last 30 days". */
export function saysItIsCut({ table, contents: { frames }, asking }: Listing): boolean {
  return (
    !table.total &&
    !contains('cutNotice', asking.terms) &&
    frames.some(({ passages }) => passages.some(({ text }) => begins('cutNotice', text)))
  );
}
