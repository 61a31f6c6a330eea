import type { RunEnd } from '../loop/run';
import { runLoop } from '../loop/run-loop';
import type { RunState } from '../loop/run-state';
import { JevwError, toFailure } from '../protocol/errors';
import type { RunResult, RunSummary } from '../protocol/run';
import type { ActiveRun } from './active-run';
import { picturingFailure } from './failure-shot';
import { type Plan, setUpRun } from './run-setup';
import { type Checkpoint, storedRuns } from './run-store';
import type { Call, Services } from './services';

const PASSING = ['session.busy', 'run.queue-full'];

/** Takes the session, runs the loop, and stores and announces how it ended. */
export function conductRun(
  services: Services,
  call: Call,
  summary: RunSummary,
  plan: Plan,
): Promise<RunResult> {
  const scrubber = services.secrets.of(summary.session);
  return services.runs.during(summary, call, plan.caller.person, async (run) => {
    try {
      const end = await drive(services, call, run, plan);
      const result = toResult(end, plan.state, summary);
      result.reason &&= scrubber.scrub(result.reason);
      const awaits = end.status === 'done' ? undefined : end.awaits;
      if (!awaits) {
        retire(services, run);
      }
      await finish(services, run, { result, url: result.url }, awaits && toCheckpoint(plan));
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
      // A passing state must not cost a stopped run its checkpoint.
      const isKept = PASSING.includes(failure.error_code) && plan.state.steps.length > 0;
      retire(services, run);
      await finish(services, run, { failure }, isKept ? toCheckpoint(plan) : undefined);
      throw new JevwError(failure.error_code, failure.message);
    }
  });
}

function retire({ sessions }: Services, { session }: ActiveRun): void {
  if (session) {
    sessions.retire(session.name);
  }
}

function drive(services: Services, { peer }: Call, run: ActiveRun, plan: Plan): Promise<RunEnd> {
  const { options, state } = plan;
  const name = run.summary.session;
  // A run outlives the popup that started it, but not a caller of the host.
  const stop = AbortSignal.any([run.stopper.signal, ...(peer.kind === 'host' ? [peer.gone] : [])]);
  const request = {
    name,
    tab: options.tab,
    create: options.url !== undefined,
    site: options.site,
    allowSites: options.allow_site.length > 0 ? options.allow_site : undefined,
    turn: { signal: stop, onPlace: (queued: number) => run.update({ queued }) },
  };
  const driving = services.sessions.use(request, async (session) => {
    const url = options.url ?? (await session.url());
    plan.secretHome ||= URL.canParse(url) ? new URL(url).origin : url;
    state.url = services.secrets.of(name).scrub(url);
    run.update({ url: state.url, queued: undefined });
    // Dropping the checkpoint first means that a run which dies is never resumed from an old one.
    await store(services, run.summary);
    run.session = session;
    const ending = runLoop(setUpRun(services, run, session, plan), stop);
    return picturingFailure(services, { runId: run.summary.run_id, session, plan }, ending);
  });
  return driving.catch((error) => {
    if (!stop.aborted || error !== stop.reason) {
      throw error;
    }
    const reason = 'The run was stopped before its turn came.';
    return { status: 'blocked', error_code: 'run.stopped', reason };
  });
}

async function finish(
  services: Services,
  run: ActiveRun,
  ending: Partial<RunSummary>,
  checkpoint?: Checkpoint,
): Promise<void> {
  const summary = {
    ...run.summary,
    ...ending,
    queued: undefined,
    resumable: checkpoint !== undefined,
  };
  const isStored = await store(services, summary, checkpoint);
  run.update({ ...summary, resumable: summary.resumable && isStored });
}

/** A failure here does not hide the run's result; a failing receipt is what stops a run. */
function store({ database }: Services, summary: RunSummary, checkpoint?: Checkpoint) {
  return storedRuns(database)
    .put({ summary, checkpoint })
    .then(
      () => true,
      () => false,
    );
}

function toCheckpoint({ options, secretNames, secretHome, state }: Plan): Checkpoint {
  return {
    options: { ...options, url: undefined, tab: undefined },
    secretNames,
    secretHome,
    state,
  };
}

function toResult(end: RunEnd, state: RunState, { run_id, session }: RunSummary): RunResult {
  const isDone = end.status === 'done';
  const decider = state.outage?.includes('(llm.') ? 'A model' : 'Jev';
  const isTold = !isDone && /^(?:jev|llm)\./.test(end.error_code);
  const outage = state.outage && !isTold && `${decider} was unavailable: ${state.outage}`;
  const reason = [isDone ? undefined : end.reason, outage].filter(Boolean).join(' ');
  return {
    status: end.status,
    answer: isDone ? end.answer : null,
    cycles: state.cycles,
    turns: { escalations: state.escalations, model_calls: state.modelCalls },
    wall_ms: Math.round(state.wallMs),
    session,
    site_checks: isDone ? end.siteChecks : {},
    sources: isDone ? end.sources : undefined,
    run_id,
    url: state.url,
    verified_by: isDone ? end.verifiedBy : null,
    downloads: state.downloads,
    error_code: isDone ? undefined : end.error_code,
    reason: reason || undefined,
  };
}
