import type { ObservedRow, RowState } from './row';

export function hasState(row: ObservedRow, ...states: RowState[]): boolean {
  return states.some((state) => row.state?.includes(state));
}

export function isTickable(row: ObservedRow): boolean {
  return (
    row.facts.toggles ?? /^(?:checkbox|switch|radio|menuitemcheckbox|menuitemradio)$/.test(row.role)
  );
}

export function isTicked(row: ObservedRow): boolean {
  return (
    hasState(row, 'checked', 'pressed') || (row.facts.toggles === true && hasState(row, 'selected'))
  );
}

export function isSlider(row: ObservedRow): boolean {
  return (
    row.role === 'slider' || /\bslider\b.*\b(?:handle|thumb|knob)\b/.test(row.facts.hints ?? '')
  );
}

/** A slider drawn with no ARIA shows its value as the one number beside it. */
export function sliderValue(row: ObservedRow): number | undefined {
  const numbers = (row.value || row.facts.text || row.facts.rowText || '').match(
    /-?\d+(?:\.\d+)?/g,
  );
  return numbers?.length === 1 ? Number(numbers[0]) : undefined;
}

export function isTextField(row: ObservedRow): boolean {
  return !isSlider(row) && (row.ops.includes('TYPE_TEXT') || row.role === 'textbox');
}

export function isList(row: ObservedRow): boolean {
  return row.ops.includes('SELECT');
}

/** It holds a value. */
export function isField(row: ObservedRow): boolean {
  return isTextField(row) || isList(row) || isSlider(row);
}

export function rowsOfForm(
  { facts }: ObservedRow,
  rows: readonly ObservedRow[] = [],
): ObservedRow[] {
  return facts.form ? rows.filter((row) => row.facts.form?.id === facts.form?.id) : [];
}

/** A row keeps its number for as long as its element stays on the page with the same name. */
export function isSameRow(one: ObservedRow | undefined, other: ObservedRow | undefined): boolean {
  return one !== undefined && one.idx === other?.idx && one.name === other.name;
}

/** A page may draw a control anew, with a counter in it or beside it that has moved on. */
export function isRedrawn(was: ObservedRow, now: ObservedRow): boolean {
  const letters = (text = '') => text.toLowerCase().replace(/\P{L}+/gu, '');
  const [here, there] = [letters(now.context), letters(was.context)];
  return (
    was.role === now.role &&
    letters(was.name) === letters(now.name) &&
    (here.includes(there) || there.includes(here))
  );
}

export function inReadingOrder(rows: readonly ObservedRow[]): ObservedRow[] {
  return rows.toSorted((a, b) => a.facts.order - b.facts.order);
}

/** The rows that pass, or all of them if none does. */
export function narrow(rows: ObservedRow[], keep: (row: ObservedRow) => boolean): ObservedRow[] {
  return rows.some(keep) ? rows.filter(keep) : rows;
}
