import { decisionSchema } from '../../lib/protocol/decision';
import { messageOf } from '../../lib/protocol/errors';
import { isIntent } from '../../lib/protocol/is-intent';
import type { Op } from '../../lib/protocol/ops';
import type { Answer, Escalation, Question } from '../../lib/protocol/question';
import type { Receipt } from '../../lib/protocol/receipt';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { RunResult } from '../../lib/protocol/run';
import type { SiteMemory } from '../../lib/protocol/site-memory';
import type { TabInfo } from '../../lib/protocol/snapshot';
import { checkLimits } from '../../lib/validate/limits';
import type { Answer as PerplexityAnswer } from '../../perplexity/protocol';
import { readModelSettings } from '../model-settings';
import { readUploads } from '../read-upload';
import { allReceipts } from './all-receipts';
import { type AskOptions, askPerplexity } from './ask-perplexity';
import { BrowserLink, type BrowserOptions } from './browser-link';
import { Flows } from './flows';
import { followRun, type RunRequest } from './follow-run';
import { Page } from './page';

/** The flags of `jevw run`, in snake case. `files` are paths, and `secrets` are values by name. */
export type Goal = Omit<ParamsInput<'run'>, 'goal' | 'caller' | 'files'> & { files?: string[] } & (
    | { goal: string }
    | { flow: string }
  );
export type Resumption = Omit<ParamsInput<'resume'>, 'run_id' | 'caller' | 'files'> & {
  files?: string[];
};

export interface Choice {
  op: Op;
  target?: number | null;
  value?: string | null;
  /** With a DONE whose value answers a question: the page's own words that hold it. */
  quote?: string;
}

export interface RunHooks {
  onStart?(runId: string): void;
  /** Called once a step has its outcome, or is known to have lost it. */
  onStep?(receipt: Receipt): void;
  /** Decides where the decider is unsure. A throw counts as WAIT; three in a row end the run. */
  onEscalation?(escalation: Escalation, signal: AbortSignal): Choice | Promise<Choice>;
  /** Puts an irreversible act to a person, and never to a model. True approves that one act. */
  onApproval?(
    question: { message: string; url: string },
    signal: AbortSignal,
  ): boolean | Promise<boolean>;
  /** Stops the run, which then ends `blocked` with `run.stopped`. */
  signal?: AbortSignal;
}

/**
 * jevw from Node. It finds the browser for each call, and keeps no process alive unless it launched one.
 *
 * @example
 * const jevw = new Jevw();
 * const { status } = await jevw.run({ url: 'example.com', goal: 'click Learn more' });
 */
export class Jevw {
  readonly flows: Flows;
  readonly #link: BrowserLink;

  constructor(options: BrowserOptions = {}) {
    this.#link = new BrowserLink(options);
    this.flows = new Flows(this.#link);
  }

  /** A run that is blocked or exhausted does not throw: look at `status`. */
  async run(goal: Goal, hooks: RunHooks = {}): Promise<RunResult> {
    return this.#follow(
      { method: 'run', params: { goal: '', ...goal, ...unstoredParams(goal, hooks) } },
      hooks,
    );
  }

  /** Continues a run that stopped for the user or for an answer. */
  async resume(runId: string, given: Resumption = {}, hooks: RunHooks = {}): Promise<RunResult> {
    const params = { ...given, ...unstoredParams(given, hooks), run_id: runId };
    return this.#follow({ method: 'resume', params }, hooks);
  }

  page(session = 'default'): Page {
    return new Page(this.#link, session);
  }

  async tabs(): Promise<TabInfo[]> {
    return (await this.#link.use((browser) => browser.call('tabs', {}))).tabs;
  }

  /** What runs remember of the way around one site, given by any of its addresses, or of all. */
  async sites(origin?: string): Promise<SiteMemory[]> {
    return (await this.#link.use((browser) => browser.call('sites', { origin }))).sites;
  }

  /** Forgets one site, or all, and returns the origins that went. */
  async clearSites(origin?: string): Promise<string[]> {
    return (await this.#link.use((browser) => browser.call('clear_sites', { origin }))).cleared;
  }

  /** Of one run, or of all. */
  receipts(runId?: string): AsyncIterable<Receipt> {
    return allReceipts(
      (params) => this.#link.use((browser) => browser.call('receipts', params)),
      runId,
    );
  }

  /** Asks once in the user's Perplexity account. A `PerplexityError` says whether it was sent. */
  askPerplexity(question: string, options: AskOptions = {}): Promise<PerplexityAnswer> {
    return this.#link.use((browser) => askPerplexity(browser, question, options), options.signal);
  }

  /** Ends a browser that `launch` started. */
  close(): Promise<void> {
    return this.#link.close();
  }

  #follow(request: RunRequest, hooks: RunHooks): Promise<RunResult> {
    checkLimits(request.params);
    return this.#link.use((browser) =>
      followRun(browser, request, {
        onStart: hooks.onStart,
        onReceipt: (receipt) => isIntent(receipt) || hooks.onStep?.(receipt),
        answer: (question, signal) => answerWith(hooks, question, signal),
        stop: hooks.signal,
      }),
    );
  }
}

/** What goes with each request, because the extension does not store it. */
function unstoredParams(
  { files = [], models }: Resumption,
  { onEscalation, onApproval }: RunHooks,
) {
  return {
    files: readUploads(files),
    models: models ?? readModelSettings(process.env),
    caller: {
      escalations: onEscalation ? ('program' as const) : ('none' as const),
      person: onApproval !== undefined,
    },
  };
}

/** An approval is a person's to give: through `onApproval`, or in the popup. */
async function answerWith(
  { onEscalation, onApproval }: RunHooks,
  question: Question,
  signal: AbortSignal,
): Promise<Answer | undefined> {
  if (question.kind === 'user' && onApproval) {
    // A sign-in or a code pauses the run, as it does with nobody there.
    const asking =
      question.need === 'approval' ? async () => onApproval(question, signal) : undefined;
    const proceed = await asking?.().catch(() => undefined);
    return proceed === undefined
      ? { kind: 'closed' }
      : { kind: 'person', proceed: proceed === true };
  }
  if (question.kind !== 'escalation' || !onEscalation) {
    return undefined;
  }
  try {
    return {
      kind: 'decision',
      decision: decisionSchema.parse(await onEscalation(question.payload, signal)),
    };
  } catch (error) {
    return { kind: 'failure', message: messageOf(error) };
  }
}
