import { chooseDecider } from '../decide/choose';
import type { Task } from '../decide/decider';
import type { Endpoints } from '../decide/endpoints';
import { fillVariables } from '../goal/variables';
import type { RunSetup } from '../loop/run';
import { JevwError } from '../protocol/errors';
import { choosePredicate } from '../protocol/predicate';
import type { RunOptions } from '../protocol/run';
import { createReceiptWriter } from '../receipts/receipt-store';
import { scrubbedPage } from '../safety/scrubbed-page';
import { checkAddress } from '../step/limits';
import type { Session } from '../tab/session-api';
import type { ActiveRun } from './active-run';
import { createAudience } from './audience';
import type { Checkpoint } from './run-store';
import type { Services } from './services';

/** A run, new or resumed: what is stored of it, and what only its caller has. */
export type Plan = Checkpoint &
  Pick<RunOptions, 'secrets' | 'files' | 'caller'> & { endpoints: Endpoints };

export function setUpRun(
  services: Services,
  run: ActiveRun,
  session: Session,
  plan: Plan,
): RunSetup {
  const { options, state, secrets, files } = plan;
  const scrubber = services.secrets.of(session.name);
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
    audience: createAudience(services, run, plan, scrubber),
    context: {
      runId: run.summary.run_id,
      page: scrubbedPage(session, scrubber),
      receipts: createReceiptWriter(
        services.database,
        (receipt) => run.emit({ type: 'receipt', receipt }),
        'run',
      ),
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
    async begin(signal) {
      if (options.url === undefined) {
        return;
      }
      const offSite = checkAddress(options.url, options.allow_site);
      if (offSite) {
        throw new JevwError(offSite.error_code, offSite.detail);
      }
      await session.open(options.url, signal);
    },
    trustsBusy: (url) => predicateAt(url)?.busy !== undefined,
    siteWall: async (url, signal) => (predicateAt(url)?.wall ? session.wall(signal) : undefined),
  };
}
