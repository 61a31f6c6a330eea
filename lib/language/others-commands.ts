/** Signs that a command with the right verb is not the named record's. */
import type { DoStep, RecordName } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { contains, isWord } from './lexicon';
import { addressWords, hasStems, speaksOf, type Titled, titlesOf } from './records';
import { isPlural, singular, terms } from './terms';
import { textOf } from './tokens';

/** The row is in a list of a known sort of thing, and nothing about it speaks of this other one. People go by many nouns. */
export function isInOtherList(title: string, { name, facts }: ObservedRow, noun = ''): boolean {
  const isSort = (word: string) => isWord(singular(word), 'madeByName', 'personNoun');
  const isPerson = (word: string) => isWord(singular(word), 'personNoun');
  const around = `${title} ${facts.group ?? ''}`;
  const isOther = (term: string) =>
    isPlural(term) && isSort(term) && !(isPerson(term) && isPerson(noun));
  const isSpoken = [around, name, facts.rowText].some((text) => speaksOf(text, noun));
  return isSort(noun) && !isSpoken && terms(around).some(isOther);
}

/** Its address is that of one thing of another sort: `/comment/5/delete`, on the page of a topic. */
function hasOtherAddress(
  { name, facts }: ObservedRow,
  record: RecordName[] = [],
  page: Titled,
): boolean {
  const url = facts.request?.url ?? (facts.submits ? facts.form?.action : facts.href);
  const path = terms(addressWords(url).replace(/[?#].*/, ''));
  const sort = singular(path.findLast((_, at) => /^\d+$/.test(path[at + 1] ?? '')) ?? '');
  const own = [name, titlesOf(page), addressWords(page.url), ...record.map(({ noun }) => noun)];
  const isInRow = record.some(({ words }) => words && hasStems(facts.rowText ?? '', textOf(words)));
  return (
    isWord(sort, 'madeByName', 'partOfRecord') &&
    !isInRow &&
    !own.some((text) => speaksOf(text, sort))
  );
}

/** It is for all of them, or for a thing of another sort. */
export function isForOthers(
  row: ObservedRow,
  { target }: DoStep,
  record: RecordName[] | undefined,
  page: Titled,
): boolean {
  // "The filters" are all of them, and "invoice 12" is one.
  const namesOne = record?.some(({ words = '' }) => /[\p{Lu}\d"]/u.test(words));
  const isForAll =
    namesOne && contains('every', row.name) && !contains('every', target?.words ?? '');
  return isForAll || hasOtherAddress(row, record, page);
}
