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
    const refusal = whyTurnedDown(run, observation);
    return refusal ? endTurnedDown(run, observation, refusal) : obstacle;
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
    const last = actsOf(state.steps).at(-1);
    const refusal = (last?.once || last?.traffic?.sent[0]) && whyTurnedDown(run, observation);
    // A page may send its form a moment after the click.
    if (refusal && (await hasMoved())) {
      return 'look again';
    }
    return refusal ? endTurnedDown(run, observation, refusal) : carryOut(run, proposal);
  }
  if (await hasMoved()) {
    return 'look again';
  }
  const verified = await verifyDone(run, proposal);
  if ('status' in verified) {
    return verified;
  }
  const obstacle = { ...explain(verified), reason: 'blocked', proposed: decision } as const;
  const refusal = whyTurnedDown(run, observation, verified);
  return refusal ? endTurnedDown(run, observation, refusal) : obstacle;
}

function whyTurnedDown(run: Run, observation: Observation, found?: Problem): Problem | undefined {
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
  return cause || undefined;
}

/** No answer can help a run whose values the site will not have, so it ends and does not wait. */
function endTurnedDown(run: Run, observation: Observation, cause: Problem) {
  const why = problem('run.blocked/turned-down', { cause });
  return giveUp(run, observation, { ...explain(why), reason: 'blocked' }, explainEnd(why));
}
