/** Amounts and dates as a list shows them, in an order. */
import { dayOf } from './dates';
import { contains, isWord, leading, says, tableOf } from './lexicon';
import { singular, terms } from './terms';

const AMOUNT =
  /^([+−-]?)\s?(\p{Sc}|[A-Z]{3}\s)?\s?([+−-]?)(\d(?:[\d.,'’\s]*\d)?)\s?(\p{Sc}|%|\p{L}{1,10})?$/u;
const NUMERIC_DAY =
  /^(\d{1,4})([-/.])(\d\d?)\2(\d{1,4})(?:[ T,.]+(\d\d?):(\d\d)(?::(\d\d))?\s?([ap]m)?.*)?$/i;
const CLOCK = /,? (?:\p{L}+ )?(\d\d?):(\d\d)(?::(\d\d))?\s?([ap]m)?.*$/iu;
const WRITTEN: Record<string, RegExp> = {
  '.': /^(?:\d+|\d{1,3}(?:[,'’\s]\d{2,3})*[,'’\s]\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d+|\d{1,3}(?:[.'’\s]\d{3})+)(?:,\d+)?$/,
};

export interface Amounts {
  numbers: number[];
  /** Writes a sum as the list writes its amounts. */
  format(number: number, leastDecimals?: number): string;
}

/** Undefined unless all are amounts in one unit. Where 1,234 can be read in two ways, `lang` decides. */
export function amountsOf(values: string[], lang = 'en'): Amounts | undefined {
  const parts = values.map(
    (value) => AMOUNT.exec(value.replace(/(?<=\S) \(.*\)$/, '').trim()) ?? undefined,
  );
  const unitOf = (part?: RegExpExecArray) => `${part?.[2] ?? ''}|${singular(part?.[5] ?? '')}`;
  const figures = parts.map((part) => part?.[4] ?? '');
  const marks = ['.', ','].filter((mark) => figures.every((each) => WRITTEN[mark]?.test(each)));
  const mark = marks.length > 1 && !/^en|^$/.test(lang) ? decimalMarkOf(lang) : marks[0];
  if (values.length === 0 || !mark || new Set(parts.map(unitOf)).size > 1) {
    return undefined;
  }
  const plain = figures.map((each) =>
    each
      .replace(mark, 'd')
      .replace(/[^\dd]/g, '')
      .replace('d', '.'),
  );
  const decimals = Math.max(...plain.map((each) => each.split('.')[1]?.length ?? 0));
  const [, , before = '', , , after = ''] = parts.at(-1) ?? [];
  return {
    numbers: plain.map(
      (each, at) => Number(each) * (/[−-]/.test(`${parts[at]?.[1]}${parts[at]?.[3]}`) ? -1 : 1),
    ),
    format: (number, least = 0) =>
      `${before}${number.toFixed(Math.max(decimals, least)).replace('.', mark)} ${after}`.trim(),
  };
}

/** The count in "3 open", "There is no feed." or "2 of 8 tasks (25%)", which has eight. */
export function countIn(value: string): { count: number; unit: string } | undefined {
  const words = terms(value.replace(/ \(.*\)$/, '').replace(/^\d+ (?:of|\/) (?=\d)/, ''));
  const [figure = '', ...unit] = words.slice(leading('thereIs', words));
  const isNone = isWord(figure, 'noWord');
  const isCount = (isNone || /^\d+$/.test(figure)) && unit.every((term) => /^\p{L}+$/u.test(term));
  return isCount && unit.length > 0 && unit.length <= 2 && !contains('ago', unit)
    ? { count: isNone ? 0 : Number(figure), unit: unit.map(singular).join(' ') }
    : undefined;
}

/** The numbers of values that all count one thing, or are all bare figures in brackets. */
export function countsOf(values: string[]): number[] | undefined {
  const counts = values.map((value) => countIn(value.replace(/^\((\d+)\)$/, '$1 x')));
  const units = new Set(counts.map((each) => each?.unit));
  return units.size === 1 && counts[0] ? counts.map((each) => each?.count ?? 0) : undefined;
}

/** Values in several units of time or of size, or that share a word, as "Version 3" and "Version 12" do. */
export function magnitudesOf(values: string[]): number[] | undefined {
  const parts = values.map((value) => /^([\p{L} #]*?)(\d+(?:\.\d+)?) ?([\p{L} ]*)$/u.exec(value));
  const units = parts.map((part) => singular(part?.[3]?.toLowerCase() ?? ''));
  const isAlike = new Set(parts.map((part) => part?.[1])).size === 1 && parts[0];
  const scales = [[tableOf('sizeUnit')], [tableOf('timeUnit'), tableOf('shortTimeUnit')]]
    .map((tables) => units.map((unit) => Number(tables.find((each) => each.has(unit))?.get(unit))))
    .find((each) => each.every(Number.isFinite));
  return isAlike && (scales || new Set(units).size === 1) && !contains('ago', units[0] ?? '')
    ? parts.map((part, at) => Number(part?.[2]) * (scales?.[at] ?? 1))
    : countsOf(values);
}

function decimalMarkOf(lang: string): string {
  const [locale = 'en'] = /^[a-z]{2,3}\b/i.exec(lang) ?? [];
  return (0.5).toLocaleString(locale).includes(',') ? ',' : '.';
}

function secondsOf([hours = '0', minutes = '0', seconds = '0', half = '']: (
  | string
  | undefined
)[]): number {
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hours);
  return hour * 3600 + Number(minutes) * 60 + Number(seconds);
}

function timeOf(text: string, isDayFirst: boolean): number | undefined {
  const [, first = '', mark, second = '', third = '', ...clock] = NUMERIC_DAY.exec(text) ?? [];
  if (mark) {
    const byDay = isDayFirst || mark === '.' ? [third, second, first] : [third, first, second];
    const [year = 0, month = 0, day = 0] = (
      first.length === 4 ? [first, second, third] : byDay
    ).map(Number);
    const date = new Date(year < 100 ? year + 2000 : year, month - 1, day);
    return month <= 12 && day <= 31 ? date.getTime() + 1000 * secondsOf(clock) : undefined;
  }
  const [count = '', unit = '', last] = terms(text.replace(/(?<=\d)(?=\p{L})/u, ' ')).slice(-3);
  const length =
    isWord(last, 'ago') &&
    (tableOf('timeUnit').get(singular(unit)) ?? tableOf('shortTimeUnit').get(unit));
  if (length) {
    const minute = Date.now() - (Date.now() % 60_000);
    return minute - 1000 * Number(length) * (isWord(count, 'article') ? 1 : Number(count));
  }
  const day = dayOf(text.replace(CLOCK, ''));
  return day && day.getTime() + 1000 * secondsOf(CLOCK.exec(text)?.slice(1) ?? []);
}

/** Each way to read all of these as dates. 03/04/2027 has two, unless another of them settles it. */
export function datesOf(values: string[]): number[][] {
  const readings = [false, true].map((isDayFirst) =>
    values.map((value) => timeOf(value.trim(), isDayFirst)),
  );
  return readings.filter(
    (times): times is number[] => times.length > 0 && times.every(Number.isFinite),
  );
}

export function looksLikeDate(text: string): boolean {
  return (
    /\d[-/.]\d\d?[-/.]\d|\d:\d\d|\b(?:1[5-9]|20)\d\d\b/.test(text) ||
    contains('dayWord', text) ||
    says('justNow', text) ||
    (/\d/.test(text) && terms(text).some((term) => tableOf('timeUnit').has(singular(term))))
  );
}
