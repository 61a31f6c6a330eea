import { hasState, isTickable, isTicked } from '../goal/match/kinds';
import type { ObservedRow } from '../protocol/row';

/** Undefined for a control that shows no state. */
export function isOn(row: ObservedRow): boolean | undefined {
  if (isTickable(row) || isTicked(row)) {
    return isTicked(row);
  }
  // A list that is open may still need its click, so only a button's state is kept.
  const isDisclosure = row.role === 'button' && hasState(row, 'expanded', 'collapsed');
  return isDisclosure ? hasState(row, 'expanded') : undefined;
}

export function settingOf(row: ObservedRow): string {
  return isTickable(row) ? String(isTicked(row)) : row.value;
}
