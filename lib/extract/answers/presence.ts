/** Whether something is there at all: a record in a list, or a value in a field. */
import type { Asking, Word } from '../../language/asking';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { isKnownAction } from '../../language/synonyms';
import { keyOf } from '../../language/terms';
import { namesIn } from './context';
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
    isBlank(value) ||
    begins('unknownValue', value) ||
    /^[^1-9]*0[^1-9]*$/.test(value) ||
    isKnownAction(value.toLowerCase());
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

/** The name in "is Ann Adler a member?" */
function nameAsked({ words, terms: said }: Asking): Word[] | undefined {
  const [name] = namesIn(words);
  const isAsked = isWord(said[0], 'copula') && name?.[0]?.at === 0;
  return isAsked && begins('listedAs', said.slice(name.length + 1)) ? name : undefined;
}

/** A no takes the whole list, and a page that has no part of the name. */
export function whetherListed({ table, asking, contents }: Listing): Finding | undefined {
  const name = contents.isStart ? nameAsked(asking) : undefined;
  if (!name) {
    return undefined;
  }
  const words = without(asking.words, name);
  const listing = new Listing(table, { ...asking, words }, contents);
  const noun = nounOf(listing);
  const isMeant = words[0] ? noun : contains('inThisList', asking.terms) && table.list === 1;
  const all = isMeant ? selectRows(listing, without(words, noun ? [noun] : []), noun) : undefined;
  if (!all?.[0] || all[0].columns[0]) {
    return undefined;
  }
  const isName = (text = '') =>
    [text, ...aliasesOf(text)].some(
      (each) => keyOf(each) === name.map(({ term }) => term).join(''),
    );
  const row = table.rows.find((each) => listing.keys.some((key) => isName(each[key])));
  if (row) {
    // One who is "invited" or "removed" may be listed, and be no member.
    const isOut = Object.values(row).some((cell) => says('notYetOrNoMore', cell));
    return isOut ? undefined : verdict(true, Object.values(row).filter(isName).slice(0, 1));
  }
  if (!table.isWhole) {
    return { kind: 'needs', list: table.list };
  }
  const shown = [contents.page.text, ...table.rows.flatMap(Object.values)].join(' ').toLowerCase();
  // A list of logins may have her under any name.
  const hasNames = listing.keys.some((key) => says('nameLabel', key) && table.headed.includes(key));
  return hasNames && !name.some(({ term }) => shown.includes(term))
    ? verdict(false, listing.cellsOf(all[0].row, listing.naming))
    : undefined;
}
