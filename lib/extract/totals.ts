import { isSumLabel, saysEmpty, saysOf, saysPage, saysTotal } from '../language/list-words';
import type { PageList, PageRecord } from '../protocol/lists';

/** What a page says of how much there is. */
export interface Totals {
  total?: number;
  /** The position of the first record that is shown, from 1. */
  from?: number;
  page?: number;
  pages?: number;
}

const NUMBER = /\p{Nd}{1,3}(?:[,.'’\u00a0\u202f ]\p{Nd}{3})+(?!\p{Nd})|\p{Nd}+/gu;
const NO_COUNT =
  /\p{Sc}|%|\d[.,]\d\d?(?!\d)|\d:\d\d|\d[-/.]\d\d?[-/.]\d{4}|\d{4}([-/.])\d\d\1\d\d/u;

/** As in "Orders 2023" and "orders_17". */
const NAMES_BY_NUMBER = /\p{L} (19|20)\d\d\b|[a-z_#]\d/iu;

/** Every script's digits stand in runs of ten, which begin at 0 or 6 of a block of sixteen. */
export function numberOf(digits: string): number {
  const values = [...digits.replace(/\P{Nd}/gu, '')].map((digit) => {
    const code = digit.codePointAt(0) ?? 0;
    const beginsAtZero = /\p{Nd}/u.test(String.fromCodePoint(code - (code % 16)));
    return (code % 16) - (beginsAtZero ? 0 : 6);
  });
  return Number(values.join(''));
}

/** "26–50 of 130" needs no language: two of its numbers span the records that are shown. */
function rangeIn(numbers: number[], shown: number): Totals | undefined {
  for (const [at, from] of numbers.entries()) {
    const to = numbers[at + 1] ?? -1;
    const total = numbers[at + 2] ?? numbers[at - 1] ?? -1;
    if (to - from + 1 === shown && total >= to && from > 0) {
      return { from, total };
    }
  }
  return undefined;
}

function totalsIn(note: string, shown: number): Totals {
  const numbers = (note.match(NUMBER) ?? []).map(numberOf);
  const [first = 0, second = 0, third = 0] = numbers;
  // A pager's own "1 2 3" is no range.
  const hasRange = /\p{Nd}\s*[^\p{Nd}\s][^\p{Nd}]{0,11}\p{Nd}/u.test(note);
  const isPart = saysOf(note) || /\p{Nd}\s*\/\s*\p{Nd}/u.test(note);
  if (NO_COUNT.test(note)) {
    return {};
  }
  if (numbers.length >= 3) {
    // A grid may draw only some of the records of its page.
    const isWider = numbers.length === 3 && isPart && first <= second && second <= third;
    const wider = isWider && !saysPage(note) ? { from: first, total: third } : {};
    return (hasRange && numbers.length <= 4 && rangeIn(numbers, shown)) || wider;
  }
  if (numbers.length === 2 && isPart && first <= second) {
    if (saysPage(note)) {
      return { page: first, pages: second };
    }
    return first === shown ? { total: second } : {};
  }
  const isCount = numbers.length === 1 && saysTotal(note) && !NAMES_BY_NUMBER.test(note);
  return isCount && first >= shown ? { total: first } : {};
}

/** "No results", or "0 matches". */
export function saysNone(remark: string): boolean {
  return saysEmpty(remark) || totalsIn(remark, 0).total === 0;
}

export function totalsOf({ notes, records, declared }: PageList): Totals {
  const said = notes.map((note) => totalsIn(note, records.length));
  const range = said.find(({ from }) => from !== undefined);
  const paging = said.find(({ pages }) => pages !== undefined);
  const counted = said.find(({ total }) => total !== undefined);
  // Some grids declare only the rows of the page that they show.
  const totals = [(range ?? counted)?.total, declared].filter((each) => each !== undefined);
  return { ...paging, ...range, total: totals.length > 0 ? Math.max(...totals) : undefined };
}

/** A table may sum up in its last row, with no footer to hold it. */
export function withoutSum(records: PageRecord[]): PageRecord[] {
  const filled = (record?: PageRecord) =>
    new Set(
      record?.cells.filter(({ text, only }) => text && only !== 'tick').map(({ text }) => text),
    );
  const [last, others] = [filled(records.at(-1)), records.slice(0, -1)];
  const [label = ''] = last;
  const countsOthers = saysTotal(label) && numberOf(label) === others.length;
  const isSparse = others.every((record) => filled(record).size > last.size);
  const hasAddress = records.at(-1)?.cells.some(({ href }) => href);
  const sumsUp =
    others.length > 0 && !hasAddress && (countsOthers || (isSumLabel(label) && isSparse));
  return sumsUp ? others : records;
}
