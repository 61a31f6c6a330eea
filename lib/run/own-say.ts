import type { Action } from '../goal/action';
import { actsOf } from '../goal/acts';
import { answerByClick } from '../goal/match/dialogs';
import { serves } from '../goal/match/serves';
import { startsWithVerb } from '../goal/parse/verbs';
import { goalOf } from '../goal/parse-goal';
import { isCommit } from '../policy/vocabulary';
import type { Proposal } from '../step/step-context';
import type { Run } from './run';

const OWN_DECIDERS = new Set(['local', 'jev', 'llm']);

/**
 * A page stops the browser to ask only when something is at stake, in whatever language it asks. So
 * the run's own yes is feared, unless the goal gives it, or the question or the control that raised it
 * is in words that the gates can read.
 */
export function agreesOnOwnSay(run: Run, { decision, observation, source }: Proposal): boolean {
  const { type, message = '' } = observation.dialog ?? {};
  return (
    decision.op === 'DIALOG' &&
    decision.value !== 'dismiss' &&
    (type === 'confirm' || type === 'beforeunload') &&
    OWN_DECIDERS.has(source) &&
    !isCommit(message) &&
    !(type === 'confirm' && followsKnownVerb(run)) &&
    !hasYesLeft(run)
  );
}

function followsKnownVerb({ state }: Run): boolean {
  const label = actsOf(state.steps).at(-1)?.row?.name ?? '';
  return startsWithVerb(label) || (isCommit(label) && /\p{sc=Han}/u.test(label));
}

/** Each "accept the dialog" or "click OK" of the goal answers one question. */
function hasYesLeft({ task, state }: Run): boolean {
  const yeses = goalOf(task).instructions.flatMap(({ readings }) =>
    (readings.find((reading) => reading.some(isYes)) ?? []).filter(isYes),
  );
  const spent = actsOf(state.steps).filter((step) =>
    step.receipt.op === 'DIALOG'
      ? step.value !== 'dismiss'
      : yeses.some((yes) => serves(step, yes, task)),
  );
  return yeses.length > spent.length;
}

function isYes(action: Action): boolean {
  return action.kind === 'dialog' ? action.accept : answerByClick(action) === 'accept';
}
