import { chooseDecider } from '../decide/choose';
import { resolveEndpoints } from '../decide/endpoints';
import { newRunState } from '../loop/run-state';
import { JevwError } from '../protocol/errors';
import type { Params, Result } from '../protocol/requests';
import type { RunOptions, RunResult, RunSummary } from '../protocol/run';
import { defaultSessionName } from '../protocol/session-name';
import { parsePageUrl } from '../protocol/url';
import { modelsFor } from '../settings/apply';
import { loadSettings } from '../settings/store';
import { conductRun } from './conduct-run';
import { storedRuns } from './run-store';
import type { Call, Services } from './services';

const RUNS_LISTED = 20;

export async function startRun(
  services: Services,
  given: RunOptions,
  call: Call,
): Promise<RunResult> {
  checkOptions(services, given);
  const { secrets, files, caller, models, ...rest } = given;
  const endpoints = resolveEndpoints(models ?? { jev: {}, llm: {} });
  // A run that began with Jev is never resumed without it, unnoticed.
  if (chooseDecider(rest.decider, endpoints, rest.thresholds).name === 'jev') {
    rest.decider = 'jev';
  }
  const url = given.url === undefined ? undefined : parsePageUrl(given.url);
  const session = given.session ?? unusedName(services, await defaultSessionName(given.goal));
  const scrubber = services.secrets.learn(session, secrets);
  const { goal, text, vars, expect, expect_url } = given;
  // The page is read with its secrets replaced, so what it is compared with must be too.
  const options = { ...rest, url, ...scrubber.scrub({ goal, text, vars, expect, expect_url }) };
  const summary: RunSummary = {
    run_id: crypto.randomUUID(),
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
  return conductRun(services, call, summary, { ...checkpoint, secrets, files, caller, endpoints });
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
  const { run_id, yes, files, caller } = params;
  const stored = await storedRuns(services.database).get(run_id);
  if (!stored) {
    throw noSuchRun(run_id);
  }
  const { summary, checkpoint } = stored;
  if (!checkpoint) {
    throw new JevwError(
      'run.not-resumable',
      `Run ${run_id} is not waiting for anything. Start a new run.`,
    );
  }
  const held = services.secrets.held.get(run_id);
  // The popup brings no keys, and continues a run with those that it had.
  const endpoints =
    held && !params.models
      ? held.endpoints
      : resolveEndpoints(modelsFor(params.models, await loadSettings(services.database)));
  chooseDecider(checkpoint.options.decider, endpoints, checkpoint.options.thresholds);
  const secrets = { ...held?.secrets, ...params.secrets };
  const missing = checkpoint.secretNames.filter((name) => !(name in secrets));
  if (missing.length > 0) {
    const flags = missing.map((name) => `--secret ${name}`).join(' ');
    throw new JevwError(
      'args.invalid',
      `Secrets are never stored. Run \`jevw resume ${run_id} ${flags}\`.`,
    );
  }
  services.secrets.learn(summary.session, secrets);
  const state = {
    ...checkpoint.state,
    failures: 0,
    approved: yes && summary.result?.error_code === 'gate.needs-approval',
  };
  const running = { ...summary, result: undefined, failure: undefined, resumable: false };
  return conductRun(services, call, running, {
    ...checkpoint,
    state,
    secrets,
    files,
    caller,
    endpoints,
  });
}

export async function watchRuns(
  { runs, database }: Services,
  _: unknown,
  call: Call,
): Promise<Result<'watch'>> {
  if (call.peer.kind !== 'ui') {
    throw new JevwError(
      'args.invalid',
      "Only the extension's own pages can watch. Use `jevw receipts`.",
    );
  }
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

/** A stored run with no ending, which this worker is not running, died with an earlier one. */
export function markInterrupted(summary: RunSummary): RunSummary {
  if (summary.result || summary.failure) {
    return summary;
  }
  const message =
    'The browser or the extension stopped during this run. Its receipts show how far it got.';
  return { ...summary, failure: { error_code: 'browser.disconnected', message } };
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
