/** A count, a sum, an extreme or a selection over all the records of a list. */
import type { Word } from '../../language/asking';
import { contains, isWord, says } from '../../language/lexicon';
import { amountsOf } from '../../language/quantities';
import { speaksOf } from '../../language/records';
import { hasWords, isPlural, terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import type { DataRow } from '../../protocol/extraction';
import { isField } from '../../protocol/row-kinds';
import { isAllAsked } from './context';
import { type Answer, agreed, type Finding, WORKED } from './finding';
import { fitLabel } from './fit-label';
import type { Listing, RowFit } from './fit-rows';
import { answersWith, isBlank, without } from './labels';
import { nounOf } from './list-scope';
import { type Measure, measureOf, orderings } from './measures';
import { addressesOf } from './name-columns';
import { selectRows } from './select-rows';
import { commonest, greatestSum, variety } from './tallies';

const MOST_NAMED = 20;

function worked(
  text: string,
  listing: Listing,
  { row, columns }: RowFit,
  more: string[] = [],
): Answer {
  // Records that have no name, such as addresses, are quoted by their first cell.
  const naming = listing.keys[0] ? listing.naming : listing.table.columns.slice(0, 1);
  const parts = listing.cellsOf(row, [...naming, ...columns, ...more]);
  return { kind: 'answer', text, parts, isComputed: true, score: WORKED };
}

function count(listing: Listing, noun: Word): Answer | undefined {
  const { asking, table } = listing;
  const fits = selectRows(listing, without(asking.words, [noun], asking.work?.words ?? []), noun);
  const isAll = fits?.length === table.rows.length && !asking.bound && !fits[0]?.columns[0];
  if (isAll && table.total) {
    const { count, words } = table.total;
    return { kind: 'answer', text: String(count), parts: [words], isComputed: true, score: WORKED };
  }
  const none = listing.contents.frames
    .flatMap(({ passages }) => passages)
    .find(({ text }) => isWord(terms(text)[0], 'noWord') && speaksOf(terms(text)[1], noun.term));
  const isFiltered = listing.contents.page.rows.some((row) => isField(row) && hasWords(row.value));
  if (isAll && table.rows.length === 0 && none && !contains('filtered', none.text) && !isFiltered) {
    return { kind: 'answer', text: '0', parts: [none.text], isComputed: true, score: WORKED };
  }
  // Of "baseline runs", the one that is called just that may be only one.
  return table.isWhole && fits?.[0] && !fits.some((fit) => listing.isNamedBy(fit))
    ? worked(String(fits.length), listing, fits[0])
    : undefined;
}

function sum(listing: Listing, { column, used }: Measure, noun?: Word): Answer | undefined {
  const { asking, contents } = listing;
  const rest = without(asking.words, used, asking.work?.words ?? [], noun ? [noun] : []);
  const fits = selectRows(listing, rest, noun)?.filter(({ row }) => !isBlank(row[column])) ?? [];
  const amounts = amountsOf(listing.filled(column), contents.page.lang);
  // Two records of one name are a question for the user, and not a sum.
  if (!amounts || !fits[0] || (!asking.work && fits.some(({ isByKey }) => isByKey))) {
    return undefined;
  }
  const all = listing.table.rows.filter((row) => !isBlank(row[column]));
  const total = fits.reduce(
    (sofar, { row }) => sofar + (amounts.numbers[all.indexOf(row)] ?? 0),
    0,
  );
  const text =
    asking.work?.kind === 'average'
      ? amounts.format(total / fits.length, 2)
      : amounts.format(total);
  return worked(text, listing, fits[0], [column]);
}

/** The field that is asked of the records, or else their names. */
function fieldAsked(listing: Listing, words: Word[], skipped?: string) {
  const { table, asking, isSort } = listing;
  const isAsked = (word: Word) =>
    asking.focus.includes(word) || (asking.focus.length === 0 && word === words[0]);
  const fields = table.columns.flatMap((column) => {
    const fit = column === skipped ? undefined : fitLabel(column, { ...asking, words }, isSort);
    return fit && (fit.used.length === 0 || fit.used.some(isAsked)) ? { column, fit } : [];
  });
  return fields.sort((a, b) => b.fit.score - a.fit.score)[0];
}

/** In "the name of the newest", the first word asks for no more than the rest does. */
const isNaming = ({ term, isName }: Word) => !isName && says('nameFields', term);

function extreme(listing: Listing, { column, used }: Measure, noun?: Word): Finding | undefined {
  const { asking } = listing;
  const words = without(asking.words, used, asking.work?.words ?? [], noun ? [noun] : []);
  const field = fieldAsked(listing, words, column);
  const fits =
    selectRows(
      listing,
      without(words, field?.fit.used ?? words.slice(0, 1).filter(isNaming)),
      noun,
    )?.filter(({ row }) => !isBlank(row[column])) ?? [];
  // The first run of one job is not in a list of jobs.
  if (fits.length === 1 && fits[0]?.isByKey) {
    return undefined;
  }
  const sign = asking.work?.kind === 'most' ? 1 : -1;
  // "The highest order total" is a total, and "the order with the highest total" an order.
  const asksValue =
    asking.focus.length === 0 &&
    asking.wants !== 'person' &&
    asking.opening !== 'which' &&
    !(noun && used.some(({ term }) => isParticiple(term))) &&
    ((used.length > 0 && used.every(({ at }) => !noun || at <= noun.at + used.length)) ||
      asking.wants !== 'anything');
  const all = listing.table.rows.filter((row) => !isBlank(row[column]));
  const answers = orderings(column, listing).flatMap((numbers) => {
    const sizes = fits.map(({ row }) => sign * (numbers[all.indexOf(row)] ?? 0));
    const top = sizes.reduce((most, size) => Math.max(most, size), Number.NEGATIVE_INFINITY);
    return fits
      .filter((_, at) => sizes[at] === top)
      .flatMap((fit) => {
        const shown = field?.column ?? (asksValue ? column : undefined);
        const text = shown ? (fit.row[shown] ?? '') : listing.nameOf(fit.row);
        const isOfKind = answersWith(text, field?.fit ?? { kinds: [asking.wants] }, asking);
        return isOfKind
          ? { ...worked(text, listing, fit, [column, shown ?? '']), isComputed: false }
          : [];
      });
  });
  return agreed(answers);
}

function names(listing: Listing, noun: Word | undefined): Finding | undefined {
  const { asking } = listing;
  const fits = selectRows(listing, without(asking.words, noun ? [noun] : []), noun) ?? [];
  const named = fits.map(({ row }) => listing.nameOf(row));
  if (
    !fits[0] ||
    fits.some((fit) => listing.isNamedBy(fit) && fit.columns.includes(listing.keys[0] ?? '')) ||
    named.some(
      (name) => isBlank(name) || !answersWith(name, { kinds: [] }, { ...asking, isPlural: false }),
    ) ||
    named.length > MOST_NAMED
  ) {
    return undefined;
  }
  const isOne =
    named.length === 1 && (fits[0].columns.length > 0 || asking.bound || !listing.contents.isStart);
  const mayBeMany = asking.wants === 'person' || noun?.at === -1;
  return asking.isPlural || isOne || (mayBeMany && fits[0].columns[0])
    ? worked(named.join(', '), listing, fits[0])
    : undefined;
}

/** What is worked out, if the list is the one for it. */
function workFor(listing: Listing): (() => Finding | undefined) | undefined {
  const { asking, table } = listing;
  const { work, counts, focus, wants, words } = asking;
  const noun = nounOf(listing);
  const isHere = table.list === 1 && listing.contents.isStart;
  const isExtreme = work?.kind === 'most' || work?.kind === 'least';
  const others = without(words, isExtreme ? work.words : [], noun ? [noun] : []);
  const measure = measureOf(listing, others, work?.measure ?? '', work?.words[0]?.at);
  if (isExtreme) {
    const isOfList = noun || (measure?.used[0] && isHere);
    return (
      greatestSum(listing, noun) ??
      (measure && isOfList
        ? () => extreme(listing, measure, noun)
        : noun && commonest(listing, noun))
    );
  }
  const varied = (noun || isHere) && variety(listing, noun);
  if (varied) {
    return varied;
  }
  const isCounted = noun && (focus.includes(noun) || focus.length === 0 || noun.at < 0);
  if (counts && isCounted) {
    return () => count(listing, noun);
  }
  if (work || counts || wants === 'amount') {
    const summed = measure ?? (noun && work && measureOf(listing, [], 'size'));
    const isOfList = noun || ((summed?.used[0] || wants === 'amount') && isHere);
    // "How many limits" is not the sum of the column "Limit".
    const isOfRecords =
      counts &&
      summed?.used.some(({ term }) => isPlural(term) && !terms(summed.column).includes(term));
    return summed && isOfList && !isOfRecords ? () => sum(listing, summed, noun) : undefined;
  }
  // What is asked of one of its records may be on that one's page, and needs no more of the list.
  const asksPerson =
    wants === 'person' &&
    listing.keys.some((key) => says('personName', key)) &&
    !table.rows.some(
      (row) =>
        hasWords(listing.nameOf(row)) && isAllAsked(listing.nameOf(row), asking, () => false),
    );
  const isListed =
    noun && (focus.includes(noun) || (asking.isPlural && focus.length === 0) || noun.at < 0);
  // A record's own page of "Owners" says who its owner is.
  const asksRole =
    wants === 'person' &&
    listing.contents.part === 'named' &&
    noun === words[0] &&
    !isPlural(noun?.term ?? '');
  return isListed || asksPerson || (noun && asksRole) ? () => names(listing, noun) : undefined;
}

/** Its rows are the labels and values of one thing. */
function isOneRecord({ table: { columns, rows, headed }, contents }: Listing): boolean {
  const [label = '', value = '', more] = columns;
  const labelled = contents.frames.flatMap((frame) => frame.labelled);
  const isPair = (row: DataRow) =>
    !row[addressesOf(label)] &&
    labelled.some((each) => !each.isWeak && each.label === row[label] && each.text === row[value]);
  return !more && !headed.some(Boolean) && rows.filter(isPair).length > rows.length / 2;
}

/** Only the first list that is of the right things counts. */
export function overLists(listings: Listing[]): Finding | undefined {
  for (const listing of listings) {
    const { table, asking } = listing;
    const work = isOneRecord(listing) ? undefined : workFor(listing);
    if (work) {
      const found = table.isWhole || (asking.counts && table.total) ? work() : undefined;
      const isStated = found?.kind === 'answer' && found.parts[0] === table.total?.words;
      return table.isWhole || isStated ? found : { kind: 'needs', list: table.list };
    }
  }
  return undefined;
}
