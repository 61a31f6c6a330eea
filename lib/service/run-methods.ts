import { chooseDecider } from '../decide/choose';
import { resolveEndpoints } from '../decide/endpoints';
import { JevwError } from '../protocol/errors';
import type { Params, Result } from '../protocol/requests';
import type { RunOptions, RunResult, RunSummary } from '../protocol/run';
import { defaultSessionName } from '../protocol/session-name';
import { parsePageUrl } from '../protocol/url';
import { settle, stepInDoubt } from '../run/doubt';
import { newRunState } from '../run/run-state';
import { checkVariables } from './check-variables';
import { conductRun } from './conduct-run';
import { planAgain } from './plan-again';
import { newLeg, rejoinRun, runningAgain } from './rejoin-run';
import { readState, storedRuns } from './run-store';
import type { Call, Services } from './services';

const RUNS_LISTED = 20;

export async function startRun(
  services: Services,
  given: RunOptions,
  call: Call,
): Promise<RunResult> {
  await services.recovered;
  const known = await storedRuns(services.database).get(call.id);
  if (known) {
    return rejoinRun(services, known, given, call);
  }
  checkOptions(services, given);
  await checkVariables(services, given);
  const { secrets, files, caller, models, ...rest } = given;
  const endpoints = resolveEndpoints(models ?? { jev: {}, llm: {} });
  // A run that began with Jev is never resumed without it, unnoticed.
  if (chooseDecider(rest.decider, endpoints, rest.thresholds).name === 'jev') {
    rest.decider = 'jev';
  }
  const url = given.url === undefined ? undefined : parsePageUrl(given.url);
  const leg = await newLeg(call, 0, given);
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
    resumable: false,
  };
  const checkpoint = {
    options,
    secretNames: Object.keys(secrets),
    secretHome: '',
    state: newRunState(summary.url),
  };
  return conductRun(services, call, summary, {
    ...checkpoint,
    secrets,
    scrubber,
    files,
    caller,
    endpoints,
    entry: 'start',
    leg,
  });
}

/** Nothing may be awaited between this and `conductRun`, which lists the run under its name. */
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
    throw new JevwError(
      'args.goal',
      'The goal is empty. Say what to do, such as "search for Lisbon".',
    );
  }
  const sites = [...predicates.map((predicate) => predicate.name), 'none'];
  if (site !== undefined && !sites.includes(site)) {
    throw new JevwError(
      'args.invalid',
      `There is no site "${site}". Use one of: ${sites.join(', ')}.`,
    );
  }
}

export async function resumeRun(
  services: Services,
  params: Params<'resume'>,
  call: Call,
): Promise<RunResult> {
  const { run_id, yes } = params;
  await services.recovered;
  const stored = await storedRuns(services.database).get(run_id);
  if (!stored) {
    throw noSuchRun(run_id);
  }
  if (stored.leg?.request === call.id) {
    return rejoinRun(services, stored, params, call);
  }
  const { summary, checkpoint } = stored;
  if (!checkpoint || services.runs.find(run_id)) {
    throw new JevwError(
      'run.not-resumable',
      `Run ${run_id} is not waiting for anything. Start a new run.`,
    );
  }
  const state = await readState(services.database, run_id, checkpoint);
  const plan = await planAgain(services, summary, { ...checkpoint, state }, params);
  const waitedFor = summary.result?.error_code;
  state.failures = 0;
  state.approved = yes && waitedFor === 'gate.needs-approval';
  // Only someone who has been told of the doubt can settle it.
  const doubted = waitedFor === 'run.in-doubt' ? stepInDoubt(state) : undefined;
  if (doubted) {
    settle(state, doubted, yes ? 'void' : 'passed');
  }
  const leg = await newLeg(call, state.steps.length, params);
  return conductRun(services, call, runningAgain(summary), { ...plan, entry: 'resume', leg });
}

export async function watchRuns(
  { runs, database, recovered }: Services,
  _: unknown,
  call: Call,
): Promise<Result<'watch'>> {
  await recovered;
  const stored = await storedRuns(database)
    .orderBy('summary.started_at')
    .reverse()
    .limit(RUNS_LISTED)
    .toArray();
  runs.watch(call);
  const ended = stored.map(({ summary }) => summary).filter(({ run_id }) => !runs.find(run_id));
  const all = [...runs.summaries, ...ended.map(markInterrupted)];
  return { runs: all.sort((a, b) => b.started_at.localeCompare(a.started_at)) };
}

/** A stored run with no ending, which this worker is not running, could not store its ending. */
export function markInterrupted(summary: RunSummary): RunSummary {
  if (summary.result || summary.failure) {
    return summary;
  }
  const message =
    'The browser or the extension stopped during this run. Its receipts show how far it got.';
  return { ...summary, failure: { error_code: 'run.interrupted', message } };
}

export async function answerRun({ runs }: Services, params: Params<'answer'>, { peer }: Call) {
  runs.find(params.run_id)?.answer(params.question_id, params.answer, peer);
  return {};
}

export async function stopRun({ runs, database }: Services, { run_id }: Params<'stop'>) {
  const run = runs.find(run_id);
  if (!run && !(await storedRuns(database).get(run_id))) {
    throw noSuchRun(run_id);
  }
  run?.stopper.abort();
  return {};
}

function noSuchRun(runId: string): JevwError {
  return new JevwError(
    'run.not-found',
    `There is no run ${runId}. \`jevw receipts\` lists the ids.`,
  );
}
