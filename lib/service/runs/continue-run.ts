import { chooseDecider } from '../../decide/choose';
import { resolveEndpoints } from '../../decide/endpoints';
import { fromFailure } from '../../protocol/errors';
import type { RunOptions, RunResult, RunSummary } from '../../protocol/run';
import { transition } from '../../run/state-machine';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import { modelsFor } from '../../storage/settings/apply';
import { loadSettings } from '../../storage/settings/store';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { ActiveRun } from '../state/active-runs';
import { bootId } from '../state/boot-id';
import { type Checkpoint, inactiveSummary, readState, type StoredRun } from '../state/run-store';
import type { Services } from '../state/services';
import { executeRun } from './execute-run';

/** What a caller must send again, because it is never stored. */
type Unstored = Pick<RunOptions, 'secrets' | 'files' | 'caller' | 'models'>;

/** Makes a blocked run queued again, or throws if something that it needs is missing. */
export async function requeue(
  services: Services,
  blocked: RunSummary,
  checkpoint: Checkpoint,
  given: Unstored,
): Promise<Omit<ActiveRun, 'entry' | 'attempt' | 'call'>> {
  const { run_id, session } = blocked;
  const held = services.secrets.held.get(run_id);
  // The popup sends no keys, so it continues a run with those that the run had.
  const endpoints =
    held && !given.models
      ? held.endpoints
      : resolveEndpoints(modelsFor(given.models, await loadSettings(services.database)));
  chooseDecider(checkpoint.options.decider, endpoints, checkpoint.options.thresholds);
  const secrets = { ...held?.secrets, ...given.secrets };
  const missing = checkpoint.secretNames.filter((name) => !(name in secrets));
  if (missing.length > 0) {
    throw new ProblemError('args.invalid/secrets-again', { runId: run_id, names: missing });
  }
  services.secrets.learn(session, secrets);
  const scrubber = services.secrets.ofRun(session, checkpoint.options, secrets);
  const { files, caller } = given;
  const summary = transition(blocked, 'resume');
  const stopper = new AbortController();
  return { ...checkpoint, summary, secrets, scrubber, files, caller, endpoints, stopper };
}

/** Answers a request that is sent again: first with the events that it missed, then with the rest of its run. */
export async function rejoinRun(
  services: Services,
  stored: StoredRun,
  given: Unstored,
  call: Call,
): Promise<RunResult> {
  const { summary, checkpoint, attempt } = stored;
  const { run_id, result, failure } = summary;
  if (attempt?.request !== call.id) {
    throw new ProblemError('run.not-resumable/taken', { runId: run_id });
  }
  call.emit({ type: 'run', run: summary });
  for (const receipt of await receiptsOf(services.database, run_id, attempt.firstStep).toArray()) {
    call.emit({ type: 'receipt', receipt });
  }
  if (failure) {
    throw fromFailure(failure);
  }
  const mayGoOn = result?.error_code === 'run.interrupted' && attempt.boot === (await bootId());
  if (result && !(mayGoOn && checkpoint)) {
    return result;
  }
  if (!checkpoint) {
    throw new ProblemError('run.not-resumable/not-kept', { runId: run_id });
  }
  const state = await readState(services.database, run_id, checkpoint);
  const run = await requeue(services, inactiveSummary(stored), { ...checkpoint, state }, given);
  return executeRun(services, { ...run, entry: 'rejoin', attempt, call });
}

export async function newAttempt(call: Call, firstStep: number, { files }: Unstored) {
  const isUnattended = call.peer.kind === 'ui' && files.length === 0;
  return { request: call.id, firstStep, boot: await bootId(), isUnattended };
}
