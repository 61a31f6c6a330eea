import { runPlan } from '../decide/local';
import type { Problem } from '../protocol/errors';
import type { Observation } from '../protocol/snapshot';
import { actsOf } from '../protocol/step-record';
import type { Proposal } from '../step/step-context';
import { checkRecording } from '../verify/recording';
import { failedWrite } from '../verify/writes';
import { describeOutcome } from '../wording/describe-request';
import { causeOf, problem } from '../wording/problem';
import { explain, explainEnd } from '../wording/word-problem';
import { carryOut, type Progress } from './carry-out';
import { giveUp } from './loop-steps';
import type { Run } from './run';
import { verifyDone } from './verify';

/** These say that the site has seen the values, and will not have them. */
const REFUSALS = /\/(?:page-error|field-invalid|form-came-back|not-sent)$/;

/** Takes the next step of a recorded flow. No decider takes over, since there is no goal to read. */
export async function recordedStep(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: () => Promise<boolean>,
): Promise<Progress | 'look again'> {
  const { state, task } = run;
  const verdict = runPlan(task.plan, 'replay', { task, observation, steps: state.steps });
  if (verdict.kind === 'abstain') {
    if (await hasMoved()) {
      return 'look again';
    }
    const { reason, stuckAt } = verdict;
    const at = stuckAt?.part ?? -1;
    const words = task.plan.parts[at]?.words;
    const cause = causeOf(verdict);
    const why = words ? explain('run.blocked/flow-stuck', { step: at + 1, words, cause }) : verdict;
    const obstacle = { ...why, reason, stuckAt, error_code: 'run.blocked' } as const;
    return (await endIfTurnedDown(run, observation)) ?? obstacle;
  }
  const { decision, memo, suspect } = verdict;
  const proposal: Proposal = {
    decision,
    observation,
    source: 'replay',
    cycle: state.cycles,
    memo,
    suspect,
    // The user showed this very act, whatever its control is called.
    confirmed: true,
    timing: { observe: observeMs, decide: 0 },
  };
  if (decision.op !== 'DONE') {
    const wasSent = actsOf(state.steps).at(-1)?.once;
    return (wasSent && (await endIfTurnedDown(run, observation))) || carryOut(run, proposal);
  }
  if (await hasMoved()) {
    return 'look again';
  }
  const verified = await verifyDone(run, proposal);
  if ('status' in verified) {
    return verified;
  }
  const obstacle = { ...explain(verified), reason: 'blocked', proposed: decision } as const;
  return (await endIfTurnedDown(run, observation, verified)) ?? obstacle;
}

/** Other values cannot help this run, so it ends and does not wait for an answer. */
async function endIfTurnedDown(run: Run, observation: Observation, found?: Problem) {
  const { task, state } = run;
  const { steps } = state;
  const text = { all: observation.text, main: observation.text, siteChecks: {} };
  const { refusal = found } = checkRecording({
    task,
    observation,
    text,
    steps,
    acts: actsOf(steps),
  });
  const { write } = failedWrite({ task, steps }) ?? {};
  const isRejected = write?.outcome === 'bad-body' || /^4(?!01|08|29)/.test(String(write?.status));
  const cause =
    write && isRejected
      ? problem('run.blocked/write-failed', { outcome: describeOutcome(write) })
      : !write && REFUSALS.test(refusal?.code ?? '') && refusal;
  if (!cause) {
    return undefined;
  }
  const why = problem('run.blocked/turned-down', { cause });
  return giveUp(run, observation, { ...explain(why), reason: 'blocked' }, explainEnd(why));
}
