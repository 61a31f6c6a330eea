import { standsApart } from '../language/controls';
import { begins, contains, says } from '../language/lexicon';
import { commands, savesState } from '../language/records';
import { type Plan, type Step, stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inSameForm, isInput, isSameRow } from '../protocol/row-kinds';
import { actsOf, cameWithEntry, did, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import type { Intent } from './intent';

/** Whether this act saves the form in which the plan has just changed a record, or a setting on another page. */
export function savesChange(
  plan: Plan,
  { op, row, observation }: Intent,
  steps: readonly StepRecord[],
): boolean {
  const acts = actsOf(steps);
  const since = acts.slice(acts.findLastIndex(({ once }) => once) + 1);
  const isOwed = (step: Step) =>
    step.after === 'written' && !step.target && (step.record || acts.some(({ isLook }) => isLook));
  const [only, other] = observation.rows.filter(({ name }) => begins('saveButton', name));
  // The page's one Save may stand in a bar. It is that of a `form` element only if the change enabled it.
  const savesFromBar = (field: ObservedRow) =>
    only &&
    !other &&
    isSameRow(only, row) &&
    !only.facts.form?.native &&
    !only.facts.column &&
    (!field.facts.form?.native ||
      (standsApart(only, field, observation.rows) && cameWithEntry(only, since)));
  // A dialog's buttons often stand outside its form.
  const changed = ({ row: field, isLook, before }: StepRecord) =>
    !isLook &&
    field &&
    isInput(field) &&
    (inSameForm(field, row) ||
      (savesFromBar(field) && before.url === observation.url) ||
      (before.modal !== undefined && observation.modal !== undefined));
  const saves =
    op === 'PRESS' ||
    row?.name === row?.facts.form?.submitName ||
    contains('keepsChanges', row?.name ?? '');
  return (
    saves &&
    plan.forbidden.length === 0 &&
    plan.parts.flatMap(stepsOf).some(isOwed) &&
    since.some(changed)
  );
}

/**
 * Whether this act only completes a verb of the plan: it applies the action that was just chosen for
 * the ticked rows, or says yes to the question that the verb's own control raised.
 */
export function completesVerb(
  plan: Plan,
  { op, row, observation }: Intent,
  steps: readonly StepRecord[],
): boolean {
  const acts = actsOf(steps);
  const verbs = plan.parts.flatMap(stepsOf).filter((step) => step.kind === 'do' && step.record);
  const saysVerb = (label = '') =>
    verbs.some(
      (step) => 'verb' in step && commands(label, step.verb, step.record, acts.at(-1)?.before),
    );
  const applies = (button = row, choice?: StepRecord) =>
    begins('bulkApply', button?.name ?? '') &&
    did(choice, 'SELECT') &&
    inSameForm(choice?.row, button) &&
    saysVerb(choice?.value ?? '');
  const [last, earlier] = [acts.at(-1), acts.at(-2)];
  const hasAsked =
    mainWrites(last?.traffic).every(({ status }) => status === 200) &&
    (saysVerb(last?.row?.name) || applies(last?.row, earlier));
  const saves = (step: Step) =>
    row && 'verb' in step && savesState(row, step.verb, observation.rows);
  return (
    op === 'CLICK' &&
    (applies(row, last) ||
      (hasAsked && verbs.some(saves)) ||
      (hasAsked && (begins('agrees', row?.name ?? '') || says('asksAgain', row?.name ?? ''))))
  );
}
