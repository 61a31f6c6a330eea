import { readsAs } from '../../flows/find-target';
import { clausesOf, holdsWords, usesVariable } from '../../flows/template';
import { reachedPage } from '../../goal/acts';
import { hasState, isTicked } from '../../goal/match/kinds';
import { optionFor } from '../../goal/values';
import { fillVariables } from '../../goal/variables';
import type { FlowStep } from '../../protocol/flow';
import type { ObservedRow } from '../../protocol/row';
import { soundsWrong } from '../../verify/trouble';
import type { Situation, Task } from '../decider';

/** Whether the page is as it was when the step was taught, apart from its target. */
export function isPageAsTaught(step: FlowStep, situation: Situation): boolean {
  const { dialog, modal, focused } = situation.observation;
  const { vars } = situation.task;
  // A key with no target goes to whatever has the keyboard.
  const isStrayKey = step.op === 'PRESS' && !step.target && focused !== undefined;
  return (
    (step.op === 'DIALOG') === (dialog !== undefined) &&
    (step.dialog === undefined || readsAs(step.dialog, dialog?.message, vars)) &&
    readsAs(step.modal, modal, vars) &&
    !isStrayKey &&
    !wasTurnedDown(situation)
  );
}

/** The steps that follow a commit were taught for one that succeeded. */
function wasTurnedDown({ task, observation, steps }: Situation): boolean {
  const last = steps.findLast(reachedPage);
  const ownWords = (alert: string) =>
    Object.values(task.vars).reduce((rest, value) => rest.replace(value, ' '), alert);
  return (
    last?.once === true &&
    observation.alerts.some(
      (alert) => !last.before.alerts.includes(alert) && soundsWrong(ownWords(alert)),
    )
  );
}

/** Whether the act would do to this row what it did to the taught one. */
export function isRowAsTaught({ op, on, value = '' }: FlowStep, row: ObservedRow, { vars }: Task) {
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
export function isSecretInPlace({ op, value }: FlowStep, row: ObservedRow | undefined, task: Task) {
  const secrets = task.secretNames.filter((name) => usesVariable(value, name));
  if (op === 'TYPE_TEXT' && row?.facts.secret) {
    return secrets.length > 0;
  }
  const clauses = clausesOf(task.goal);
  return secrets.every((name) =>
    clauses.some((clause) => usesVariable(clause, name) && holdsWords(clause, row?.name ?? '')),
  );
}
