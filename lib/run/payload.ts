import { inputsOf } from '../decide/inputs';
import type { Escalation } from '../protocol/question';
import { type Observation, toSnapshot } from '../protocol/snapshot';
import { maskForModel } from '../redact/mask';
import { stateSignature } from '../storage/receipts/state-signature';
import type { Run } from './run';

const HISTORY_LENGTH = 4;

export async function buildPayload(
  { task, state }: Run,
  observation: Observation,
  about: Pick<Escalation, 'reason' | 'detail' | 'problem' | 'proposed' | 'suggested' | 'answer'>,
): Promise<Escalation> {
  const { omitted: _, ...page } = toSnapshot(observation);
  const { reason, detail, problem, proposed, suggested, answer } = about;
  return maskForModel({
    reason,
    detail,
    problem,
    goal: task.goal,
    inputs: inputsOf(task),
    ...page,
    state_sig: await stateSignature(observation),
    history: state.steps.slice(-HISTORY_LENGTH).map((step) => step.receipt),
    proposed,
    suggested,
    answer,
  });
}
