/** The records of a list that a question's words, its bound and its "not" leave. */
import type { Word } from '../../language/asking';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { datesOf } from '../../language/quantities';
import { speaksOf } from '../../language/records';
import { singular } from '../../language/terms';
import { narrow } from '../../language/values';
import { hasWord } from './context';
import { wordsFor } from './fit-label';
import type { Listing, RowFit } from './fit-rows';
import { areTicks, isBlank, isCut, opposedTo, tickOf, without } from './labels';
import { type Measure, measureOf, within } from './measures';
import { addressesOf } from './name-columns';
import { narrowing } from './narrowing';

type Select = (words: Word[]) => RowFit[] | undefined;

/** A column that is named with no value to look for: "who is an *administrator*", "which have no *owner*". */
function byColumnAlone(listing: Listing, words: Word[], select: Select): RowFit[] | undefined {
  const denial = words.find(
    (word) =>
      !word.isName &&
      (isWord(word.term, 'lacking') ||
        words.some(({ at, lead = '' }) => at === word.at + 2 && says('runOut', [word.term, lead]))),
  );
  const prefixed = words.find(
    (word) =>
      !word.isName &&
      (/^un\p{L}{4}/u.test(word.term) || isWord(word.term, 'deniedByIn')) &&
      !listing.has(word),
  );
  const opposed = words.find((word) => !listing.has(word) && opposedTo(word, listing.table.headed));
  const plain = words.map((word) => {
    const term = word === opposed ? opposedTo(word, listing.table.headed) : word.term.slice(2);
    return term && (word === opposed || word === prefixed) ? { ...word, term } : word;
  });
  const named = listing.table.headed.flatMap((column) => {
    const used = listing.keys.includes(column)
      ? undefined
      : wordsFor(
          column,
          plain.filter(({ isName }) => !isName),
        );
    return used && listing.table.columns.includes(column) ? { column, used } : [];
  });
  const [found, other] = narrow(named, ({ column, used }) =>
    used.every((word) => hasWord(column, word)),
  );
  const isLacking = Boolean(denial) !== Boolean(prefixed ?? opposed);
  const isHad =
    found?.used.some(({ lead }) => isWord(lead, 'having')) && !words.some(({ isName }) => isName);
  const isTicks = found && areTicks(listing.table.rows.map((row) => row[found.column] ?? ''));
  const rest = without(plain, found?.used ?? [], denial ? [denial] : []);
  // "Not assigned to Ann" is about a value.
  if (
    !found ||
    other ||
    !(isTicks || isLacking || isHad) ||
    (!isTicks && rest.some((word) => listing.has(word) && !listing.nouns.includes(word)))
  ) {
    return undefined;
  }
  const holds = (value = '') =>
    isTicks
      ? tickOf(value) === true
      : !isBlank(value) && !/^0\b(?![.,]\d*[1-9])/.test(value) && !begins('nobody', value);
  return select(rest)
    ?.filter(({ row }) => holds(row[found.column]) !== isLacking)
    .map((fit) => ({ ...fit, columns: [...fit.columns, found.column] }));
}

/** All but those that have the value, which must be all that is said of them. */
function byOtherValue(listing: Listing, words: Word[], select: Select): RowFit[] | undefined {
  const denial = words.find((word) => !word.isName && isWord(word.term, 'lacking'));
  const left = denial && select(without(words, [denial]));
  const [column, more] = left?.[0]?.columns ?? [];
  const isPlain = left?.every(({ partial, columns }) => !partial && String(columns) === column);
  // "Not paid" may be a value itself.
  return column &&
    !more &&
    isPlain &&
    !listing.values(column).some((value) => contains('lacking', value))
    ? listing.table.rows
        .filter((row) => !left?.some((fit) => fit.row === row))
        .map((row) => ({ row, columns: [column], isByKey: false }))
    : undefined;
}

/** "Runs with forest in their name". The one that is called just that is only one of them. */
function byPartOfName(listing: Listing, words: Word[]): RowFit[] | undefined {
  const {
    table,
    keys: [key = ''],
  } = listing;
  const wanted = words.filter(({ term }) => !says('titleColumn', [singular(term)]));
  const columns = wanted.length < words.length ? [key] : table.columns;
  const rows = table.rows.filter((row) =>
    columns.some((column) => wanted.every((word) => hasWord(row[column] ?? '', word))),
  );
  const isWhole = !columns.some((column) => listing.values(column).some(isCut));
  return wanted[0] && rows[0] && isWhole
    ? rows.map((row) => ({ row, columns: [key], isByKey: false }))
    : undefined;
}

/** "Which list is about seeds?" The name or the description has the words, and does not deny them. */
function byTopic({ table, keys, asking }: Listing, words: Word[]): RowFit[] | undefined {
  const columns = table.columns.filter(
    (column) => says('description', column) || column === keys[0],
  );
  const cells = table.rows.flatMap((row) => columns.map((column) => row[column] ?? ''));
  const tells = (cell = '') => words.every((word) => hasWord(cell, word));
  const fits = table.rows.flatMap((row) =>
    columns.some((column) => tells(row[column]))
      ? { row, columns: columns.slice(1), isByKey: false }
      : [],
  );
  const isPlain = !cells.some((cell) => isCut(cell) || (tells(cell) && contains('lacking', cell)));
  return contains('isAbout', asking.terms) && words[0] && columns[1]
    ? isPlain
      ? fits
      : []
    : undefined;
}

/** A row that sums others up would count as one more record. */
function hasSubtotals({ table: { rows, columns } }: Listing): boolean {
  return rows.some((row) => {
    const [first = '', ...others] = columns.filter((column) => row[column]);
    const isSparse = others.length + 1 < columns.length;
    return !row[addressesOf(first)] && contains(isSparse ? 'sumRow' : 'subtotal', row[first] ?? '');
  });
}

/** "Over $500" is about the price, if that is in the same currency. */
function priceFor(listing: Listing, limit: string): Measure | undefined {
  const [sign] = /\p{Sc}/u.exec(limit) ?? [];
  const price = sign ? measureOf(listing, [], 'price') : undefined;
  return sign && price && listing.filled(price.column)[0]?.includes(sign) ? price : undefined;
}

/** Undefined if the words may mean several sets. */
export function selectRows(listing: Listing, words: Word[], noun?: Word): RowFit[] | undefined {
  const { asking, table } = listing;
  const isDay = asking.bound && datesOf([asking.bound.value]).length > 0;
  const bounded =
    asking.bound &&
    (measureOf(listing, words, isDay ? 'date' : '', 99) ?? priceFor(listing, asking.bound.value));
  const kept = asking.bound && bounded && within(asking.bound, bounded.column, listing);
  const scope = narrowing(listing, noun);
  const select: Select = (some) => listing.rowsWith(some, scope.says);
  const rest = without(words, bounded?.used ?? []);
  const fits =
    (contains('containing', asking.terms) ? byPartOfName(listing, rest) : undefined) ??
    byTopic(listing, rest) ??
    byColumnAlone(listing, rest, select) ??
    byOtherValue(listing, rest, select) ??
    select(rest);
  // In "how many issues are bugs", the second noun is no other word for the first.
  const isSortAsked = rest.some(
    (word) => noun && speaksOf(noun.term, word.term) && !listing.has(word),
  );
  if (
    !fits ||
    isSortAsked ||
    scope.isFiltered ||
    hasSubtotals(listing) ||
    (asking.bound && !kept)
  ) {
    return undefined;
  }
  const isFiltered = fits.some(({ columns }) => columns.length > 0);
  const isAllAsked =
    asking.isOfAll ||
    (!isFiltered &&
      !kept &&
      !(listing.contents.isStart && contains('asShown', asking.terms)) &&
      !/most|least/.test(asking.work?.kind ?? ''));
  // Bob may be the author of some and the owner of others, and part of a name may be several people's.
  const isOneSet =
    fits.every(({ columns }) => String(columns) === String(fits[0]?.columns)) &&
    new Set(fits.map(({ partial }) => partial)).size <= 1;
  // What is ours is everybody's.
  const isMine = asking.isOwn && !contains('ours', asking.terms);
  // The books that I have are by others, but the tasks that are others' I do not have.
  const isHad = contains('askerHas', asking.terms);
  const isShared = table.columns.some((column) =>
    isMine || (isHad && contains('anyWord', asking.terms))
      ? says('party', column)
      : isHad && says('keeper', column),
  );
  const isSure = isOneSet && !isShared && !(scope.isNarrowed && isAllAsked);
  return isSure ? fits.filter(({ row }) => !kept || kept[table.rows.indexOf(row)]) : undefined;
}
