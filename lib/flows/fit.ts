import { meaningOfMessage } from '../language/messages';
import { holdsWords, piecesOf, usesVariable } from '../language/template';
import { optionNamed } from '../language/values';
import { fillVariables } from '../language/variables';
import type { Effect } from '../protocol/effects';
import type { FlowStep, FlowTarget } from '../protocol/flow';
import { type Plan, stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isTickable, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { did, type StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { findElement, readsAs } from '../resolve/find-element';
import { findRecorded, readsLike } from '../resolve/find-recorded';
import { speaksOfSecret } from './secrets';
import { isSentAlong, picksBox, settingOf, wasSet } from './settings';

/** The run so far, and its page. */
type Standing = { task: Task; plan: Plan; page: Observation; acts: readonly StepRecord[] };

/** The other effects come and go with timing and with the values. */
const TELLING: Effect[] = ['navigation', 'tab', 'dialog', 'download'];

const finderOf = (step: FlowStep) => (step.by_hand ? findRecorded : findElement);

/** Whether an act for a recorded step did what it did then. Any act does for another step. */
export function wentAsRecorded({ receipt: { result, effects } }: StepRecord, step?: FlowStep) {
  const isSame = (each: Effect) => effects.includes(each) === step?.effects.includes(each);
  // Of a person's deed, the effects are not known. The next step finds its control, or does not.
  return !step || step.by_hand || (result === 'ok' && TELLING.every(isSame));
}

/** Whether an act that someone else chose is this recorded one. */
export function isRecordedAct(act: StepRecord, step: FlowStep, { vars }: Task): boolean {
  const page = { text: act.before.text, rows: act.row ? [act.row] : [] };
  const isValue = !step.value || fillVariables(step.value, vars) === act.value;
  return (
    did(act, step.op) && isValue && (!step.target || !!finderOf(step)(step.target, page, vars))
  );
}

/** The rows that a recorded step acts on. Undefined if it does not fit this page. */
export function rowsForRecorded(step: FlowStep, standing: Standing) {
  const { task, plan, page } = standing;
  const find = (element?: FlowTarget) => element && finderOf(step)(element, page, task.vars);
  const [row, onto] = [find(step.target), find(step.onto)];
  // A file is not trusted with where a secret goes, and no flow with a field that has changed kind.
  const mayPlaceSecret = plan.recordedHere && !row?.facts.secret;
  const fits =
    (!step.target || (row && (step.by_hand || isRowAsTaught(step, row, task)))) &&
    (!step.onto || onto) &&
    (step.by_hand ? isAskedAsRecorded : isPageAsTaught)(step, standing) &&
    hasGivenSettings(step, row, standing) &&
    (mayPlaceSecret || isSecretInPlace(step, row, task));
  return fits ? { row, onto } : undefined;
}

/** An alert tells of each record in other words, and is only closed. */
function isAskedAsRecorded({ op, dialog: taught = '' }: FlowStep, { page, task }: Standing) {
  const { dialog } = page;
  const isSame = [readsAs, readsLike].some((reads) =>
    reads(taught, dialog?.message ?? '', task.vars),
  );
  return dialog ? op === 'DIALOG' && (isSame || dialog.type === 'alert') : op !== 'DIALOG';
}

/** Whether the page is as it was when the step was taught, apart from its target. */
function isPageAsTaught(step: FlowStep, { page, acts, task: { vars } }: Standing): boolean {
  const { dialog, modal, focused, alerts } = page;
  // A key with no target goes to whatever has the keyboard.
  const isStrayKey = step.op === 'PRESS' && !step.target && focused !== undefined;
  const isDialog = step.dialog === undefined || readsAs(step.dialog, dialog?.message, vars);
  // The steps that follow a commit were taught for one that succeeded.
  const last = acts.at(-1);
  const ownWords = (alert: string) =>
    Object.values(vars).reduce((rest, value) => rest.replace(value, ' '), alert);
  const raised = last?.once ? alerts.filter((alert) => !last.before.alerts.includes(alert)) : [];
  const wasTurnedDown = raised.some((alert) => meaningOfMessage(ownWords(alert)).fails);
  const isAsked = (step.op === 'DIALOG') === (dialog !== undefined) && isDialog;
  return isAsked && readsAs(step.modal, modal, vars) && !isStrayKey && !wasTurnedDown;
}

/** Whether what a commit sends along, with no step of its own, is as it was when it was taught. */
function hasGivenSettings(step: FlowStep, target: ObservedRow | undefined, standing: Standing) {
  const { task, plan, page, acts } = standing;
  const { given } = step;
  if (!given) {
    return true;
  }
  const reads = (template: string | undefined, shown: string) =>
    readsAs(template, shown, task.vars);
  const naming = (some: FlowStep[], name: string) =>
    some.filter((each) => reads(each.target?.name, name)).length;
  const taught = plan.parts.flatMap(stepsOf).flatMap(({ recorded }) => recorded ?? []);
  const picks = taught.slice(0, taught.indexOf(step)).filter(picksBox);
  const untickedLater = taught.slice(taught.indexOf(step)).filter(({ on }) => on === false);
  const untouched = page.rows.filter((row) => !wasSet(row, acts));
  const isStillSet = given.every(({ name, state }) => {
    const named = untouched.filter((row) => reads(name, row.name));
    // Another value may pick a box that was left alone then.
    const isPicked = state === 'false' && named.some((row) => naming(picks, row.name) > 0);
    return named.length === 0 || isPicked || named.some((row) => reads(state, settingOf(row)));
  });
  const boxes = untouched.filter((row) => isTickable(row) && isTicked(row));
  const ticked = boxes.filter((row) => isSentAlong(row, target, picks));
  const isExpected = ({ name }: ObservedRow) => {
    const clicks = acts.filter(({ row }) => row?.name === name && !isTicked(row));
    const foundTicked = Math.max(0, naming(picks, name) - clicks.length);
    const taughtTicked = given.filter((each) => each.state === 'true' && reads(each.name, name));
    const most = taughtTicked.length + foundTicked + naming(untickedLater, name);
    return ticked.filter((twin) => twin.name === name).length <= most;
  };
  return isStillSet && ticked.every(isExpected);
}

/** Whether the act would do to this row what it did to the taught one. */
function isRowAsTaught({ op, on, value = '' }: FlowStep, row: ObservedRow, { vars }: Task) {
  const text = fillVariables(value, vars);
  // SELECT settles for part of a label, so with "Red" gone it would take "Red wine".
  const holdsText = (label: string) => label.toLowerCase().includes(text.toLowerCase());
  if (op === 'SELECT' && row.options?.some(holdsText)) {
    return optionNamed(text, row.options) !== undefined;
  }
  // With no `on`, the step does not say whether its click made this choice or took it back.
  const mayUndo = op === 'CLICK' && row.facts.toggles && isTicked(row);
  return on === undefined ? !mayUndo : !hasState(row, 'mixed');
}

/** A secret goes into a field that hides it, or one that the goal names beside it. */
function isSecretInPlace(
  { op, value, by_hand }: FlowStep,
  row: ObservedRow | undefined,
  task: Task,
) {
  const secrets = task.secretNames.filter((name) => usesVariable(value, name));
  // The goal of a recorded flow only repeats its steps, so it vouches for nothing.
  if (by_hand !== undefined) {
    return secrets.length === 0 || !!row?.facts.secret || speaksOfSecret(row?.name ?? '');
  }
  if (op === 'TYPE_TEXT' && row?.facts.secret) {
    return secrets.length > 0;
  }
  const clauses = piecesOf(task.goal);
  return secrets.every((name) =>
    clauses.some((clause) => usesVariable(clause, name) && holdsWords(clause, row?.name ?? '')),
  );
}
