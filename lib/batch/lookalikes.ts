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

function loosely(value: string): string {
  const date = /^(\d{1,4})[-./](\d{1,2})[-./](\d{1,4})$/.exec(value)?.slice(1);
  if (date) {
    return date
      .map((part) => Number(part) % 100)
      .sort((a, b) => a - b)
      .join('/');
  }
  const isNumber = /^[+-]?\d{1,15}(?:[.,]\d+)?$/.test(value);
  return isNumber
    ? String(Number(value.replace(',', '.')))
    : value.toLowerCase().replace(/\s+/g, ' ');
}
