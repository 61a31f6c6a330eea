import { privateFolder } from '../../host/home';
import { resolveEndpoints } from '../../lib/decide/endpoints';
import { ConsoleContext } from '../../perplexity/node/console/context';
import { formatFailure, formatThreads } from '../../perplexity/node/console/format';
import { Judge } from '../../perplexity/node/console/judge';
import { DEFAULT_TASK, threadUrl, unknownTask } from '../../perplexity/node/console/pending-turn';
import {
  consoleCode,
  logRun,
  type Outcome,
  saveEvidence,
} from '../../perplexity/node/console/records';
import { loadState, readState, type State, statePath } from '../../perplexity/node/console/state';
import { failureOf } from '../../perplexity/node/failures';
import type { Site } from '../../perplexity/protocol';
import { threadId } from '../../perplexity/protocol/addresses';
import { readModelSettings } from '../model-settings';
import type { SiteFlags } from './flags';
import { runHistory } from './history';
import { printAs, warn } from './output';
import { type SiteTab, waitTurn, withTab } from './site-tab';

export interface Verb<T> {
  name: string;
  /** Its question, which a failure repeats. */
  query?: string;
  work(context: ConsoleContext): Promise<T>;
  asText(result: T): string;
}

/** Runs a verb while holding the console's lock, and records the outcome. */
export async function runVerb<T extends Outcome>(verb: Verb<T>, flags: SiteFlags): Promise<void> {
  const { consoleHome: home, baseUrl, format } = flags;
  const { query } = verb;
  const started = Date.now();
  const finish = <R extends Outcome>(result: R, asText: (result: R) => string) => {
    printAs(format, result, asText);
    process.exitCode = result.ok ? 0 : 1;
    logRun(home, verb.name, result, Date.now() - started);
  };
  try {
    await withState(home, (state) =>
      withTab(flags, state.session, async (tab) => {
        await tab.reserve();
        const judge = new Judge(flags.judge ? jevEndpoint : undefined);
        const context = new ConsoleContext({ home, state, site: tab.site, baseUrl, judge });
        await verb.work(context).then(
          (result) => finish(result, verb.asText),
          async (error) =>
            finish(
              { ...describe(error, context, await evidenceOf(tab, home)), query },
              formatFailure,
            ),
        );
      }),
    );
  } catch (error) {
    printAs(format, { ...describe(error, undefined, null), query }, formatFailure);
    process.exitCode = 1;
  }
}

/** These two only read, so they do not wait for a question that is being answered. */
export async function showState(flags: SiteFlags, { live }: { live: boolean }): Promise<void> {
  const home = flags.consoleHome;
  const state = await peek(home);
  const { session, group_title, active_task, threads, pending } = state;
  const more = live && { pending, live: await withTab(flags, session, ({ site }) => look(site)) };
  printAs(flags.format, { session, group_title, active_task, threads, ...more }, formatThreads);
}

/** It reads the site's record in the tab of `history`, and leaves the console's as it is. */
export async function exportTask(target: string | undefined, flags: SiteFlags): Promise<void> {
  const state = await peek(flags.consoleHome);
  const task = target ?? state.active_task ?? DEFAULT_TASK;
  const url = threadId(task) ? task : threadUrl(state, task);
  if (!url) {
    throw unknownTask(state, task);
  }
  await runHistory('export', url, flags);
}

async function peek(home: string): Promise<State> {
  return readState(home) ?? withState(home, async (fresh) => fresh);
}

async function look(site: Site) {
  try {
    const { page } = await site('state', {});
    return page ? { tabs: 1, ...page } : { tabs: 0, note: 'The next command will open the tab.' };
  } catch (error) {
    return { error: failureOf(error).error };
  }
}

async function withState<T>(home: string, work: (state: State) => Promise<T>): Promise<T> {
  const unlock = await waitTurn(statePath(privateFolder(home)));
  try {
    return await work(loadState(home, warn));
  } finally {
    await unlock();
  }
}

function jevEndpoint() {
  const endpoints = resolveEndpoints({ ...readModelSettings(process.env), llm: {} });
  if (!endpoints.jev) {
    throw new Error('Set TYPESAFE_API_KEY to use the judge.');
  }
  return endpoints.jev;
}

async function evidenceOf(tab: SiteTab, home: string): Promise<string | null> {
  const picture = await tab.screenshot();
  return picture ? saveEvidence(home, picture) : null;
}

function describe(cause: unknown, context: ConsoleContext | undefined, evidence: string | null) {
  const failure = failureOf(cause);
  const { gate, error } = failure;
  const gates = { ...context?.gates, ...failure.gates };
  const error_code = consoleCode(failure);
  return { ok: false, gate, error, error_code, evidence, gates, jev_hint: context?.judge.hint };
}
