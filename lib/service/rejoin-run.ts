import { JevwError } from '../protocol/errors';
import type { RunResult, RunSummary } from '../protocol/run';
import { receiptsOf } from '../storage/receipts/receipt-store';
import { bootId } from './boot';
import { conductRun } from './conduct-run';
import { planAgain, type Unstored } from './plan-again';
import { type Leg, readState, type StoredRun } from './run-store';
import type { Call, Services } from './services';

/** Answers a request that has been served before: with what it missed, and then the rest of its run. */
export async function rejoinRun(
  services: Services,
  { summary, checkpoint, leg }: StoredRun,
  given: Unstored,
  call: Call,
): Promise<RunResult> {
  const { run_id, result, failure } = summary;
  if (leg?.request !== call.id) {
    throw new JevwError('run.not-resumable', `Run ${run_id} has been resumed by someone else.`);
  }
  call.emit({ type: 'run', run: summary });
  for (const receipt of await receiptsOf(services.database, run_id, leg.firstStep).toArray()) {
    call.emit({ type: 'receipt', receipt });
  }
  if (failure) {
    throw new JevwError(failure.error_code, failure.message);
  }
  const mayGoOn = result?.error_code === 'run.interrupted' && leg.boot === (await bootId());
  if (result && !(mayGoOn && checkpoint)) {
    return result;
  }
  if (!checkpoint) {
    throw new JevwError('run.not-resumable', `Nothing is kept of run ${run_id}. Start a new run.`);
  }
  const state = await readState(services.database, run_id, checkpoint);
  const plan = await planAgain(services, summary, { ...checkpoint, state }, given);
  return conductRun(services, call, runningAgain(summary), { ...plan, entry: 'rejoin', leg });
}

export function runningAgain(summary: RunSummary): RunSummary {
  return { ...summary, result: undefined, failure: undefined, resumable: false };
}

export async function newLeg(call: Call, firstStep: number, { files }: Unstored): Promise<Leg> {
  const isUnattended = call.peer.kind === 'ui' && files.length === 0;
  return { request: call.id, firstStep, boot: await bootId(), isUnattended };
}
