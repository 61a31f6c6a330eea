import type { Signals } from '../decide/decider';
import type { EscalationReason } from '../protocol/decision';
import type { StepRecord } from '../protocol/step-record';
import type { Thresholds } from '../protocol/thresholds';
import { resolveIntent } from '../step/resolve-intent';
import type { Proposal, Refusal } from '../step/step-context';
import { findCircle } from './stuck';

/** Completion, and a model's fear of an irreversible act: the two signals that change a proposal. */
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
  // An escalation is the way out of a circle, so its answer is not held to be in one.
  if (op !== 'DONE' && op !== 'BLOCKED' && reason === undefined) {
    const isStuck = signals?.stuck !== undefined && signals.stuck >= limits.stuck;
    const circle = isStuck ? 'The decider sees no progress.' : findCircle(steps, proposal);
    if (circle) {
      return doubt('stuck', circle);
    }
  }
  if (op === 'WAIT' || op === 'BLOCKED') {
    return undefined;
  }
  const needed = signals ? limits.action : limits.confidence;
  if (confidence < needed) {
    return doubt('low_confidence', `The confidence in ${op} is ${confidence}, under ${needed}.`);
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

function doubtTarget(signals: Signals, limits: Thresholds): Refusal | undefined {
  const { targetConfidence = 1, topProbability = 1, runnerUp = 0 } = signals;
  if (targetConfidence < limits.target || topProbability < limits.top_probability) {
    return doubt('low_confidence', 'The decider is unsure of the target.');
  }
  if (topProbability - runnerUp < limits.target_lead) {
    return doubt('ambiguous_target', 'Two targets are about as likely.');
  }
  return undefined;
}

function doubt(reason: EscalationReason, detail: string): Refusal {
  return { reason, error_code: 'run.blocked', detail };
}
