/** The column by which records are added up or compared, and its values in an order. */
import type { Bound, Word } from '../../language/asking';
import { contains, says, tableOf } from '../../language/lexicon';
import { columnKey } from '../../language/list-words';
import { amountsOf, datesOf, magnitudesOf } from '../../language/quantities';
import { timesOf } from '../columns';
import { fitLabel } from './fit-label';
import type { Listing } from './fit-rows';
import { isBlank } from './labels';

export interface Measure {
  column: string;
  used: Word[];
}

/** Each way to put the filled cells of a column in an order. An answer must hold for all. */
export function orderings(column: string, listing: Listing): number[][] {
  const rows = listing.table.rows.filter((row) => !isBlank(row[column]));
  const values = rows.map((row) => row[column] ?? '');
  // Version 1.10 comes after 1.9.
  if (
    values.some(
      (value) => /\d\.\d/.test(value) && (contains('versionField', column) || /^v/i.test(value)),
    )
  ) {
    return timesIn(column, listing);
  }
  const numbers = amountsOf(values, listing.contents.page.lang)?.numbers ?? magnitudesOf(values);
  return numbers ? [numbers] : timesIn(column, listing);
}

/** Several records may be of "a year ago", and their exact times tell them apart. */
function timesIn(column: string, { table }: Listing): number[][] {
  const rows = table.rows.filter((row) => !isBlank(row[column]));
  const exact = datesOf(rows.map((row) => row[timesOf(column)] ?? ''));
  return exact.length > 0 ? exact : datesOf(rows.map((row) => row[column] ?? ''));
}

/** The column that the question names, nearest to `near`, or else the one that `implied` stands for. */
export function measureOf(
  listing: Listing,
  words: Word[],
  implied: string,
  near = 0,
): Measure | undefined {
  const { table, asking, keys, contents } = listing;
  const isDates = (column: string) => timesIn(column, listing).length > 0;
  // 400 yen are less than 50 euros.
  const hasUnits = table.columns.some(
    (column) => says('unitField', column) && new Set(listing.filled(column)).size > 1,
  );
  const isAmounts = (column: string) =>
    !hasUnits &&
    (amountsOf(listing.filled(column), contents.page.lang) ??
      magnitudesOf(listing.filled(column))) !== undefined;
  const columns = table.columns.filter((column) =>
    implied === 'date'
      ? isDates(column)
      : !keys.includes(column) && (isAmounts(column) || (!implied && isDates(column))),
  );
  const named = columns.flatMap((column) => {
    const fit = fitLabel(column, { ...asking, words, focus: [] }, listing.isSort);
    const distance = Math.min(...(fit?.used ?? []).map(({ at }) => Math.abs(at - near)), 99);
    // Who "paid the most" did not pay last.
    const isStray = !implied && !fit?.isOwn && !isAmounts(column);
    return fit && !(fit.isWider && implied) && !isStray
      ? { column, used: fit.used, rank: fit.score - distance / 100 }
      : [];
  });
  const [best, next] = named.sort((a, b) => b.rank - a.rank);
  if (best && (best.used.length > 0 || !implied)) {
    return next?.rank === best.rank ? undefined : best;
  }
  const labels = tableOf('measuredBy').get(implied)?.split('/').map(columnKey) ?? [];
  const listed = columns.filter((column) => labels.includes(columnKey(column)));
  const [column, other] =
    listed.length > 0
      ? listed
      : implied === 'date'
        ? columns.filter((each) => !contains('otherDate', each))
        : [];
  return column && !other ? { column, used: [] } : undefined;
}

/** For each record, whether its value is within the bound. Undefined if that is not certain. */
export function within(
  { test, value }: Bound,
  column: string,
  listing: Listing,
): boolean[] | undefined {
  const values = listing.filled(column);
  const limit = amountsOf([value])?.numbers[0];
  const amounts = amountsOf(values, listing.contents.page.lang)?.numbers;
  const readings =
    amounts && limit !== undefined ? [[...amounts, limit]] : datesOf([...values, value]);
  // "After 3 May" does not take in that day's evening.
  const whole = (number: number) => (amounts ? number : new Date(number).setHours(0, 0, 0, 0));
  const verdicts = readings.map((numbers) =>
    listing.table.rows.map((row) => {
      const gap =
        whole(numbers[values.indexOf(row[column] ?? '')] ?? Number.NaN) -
        whole(numbers.at(-1) ?? 0);
      return (test.includes('=') && gap === 0) || (test.startsWith('>') ? gap > 0 : gap < 0);
    }),
  );
  return new Set(verdicts.map(String)).size === 1 ? verdicts[0] : undefined;
}
