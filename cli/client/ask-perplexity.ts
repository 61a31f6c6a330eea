import type { Connection } from '../../host/connection';
import type { RunOptions } from '../../lib/protocol/run';
import { type Answer, applyRecipe, ask, type Mode, siteClient } from '../../perplexity/protocol';

export interface AskOptions {
  mode?: Mode;
  /** A name in the site's model picker. */
  model?: string;
  /** Without one, the question is sent as typed. */
  recipe?: RunOptions['recipe'];
  /** The `url` of an earlier answer, to ask a follow-up in its thread. */
  thread?: string;
  session?: string;
  /** Files the receipts under this id. */
  run_id?: string;
  onProgress?(stage: 'typed' | 'sent' | 'answered'): void;
  signal?: AbortSignal;
}

/** @internal */
export async function askPerplexity(
  browser: Connection,
  question: string,
  options: AskOptions,
): Promise<Answer> {
  const { mode, model, recipe, thread, session = 'perplexity', run_id, onProgress } = options;
  const base_url = process.env.PERPLEXITY_BASE_URL || undefined;
  const site = siteClient(browser, { session, base_url, run_id });
  const asking = {
    question: recipe ? applyRecipe(question, recipe) : question,
    mode,
    model,
    url: thread,
  };
  const {
    turn: _,
    gates: __,
    ...answer
  } = await ask(site, asking, {
    filled: () => onProgress?.('typed'),
    submitted: () => onProgress?.('sent'),
    completed: () => onProgress?.('answered'),
  });
  return answer;
}
