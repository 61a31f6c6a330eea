/** Questions about the values of one column: which is the commonest, and how many there are. */
import type { Word } from '../../language/asking';
import { begins, isWord, says } from '../../language/lexicon';
import { amountsOf } from '../../language/quantities';
import { singular } from '../../language/terms';
import { type Answer, agreed, type Finding, WORKED } from './finding';
import { wordsFor } from './fit-label';
import type { Listing, RowFit } from './fit-rows';
import { isBlank, isCut, isOfKind, without } from './labels';
import { measureOf } from './measures';
import { selectRows } from './select-rows';

/** The one column that these words name. For a bare "who", the one column of people. */
function columnFor(listing: Listing, words: Word[], isOfGroups = false) {
  const { table, keys, asking } = listing;
  const isMeasure = (column: string) => /^\P{L}+$/u.test(listing.filled(column).join(''));
  const others = table.columns.filter(
    (column) => !keys.includes(column) && !(isOfGroups && isMeasure(column)),
  );
  const named = others.flatMap((column) => {
    const used = wordsFor(
      column,
      words.filter(({ isName }) => !isName),
    );
    const isOfWanted = listing.filled(column).every((value) => isOfKind(value, asking.wants));
    return used && (asking.wants !== 'person' || isOfWanted) ? { column, used } : [];
  });
  const people = others.filter(
    (column) => asking.wants === 'person' && says('personField', column),
  );
  const [found, other] = named[0] ? named : people.map((column) => ({ column, used: [] }));
  const isAsked =
    asking.focus.length === 0 || found?.used.some((word) => asking.focus.includes(word));
  return other || !isAsked ? undefined : found;
}

/** How many records have each value. A cell with a comma may hold one value or several. */
function groupsOf(listing: Listing, column: string, words: Word[], noun?: Word) {
  const fits =
    selectRows(listing, words, noun)?.filter(
      ({ row }) => !isBlank(row[column]) && !begins('nobody', row[column] ?? ''),
    ) ?? [];
  const groups = new Map<string, number>();
  for (const { row } of fits) {
    const value = row[column] ?? '';
    groups.set(value, (groups.get(value) ?? 0) + 1);
  }
  return [...groups.keys()].some((value) => /[,;]/.test(value) || isCut(value)) ? [] : [...groups];
}

/** "Who has the most tickets?" Those who have none are in no record, so the fewest cannot be told. */
export function commonest(listing: Listing, noun: Word): (() => Finding | undefined) | undefined {
  const { work, words, wants } = listing.asking;
  const isOfRecords =
    work?.kind === 'most' &&
    isWord(work.words.at(-1)?.term, 'mostMany') &&
    noun.at > (work.words[0]?.at ?? 0);
  const rest = without(words, work?.words ?? [], [noun]);
  const found = isOfRecords && singular(noun.term) !== noun.term && columnFor(listing, rest);
  return found
    ? () =>
        agreed(
          groupsOf(listing, found.column, without(rest, found.used), noun)
            .filter(([value]) => isOfKind(value, wants))
            .map(([text, count]): Answer => {
              return { kind: 'answer', text, parts: [text], score: WORKED + count };
            }),
        )
    : undefined;
}

/** The records of each value of a column, as sums and as largest amounts. */
function amountsBy(listing: Listing, column: string, measure: string, fits: RowFit[]) {
  const filled = listing.table.rows.filter((row) => !isBlank(row[measure]));
  const amounts = amountsOf(listing.filled(measure), listing.contents.page.lang)?.numbers;
  const groups = Map.groupBy(
    fits.filter(({ row }) => filled.includes(row)),
    ({ row }) => row[column] ?? '',
  );
  const isPlain = [...groups.keys()].every((value) => !/[,;]/.test(value) && !isCut(value));
  return [...(amounts && isPlain ? groups : [])].map(([text, members]) => {
    const own = members.map(({ row }) => amounts?.[filled.indexOf(row)] ?? 0);
    return { text, sum: own.reduce((sum, each) => sum + each), most: Math.max(...own) };
  });
}

/** "Which city has the highest total credit?" Without "total", the largest single amount must be that one's too. */
export function greatestSum(
  listing: Listing,
  noun?: Word,
): (() => Finding | undefined) | undefined {
  const { asking, table, contents } = listing;
  const { work, words, wants } = asking;
  const marks = words.filter(
    ({ term }) => isWord(term, 'sumWord') && !table.columns.some((each) => says('sumWord', each)),
  );
  const rest = without(words, work?.words ?? [], marks, noun ? [noun] : []);
  const found = work?.kind === 'most' && !work.measure && columnFor(listing, rest, true);
  const others = without(rest, found ? found.used : []);
  const isBare = others.length === 0 && !noun && rest.some(({ term }) => isWord(term, 'paying'));
  const measure = found && measureOf(listing, others, isBare ? 'price' : '');
  const isOfList = noun || (table.list === 1 && contents.isStart);
  if (!found || !measure || measure.column === found.column || !isOfList || !(marks[0] || isBare)) {
    return undefined;
  }
  return () => {
    const fits = selectRows(listing, without(others, measure.used), noun) ?? [];
    const groups = amountsBy(listing, found.column, measure.column, fits);
    const best = (by: 'sum' | 'most') =>
      groups.filter((group) => groups.every((other) => other[by] <= group[by]));
    return agreed(
      [...best('sum'), ...(marks[0] ? [] : best('most'))].flatMap(({ text }): Answer | [] =>
        !isBlank(text) && isOfKind(text, wants)
          ? { kind: 'answer', text, parts: [text], score: WORKED }
          : [],
      ),
    );
  };
}

/** "How many different authors are there?" */
export function variety(listing: Listing, noun?: Word): (() => Finding | undefined) | undefined {
  const { words, counts } = listing.asking;
  const marks = words.filter(({ term }) => isWord(term, 'distinct'));
  const rest = without(words, marks, noun ? [noun] : []);
  const found = counts && marks[0] && columnFor(listing, rest);
  return found
    ? () => {
        const groups = groupsOf(listing, found.column, without(rest, found.used), noun);
        const [text, parts] = [String(groups.length), groups[0]?.slice(0, 1).map(String)];
        return parts && { kind: 'answer', text, parts, isComputed: true, score: WORKED };
      }
    : undefined;
}
