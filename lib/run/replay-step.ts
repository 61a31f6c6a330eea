import { runPlan } from '../decide/local';
import { planOfFlow } from '../flows/plan-of-flow';
import type { Observation } from '../protocol/snapshot';
import type { Proposal } from '../step/step-context';
import { isRecording } from '../verify/recording';
import { carryOut, isObstacle, type Progress } from './carry-out';
import { plannedStep } from './planned-step';
import { recordedStep } from './recorded-step';
import type { Run } from './run';
import { verifyWhenQuiet } from './verify';

/** Takes the next step of the run's flow, or else of a model's plan. Once a flow fails, the rest of the run is the decider's. */
export async function replayStep(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: (mayBeStarting?: boolean) => Promise<boolean>,
): Promise<Progress | 'look again' | 'decide'> {
  const { state, task } = run;
  const { replay, steps } = state;
  if (isRecording(task.plan) && !state.rewordings) {
    return recordedStep(run, observation, observeMs, hasMoved);
  }
  if (!replay) {
    return plannedStep(run, observation, observeMs, hasMoved);
  }
  const handOver = () => {
    state.replay = undefined;
    return 'look again' as const;
  };
  const plan = planOfFlow(replay, task.vars);
  const verdict = runPlan(plan, 'replay', { task, observation, steps });
  if (verdict.kind === 'abstain') {
    return (await hasMoved()) ? 'look again' : handOver();
  }
  const { decision, memo, suspect, byModel, chosenFor } = verdict;
  const timing = { observe: observeMs, decide: 0 };
  const proposal: Proposal = {
    decision,
    observation,
    source: 'replay',
    cycle: state.cycles,
    memo,
    suspect,
    byModel,
    chosenFor,
    confirmed: chosenFor !== undefined,
    timing,
  };
  if (decision.op === 'DONE') {
    const verified = await verifyWhenQuiet(run, proposal, hasMoved);
    return verified === 'look again' || 'status' in verified ? verified : handOver();
  }
  const progress = await carryOut(run, proposal);
  // Consent is asked for as in any run. Any other refusal means that the flow no longer fits.
  const isUnfit =
    isObstacle(progress) && !progress.approval && progress.reason !== 'unasked_commit';
  return isUnfit ? handOver() : progress;
}
