import type { ObservedRow } from '../protocol/row';

export interface Day {
  year: number;
  /** From 1. */
  month: number;
  day: number;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = `(${MONTHS.join('|')})[a-z]*\\.?`;
const IN_WORDS = new RegExp(
  `^(?:\\w+day,? )?(?:(\\d\\d?) (?:of )?)?${MONTH} (?:(\\d\\d?),? )?(\\d{4})$`,
  'i',
);
const CALENDAR_HEADING = new RegExp(
  `^(?:(?:prev|previous|next|[^\\w\\s])\\s*)*${MONTH}\\s+(\\d{4})(?:\\s*(?:next|[^\\w\\s]))*$`,
  'im',
);

function monthOf(name: string): number {
  return MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1;
}

function partsOf(text: string, dayFirst: boolean): (string | number | undefined)[] {
  const iso = /^(\d{4})[-/年](\d\d?)[-/月](\d\d?)日?$/.exec(text);
  if (iso) {
    return iso.slice(1);
  }
  const [, first, mark, second, year] = /^(\d\d?)([/.-])(\d\d?)\2(\d{4})$/.exec(text) ?? [];
  if (year) {
    return dayFirst || mark === '.' || Number(first) > 12
      ? [year, second, first]
      : [year, first, second];
  }
  const named = IN_WORDS.exec(
    text.replace(/(?<=\d)(?:st|nd|rd|th)\b/, '').replace(/(?<=[a-z]), (?=\d{4})/, ' '),
  );
  return named ? [named[4], monthOf(named[2] ?? ''), named[1] ?? named[3]] : [];
}

/** 03/04/2026 is read month first, unless the field shows that it wants the day first. */
export function dayOf(text: string, field?: ObservedRow): Day | undefined {
  const dayFirst = /dd.mm/i.test(`${field?.name} ${field?.facts.placeholder}`);
  const [year, month, day] = partsOf(text.trim(), dayFirst).map(Number);
  const exists =
    year &&
    month &&
    day &&
    month <= 12 &&
    new Date(Date.UTC(year, month - 1, day)).getUTCDate() === day;
  return exists ? { year, month, day } : undefined;
}

/** The month that an open calendar is headed with, counted from year 0. */
export function shownMonth(text: string): number | undefined {
  const [, name, year] = CALENDAR_HEADING.exec(text) ?? [];
  return name ? Number(year) * 12 + monthOf(name) : undefined;
}

const two = (part: number) => String(part).padStart(2, '0');

function clockOf(text: string): string | undefined {
  const [, hours, minutes = '00', seconds = '', half] =
    /^(\d\d?)(?:[:.](\d\d))?(:\d\d)?\s*(?:([ap])\.?m\.?)?$/i.exec(
      text.replace(/^noon$/i, '12 pm').replace(/^midnight$/i, '12 am'),
    ) ?? [];
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  return hours ? `${two(hour)}:${minutes}${seconds}` : undefined;
}

/** A date or time in the form that the field takes. Any other text is left as it is. */
export function inFieldFormat(text: string, field: ObservedRow): string {
  const { type, placeholder } = field.facts;
  if (type === 'time') {
    return clockOf(text) ?? text;
  }
  if (type === 'datetime-local') {
    const [, date = '', time = ''] =
      /^(.+?),? (?:at )?(\d\d?(?::\d\d)?\s*(?:[ap]m)?)$/i.exec(text) ?? [];
    const [day, clock] = [dayOf(date), clockOf(time)];
    return day && clock ? `${day.year}-${two(day.month)}-${two(day.day)}T${clock}` : text;
  }
  const pattern =
    type === 'date'
      ? 'yyyy-mm-dd'
      : /(?:yyyy|mm|dd)(?:[/.-](?:yyyy|mm|dd)){2}/i.exec(`${placeholder} ${field.name}`)?.[0];
  const day = dayOf(text, field);
  return pattern && day
    ? pattern
        .toLowerCase()
        .replace('yyyy', String(day.year))
        .replace('mm', two(day.month))
        .replace('dd', two(day.day))
    : text;
}
