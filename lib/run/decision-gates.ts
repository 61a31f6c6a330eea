import type { Signals } from '../decide/decider';
import type { EscalationReason } from '../protocol/decision';
import type { StepRecord } from '../protocol/step-record';
import type { Thresholds } from '../protocol/thresholds';
import { resolveIntent } from '../step/resolve-intent';
import type { Proposal, Refusal } from '../step/step-context';
import type { ProblemArgs } from '../wording/problem';
import { explain } from '../wording/word-problem';

/** Each WAIT on a still page lasts about a second. */
const IDLE_WAITS = 30;

/** Makes the proposal DONE if the model thinks the goal reached, or marks it as perhaps irreversible. */
export function applySignals(proposal: Proposal, signals: Signals, limits: Thresholds): Proposal {
  const { goalDone, destructive } = signals;
  if (goalDone !== undefined && goalDone >= limits.goal_done) {
    return {
      ...proposal,
      decision: { op: 'DONE', target: null, value: null, confidence: goalDone },
    };
  }
  return { ...proposal, suspect: destructive !== undefined && destructive >= limits.destructive };
}

/** Whether a decision is sound. What it would do to the page is for `lib/step` to judge. */
export function doubtDecision(
  proposal: Proposal,
  signals: Signals | undefined,
  steps: readonly StepRecord[],
  limits: Thresholds,
): Refusal | undefined {
  const { decision, observation, reason } = proposal;
  const { op, confidence } = decision;
  // A stuck run escalates, so the answer to an escalation is never refused as stuck, nor is an approved act.
  if (op !== 'DONE' && op !== 'BLOCKED' && reason === undefined && !proposal.approvedRequests) {
    const isStuck = signals?.stuck !== undefined && signals.stuck >= limits.stuck;
    if (isStuck) {
      return doubt('stuck', 'run.blocked/no-progress');
    }
    const repetition = findRepetition(steps, proposal);
    if (repetition) {
      return doubt('stuck', 'run.blocked/repeating', { cause: repetition });
    }
  }
  if (op === 'WAIT' || op === 'BLOCKED') {
    return undefined;
  }
  const needed = signals ? limits.action : limits.confidence;
  if (confidence < needed) {
    return doubt('low_confidence', 'run.blocked/low-confidence', {
      operation: op,
      confidence,
      needed,
    });
  }
  if (op === 'DONE') {
    return undefined;
  }
  const intent = resolveIntent(decision, observation);
  if ('error_code' in intent) {
    return intent;
  }
  return signals && decision.target !== null ? doubtTarget(signals, limits) : undefined;
}

/** Why this proposal only repeats earlier steps. The digest of a page ignores any clock on it. */
function findRepetition(steps: readonly StepRecord[], proposal: Proposal): string | undefined {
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

function doubtTarget(signals: Signals, limits: Thresholds): Refusal | undefined {
  const { targetConfidence = 1, topProbability = 1, runnerUp = 0 } = signals;
  if (targetConfidence < limits.target || topProbability < limits.top_probability) {
    return doubt('low_confidence', 'run.blocked/unsure-target');
  }
  if (topProbability - runnerUp < limits.target_lead) {
    return doubt('ambiguous_target', 'run.blocked/two-targets');
  }
  return undefined;
}

function doubt(reason: EscalationReason, ...args: ProblemArgs): Refusal {
  return { reason, ...explain(...args) };
}
