import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import type { Run } from './run';

/** Leaves a remark of the loop's own among the receipts, as a WAIT. */
export function note({ context, state }: Run, observation: Observation, detail: string) {
  const decision = { op: 'WAIT', target: null, confidence: 1, value: null } as const;
  const proposal = { decision, observation, source: 'loop', cycle: state.cycles } as const;
  return recordStep(context, proposal, { result: 'ok', detail });
}
