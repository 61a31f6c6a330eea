const STARTS_FORMULA = /^\s*[=+\-@＝＋－＠]/;
const SIGNED_NUMBER = /^[+-]?\p{Sc}?[\d.,]*\s?[%\p{Sc}]?$/u;

/** A spreadsheet runs what begins as a formula does, unless an apostrophe comes first. */
export function inert(value: string): string {
  return STARTS_FORMULA.test(value) && !SIGNED_NUMBER.test(value) ? `'${value}` : value;
}

/** Undoes `inert`, so that a file that we wrote reads back as it was. */
export function unguarded(cell: string): string {
  return cell.startsWith("'") && inert(cell.slice(1)) === cell ? cell.slice(1) : cell;
}
