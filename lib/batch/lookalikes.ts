import { dayOf } from '../language/dates';
import { amountsOf } from '../language/quantities';

/**
 * Finds the row that a row was before a spreadsheet respelled it, as 007 to 7 or 2027-01-31 to
 * 1/31/27, or before the flow gained, lost or reordered a variable. All rows that are looked up have one width.
 */
export function lookalikesAmong(rows: string[][]): (row: string[]) => string[] | undefined {
  const earlier = rows.map((row) => ({ row, values: row.map(loosely).sort() }));
  const alike = new Map(earlier.map(({ row, values }) => [values.join('\n'), row]));
  const holds = (more: string[], fewer: string[]) => fewer.every((value) => more.includes(value));
  let ofOtherWidth: typeof earlier | undefined;
  return (row) => {
    const own = row.map(loosely).sort();
    const fits = ({ values }: { values: string[] }) =>
      values.length > own.length ? holds(values, own) : holds(own, values);
    ofOtherWidth ??= earlier.filter(({ values }) => values.length !== own.length);
    return alike.get(own.join('\n')) ?? ofOtherWidth.find(fits)?.row;
  };
}

/** A spreadsheet drops a midnight, and may name the month. */
function partsOfDate(value: string): number[] | undefined {
  const [, ...parts] =
    /^(\d{1,4})[-./](\d{1,2}|\p{L}{3})[-./](\d{1,4})(?:[ T](\d\d?):(\d\d).*)?$/u.exec(value) ?? [];
  const [first, month = '', last, hours = 0, minutes = 0] = parts;
  const number = Number(month) || (dayOf(`1 ${month} 2000`)?.getMonth() ?? 0) + 1;
  const day = [Number(first), number, Number(last)].map((part) => part % 100).sort((a, b) => a - b);
  return first ? [...day, Number(hours) % 12, Number(minutes)] : undefined;
}

function loosely(value: string): string {
  const isNumber = /^[^\p{L}]{1,22}$/u.test(value) && value.replace(/\D/g, '').length <= 15;
  const numbers = partsOfDate(value) ?? (isNumber ? amountsOf([value])?.numbers : undefined);
  return numbers?.join('/') ?? value.toLowerCase().replace(/\s+/g, ' ');
}
