/** Filling a plain field changes nothing else, so the glance after it need not describe the rest again. */
import { labelsOf } from '../dom/tree';
import type { Described } from './describe';
import { formFactsOf } from './forms';
import type { Control, Place } from './place';
import { isInput } from './roles';
import { toggleState } from './states';
import type { Survey } from './survey';

type Rows = Map<Element, Omit<Described, 'control'> & { state: string }>;

const VALUED = 'input:not([type=checkbox], [type=radio]), select, textarea';

const rowsBySurvey = new WeakMap<Survey, Rows>();

/** The two surveys found the same elements in the same boxes, with the same text. */
function showsTheSame(before: Survey, now: Survey): boolean {
  const isInPlace = ({ element, appearance: { box, visible } }: Place) => {
    const old = before.places.get(element)?.appearance;
    const sides = ['left', 'top', 'right', 'bottom'] as const;
    return old?.visible === visible && sides.every((side) => old.box[side] === box[side]);
  };
  return (
    before.places.size === now.places.size &&
    before.pieces.join('') === now.pieces.join('') &&
    [...now.places.values()].every(isInPlace)
  );
}

/** Lets a glance use the rows of the survey before it. No markup may have changed between them. */
export function offerRows(before: Survey, now: Survey): void {
  const rows = rowsBySurvey.get(before);
  if (rows && showsTheSame(before, now)) {
    rowsBySurvey.set(now, rows);
  }
}

/** All that can change in a row with no change of markup, or nothing if that is more than a tick. */
function stateOf({ element, role }: Control): string | undefined {
  // A name can take in the value of another field.
  if (element.hasAttribute('aria-labelledby')) {
    return undefined;
  }
  if (isInput(element, 'checkbox', 'radio')) {
    return labelsOf(element).some((label) => label.querySelector(VALUED))
      ? undefined
      : `${role} ${toggleState(element)} ${element.matches(':user-invalid')}`;
  }
  return element.matches('a, button') && /^(?:link|button)$/.test(role) ? role : undefined;
}

export function keepingRows(survey: Survey, describe: (control: Control) => Described) {
  const rows: Rows = rowsBySurvey.get(survey) ?? new Map();
  rowsBySurvey.set(survey, rows);
  return (control: Control): Described => {
    const { element } = control;
    const state = stateOf(control);
    if (state === undefined) {
      return describe(control);
    }
    const known = rows.get(element);
    const { row, around } = known?.state === state ? known : describe(control);
    rows.set(element, { row, around, state });
    // The snapshot writes on its copy. A form gains a secret when one is typed into it.
    const facts = { ...row.facts, form: formFactsOf(element, survey) };
    return { control, around, row: { ...row, facts } };
  };
}
