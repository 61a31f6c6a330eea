import { rowsForRecorded } from '../../flows/fit';
import { isOn } from '../../flows/settings';
import { inFieldFormat } from '../../language/dates';
import { optionNamed } from '../../language/values';
import { fillVariables } from '../../language/variables';
import type { FlowStep } from '../../protocol/flow';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isTicked } from '../../protocol/row-kinds';
import { did } from '../../protocol/step-record';
import { findRecorded } from '../../resolve/find-recorded';
import { setDay } from './calendar';
import { doubt, finish, MET, type Move, prepare, type Scene } from './move';

/** Each lasts until the page changes, or about a second. */
const MOST_WAITS = 5;

const UNFIT = doubt('low_confidence', 'run.blocked/flow-unfit');

/** A recorded act is made once, on a page that is as it was then. Nothing is looked for. */
export function replay(recorded: FlowStep, scene: Scene): Move {
  if (recorded.by_hand) {
    return replayShown(recorded, scene);
  }
  const found = scene.tried.length === 0 && rowsForRecorded(recorded, scene);
  return found ? make(recorded, found, scene) : UNFIT;
}

function make(
  { op, on, value, by_hand }: FlowStep,
  { row, onto }: Partial<Record<'row' | 'onto', ObservedRow>>,
  { task }: Scene,
) {
  // A button or a plain element shows that it is a toggle only once it is on.
  const isSo =
    row && (on === undefined ? op === 'CLICK' && isTicked(row) && !by_hand : !!isOn(row) === on);
  const filled = onto ? String(onto.idx) : value && fillVariables(value, task.vars);
  return isSo ? MET : finish(op, row, filled);
}

/** A person waited for each page without thinking, and their values were not this run's. */
function replayShown(step: FlowStep, scene: Scene): Move {
  const { task, page, tried } = scene;
  const text = fillVariables(step.value ?? '', task.vars);
  if (isNeedless(step, text, scene)) {
    return MET;
  }
  if (step.op === 'BACK' && step.value) {
    return tried.length < MOST_WAITS ? prepare('BACK') : UNFIT;
  }
  const found = rowsForRecorded(step, scene);
  const { row } = found ?? {};
  const isPicked = row && step.op === 'TYPE_TEXT' && hasState(row, 'readonly');
  const dated = isPicked && setDay(row, text, scene);
  if (dated) {
    return dated;
  }
  if (tried.some((act) => !did(act, 'WAIT')) || (step.op.endsWith('CLICK') && !step.target)) {
    return UNFIT;
  }
  if (!found || (row && hasState(row, 'disabled'))) {
    const mayCome = tried.length < MOST_WAITS && !page.dialog;
    const name = fillVariables(step.target?.near?.[0] ?? step.target?.name ?? '', task.vars);
    const missing = doubt('low_confidence', 'run.blocked/flow-target-missing', { name });
    return mayCome ? prepare('WAIT') : found || page.dialog || !step.target ? UNFIT : missing;
  }
  return row && /^(?:TYPE_TEXT|SELECT)$/.test(step.op)
    ? enter(step, row, text)
    : make(step, found, scene);
}

function isNeedless(
  { op, target, value, on }: FlowStep,
  text: string,
  { page, task, plan, tried }: Scene,
): boolean {
  const steps = plan.parts.flatMap(({ readings }) => readings[0]?.[0]?.recorded ?? []);
  const next = steps[steps.findIndex((each) => each.target === target) + 1]?.target;
  const isBlankChoice =
    on === true && fillVariables(target?.name ?? '', task.vars) === '' && target?.name !== '';
  return (
    (/^(?:SELECT|UPLOAD)$/.test(op) && text === '') ||
    isBlankChoice ||
    (op === 'BACK' &&
      !!value &&
      (tried.at(-1)?.receipt.effects.includes('tab') || new URL(page.url).pathname === value)) ||
    (op === 'HOVER' && !!next && !!findRecorded(next, page, task.vars))
  );
}

/** An import does not say whether its field is a list. */
function enter({ op }: FlowStep, row: ObservedRow, text: string): Move {
  const isList = op === 'SELECT' || row.facts.tag === 'select';
  const { options } = row;
  const option = optionNamed(text, options);
  // SELECT settles for part of a label, so with "Red" gone it would take "Red wine".
  const isPart =
    !option && options?.some((each) => each.toLowerCase().startsWith(`${text.toLowerCase()} `));
  if (isList && isPart) {
    return doubt('blocked', 'run.blocked/flow-no-option', { value: text, name: row.name });
  }
  const wanted = isList ? (option ?? text) : inFieldFormat(text, row);
  const isHeld =
    row.value === wanted && !row.facts.secret && !(isList && row.ops.includes('TYPE_TEXT'));
  return isHeld || (isList && text === '')
    ? MET
    : finish(isList ? 'SELECT' : 'TYPE_TEXT', row, wanted);
}
