import { JevwError } from '../protocol/errors';
import type { Params } from '../protocol/requests';
import { storedRuns } from './run-store';
import type { Call, Services } from './services';

/** Keeps a method from the callers of the host, which may be agents. */
export function onlyPages<P, R>(handle: (services: Services, params: P, call: Call) => Promise<R>) {
  return (services: Services, params: P, call: Call): Promise<R> => {
    if (call.peer.kind !== 'ui') {
      throw new JevwError('args.invalid', "Only the extension's own pages can ask for that.");
    }
    return handle(services, params, call);
  };
}

export async function outlineTarget({ runs }: Services, { run_id, target }: Params<'outline'>) {
  await runs.find(run_id)?.outline(target);
  return {};
}

export async function showTab({ runs, sessions }: Services, params: Params<'show_tab'>) {
  const run = runs.find(params.run_id);
  run?.expectReturn();
  await sessions.bringToFront(params.session);
  return {};
}

/** Gives up a paused run. Its receipts stay. */
export async function dismissRun(services: Services, { run_id }: Params<'dismiss'>, call: Call) {
  const store = storedRuns(services.database);
  const stored = await store.get(run_id);
  if (stored?.summary.resumable) {
    await services.runs.during(stored.summary, call, false, async (run) => {
      await store.put({ summary: { ...run.summary, resumable: false } });
      services.secrets.held.delete(run_id);
      run.update({ resumable: false });
    });
  }
  return {};
}
