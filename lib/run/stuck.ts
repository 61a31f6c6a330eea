import type { StepRecord } from '../protocol/step-record';
import type { Proposal } from '../step/step-context';

/** Each WAIT on a still page lasts about a second. */
const IDLE_WAITS = 30;

/** Why this proposal would only go round in a circle. Pages are compared by digest, so no clock hides one. */
export function findCircle(steps: readonly StepRecord[], proposal: Proposal): string | undefined {
  const { decision, observation, memo } = proposal;
  const isHere = (step: StepRecord) => step.before.digest === observation.digest;
  if (decision.op === 'WAIT') {
    const waits = steps
      .slice(-IDLE_WAITS)
      .filter((step) => step.receipt.op === 'WAIT' && isHere(step));
    return waits.length === IDLE_WAITS ? 'Waiting has changed nothing.' : undefined;
  }
  const name = observation.rows.find((row) => row.idx === decision.target)?.name;
  // A reload renumbers the rows, so a target is known by its name.
  const isRepeated = (step: StepRecord) =>
    step.receipt.op === decision.op &&
    (decision.target === null || step.row?.name === name) &&
    step.value === decision.value &&
    step.memo === memo;
  const acts = steps.filter((step) => step.receipt.op !== 'WAIT');
  const lastTwo = acts.slice(-2);
  const wereInVain =
    lastTwo.some(isRepeated) || lastTwo.every((step) => step.receipt.result !== 'ok');
  if (lastTwo.length === 2 && lastTwo.every(isHere) && wereInVain) {
    return 'The last two steps left the page as it was.';
  }
  const triedHere = acts.filter((step) => isHere(step) && isRepeated(step));
  return triedHere.length >= 2
    ? 'The run keeps coming back to this page and taking the same step.'
    : undefined;
}
