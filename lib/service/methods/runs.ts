import { chooseDecider } from '../../decide/choose';
import { resolveEndpoints } from '../../decide/endpoints';
import type { Params } from '../../protocol/requests';
import { givenSchema, type RunOptions, type RunResult, type RunSummary } from '../../protocol/run';
import { defaultSessionName } from '../../protocol/session-name';
import { settle, stepInDoubt } from '../../run/doubt';
import { newRunState } from '../../run/run';
import { nextPhase } from '../../run/state-machine';
import { parsePageUrl } from '../../validate/page-url';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { newAttempt, rejoinRun, requeue } from '../runs/continue-run';
import { executeRun } from '../runs/execute-run';
import { withStoredFlow } from '../runs/stored-flow';
import { inactiveSummary, loadRun, readState } from '../state/run-store';
import type { Services } from '../state/services';
import { checkVariables } from './check-variables';

export async function startRun(
  services: Services,
  asked: RunOptions,
  call: Call,
): Promise<RunResult> {
  await services.recovered;
  const known = await loadRun(services.database, call.id);
  if (known) {
    return rejoinRun(services, known, asked, call);
  }
  const { options: given, replay, recording } = await withStoredFlow(asked);
  checkOptions(services, given);
  if (!recording) {
    await checkVariables(services, given);
  }
  const { secrets, files, caller, models, ...rest } = given;
  const endpoints = resolveEndpoints(models ?? { jev: {}, llm: {} });
  // `auto` is fixed to Jev here, so that a resume without Jev's key fails rather than switch deciders.
  if (chooseDecider(rest.decider, endpoints, rest.thresholds).name === 'jev') {
    rest.decider = 'jev';
  }
  const url = given.url === undefined ? undefined : parsePageUrl(given.url);
  const attempt = await newAttempt(call, 0, given);
  const session = given.session ?? unusedName(services, await defaultSessionName(given.goal));
  services.secrets.learn(session, secrets);
  const scrubber = services.secrets.ofRun(session, given, secrets);
  const { goal, text, vars, expect, expect_url } = given;
  // The page is read with its secrets replaced, so what it is compared with must be too.
  const options = { ...rest, url, ...scrubber.scrub({ goal, text, vars, expect, expect_url }) };
  const summary: RunSummary = {
    run_id: call.id,
    goal: options.goal,
    url: scrubber.scrub(url ?? ''),
    session,
    started_at: new Date().toISOString(),
    given: givenSchema.parse({ ...options, url: url && scrubber.scrub(url) }),
    phase: 'queued',
    resumable: false,
  };
  return executeRun(services, {
    summary,
    options,
    secretNames: Object.keys(secrets),
    secretHome: '',
    state: { ...newRunState(summary.url), replay },
    recording,
    secrets,
    scrubber,
    files,
    caller,
    endpoints,
    entry: 'start',
    attempt,
    call,
    stopper: new AbortController(),
  });
}

/** Nothing may be awaited between this and `executeRun`, which lists the run under its name. */
function unusedName({ runs }: Services, base: string): string {
  const used = new Set(runs.summaries.map(({ session }) => session));
  let name = base;
  for (let copy = 2; used.has(name); copy += 1) {
    name = `${base}-${copy}`;
  }
  return name;
}

function checkOptions({ predicates }: Services, { goal, site }: RunOptions): void {
  if (goal.trim() === '') {
    throw new ProblemError('args.goal/empty');
  }
  const sites = [...predicates.map((predicate) => predicate.name), 'none'];
  if (site !== undefined && !sites.includes(site)) {
    throw new ProblemError('args.invalid/no-such-site', { site, sites });
  }
}

export async function resumeRun(
  services: Services,
  params: Params<'resume'>,
  call: Call,
): Promise<RunResult> {
  const { run_id, yes } = params;
  await services.recovered;
  const stored = await loadRun(services.database, run_id);
  if (!stored) {
    throw new ProblemError('run.not-found/no-such-run', { runId: run_id });
  }
  if (stored.attempt?.request === call.id) {
    return rejoinRun(services, stored, params, call);
  }
  const { checkpoint } = stored;
  const summary = services.runs.find(run_id)?.summary ?? inactiveSummary(stored);
  if (!checkpoint || !nextPhase(summary.phase, 'resume')) {
    throw new ProblemError('run.not-resumable/not-waiting', { runId: run_id });
  }
  const state = await readState(services.database, run_id, checkpoint);
  const run = await requeue(services, summary, { ...checkpoint, state }, params);
  const waitedFor = summary.result?.error_code;
  state.failures = 0;
  state.approved = yes && waitedFor === 'gate.needs-approval';
  // The resume settles a step in doubt only if the run paused to report that doubt.
  const doubted = waitedFor === 'run.in-doubt' ? stepInDoubt(state) : undefined;
  if (doubted) {
    settle(state, doubted, yes ? 'void' : 'passed');
  }
  const attempt = await newAttempt(call, state.steps.length, params);
  return executeRun(services, { ...run, entry: 'resume', attempt, call });
}

export async function stopRun({ runs, database }: Services, { run_id }: Params<'stop'>) {
  const run = runs.find(run_id);
  if (!run && !(await loadRun(database, run_id))) {
    throw new ProblemError('run.not-found/no-such-run', { runId: run_id });
  }
  run?.stopper.abort();
  return {};
}
