import { dialogAnswerIn, meaningOfLabel } from '../language/labels';
import { textOf } from '../language/tokens';
import { verbOf } from '../language/verbs';
import type { Step } from '../protocol/plan';
import { actsOf } from '../protocol/step-record';
import type { Proposal } from '../step/step-context';
import type { Run } from './run';

const OWN_DECIDERS = new Set(['local', 'jev', 'llm']);

/**
 * A page stops the browser to ask only when something is at stake, in whatever language it asks. So
 * a decider's own yes counts as irreversible, unless the goal gives it, or the question or the control
 * that raised it is in words that the gates can read.
 */
export function confirmsUnasked(run: Run, proposal: Proposal): boolean {
  const { decision, observation, source, byModel } = proposal;
  const { type, message = '' } = observation.dialog ?? {};
  const raisedBy = () => actsOf(run.state.steps).at(-1)?.row?.name ?? '';
  return (
    decision.op === 'DIALOG' &&
    decision.value !== 'dismiss' &&
    (type === 'confirm' || type === 'beforeunload') &&
    (byModel || OWN_DECIDERS.has(source)) &&
    !meaningOfLabel(message).commits &&
    !(type === 'confirm' && verbOf(raisedBy())) &&
    !hasYesLeft(run)
  );
}

/** Each "accept the dialog" or "click OK" of the goal answers one question. */
function hasYesLeft({ task, state }: Run): boolean {
  const yeses = task.plan.parts.flatMap(({ readings }) =>
    (readings.find((steps) => steps.some(isYes)) ?? []).filter(isYes),
  );
  const spent = actsOf(state.steps).filter((act) =>
    act.receipt.op === 'DIALOG'
      ? act.value !== 'dismiss'
      : dialogAnswerIn(act.row?.name ?? '') === 'accept',
  );
  return yeses.length > spent.length;
}

function isYes(step: Step): boolean {
  if (step.kind === 'press' && step.op === 'DIALOG') {
    return textOf(step.value?.words ?? '') !== 'dismiss';
  }
  return (
    (step.kind === 'press' || step.kind === 'do') &&
    dialogAnswerIn(step.target?.words ?? '') === 'accept'
  );
}
