import { JevwError, toFailure } from '../protocol/errors';
import type { RunResult, RunSummary } from '../protocol/run';
import type { RunEnd } from '../run/run';
import { runLoop } from '../run/run-loop';
import { writeFailed } from '../step/record-step';
import type { ActiveRun } from './active-run';
import { picturingFailure } from './failure-shot';
import { withFlow } from './run-flow';
import { pauseFor, toResult } from './run-result';
import { type Plan, setUpRun } from './run-setup';
import { type Checkpoint, storeRun } from './run-store';
import type { Call, Services } from './services';

/** These pass, so they must not cost a run its checkpoint. */
const PASSING = new Set([
  'session.busy',
  'run.queue-full',
  'receipt.write-failed',
  'page.unreachable',
]);

/** Takes the session, runs the loop, and stores and announces how it ended. */
export function conductRun(
  services: Services,
  call: Call,
  summary: RunSummary,
  plan: Plan,
): Promise<RunResult> {
  const { scrubber } = plan;
  return services.runs.during(summary, call, plan.caller.person, async (run) => {
    try {
      const end = await drive(services, call, run, plan).catch((error) =>
        wasBegun(run, plan) ? pauseFor(error, summary.run_id) : Promise.reject(error),
      );
      const result = toResult(end, plan.state, summary);
      result.reason &&= scrubber.scrub(result.reason);
      const awaits = end.status === 'done' ? undefined : end.awaits;
      if (!awaits) {
        retire(services, run);
      }
      await finish(services, run, plan, { result, url: result.url, resumable: Boolean(awaits) });
      if (awaits) {
        services.secrets.held.set(summary.run_id, {
          secrets: plan.secrets,
          endpoints: plan.endpoints,
        });
      } else {
        services.secrets.held.delete(summary.run_id);
      }
      if (awaits === 'user') {
        services.attention.raise(run.summary, result.reason ?? '');
      }
      return result;
    } catch (error) {
      const failure = scrubber.scrub(toFailure(error));
      const resumable =
        PASSING.has(failure.error_code) && (plan.entry !== 'start' || plan.state.steps.length > 0);
      if (!resumable) {
        retire(services, run);
      }
      await finish(services, run, plan, { failure, resumable });
      throw new JevwError(failure.error_code, failure.message);
    }
  });
}

function retire({ sessions }: Services, { session }: ActiveRun): void {
  if (session) {
    sessions.retire(session.name);
  }
}

function wasBegun(run: ActiveRun, { entry }: Plan): boolean {
  return entry !== 'start' || run.session !== undefined;
}

function drive(services: Services, call: Call, run: ActiveRun, plan: Plan): Promise<RunEnd> {
  const { options, state, entry, leg, scrubber } = plan;
  const { peer } = call;
  const name = run.summary.session;
  // A run outlives the popup that started it, but not a caller of the host.
  const stop = AbortSignal.any([run.stopper.signal, ...(peer.kind === 'host' ? [peer.gone] : [])]);
  const request = {
    name,
    tab: options.tab,
    create: options.url !== undefined || entry === 'resume',
    site: options.site,
    allowSites: options.allow_site.length > 0 ? options.allow_site : undefined,
    turn: { signal: stop, onPlace: (queued: number) => run.update({ queued }) },
  };
  const driving = services.sessions.use(request, async (session) => {
    if (entry === 'start') {
      const from = await session.url();
      const url = options.url ?? from;
      plan.secretHome = URL.canParse(url) ? new URL(url).origin : url;
      plan.start = options.url === undefined ? undefined : scrubber.scrub({ url, from });
      state.url = scrubber.scrub(url);
    }
    run.update({ url: state.url, queued: undefined });
    const stored = { summary: run.summary, checkpoint: toCheckpoint(plan), leg, live: 1 } as const;
    await storeRun(services.database, stored).catch((error) => {
      throw writeFailed('The run could not be stored, so the page was not touched', error);
    });
    run.session = session;
    session.onDisruption((disruption) => {
      // A person who is asked to sign in goes wherever that takes them.
      if (disruption.code !== 'tab.navigated' || run.summary.question?.kind !== 'user') {
        run.stopper.abort(disruption);
      }
    });
    const setup = setUpRun(services, run, session, plan, call);
    const ending = withFlow(services, { plan, setup }, () => runLoop(setup, stop));
    return picturingFailure(services, { runId: run.summary.run_id, session, plan }, ending);
  });
  return driving.catch((error) => {
    if (
      !stop.aborted ||
      error !== stop.reason ||
      (error instanceof JevwError && wasBegun(run, plan))
    ) {
      throw error;
    }
    const reason = 'The run was stopped before its turn came.';
    return { status: 'blocked', error_code: 'run.stopped', reason };
  });
}

/** A failure to store the ending does not hide it. The journal then stands, as after a crash. */
async function finish(
  { database }: Services,
  run: ActiveRun,
  plan: Plan,
  ending: Partial<RunSummary>,
): Promise<void> {
  const summary = { ...run.summary, ...ending, queued: undefined };
  const checkpoint = summary.resumable ? toCheckpoint(plan) : undefined;
  await storeRun(database, { summary, checkpoint, leg: plan.leg }).catch(() => {});
  run.update(summary);
}

function toCheckpoint({ options, secretNames, secretHome, state, start }: Plan): Checkpoint {
  const kept = { ...options, url: undefined, tab: undefined };
  return { options: kept, secretNames, secretHome, state, start };
}
