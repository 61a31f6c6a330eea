import type { ObservedRow, RowState } from './row';

export function hasState(row: ObservedRow, ...states: RowState[]): boolean {
  return states.some((state) => row.state?.includes(state));
}

export function isTickable(row: ObservedRow): boolean {
  return row.facts.toggles ?? /^(?:menuitem)?(?:checkbox|switch|radio)$/.test(row.role);
}

export function isTicked(row: ObservedRow): boolean {
  const isSelected = row.facts.toggles === true && hasState(row, 'selected');
  return isSelected || hasState(row, 'checked', 'pressed');
}

export function isSlider({ role, facts }: ObservedRow): boolean {
  return role === 'slider' || /\bslider\b.*\b(?:handle|thumb|knob)\b/.test(facts.hints ?? '');
}

export function isTextField(row: ObservedRow): boolean {
  return !isSlider(row) && (row.ops.includes('TYPE_TEXT') || row.role === 'textbox');
}

export function isList(row: ObservedRow): boolean {
  return row.ops.includes('SELECT');
}

/** It shows only a picture, and a tooltip may give its real name. */
export function isBareIcon({ role, name, facts }: ObservedRow): boolean {
  return name === facts.icon || (name === '' && !facts.text && /^(?:button|link)$/.test(role));
}

/** It holds a value. */
export function isField(row: ObservedRow): boolean {
  return isTextField(row) || isList(row) || isSlider(row);
}

/** A field or a box: what a form sends. */
export const isInput = (row: ObservedRow) => isField(row) || isTickable(row);

/** Two rows that are in no form count as being in the same one. */
export function inSameForm(one?: ObservedRow, other?: ObservedRow): boolean {
  return one?.facts.form?.id === other?.facts.form?.id;
}

export function inSameGroup(one: ObservedRow, other?: ObservedRow): boolean {
  return inSameForm(one, other) && one.facts.group === other?.facts.group;
}

export function rowsOfForm(row: ObservedRow, rows: readonly ObservedRow[] = []): ObservedRow[] {
  return row.facts.form ? rows.filter((other) => inSameForm(row, other)) : [];
}

export function inModal(row: ObservedRow | undefined, { modal }: { modal?: string }): boolean {
  return modal !== undefined || row?.facts.region?.endsWith('dialog') === true;
}

/** A row keeps its number for as long as its element stays on the page with the same name. */
export function isSameRow(one: ObservedRow | undefined, other: ObservedRow | undefined): boolean {
  return one !== undefined && one.idx === other?.idx && one.name === other.name;
}

/** A page may draw a control anew, with a counter in it or beside it that has moved on. */
export function isRedrawn(was: ObservedRow, now: ObservedRow): boolean {
  const letters = (text = '') => text.toLowerCase().replace(/\P{L}+/gu, '');
  const [here, there] = [letters(now.context), letters(was.context)];
  const isNamesake = was.role === now.role && letters(was.name) === letters(now.name);
  return isNamesake && (here.includes(there) || there.includes(here));
}

export function inReadingOrder(rows: readonly ObservedRow[]): ObservedRow[] {
  return rows.toSorted((a, b) => a.facts.order - b.facts.order);
}
