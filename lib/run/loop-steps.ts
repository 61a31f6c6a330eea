import type { Receipt } from '../protocol/receipt';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Write } from '../protocol/writes';
import { recordStep } from '../step/record-step';
import type { Proposal } from '../step/step-context';
import { isProblem, problem } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import type { Obstacle, Run, RunEnd } from './run';

type Blocked = Omit<Extract<RunEnd, { error_code: string }>, 'status'>;

export function preGateOf({ proposed, reason }: Obstacle): Receipt['pre_gate'] {
  if (!proposed) {
    return null;
  }
  return { op: proposed.op, target: proposed.target, confidence: proposed.confidence, reason };
}

/** A step that the loop proposes by itself, because of an obstacle. */
export function loopProposal(
  run: Run,
  op: 'WAIT' | 'DONE' | 'BLOCKED',
  observation: Observation,
  obstacle: Obstacle,
): Proposal {
  return {
    decision: { op, target: null, confidence: 1, value: null },
    observation,
    source: 'loop',
    cycle: run.state.cycles,
    reason: obstacle.reason,
    preGate: preGateOf(obstacle),
  };
}

/** Ends the run as blocked, with a receipt that says why. */
export async function giveUp(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
  end: Blocked,
): Promise<RunEnd> {
  const proposal = loopProposal(run, 'BLOCKED', observation, obstacle);
  await recordStep(run.context, proposal, {
    result: 'blocked',
    detail: end.reason,
    error_code: end.error_code,
    problem: end.problem,
  });
  return { status: 'blocked', ...end };
}

/** Pauses a run that cannot go past a step whose outcome is not known. */
export function pauseInDoubt(run: Run, observation: Observation, { receipt }: StepRecord) {
  const params = { operation: receipt.op, name: receipt.name, runId: run.context.runId };
  const cause = isProblem(receipt.problem, 'run.in-doubt/write')
    ? receipt.problem?.params
    : undefined;
  const doubt = problem('run.in-doubt/step', { ...params, ...cause });
  const obstacle = { reason: 'blocked', ...explain(doubt) } as const;
  return giveUp(run, observation, obstacle, { ...explainEnd(doubt), awaits: 'user' });
}

/** Records what the loop noticed, as a WAIT among the receipts. */
export function recordNote(
  { context, state }: Run,
  observation: Observation,
  detail: string,
  writes?: Write[],
) {
  const decision = { op: 'WAIT', target: null, confidence: 1, value: null } as const;
  const proposal = { decision, observation, source: 'loop', cycle: state.cycles } as const;
  return recordStep(context, proposal, { result: 'ok', detail, ...(writes && { writes }) });
}
