import { fromFailure, JevwError, messageOf, toFailure } from '../../protocol/errors';
import type { RunResult } from '../../protocol/run';
import type { RunEnd } from '../../run/run';
import { runLoop } from '../../run/run-loop';
import { type PhaseDetails, type PhaseEvent, transition } from '../../run/state-machine';
import { explainEnd, ProblemError } from '../../wording/word-problem';
import { type ActiveRun, isFromPages } from '../state/active-runs';
import { type Checkpoint, storeRun } from '../state/run-store';
import type { Services } from '../state/services';
import { withFailureShot } from './failure-shot';
import { pauseFor, toResult } from './run-result';
import { setUpLoop } from './set-up-loop';
import { withFlow } from './with-flow';

/** A later try may succeed, so these errors leave a run resumable. */
const TEMPORARY = new Set([
  'session.busy',
  'run.queue-full',
  'receipt.write-failed',
  'page.unreachable',
]);

/** Takes a queued run to `blocked` or `ended`: waits for its session, runs the loop, stores the outcome. */
export function executeRun(services: Services, run: ActiveRun): Promise<RunResult> {
  const { summary, scrubber, secrets, endpoints } = run;
  return services.runs.during(run, async () => {
    const end = await runInSession(services, run)
      .catch((error) => (wasBegun(run) ? pauseFor(error, summary.run_id) : Promise.reject(error)))
      .catch((error) => fail(services, run, error));
    const result = toResult(end, run.state, summary);
    result.reason &&= scrubber.scrub(result.reason);
    result.problem &&= scrubber.scrub(result.problem);
    const awaits = 'awaits' in end ? end.awaits : undefined;
    const ending = result.error_code === 'run.stopped' ? 'stop' : 'finish';
    await conclude(services, run, awaits ? 'pause' : ending, { result, url: result.url });
    if (awaits) {
      services.secrets.held.set(summary.run_id, { secrets, endpoints });
    } else {
      services.secrets.held.delete(summary.run_id);
    }
    if (awaits === 'user' || isFromPages(run)) {
      services.notifier.tellOutcome(run.summary);
    }
    return result;
  });
}

async function fail(services: Services, run: ActiveRun, error: unknown): Promise<never> {
  const failure = run.scrubber.scrub(toFailure(error));
  const hasProgress = run.entry !== 'start' || run.state.steps.length > 0;
  const event = hasProgress && TEMPORARY.has(failure.error_code) ? 'pause' : 'finish';
  await conclude(services, run, event, { failure });
  if (isFromPages(run)) {
    services.notifier.tellOutcome(run.summary);
  }
  throw fromFailure(failure);
}

function wasBegun({ entry, session }: ActiveRun): boolean {
  return entry !== 'start' || session !== undefined;
}

function runInSession(services: Services, run: ActiveRun): Promise<RunEnd> {
  const { options, state, entry, attempt, scrubber } = run;
  const { peer } = run.call;
  const name = run.summary.session;
  // A run outlives the popup that started it, but not a caller of the host.
  const stop = AbortSignal.any([run.stopper.signal, ...(peer.kind === 'host' ? [peer.gone] : [])]);
  const request = {
    name,
    tab: options.tab,
    create: options.url !== undefined || entry === 'resume',
    site: options.site,
    allowSites: options.allow_site.length > 0 ? options.allow_site : undefined,
    turn: {
      signal: stop,
      onPlace: (queued: number) => services.runs.move(run, 'queue', { queued }),
    },
  };
  const driving = services.sessions.use(request, async (session) => {
    if (entry === 'start') {
      const from = await session.url();
      const url = options.url ?? from;
      run.secretHome = URL.canParse(url) ? new URL(url).origin : url;
      run.start = options.url === undefined ? undefined : scrubber.scrub({ url, from });
      state.url = scrubber.scrub(url);
      state.startUrl = state.url;
    }
    services.runs.move(run, 'start', { url: state.url });
    const stored = {
      summary: run.summary,
      checkpoint: toCheckpoint(run),
      attempt,
      live: 1,
    } as const;
    await storeRun(services.database, stored).catch((error) => {
      throw new ProblemError('receipt.write-failed/run', { cause: messageOf(error) });
    });
    run.session = session;
    session.onDisruption((disruption) => {
      // A person who is asked to sign in goes wherever that takes them.
      if (disruption.code !== 'tab.navigated' || run.summary.question?.kind !== 'user') {
        run.stopper.abort(disruption);
      }
    });
    const loop = setUpLoop(services, run, session, stop);
    const ending = session.controls.during(
      () => run.stopper.abort(),
      isFromPages(run),
      () => withFlow(services, run, loop.task, () => runLoop(loop)),
    );
    return withFailureShot(services, run, session, ending);
  });
  return driving.catch((error) => {
    if (!stop.aborted || error !== stop.reason || (error instanceof JevwError && wasBegun(run))) {
      throw error;
    }
    return { status: 'blocked', ...explainEnd('run.stopped/queued') };
  });
}

/** If the outcome cannot be stored, it is still announced, and the journal stays as after a crash. */
async function conclude(
  { database, runs, sessions }: Services,
  run: ActiveRun,
  event: PhaseEvent,
  outcome: PhaseDetails,
): Promise<void> {
  const summary = transition(run.summary, event, outcome);
  if (summary.phase === 'ended' && run.session) {
    sessions.retire(run.session.name);
  }
  const checkpoint = summary.phase === 'blocked' ? toCheckpoint(run) : undefined;
  await storeRun(database, { summary, checkpoint, attempt: run.attempt }).catch(() => {});
  runs.move(run, event, outcome);
}

function toCheckpoint(run: ActiveRun): Checkpoint {
  const { options, secretNames, secretHome, state, start, recording } = run;
  const kept = { ...options, url: undefined, tab: undefined };
  return { options: kept, secretNames, secretHome, state, start, recording };
}
