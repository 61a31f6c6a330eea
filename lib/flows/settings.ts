import { optionNamed } from '../language/values';
import type { FlowStep } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { hasState, inSameForm, isTickable, isTicked } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';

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

/** Whether one of the steps set this field: itself, or as an option of the list that it chose in. */
export function wasSet(field: ObservedRow, steps: readonly StepRecord[]): boolean {
  return steps.some(
    ({ row, receipt, value }) =>
      row?.idx === field.idx ||
      (field.facts.toggles && receipt.op === 'SELECT' && optionNamed(value ?? '', [field.name])),
  );
}

export function picksBox({ on, target }: FlowStep): boolean {
  return on === true && /checkbox$|^option$/.test(target?.role ?? '');
}

/** With no form to say what a commit sends, one that follows ticks may act on any ticked item. */
export function isSentAlong(box: ObservedRow, commit: ObservedRow | undefined, before: FlowStep[]) {
  const isLoose = !box.facts.form?.native && before.some(picksBox);
  return commit?.facts.form?.native ? inSameForm(box, commit) : isLoose;
}
