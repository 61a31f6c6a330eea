import { chooseDecider } from '../../decide/choose';
import { fillVariables } from '../../language/variables';
import { makeTask } from '../../plan/make-plan';
import { JevwError } from '../../protocol/errors';
import { choosePredicate } from '../../protocol/predicate';
import type { Run } from '../../run/run';
import { WallClock } from '../../run/wall-clock';
import { checkAddress } from '../../step/limits';
import { scrubbedPage } from '../../step/scrubbed-page';
import type { Session } from '../../tab/session-api';
import { ProblemError } from '../../wording/word-problem';
import type { ActiveRun } from '../state/active-runs';
import { createJournalWriter } from '../state/run-store';
import type { Services } from '../state/services';
import { createResponders } from './responders';

/** Gives the loop its task, its decider, its page and its stores. */
export function setUpLoop(
  services: Services,
  run: ActiveRun,
  session: Session,
  stop: AbortSignal,
): Run {
  const { options, state, secrets, files, scrubber, call } = run;
  const clock = new WallClock(options.max_wall_s * 1000, state.wallMs);
  const predicateAt = (url: string) => choosePredicate(services.predicates, options.site, url);
  const question = predicateAt(state.url)?.wordQuestion?.(
    fillVariables(options.goal, options.vars),
    options.recipe,
  );
  const task = makeTask(
    { ...options, secretNames: run.secretNames, files: files.map(({ path }) => path) },
    question,
  );
  return {
    task,
    options,
    state,
    clock,
    stop,
    signal: AbortSignal.any([stop, clock.signal]),
    decider: chooseDecider(options.decider, run.endpoints, options.thresholds),
    responders: createResponders(services, run),
    context: {
      runId: run.summary.run_id,
      page: scrubbedPage(session, scrubber),
      // The time spent is stored with each receipt, so that a crash does not refill the budget.
      receipts: createJournalWriter(
        services.database,
        () => ({ ...state, wallMs: clock.elapsedMs }),
        (receipt) => services.runs.announce({ type: 'receipt', receipt }, call),
      ),
      ready: call.ready?.bind(call),
      steps: state.steps,
      policy: {
        goal: task.goal,
        plan: task.plan,
        allowDestructive: options.allow_destructive,
        limit: options.rehearse ? 'rehearse' : options.read_only ? 'read_only' : undefined,
        rules: session.rules,
        pauseBefore: [...options.pause_before, ...session.pauseWords],
        allowSites: options.allow_site,
        files,
        secrets,
        secretHome: run.secretHome,
      },
    },
    begin: (signal) => openStartPage(session, run, signal),
    isHung: () => session.isHung(),
    trustsBusy: (url) => predicateAt(url)?.busy !== undefined,
    siteWall: async (url, signal) => (predicateAt(url)?.wall ? session.wall(signal) : undefined),
  };
}

/** Brings the tab to where the run starts, or to where it can go on. */
async function openStartPage(session: Session, run: ActiveRun, signal: AbortSignal): Promise<void> {
  const { entry, options, start, state } = run;
  const open = (url: string) => {
    const offSite = checkAddress(url, options.allow_site);
    if (offSite) {
      throw new JevwError(offSite.error_code, offSite.detail, { problem: offSite.problem });
    }
    return session.open(url, signal, {
      isReadOnly: Boolean(options.read_only || options.rehearse),
    });
  };
  if (entry === 'start') {
    return options.url === undefined ? undefined : open(options.url);
  }
  if (entry === 'resume' && (await session.isLost())) {
    return open(addressToReopen(session, run));
  }
  await session.rejoin(signal);
  const isUnopened = state.steps.length === 0 && start && start.from !== start.url;
  if (isUnopened && !state.reopened && (await session.url()) === start.from) {
    await open(start.url);
  }
}

/**
 * Loading an address can change data, so only the start page that the caller named is loaded again.
 * Even that is not if it has a query, because a link that changes data nearly always has one.
 */
function addressToReopen(session: Session, { start, state }: ActiveRun): string {
  const first = start && (state.steps[0]?.before.url ?? start.url);
  const rows = state.steps.flatMap(({ row, before }) => [row, ...(before.fields ?? [])]);
  session.rows.skip(rows.reduce((highest, row) => Math.max(highest, row?.idx ?? 0), 0));
  if (first && URL.canParse(first) && new URL(first).search === '') {
    const last = state.steps.findLast(({ receipt }) => receipt.rung !== 0);
    const hadLeft = last?.before.url === state.url && last.receipt.effects.includes('navigation');
    state.reopened = hadLeft
      ? { wasAt: 'the page that its last step led to' }
      : { wasAt: state.url };
    return first;
  }
  state.reopened = {};
  throw new ProblemError('run.needs-user/page-gone', { url: state.url, session: session.name });
}
