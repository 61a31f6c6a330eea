import { textOf } from '../language/tokens';
import { fileFor, holds } from '../language/values';
import { fillVariables } from '../language/variables';
import type { DoStep, OpenStep, PressStep, SetStep, Step, Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isTextField, isTicked } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { findBoxes } from './find-boxes';
import { findControl, modalAnswers, submitScore } from './find-control';
import { findElement } from './find-element';
import { findSettings } from './find-setting';
import { matchRow } from './match-row';
import { phraseOf, withoutPosition } from './phrase';

/** A position says nothing of one row, unless it is part of the label: "First name". */
function readFor(row: ObservedRow, verbFirst = false) {
  return (target: Target) => {
    const phrase = phraseOf(target);
    return matchRow(phrase, row, verbFirst)?.ordinal === undefined
      ? phrase
      : withoutPosition(phrase);
  };
}

function names(target: Target | undefined, row: ObservedRow | undefined): boolean {
  return !target || (row !== undefined && matchRow(phraseOf(target), row) !== undefined);
}

function servesSet(
  { receipt: { op }, row, value, before }: StepRecord,
  step: SetStep,
  task: Task,
): boolean {
  if (!row || step.by === 'uploading') {
    return (
      step.by === 'uploading' &&
      op === 'UPLOAD' &&
      value === fileFor(textOf(step.file.words), task.files) &&
      names(step.target, row)
    );
  }
  if (step.by === 'ticking') {
    const boxes = findBoxes(
      { ...step, except: [], inTheirGroup: false },
      readFor(row)(step.target),
      [row],
    );
    return (op === 'CLICK' || op === 'PRESS') && boxes?.on === !isTicked(row);
  }
  return findSettings(step, { rows: [row], text: before.text }, readFor(row)).some((setting) =>
    setting.on === undefined
      ? (op === 'TYPE_TEXT' || op === 'SELECT') &&
        !setting.value.shape &&
        [setting.text, setting.or ?? setting.text].some((text) => holds(row, value ?? '', text))
      : op === 'CLICK' && isTicked(row) !== setting.on,
  );
}

function servesControl(
  { receipt: { op }, row, value }: StepRecord,
  step: DoStep | OpenStep | PressStep,
): boolean {
  const isEnter = op === 'PRESS' && value === 'Enter';
  if (!row || !step.target) {
    const sends =
      row &&
      'verb' in step &&
      (isEnter ? isTextField(row) : op === 'CLICK' && submitScore(step, row, row) > 0);
    return sends === true;
  }
  // Enter in a field stands for its form's button.
  const name = isEnter && isTextField(row) ? row.facts.form?.submitName : undefined;
  const pressed = name
    ? {
        ...row,
        role: 'button',
        name,
        ops: [],
        facts: { ...row.facts, placeholder: undefined, hints: undefined },
      }
    : row;
  const wanted =
    step.kind === 'press'
      ? [step.op]
      : step.kind === 'open'
        ? ['CLICK', step.state ? 'HOVER' : 'DOUBLE_CLICK']
        : ['CLICK'];
  const isOp =
    wanted.includes(op) || (wanted.includes('CLICK') && isEnter && !isTextField(pressed));
  return (
    isOp &&
    findControl(step, readFor(pressed, step.kind === 'do')(step.target), [pressed]) !== undefined
  );
}

/** Whether an act was aimed at what the step asks for. It says nothing of how the act went. */
export function serves(act: StepRecord, step: Step, task: Task): boolean {
  const { receipt, row, value, before } = act;
  if (step.kind === 'set') {
    return servesSet(act, step, task);
  }
  if (step.kind === 'go' || step.kind === 'find' || step.kind === 'read') {
    return step.kind === 'go' && receipt.op === step.op;
  }
  if (step.kind !== 'press') {
    return servesControl(act, step);
  }
  const wanted = step.value && textOf(step.value.words);
  const element = step.target?.element;
  if (step.recorded) {
    const rows = [
      ...(row ? [row] : []),
      ...(before.fields ?? []).filter(({ idx }) => idx !== row?.idx),
    ];
    return (
      receipt.op === step.op &&
      (!element || findElement(element, { ...before, rows }, task.vars) === row) &&
      (wanted === undefined || value === fillVariables(wanted, task.vars))
    );
  }
  if (step.op === 'DIALOG' && receipt.op === 'CLICK' && row) {
    return modalAnswers(wanted !== 'dismiss', { rows: [row], modal: before.modal }).length > 0;
  }
  if (step.op === 'DIALOG' || step.op === 'PRESS' || step.op === 'DRAG') {
    const isValue =
      wanted === undefined ||
      value?.toLowerCase() === wanted.toLowerCase() ||
      value?.startsWith(`${wanted}:`);
    return (
      receipt.op === step.op &&
      isValue === true &&
      names(step.target, row) &&
      names(step.onto, act.dropOn)
    );
  }
  return servesControl(act, step);
}
