import { isIntent } from '../../protocol/is-intent';
import { callerSchema } from '../../protocol/run';
import { transition } from '../../run/state-machine';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import { explain, ProblemError } from '../../wording/word-problem';
import { bootId } from '../state/boot-id';
import { readState, type StoredRun, storedRuns, storeRun, upToDate } from '../state/run-store';
import type { Services } from '../state/services';
import { requeue } from './continue-run';
import { executeRun } from './execute-run';
import { pauseFor, toResult } from './run-result';

const UNRECORDED = explain('run.interrupted/step');

/**
 * Marks the runs that died with the last worker as interrupted. One from the popup goes on at once
 * if the browser is the same; a caller's goes on when its request comes again.
 */
export async function recoverRuns(services: Services): Promise<void> {
  const orphans = await storedRuns(services.database).where('live').equals(1).toArray();
  await Promise.allSettled(orphans.map((orphan) => recover(services, upToDate(orphan))));
}

async function recover(services: Services, orphan: StoredRun): Promise<void> {
  const { database, runs } = services;
  const { summary, attempt } = orphan;
  if (!orphan.checkpoint || !attempt) {
    return;
  }
  const state = await readState(database, summary.run_id, orphan.checkpoint);
  const last = state.steps.at(-1)?.receipt;
  if (last && isIntent(last)) {
    Object.assign(last, UNRECORDED);
    await receiptsOf(database, summary.run_id, last.step).modify(UNRECORDED);
  }
  const checkpoint = { ...orphan.checkpoint, state };
  const cause = new ProblemError('run.interrupted/browser');
  const result = toResult(pauseFor(cause, summary.run_id), state, summary);
  const blocked = transition(summary, 'interrupt', { result, url: state.url });
  if (attempt.isUnattended && attempt.boot === (await bootId())) {
    const given = { secrets: {}, files: [], caller: callerSchema.parse({}) };
    const run = await requeue(services, blocked, checkpoint, given).catch(() => undefined);
    if (run) {
      const peer = { kind: 'ui', gone: new AbortController().signal } as const;
      const call = { id: attempt.request, peer, emit() {} };
      // Its ending is stored and announced, and nobody is waiting for it here.
      executeRun(services, { ...run, entry: 'rejoin', attempt, call }).catch(() => {});
      return;
    }
  }
  await storeRun(database, { summary: blocked, checkpoint, attempt });
  runs.announce({ type: 'run', run: blocked });
  if (attempt.isUnattended) {
    services.notifier.tellOutcome(blocked);
  }
}
