import type { Action, ClickAction } from '../goal/action';
import { actsOf } from '../goal/acts';
import { answerByClick } from '../goal/match/dialogs';
import { hasState, isField } from '../goal/match/kinds';
import { pagedResult } from '../goal/match/paging';
import { findClicked, isAlreadyAt } from '../goal/match/targets';
import { isShown } from '../goal/mentions';
import { squeeze } from '../goal/words';
import type { StepRecord } from '../protocol/step-record';
import { type Audit, type Evidence, hadEffect } from './evidence';

/** The row that was clicked fits the words, but another that is still there may fit them better. */
export function isRightRow(
  step: StepRecord,
  action: ClickAction,
  { observation, steps }: Evidence,
): boolean {
  const { row } = step;
  const isStill =
    step.before.url === observation.url &&
    observation.rows.some((each) => each.idx === row?.idx && each.name === row.name);
  if (!row || !isStill || step.receipt.op === 'PRESS' || step.before.modal !== observation.modal) {
    return true;
  }
  // Rows that the run itself brought up were no choice at the time.
  const shownThen = squeeze(step.before.text);
  const known = observation.rows.filter(
    (each) => each.idx === row.idx || shownThen.includes(each.facts.rowText ?? each.name),
  );
  const best = findClicked(
    action,
    known.map((each) => (each.idx === row.idx ? row : each)),
  );
  const earlier = actsOf(steps.slice(0, steps.indexOf(step)));
  const result = best ? undefined : pagedResult(action.target, observation.rows, earlier);
  if (result) {
    return result.row?.idx === row.idx;
  }
  return (
    !best ||
    best.rows.some(
      (each) =>
        each.idx === row.idx ||
        (each.facts.href !== undefined && each.facts.href === row.facts.href),
    )
  );
}

export function wasSeen(
  step: StepRecord,
  action: Action,
  { observation, steps }: Evidence,
): boolean {
  const { row, receipt } = step;
  if (hadEffect(step) || (receipt.result === 'ok' && /^(?:DIALOG|UPLOAD|BACK)$/.test(receipt.op))) {
    return true;
  }
  const isFocusing = action.kind === 'click' && row !== undefined && isField(row);
  const wasSo =
    action.kind === 'click' && row !== undefined && row.role === 'tab' && hasState(row, 'selected');
  const isPassing =
    action.kind === 'scroll' ||
    (action.kind === 'press' && action.key === 'Tab') ||
    // A menu that a style sheet opens changes nothing in the document.
    (receipt.op === 'HOVER' && (receipt.result === 'ok' || step !== actsOf(steps).at(-1)));
  return (
    receipt.result !== 'unknown' &&
    (wasSo ||
      isPassing ||
      (isFocusing &&
        (receipt.result === 'ok' ||
          observation.focused === row.idx ||
          step !== actsOf(steps).at(-1))))
  );
}

/** The actions that ask for a condition of the page, which may hold with no step. */
export function holdsAlready(action: Action, { evidence, acts }: Audit): boolean {
  const { observation, task, text } = evidence;
  if (action.kind === 'wait') {
    const texts = action.gone ? [text.all] : [text.all, ...acts.map((step) => step.before.text)];
    return (
      action.text === undefined ||
      texts.some((each) =>
        isShown(action.text ?? '', { rows: observation.rows, text: each }, task.goal),
      ) !== (action.gone ?? false)
    );
  }
  if (action.kind === 'scroll') {
    return !action.target && !observation.canScroll[action.op === 'SCROLL_UP' ? 'up' : 'down'];
  }
  if (action.kind !== 'click' || !action.manner) {
    return action.kind === 'reach';
  }
  const rows = findClicked(action, observation.rows)?.rows ?? [];
  const states = {
    expand: ['expanded'],
    collapse: ['collapsed'],
    place: ['expanded', 'selected', 'current'],
    verb: [],
    focus: [],
  } as const;
  const wanted = states[action.manner];
  return (
    (rows.length > 0 && rows.every((row) => hasState(row, ...wanted))) ||
    (action.manner === 'place' && isAlreadyAt(action.target, observation))
  );
}

export function answersDialog({ receipt, value }: StepRecord, action: Action): boolean {
  const answer = value?.startsWith('accept') ? 'accept' : 'dismiss';
  return receipt.op === 'DIALOG' && answerByClick(action) === answer;
}
