import { entriesOf } from '../../language/lexicon';

const DATE_AND_TIME = /^(.+?)(?:T|,? (?:at )?)(\d{1,2}(?::\d\d.*| ?[ap]\.?m\.?))$/i;

export const PICKER_FORMATS: Record<string, string> = {
  date: 'a date such as 2027-03-25 (03/04/2027 could be March or April)',
  time: 'a time such as 14:30',
  'datetime-local': 'a date and time such as 2027-03-25 14:30',
  month: 'a month such as 2027-03',
  week: 'a week such as 2027-W12',
  color: 'a colour such as #ff8800',
  range: 'a number',
};

/** The text in the one format that this type of input accepts; undefined if it is unclear. */
export function toPickerValue(type: string, text: string): string | undefined {
  const value = text.trim();
  if (value === '' && type !== 'range' && type !== 'color') {
    return '';
  }
  switch (type) {
    case 'date':
      return toDate(value);
    case 'time':
      return toTime(value);
    case 'month':
      return toMonth(value);
    case 'datetime-local': {
      const [, day = '', time = ''] = DATE_AND_TIME.exec(value) ?? [];
      const parts = [toDate(day), toTime(time)];
      return parts.includes(undefined) ? undefined : parts.join('T');
    }
    case 'range':
      return value !== '' && Number.isFinite(Number(value)) ? String(Number(value)) : undefined;
    default:
      return value;
  }
}

function toDate(text: string): string | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const monthOf = (word: string) => entriesOf('month').findIndex((name) => name.startsWith(word));
  const named = words.map((word) => monthOf(word) + 1).find(Boolean);
  const [first = 0, second = 0, third = 0] = numbers;
  if (named && numbers.length === 2) {
    return first > 31 ? isoDate(first, named, second) : isoDate(second, named, first);
  }
  if (numbers.length !== 3) {
    return undefined;
  }
  if (first > 31) {
    return isoDate(first, second, third);
  }
  if (first > 12 || first === second) {
    return isoDate(third, second, first);
  }
  return second > 12 ? isoDate(third, first, second) : undefined;
}

function toMonth(text: string): string | undefined {
  const numbers = (text.match(/\d+/g) ?? []).map(Number);
  const isNumeric = numbers.length === 2 && !/[a-z]/i.test(text);
  const first = isNumeric
    ? isoDate(Math.max(...numbers), Math.min(...numbers), 1)
    : toDate(`1 ${text}`);
  return first?.slice(0, 7);
}

function isoDate(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists =
    year >= 1000 && year <= 9999 && date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists ? date.toISOString().slice(0, 10) : undefined;
}

function toTime(text: string): string | undefined {
  const [, hours, minutes, seconds = '', half] =
    /^(\d{1,2})(?:[:.](\d\d))?(:\d\d)?\s*(?:([ap])\.?m\.?)?$/i.exec(text) ?? [];
  if (hours === undefined || (!minutes && !half) || (half && Number(hours) > 12)) {
    return undefined;
  }
  const hour = half ? (Number(hours) % 12) + (half.toLowerCase() === 'p' ? 12 : 0) : Number(hours);
  const valid = hour < 24 && Number(minutes ?? 0) < 60;
  return valid ? `${String(hour).padStart(2, '0')}:${minutes ?? '00'}${seconds}` : undefined;
}
