import { withoutSecrets } from '../../batch/read-rows';
import { batchDatabase, type StoredBatch, saveBatch } from '../../batch/store';
import { loadFlow, requireFlow } from '../../flows/store';
import { type BatchStatus, batchOptionsSchema } from '../../protocol/batch';
import { toFailure } from '../../protocol/errors';
import { METHODS, type Params } from '../../protocol/requests';
import { announce } from '../../storage/changes';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { keepAwake } from '../methods/browser';
import { bootId } from '../state/boot-id';
import type { Services } from '../state/services';
import { ActiveBatch } from './active-batch';
import { checkFiles } from './check-files';
import { nameOf, openRows } from './open-rows';

/** By the id of their flow. */
export const activeBatches = new Map<string, ActiveBatch>();

/** One at a time for a flow, because each reads the journal once. It waits for a batch that is stopping. */
export function withJournal<T>(flowId: string, work: () => Promise<T>): Promise<T> {
  const active = activeBatches.get(flowId);
  // Its caller was cut off, and another has come in its place.
  if (active?.call.peer.current?.gone.aborted) {
    active.stop();
  }
  if (active?.status.phase === 'running') {
    throw new ProblemError('session.busy/rows', { flow: active.status.name });
  }
  return navigator.locks.request(`rows ${flowId}`, work) as Promise<T>;
}

export async function runRows(
  services: Services,
  given: Params<'run_rows'>,
  call: Call,
): Promise<BatchStatus> {
  const flow = await requireFlow(given.flow);
  return withJournal(flow.id, async () => {
    const open = await openRows(flow, given);
    checkFiles(open, given);
    const hasUnstored =
      given.files.length > 0 || Object.keys(open.rows[0]?.secrets ?? {}).length > 0;
    const stored: StoredBatch = {
      flow: flow.id,
      request: call.id,
      options: batchOptionsSchema.parse(given),
      live: { boot: await bootId(), isUnattended: call.peer.kind === 'ui' && !hasUnstored },
    };
    const keys = open.rows.map(({ key }) => key);
    await saveBatch(stored, { table: withoutSecrets(flow, given), keys });
    return supervise(services, new ActiveBatch(services, open, given, call));
  });
}

/** A batch outlives the page that started it, but not a caller of the host. */
async function supervise(services: Services, batch: ActiveBatch): Promise<BatchStatus> {
  const { peer } = batch.call;
  const { id } = batch.open.flow;
  const over = new AbortController();
  activeBatches.set(id, batch);
  if (peer.kind === 'host') {
    peer.gone.addEventListener('abort', () => batch.stop(), { signal: over.signal });
    if (peer.gone.aborted) {
      batch.stop();
    }
  }
  void keepAwake(services, {}, { ...batch.call, peer: { ...peer, gone: over.signal } });
  services.notifier.clearBatch(id);
  const stopped_by = await batch.run().then(() => undefined, toFailure);
  await batchDatabase()
    .batches.update(id, { live: undefined, stopped_by })
    .catch(() => {});
  batch.tellOutcomes();
  over.abort();
  activeBatches.delete(id);
  announce(['batches']);
  const { flow, name, file, tally } = batch.status;
  const status: BatchStatus = { flow, name, file, tally, phase: 'ended', stopped_by };
  if (peer.kind === 'ui' && stopped_by?.error_code !== 'run.stopped') {
    services.notifier.tellOfBatch(status);
  } else {
    services.notifier.clearBatch(id);
  }
  return status;
}

/**
 * A batch from the extension's pages goes on if only the worker died. A caller's goes on when its
 * request comes again. After the browser's death, nothing is entered until somebody says so.
 */
export async function recoverBatches(services: Services): Promise<void> {
  const { batches, sheets } = batchDatabase();
  const boot = await bootId();
  const stopped_by = toFailure(new ProblemError('run.interrupted/rows'));
  for (const { flow: id, live, options, request } of await batches.toArray()) {
    const flow = live && (await loadFlow(id));
    if (!flow || activeBatches.has(id)) {
      continue;
    }
    if (live.isUnattended && live.boot === boot) {
      const table = (await sheets.get(id))?.table;
      const given = METHODS.run_rows.params.parse({ ...options, flow: id, table });
      const peer = { kind: 'ui', gone: new AbortController().signal } as const;
      // Its ending is stored and announced, and nobody is waiting for it here.
      runRows(services, given, { id: request, peer, emit() {} }).catch(() => {});
    } else if (live.boot !== boot) {
      await batches
        .where({ flow: id })
        .and((batch) => batch.request === request)
        .modify({ live: undefined, stopped_by });
      if (live.isUnattended) {
        services.notifier.tellOfBatch({ flow: id, name: nameOf(flow), stopped_by });
      }
    }
  }
}
