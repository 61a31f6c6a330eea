import { checkServer } from '../../decide/check-server';
import { requireEndpoint, resolveEndpoints } from '../../decide/endpoints';
import { isRowsSession } from '../../protocol/batch';
import type { Params } from '../../protocol/requests';
import type { RunResult } from '../../protocol/run';
import { transition } from '../../run/state-machine';
import type { Cause } from '../../wording/problem';
import { explainEnd, ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { mayReach } from '../runs/site-access';
import { inactiveSummary, loadRun, storedRuns, storeRun, upToDate } from '../state/run-store';
import type { Services } from '../state/services';

const RUNS_LISTED = 20;

/** Refuses a method to the callers of the host, which may be agents. */
export function onlyPages<P, R>(handle: (services: Services, params: P, call: Call) => Promise<R>) {
  return (services: Services, params: P, call: Call): Promise<R> => {
    if (call.peer.kind !== 'ui') {
      throw new ProblemError('args.invalid/pages-only');
    }
    return handle(services, params, call);
  };
}

export async function watchRuns(
  { runs, database, recovered }: Services,
  { stays_open }: Params<'watch'>,
  call: Call,
) {
  await recovered;
  const stored = await storedRuns(database)
    .orderBy('summary.started_at')
    .reverse()
    .filter(({ summary }) => !isRowsSession(summary.session))
    .limit(RUNS_LISTED)
    .toArray();
  runs.watch(call, { isPerson: !stays_open });
  const inactive = stored.filter(({ summary }) => !runs.find(summary.run_id));
  const active = runs.summaries.filter(({ session }) => !isRowsSession(session));
  const all = [...active, ...inactive.map(upToDate).map(inactiveSummary)];
  return { runs: all.sort((a, b) => b.started_at.localeCompare(a.started_at)) };
}

export async function seeRun({ notifier }: Services, { run_id }: Params<'seen'>) {
  notifier.see(run_id);
  return {};
}

export async function showTab({ runs, sessions }: Services, params: Params<'show_tab'>) {
  const asking = runs.find(params.run_id)?.asking;
  if (asking) {
    asking.isUserAtTab = true;
  }
  await sessions.bringToFront(params.session);
  return {};
}

/** Gives up a blocked run. Its receipts stay. */
export async function dismissRun(
  { database, runs, secrets }: Services,
  { run_id }: Params<'dismiss'>,
) {
  const stored = await loadRun(database, run_id);
  const run = runs.find(run_id)?.summary ?? (stored && inactiveSummary(stored));
  if (run?.phase === 'blocked') {
    const summary = transition(run, 'stop', run.result && { result: givenUp(run.result) });
    await storeRun(database, { summary });
    secrets.held.delete(run_id);
    runs.announce({ type: 'run', run: summary });
  }
  return {};
}

/** It keeps what the run had waited for, without the advice on how to go on. */
function givenUp(result: RunResult): RunResult {
  const { problem, reason = '' } = result;
  const cause = problem?.code.startsWith('note/') ? (problem.params.cause as Cause) : problem;
  return { ...result, ...explainEnd('run.stopped/asking', { cause: cause ?? reason }) };
}

/** Tries an address and key from the worker, as a run would. It sends no page. */
export async function testEndpoint(_: unknown, { server, models }: Params<'test_endpoint'>) {
  return checkServer(server, requireEndpoint(resolveEndpoints(models), server), { mayReach });
}
