import { JevwError } from '../protocol/errors';
import { isIntent } from '../protocol/is-intent';
import { callerSchema } from '../protocol/run';
import { receiptsOf } from '../storage/receipts/receipt-store';
import { bootId } from './boot';
import { conductRun } from './conduct-run';
import { planAgain } from './plan-again';
import { pauseFor, toResult } from './run-result';
import { readState, type StoredRun, storedRuns, storeRun } from './run-store';
import type { Call, Services } from './services';

const UNRECORDED = {
  error_code: 'run.interrupted',
  detail: 'The browser or the extension stopped before the outcome was recorded.',
} as const;

/**
 * Marks the runs that died with the last worker as interrupted. One from the popup goes on at once
 * if the browser is the same; a caller's goes on when its request comes again.
 */
export async function recoverRuns(services: Services): Promise<void> {
  const orphans = await storedRuns(services.database).where('live').equals(1).toArray();
  await Promise.allSettled(orphans.map((orphan) => recover(services, orphan)));
}

async function recover(services: Services, orphan: StoredRun): Promise<void> {
  const { database, runs } = services;
  const { summary, leg } = orphan;
  if (!orphan.checkpoint || !leg) {
    return;
  }
  const state = await readState(database, summary.run_id, orphan.checkpoint);
  const last = state.steps.at(-1)?.receipt;
  if (last && isIntent(last)) {
    Object.assign(last, UNRECORDED);
    await receiptsOf(database, summary.run_id, last.step).modify(UNRECORDED);
  }
  const checkpoint = { ...orphan.checkpoint, state };
  const nobody: Call = {
    id: leg.request,
    peer: { kind: 'ui', gone: new AbortController().signal },
    emit() {},
  };
  if (leg.isUnattended && leg.boot === (await bootId())) {
    const given = { secrets: {}, files: [], caller: callerSchema.parse({}) };
    const plan = await planAgain(services, summary, checkpoint, given).catch(() => undefined);
    if (plan) {
      // Its ending is stored and announced, and nobody is waiting for it here.
      conductRun(services, nobody, summary, { ...plan, entry: 'rejoin', leg }).catch(() => {});
      return;
    }
  }
  const cause = new JevwError('run.interrupted', 'The browser or the extension stopped.');
  const result = toResult(pauseFor(cause, summary.run_id), state, summary);
  const paused = { ...summary, result, url: state.url, resumable: true };
  await storeRun(database, { summary: paused, checkpoint, leg });
  await runs.during(paused, nobody, false, async (run) => run.update({}));
}
