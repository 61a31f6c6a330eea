/** Whether something is there at all: a record in a list, or a value in a field. */
import type { Asking, Word } from '../../language/asking';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { terms } from '../../language/terms';
import { hasWord, isAllAsked, namesIn } from './context';
import { type Finding, verdict } from './finding';
import { wordsFor } from './fit-label';
import { Listing } from './fit-rows';
import { aliasesOf, isBlank, tickOf, without } from './labels';
import { nounOf } from './list-scope';
import { selectRows } from './select-rows';

/** Undefined if its words may mean either. An empty field may have a picture, or its choices beside it. */
export function isFilled(value: string): boolean | undefined {
  if (/^[-–—0]$/.test(value) || says('nobody', value)) {
    return false;
  }
  const isUnclear =
    isBlank(value) || begins('unknownValue', value) || /^\P{N}?0[.,]0+\b/u.test(value);
  return isUnclear ? undefined : (tickOf(value) ?? true);
}

/** For "does it have an assignee?" and this label, the words that say whose. */
export function ownerOfField(label: string, { words, terms: said }: Asking): Word[] | undefined {
  const start = words.findIndex(({ lead }) => isWord(lead, 'having'));
  const field = words.slice(start);
  const isAsked =
    start >= 0 &&
    isWord(said[0], 'presentTense') &&
    contains('hasSome', said) &&
    field.every(({ isName, isAcronym }) => !isName || isAcronym);
  const used = isAsked ? wordsFor(label, field) : undefined;
  return used && without(field, used).every(({ term }) => isWord(term, 'afterField'))
    ? words.slice(0, start)
    : undefined;
}

/** "Is Ann a member?" A no takes the whole list, and a page that has no part of her name. */
export function whetherListed({ table, asking, contents }: Listing): Finding | undefined {
  const [name = []] = namesIn(asking.words);
  const isAsked =
    isWord(asking.terms[0], 'copula') &&
    name[0]?.at === 0 &&
    begins('listedAs', asking.terms.slice(name.length + 1));
  if (!isAsked || !contents.isStart) {
    return undefined;
  }
  const rest = without(asking.words, name);
  const isInList = contains('inThisList', asking.terms) && table.list === 1;
  const listing = new Listing(table, { ...asking, isOfAll: !isInList }, contents);
  const noun = nounOf(new Listing(table, { ...asking, words: rest }, contents));
  const others = without(rest, noun ? [noun] : []);
  if (
    !(noun ? noun === rest[0] : isInList && !rest[0]) ||
    !listing.rowsWith(others)?.every(({ columns }) => !columns[0])
  ) {
    return undefined;
  }
  const isNamed = (text: string) =>
    name.every((word) => hasWord(text, word)) &&
    terms(text).length === name.length &&
    isAllAsked(text, asking, () => false);
  const cell = listing.keys
    .flatMap((key) => listing.values(key))
    .find((each) => [each, ...aliasesOf(each)].some(isNamed));
  if (cell) {
    // One who is "invited" or "removed" may be listed, and be no member.
    const row = table.rows.find((each) => Object.values(each).includes(cell)) ?? {};
    return table.columns.some((column) => says('notYetOrNoMore', row[column] ?? ''))
      ? undefined
      : verdict(true, [cell]);
  }
  if (!table.isWhole) {
    return { kind: 'needs', list: table.list };
  }
  const shown = [contents.page.text, ...table.rows.flatMap(Object.values)].join(' ').toLowerCase();
  const [first] = selectRows(listing, others, noun) ?? [];
  // A list of logins may have her under any name.
  const hasNames = listing.keys.some((key) => says('nameLabel', key));
  return first && hasNames && !name.some(({ term }) => shown.includes(term))
    ? verdict(false, listing.cellsOf(first.row, listing.naming))
    : undefined;
}
