import { meaningOfMessage } from '../language/messages';
import { holdsWords, piecesOf, usesVariable } from '../language/template';
import { optionFor } from '../language/values';
import { fillVariables } from '../language/variables';
import type { Effect } from '../protocol/effects';
import type { FlowStep } from '../protocol/flow';
import type { Plan, Step } from '../protocol/plan';
import { stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import { reachedPage } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { findElement, readsAs } from '../resolve/find-element';
import { hasGivenSettings } from './given-settings';

/** The run so far, and its page. */
export interface Standing {
  task: Task;
  observation: Observation;
  steps: readonly StepRecord[];
}

/** The other effects come and go with timing and with the values. */
const TELLING: Effect[] = ['navigation', 'tab', 'dialog', 'download'];

/** Whether an act for a recorded step did what it did then. Any act does for another step. */
export function wentAsRecorded({ receipt }: StepRecord, step: Step): boolean {
  const effects = step.kind === 'press' ? step.recorded?.effects : undefined;
  return (
    !effects ||
    (receipt.result === 'ok' &&
      TELLING.every((each) => receipt.effects.includes(each) === effects.includes(each)))
  );
}

/** The rows that a recorded step acts on. Undefined if it does not fit this page. */
export function rowsForRecorded(step: FlowStep, plan: Plan, standing: Standing) {
  const { task, observation } = standing;
  const [row, onto] = [step.target, step.onto].map(
    (element) => element && findElement(element, observation, task.vars),
  );
  const taught = plan.parts
    .flatMap(stepsOf)
    .flatMap((each) => (each.kind === 'press' ? (each.recorded ?? []) : []));
  // A file is not trusted with where a secret goes, and no flow with a field that has changed kind.
  const mayPlaceSecret = plan.recordedHere && !row?.facts.secret;
  const fits =
    (!step.target || (row && isRowAsTaught(step, row, task))) &&
    (!step.onto || onto) &&
    isPageAsTaught(step, standing) &&
    hasGivenSettings(step, row, taught, standing) &&
    (mayPlaceSecret || isSecretInPlace(step, row, task));
  return fits ? { row, onto } : undefined;
}

/** Whether the page is as it was when the step was taught, apart from its target. */
function isPageAsTaught(step: FlowStep, standing: Standing): boolean {
  const { dialog, modal, focused } = standing.observation;
  const { vars } = standing.task;
  // A key with no target goes to whatever has the keyboard.
  const isStrayKey = step.op === 'PRESS' && !step.target && focused !== undefined;
  return (
    (step.op === 'DIALOG') === (dialog !== undefined) &&
    (step.dialog === undefined || readsAs(step.dialog, dialog?.message, vars)) &&
    readsAs(step.modal, modal, vars) &&
    !isStrayKey &&
    !wasTurnedDown(standing)
  );
}

/** The steps that follow a commit were taught for one that succeeded. */
function wasTurnedDown({ task, observation, steps }: Standing): boolean {
  const last = steps.findLast(reachedPage);
  const ownWords = (alert: string) =>
    Object.values(task.vars).reduce((rest, value) => rest.replace(value, ' '), alert);
  return (
    last?.once === true &&
    observation.alerts.some(
      (alert) => !last.before.alerts.includes(alert) && meaningOfMessage(ownWords(alert)).fails,
    )
  );
}

/** Whether the act would do to this row what it did to the taught one. */
function isRowAsTaught({ op, on, value = '' }: FlowStep, row: ObservedRow, { vars }: Task) {
  // SELECT settles for part of a label, so with "Red" gone it would take "Red wine".
  if (op === 'SELECT' && row.options?.some((label) => holds(label, fillVariables(value, vars)))) {
    return optionFor(fillVariables(value, vars), row.options) !== undefined;
  }
  if (on === undefined) {
    // The step does not say whether its click made this choice or took it back.
    return !(op === 'CLICK' && row.facts.toggles && isTicked(row));
  }
  return !hasState(row, 'mixed');
}

function holds(label: string, part: string): boolean {
  return label.toLowerCase().includes(part.toLowerCase());
}

/** A secret goes into a field that hides it, or one that the goal names beside it. */
function isSecretInPlace({ op, value }: FlowStep, row: ObservedRow | undefined, task: Task) {
  const secrets = task.secretNames.filter((name) => usesVariable(value, name));
  if (op === 'TYPE_TEXT' && row?.facts.secret) {
    return secrets.length > 0;
  }
  const clauses = piecesOf(task.goal);
  return secrets.every((name) =>
    clauses.some((clause) => usesVariable(clause, name) && holdsWords(clause, row?.name ?? '')),
  );
}
