import { chooseDecider } from '../../decide/choose';
import { taskOfRecording } from '../../flows/task-of-recording';
import { fillVariables } from '../../language/variables';
import { makeTask, reworded } from '../../plan/make-plan';
import type { PageDriver } from '../../protocol/page-driver';
import { choosePredicate } from '../../protocol/predicate';
import type { Run } from '../../run/run';
import { WallClock } from '../../run/wall-clock';
import { scrubbedPage } from '../../step/scrubbed-page';
import type { Session } from '../../tab/session-api';
import { compareByModel } from '../methods/meaning-model';
import type { ActiveRun } from '../state/active-runs';
import { createJournalWriter } from '../state/run-store';
import type { Services } from '../state/services';
import { lendModels } from './lend-models';
import { createResponders } from './responders';
import { openAllowed, openStartPage } from './start-page';
import { recollector, withMemory } from './with-memory';

/** A recorded flow knows some of its controls by their markup. */
function findingSelectors(page: PageDriver, { recording }: ActiveRun): PageDriver {
  const targets = recording?.steps.flatMap(({ target, onto }) => [target, onto]) ?? [];
  const selectors = [...new Set(targets.flatMap((target) => target?.selectors ?? []))];
  return selectors.length > 0
    ? { ...page, observe: (options, signal) => page.observe({ ...options, selectors }, signal) }
    : page;
}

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
  const given = { secretNames: run.secretNames, files: files.map(({ path }) => path) };
  const asGiven = run.recording
    ? taskOfRecording(run.recording, { ...given, vars: options.vars })
    : makeTask({ ...options, ...given }, question);
  const task = (state.rewordings ?? []).reduce(reworded, asGiven);
  const models = lendModels(services, run, session);
  const decider = chooseDecider(options.decider, run.endpoints, options.thresholds, models);
  return {
    task,
    options,
    state,
    clock,
    stop,
    signal: AbortSignal.any([stop, clock.signal]),
    decider: options.no_replay ? decider : withMemory(decider, session),
    responders: createResponders(services, run, models.planner),
    recollect: options.no_replay ? undefined : recollector(session),
    context: {
      runId: run.summary.run_id,
      page: findingSelectors(scrubbedPage(session, scrubber), run),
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
    open: (url, signal) => openAllowed(session, run, url, signal),
    compare: compareByModel,
    isHung: () => session.isHung(),
    trustsBusy: (url) => predicateAt(url)?.busy !== undefined,
    siteWall: async (url, signal) => (predicateAt(url)?.wall ? session.wall(signal) : undefined),
  };
}
