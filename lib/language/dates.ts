import { format, isValid, parse } from 'date-fns';
import type { ObservedRow } from '../protocol/row';
import { entriesOf, says, without } from './lexicon';
import { textOf, tokenise } from './tokens';

const ANY_DAY = new Date(2000, 0, 1);
const MOST_WORDS_OF_A_DATE = 8;
const DATE_PATTERN = /(?:yyyy|mm|dd)(?:[/.-](?:yyyy|mm|dd)){2}/i;
const FIGURES =
  'yyyy-MM-dd yyyy/MM/dd dd.MM.yyyy dd/MM/yyyy MM/dd/yyyy dd-MM-yyyy MM-dd-yyyy'.split(' ');
const WORDED = ['EEE MMM dd yyyy', 'd MMM yyyy', 'MMM d, yyyy', 'd MMMM yyyy', 'MMMM d, yyyy'];
const DAY_AND_CLOCK = /^(.{6,40}?),? (?:\p{L}+ )?(\d\d?(?::\d\d.*| ?\p{L}{2}))$/u;

function parseAs(formats: string[], text: string): Date | undefined {
  return formats
    .map((pattern) => parse(text.trim(), pattern, ANY_DAY))
    .find((date) => isValid(date) && date.getFullYear() >= 1000);
}

/** 03/04/2026 is read month first, unless the field shows that it wants the day first. */
export function dayOf(text: string, field?: ObservedRow): Date | undefined {
  const tokens = /\d{4}/.test(text) ? tokenise(text) : [];
  // One letter would pass for a month's name.
  const isInitial = tokens.some(({ key }) => /^[a-z]$/.test(key));
  if (tokens.length === 0 || tokens.length > MOST_WORDS_OF_A_DATE || isInitial) {
    return undefined;
  }
  const numeric = ['M/d/yyyy', 'M-d-yyyy', 'd/M/yyyy', 'd-M-yyyy'];
  const turns =
    field?.facts.dayFirst || /dd.mm/i.test(`${field?.name} ${field?.facts.placeholder}`);
  const plain = tokens.filter(({ key }) => !/^[,.]$/.test(key) && !says('weekday', [key]));
  const formats = [...entriesOf('dateFormats'), ...(turns ? numeric.reverse() : numeric)];
  return parseAs(formats, textOf(plain));
}

/** The month that an open calendar is headed with. */
export function shownMonth(lines: string[]): Date | undefined {
  return [...lines, ...lines.map((line, at) => `${line} ${lines[at + 1]}`)]
    .filter((line) => line.length < 40 && /\d{4}/.test(line))
    .map((line) => without('earlier', without('later', line)))
    .flatMap((words) => [words.join(' '), words.join('')])
    .map((heading) => parseAs(entriesOf('monthFormats'), heading))
    .find(Boolean);
}

function clockOf(text: string): string | undefined {
  const named = says('noon', text) ? '12:00' : says('midnight', text) ? '0:00' : text;
  const time = parseAs(entriesOf('timeFormats'), named);
  return time && format(time, /:.*:/.test(text) ? 'HH:mm:ss' : 'HH:mm');
}

/** "4 March 2027 at 2 pm" as its date in the same words, and 14:00. */
export function dateAndClockOf(text: string): { date: string; clock: string } | undefined {
  const [, date = '', time = ''] = DAY_AND_CLOCK.exec(text) ?? [];
  const clock = dayOf(date) && clockOf(time);
  return clock ? { date, clock } : undefined;
}

/** The date alone, once the field beside this one has the time. */
export function withoutClock(text: string, { facts }: ObservedRow): string {
  const parts = facts.clock ? dateAndClockOf(text) : undefined;
  return parts && parts.clock === clockOf(facts.clock ?? '') ? parts.date : text;
}

function localTimeOf(text: string): string | undefined {
  const { date = '', clock } = dateAndClockOf(text) ?? {};
  const day = dayOf(date);
  return day && `${format(day, 'yyyy-MM-dd')}T${clock}`;
}

/** How a date in figures is written, if only one way fits it. */
function patternOf(value: string): string | undefined {
  const fitting = FIGURES.filter(
    (pattern) => value.length === pattern.length && parseAs([pattern], value),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

export const isDayFirst = (value: string) =>
  /^\d\d[/-]\d\d[/-]\d{4}$/.test(value) && patternOf(value)?.startsWith('dd') === true;

/** The format in which a picker has written a day. */
export function pickedPattern(value: string): string | undefined {
  const writes = (pattern: string) => {
    const day = parseAs([pattern], value);
    return day && format(day, pattern) === value;
  };
  return patternOf(value) ?? WORDED.find(writes);
}

/** The format that the field shows. A day and month in figures are not reordered to match its value. */
export function fieldPattern(
  { name, value, facts }: ObservedRow,
  text: string,
): string | undefined {
  const [shown] = DATE_PATTERN.exec(`${facts.placeholder} ${name}`) ?? [];
  const own =
    patternOf(value) ??
    (facts.dayFirst ? `dd${value[2] ?? '/'}MM${value[2] ?? '/'}yyyy` : undefined);
  const held = /\p{L}/u.test(text) || /^\d{4}/.test(text) ? own : undefined;
  return facts.type === 'date' ? 'yyyy-MM-dd' : (shown?.toLowerCase().replace('mm', 'MM') ?? held);
}

/** A date or time in the form that the field takes. Any other text is left as it is. */
export function inFieldFormat(said: string, field: ObservedRow): string {
  const [text, { type }] = [withoutClock(said, field), field.facts];
  if (type === 'time' || type === 'datetime-local') {
    return (type === 'time' ? clockOf(text) : localTimeOf(text)) ?? text;
  }
  const pattern = fieldPattern(field, text);
  const day = pattern && dayOf(text, field);
  return day ? format(day, pattern) : text;
}
