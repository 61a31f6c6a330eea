import { meaningOfLabel } from '../language/labels';
import { terms } from '../language/terms';
import type { Problem } from '../protocol/errors';
import type { Plan } from '../protocol/plan';
import { inModal, isRedrawn, rowsOfForm } from '../protocol/row-kinds';
import { type ControlMark, did, type StepRecord } from '../protocol/step-record';
import { problem } from '../wording/problem';
import { type Consequence, type Intent, ONLY_LOOKS } from './intent';
import { languageOf } from './labels';
import { timesPermitted } from './permits';

const ACTIVATES = new Set(['CLICK', 'DOUBLE_CLICK', 'PRESS']);
const CHOICE_ROLES = new Set(['checkbox', 'radio', 'switch', 'option']);

export function markControl(intent: Intent, { control, label }: Consequence) {
  if (!control) {
    return undefined;
  }
  const { form, rowText } = control.facts;
  const { observation } = intent;
  const rows = rowsOfForm(control, observation.rows);
  const key = JSON.stringify([
    ((form?.method === 'post' && form.action) || observation.url).replace(/[?#].*/, ''),
    inModal(control, observation),
    label,
    rows.flatMap(({ ops, name }) => (ops.includes('TYPE_TEXT') ? name : [])).sort(),
    intent.op === 'DRAG' ? intent.row?.name : undefined,
    // A form that only asks for a page may lead to the one that acts, under the same label.
    ...(control.facts.submits && form?.method === 'get' && form.action ? [form.method] : []),
  ]);
  const item = control.context === undefined ? undefined : (rowText ?? control.context);
  return { key, idx: control.idx, item };
}

/** A commit often changes the text around its own button, so that text counts only between twins. */
function isSameControl(earlier: ControlMark | undefined, now: ControlMark): boolean {
  if (earlier?.key !== now.key || earlier.item === undefined || earlier.item === now.item) {
    return earlier?.key === now.key;
  }
  const words = new Set(terms(now.item ?? ''));
  const hasOnlyGrown = terms(earlier.item).every((word) => words.has(word));
  return earlier.idx === now.idx && (now.item === undefined || hasOnlyGrown);
}

/** However harmless it looks, an act whose outcome is unknown is not made again. */
function repeatsCutOff({ op, row, value, observation }: Intent, step: StepRecord): boolean {
  const { receipt, row: was } = step;
  if (receipt.result !== 'unknown' || ONLY_LOOKS.has(op)) {
    return false;
  }
  const isSameAct =
    (op === receipt.op && (step.value === null || value === null || value === step.value)) ||
    (ACTIVATES.has(op) && ACTIVATES.has(receipt.op) && op !== receipt.op);
  if (!isSameAct || op === 'DIALOG') {
    return isSameAct && observation.dialog?.message === step.before.text;
  }
  const isGone = !observation.rows.some(({ idx }) => idx === was?.idx);
  return !row || !was || row.idx === was.idx || (isRedrawn(was, row) && isGone);
}

/** Why this activation would repeat an earlier one, if it would. */
export function findRepeat(
  intent: Intent,
  consequence: Consequence,
  steps: readonly StepRecord[],
  plan: Plan | undefined,
): Problem | undefined {
  const cutOff = steps.find((step) => repeatsCutOff(intent, step));
  if (cutOff) {
    const act = `${cutOff.receipt.op}${cutOff.row ? ` on "${cutOff.row.name}"` : ''}`;
    return problem('gate.repeat/cut-off', { act });
  }
  const mark = markControl(intent, consequence);
  if (!consequence.once || !mark) {
    return undefined;
  }
  const name = consequence.label || (consequence.control?.name ?? '');
  const touched = steps.filter((step) => step.once && step.receipt.rung !== 0);
  const inDoubt = touched.filter((step) => step.receipt.result !== 'ok');
  if (inDoubt.some((step) => step.control?.idx === mark.idx || isSameControl(step.control, mark))) {
    return problem('gate.repeat/in-doubt', { name });
  }
  const earlier = touched.filter((step) => isSameControl(step.control, mark));
  const last = earlier.at(-1);
  if (!last || consequence.kind === 'none' || hasNewInput(steps, last, intent)) {
    return undefined;
  }
  const movedOn = earlier.every((step) => step.before.digest !== intent.observation.digest);
  const lang = languageOf(consequence.control, intent.observation);
  if (movedOn && meaningOfLabel(consequence.label, lang).goesForward) {
    return undefined;
  }
  // With "all", a control that acts on the first item is used again; a form is not sent again.
  const { times = 1, every } = (plan && timesPermitted(plan, intent, consequence)) ?? {};
  const isNextItem = every && movedOn && !consequence.submits && mark.item === undefined;
  return isNextItem || earlier.length < times ? undefined : problem('gate.repeat/done', { name });
}

/** Other values make another commit. So does opening the same modal from another row. */
function hasNewInput(steps: readonly StepRecord[], last: StepRecord, intent: Intent): boolean {
  const reopened = intent.row !== undefined && inModal(intent.row, intent.observation);
  const enters = (act: StepRecord) => did(act, 'TYPE_TEXT', 'SELECT', 'UPLOAD', 'DRAG');
  const isInput = (act: StepRecord) =>
    act.receipt.result === 'ok' &&
    act.row &&
    (reopened || enters(act) || CHOICE_ROLES.has(act.row.role));
  const describe = ({ row, value }: StepRecord) =>
    JSON.stringify([row?.name, row?.facts.rowText, value]);
  const after = steps.indexOf(last) + 1;
  const known = new Set(steps.slice(0, after).filter(isInput).map(describe));
  return steps.slice(after).some((step) => isInput(step) && !known.has(describe(step)));
}
