import { chooseDecider } from '../decide/choose';
import type { Task } from '../decide/decider';
import type { Endpoints } from '../decide/endpoints';
import { fillVariables } from '../goal/variables';
import { choosePredicate } from '../protocol/predicate';
import type { RunOptions } from '../protocol/run';
import type { Scrubber } from '../redact/scrubber';
import type { RunSetup } from '../run/run';
import { scrubbedPage } from '../step/scrubbed-page';
import type { Session } from '../tab/session-api';
import type { ActiveRun } from './active-run';
import { createAudience } from './audience';
import { beginRun } from './begin-run';
import { type Checkpoint, createJournalWriter, type Leg } from './run-store';
import type { Call, Services } from './services';

/** A run, new or resumed: what is stored of it, and what only its caller has. */
export type Plan = Checkpoint &
  Pick<RunOptions, 'secrets' | 'files' | 'caller'> & {
    endpoints: Endpoints;
    scrubber: Scrubber;
    /** `rejoin` goes on after a break, on nobody's new word. */
    entry: 'start' | 'resume' | 'rejoin';
    leg: Leg;
  };

export function setUpRun(
  services: Services,
  run: ActiveRun,
  session: Session,
  plan: Plan,
  call: Call,
): RunSetup {
  const { options, state, secrets, files, scrubber } = plan;
  const predicateAt = (url: string) => choosePredicate(services.predicates, options.site, url);
  const goal = fillVariables(options.goal, options.vars);
  const question = predicateAt(state.url)?.wordQuestion?.(goal, options.recipe);
  const task: Task = {
    goal,
    text: options.text === undefined ? question : fillVariables(options.text, options.vars),
    vars: options.vars,
    secretNames: plan.secretNames,
    files: files.map((file) => file.path),
    isQuestion: question !== undefined,
  };
  return {
    task,
    options,
    state,
    decider: chooseDecider(options.decider, plan.endpoints, options.thresholds),
    audience: createAudience(services, run, plan),
    context: {
      runId: run.summary.run_id,
      page: scrubbedPage(session, scrubber),
      receipts: createJournalWriter(services.database, state, (receipt) =>
        run.emit({ type: 'receipt', receipt }),
      ),
      ready: call.ready?.bind(call),
      steps: state.steps,
      policy: {
        // A question is there to be sent, and its own words are no instructions.
        goal: task.isQuestion ? 'Ask the question and submit it.' : task.goal,
        allowDestructive: options.allow_destructive,
        pauseBefore: [...options.pause_before, ...session.pauseWords],
        allowSites: options.allow_site,
        files,
        secrets,
        secretHome: plan.secretHome,
      },
    },
    begin: (signal) => beginRun(session, plan, signal),
    isHung: () => session.isHung(),
    trustsBusy: (url) => predicateAt(url)?.busy !== undefined,
    siteWall: async (url, signal) => (predicateAt(url)?.wall ? session.wall(signal) : undefined),
  };
}
