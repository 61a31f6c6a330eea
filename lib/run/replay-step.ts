import { recall } from '../decide/replay';
import type { Observation } from '../protocol/snapshot';
import type { Proposal } from '../step/step-context';
import { carryOut, isObstacle, type Progress } from './carry-out';
import type { Run } from './run';
import { verifyDone } from './verify';

/** Takes the next step of the run's flow. Once that fails, the rest of the run is the decider's. */
export async function replayStep(
  run: Run,
  observation: Observation,
  observeMs: number,
  hasMoved: () => Promise<boolean>,
): Promise<Progress | 'look again' | 'decide'> {
  const { state, task } = run;
  const { replay, steps } = state;
  if (!replay) {
    return 'decide';
  }
  const handOver = () => {
    state.replay = undefined;
    return 'look again' as const;
  };
  const recalled = recall(replay, { task, observation, steps });
  if (!recalled?.step && (await hasMoved())) {
    return 'look again';
  }
  if (!recalled) {
    return handOver();
  }
  const { index, decision, step } = recalled;
  const proposal: Proposal = {
    decision,
    observation,
    source: 'replay',
    cycle: state.cycles,
    memo: step?.place && JSON.stringify(step.place),
    suspect: step?.suspect,
    timing: { observe: observeMs, decide: 0 },
  };
  if (!step) {
    const verified = await verifyDone(run, proposal);
    return typeof verified === 'string' ? handOver() : verified;
  }
  replay.last = { index, from: steps.length, target: decision.target };
  const progress = await carryOut(run, proposal);
  // Consent is asked for as in any run. Any other refusal means that the flow no longer fits.
  const isUnfit =
    isObstacle(progress) && !progress.approval && progress.reason !== 'unasked_commit';
  return isUnfit ? handOver() : progress;
}
