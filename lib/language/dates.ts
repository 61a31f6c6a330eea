import { format, isValid, parse } from 'date-fns';
import type { ObservedRow } from '../protocol/row';
import { entriesOf, says, without } from './lexicon';
import { textOf, tokenise } from './tokens';

const ANY_DAY = new Date(2000, 0, 1);
const MOST_WORDS_OF_A_DATE = 8;
const DATE_PATTERN = /(?:yyyy|mm|dd)(?:[/.-](?:yyyy|mm|dd)){2}/i;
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
  const isDayFirst = /dd.mm/i.test(`${field?.name} ${field?.facts.placeholder}`);
  const plain = tokens.filter(({ key }) => !/^[,.]$/.test(key) && !says('weekday', [key]));
  const formats = [...entriesOf('dateFormats'), ...(isDayFirst ? numeric.reverse() : numeric)];
  return parseAs(formats, textOf(plain));
}

/** The month that an open calendar is headed with. */
export function shownMonth(text: string): Date | undefined {
  return text
    .split('\n')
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

function dayAndClockOf(text: string): string | undefined {
  const [, date = '', time = ''] = DAY_AND_CLOCK.exec(text) ?? [];
  const [day, clock] = [dayOf(date), clockOf(time)];
  return day && clock && `${format(day, 'yyyy-MM-dd')}T${clock}`;
}

/** A date or time in the form that the field takes. Any other text is left as it is. */
export function inFieldFormat(text: string, field: ObservedRow): string {
  const { type, placeholder } = field.facts;
  if (type === 'time' || type === 'datetime-local') {
    return (type === 'time' ? clockOf(text) : dayAndClockOf(text)) ?? text;
  }
  const [shown] = DATE_PATTERN.exec(`${placeholder} ${field.name}`) ?? [];
  const pattern = type === 'date' ? 'yyyy-MM-dd' : shown?.toLowerCase().replace('mm', 'MM');
  const day = pattern && dayOf(text, field);
  return day ? format(day, pattern) : text;
}
