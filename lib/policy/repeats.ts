import type { ControlMark, StepRecord } from '../protocol/step-record';
import { type Consequence, type Intent, ONLY_LOOKS } from './intent';
import { anywhere, literal, normalise } from './phrases';
import { inModal, rowsOfForm } from './surroundings';
import { GOES_FORWARD } from './vocabulary';

const INPUT_OPS = new Set(['TYPE_TEXT', 'SELECT', 'UPLOAD', 'DRAG']);
const ACTIVATES = new Set(['CLICK', 'DOUBLE_CLICK', 'PRESS']);
const CHOICE_ROLES = new Set(['checkbox', 'radio', 'switch', 'option']);
const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const CHINESE_NUMBERS = '零一两三四五六七八九十';
const EVERY = anywhere('all|each|every|until|所有|全部|每');

export function markControl(
  intent: Intent,
  { control, label }: Consequence,
): ControlMark | undefined {
  if (!control) {
    return undefined;
  }
  const { form, rowText } = control.facts;
  const { observation } = intent;
  const fields = rowsOfForm(control, observation).filter((row) => row.ops.includes('TYPE_TEXT'));
  const key = JSON.stringify([
    ((form?.method === 'post' && form.action) || observation.url).replace(/[?#].*/, ''),
    inModal(control, observation),
    label,
    fields.map((field) => field.name).sort(),
    intent.op === 'DRAG' ? intent.row?.name : undefined,
  ]);
  return {
    key,
    idx: control.idx,
    item: control.context === undefined ? undefined : (rowText ?? control.context),
  };
}

/** A commit often changes the text around its own button, so that text counts only between twins. */
function isSameControl(earlier: ControlMark | undefined, now: ControlMark): boolean {
  if (earlier?.key !== now.key) {
    return false;
  }
  if (earlier.item === undefined || earlier.item === now.item) {
    return true;
  }
  const words = new Set(normalise(now.item ?? '').split(' '));
  const hasOnlyGrown = normalise(earlier.item)
    .split(' ')
    .every((word) => words.has(word));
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
  if (!row || !was || row.idx === was.idx) {
    return true;
  }
  // The page may have drawn the control anew, with a counter in it or beside it that has moved on.
  const words = (text = '') => normalise(text).replace(/\d+/g, '');
  const [here, there] = [words(row.context), words(was.context)];
  const isStillThere = observation.rows.some(({ idx }) => idx === was.idx);
  return (
    !isStillThere &&
    row.role === was.role &&
    words(row.name) === words(was.name) &&
    (here.includes(there) || there.includes(here))
  );
}

/** Why this activation would repeat an earlier one, if it would. */
export function findRepeat(
  intent: Intent,
  consequence: Consequence,
  steps: readonly StepRecord[],
  goal: string,
): string | undefined {
  const cutOff = steps.find((step) => repeatsCutOff(intent, step));
  if (cutOff) {
    const act = `${cutOff.receipt.op}${cutOff.row ? ` on "${cutOff.row.name}"` : ''}`;
    return `${act} was cut off, and whether that took effect is not known. Check the page before trying it again.`;
  }
  const mark = markControl(intent, consequence);
  if (!consequence.once || !mark) {
    return undefined;
  }
  const name = `"${consequence.label || consequence.control?.name}"`;
  const touched = steps.filter((step) => step.once && step.receipt.rung !== 0);
  const inDoubt = touched.filter((step) => step.receipt.result !== 'ok');
  if (inDoubt.some((step) => step.control?.idx === mark.idx || isSameControl(step.control, mark))) {
    return `${name} was activated before, and whether that took effect is not known. Check the page before trying it again.`;
  }
  const earlier = touched.filter((step) => isSameControl(step.control, mark));
  const last = earlier.at(-1);
  if (!last || consequence.kind === 'none' || hasNewInput(steps, last, intent)) {
    return undefined;
  }
  const movedOn = earlier.every((step) => step.before.digest !== intent.observation.digest);
  if (movedOn && GOES_FORWARD.test(normalise(consequence.label))) {
    return undefined;
  }
  // With "all", a control that acts on the first item is used again; a form is not sent again.
  const isNextOfAll = movedOn && !consequence.submits && EVERY.test(normalise(goal));
  if (isNextOfAll || earlier.length < timesAsked(goal, consequence.label)) {
    return undefined;
  }
  return `${name} has already taken effect, and the goal does not ask for it again.`;
}

/** Other values make another commit. So does opening the same modal from another row. */
function hasNewInput(steps: readonly StepRecord[], last: StepRecord, intent: Intent): boolean {
  const reopened = intent.row !== undefined && inModal(intent.row, intent.observation);
  const isInput = ({ receipt, row }: StepRecord) =>
    receipt.result === 'ok' &&
    row !== undefined &&
    (reopened || INPUT_OPS.has(receipt.op) || CHOICE_ROLES.has(row.role));
  const describe = ({ row, value }: StepRecord) =>
    JSON.stringify([row?.name, row?.facts.rowText, value]);
  const after = steps.indexOf(last) + 1;
  const known = new Set(steps.slice(0, after).filter(isInput).map(describe));
  return steps.slice(after).some((step) => isInput(step) && !known.has(describe(step)));
}

function timesAsked(goal: string, label: string): number {
  const words = normalise(
    goal.replace(/"[^"]*"|“[^”]*”/g, (quote) =>
      normalise(quote) === normalise(label) ? quote : ' ',
    ),
  );
  const [, count = ''] = /(\d+|[a-z]+|\p{sc=Han}) ?(?:times\b|次|遍)/u.exec(words) ?? [];
  const clicks = anywhere(`(?:click|press|hit|tap|点击) ?(?:on )?(?:the )?${literal(label)}`);
  return Math.max(
    Number(count) || NUMBER_WORDS.indexOf(count),
    CHINESE_NUMBERS.indexOf(count),
    anywhere('twice|again|once more|再次|再一次').test(words) ? 2 : 1,
    words.split(clicks).length - 1,
  );
}
