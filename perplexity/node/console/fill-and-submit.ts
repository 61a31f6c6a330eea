import type { Mode, Turn } from '../../protocol';
import { doubtfulSend, failAt, failureOf, provesUnsent } from '../failures';
import { utcTime } from '../files/durable';
import type { ConsoleContext } from './context';
import { closeTurn, draftOf, isSent, staged, turnOf } from './pending-turn';
import { readFiles } from './read-files';
import { recovering } from './recover';
import { goTo, hasTab } from './tab';

export interface Staging {
  query: string;
  task: string;
  newThread: boolean;
  paths: string[];
  model?: string;
  mode?: Mode;
}

/** Types the question into its task's thread, and saves it as the pending turn. Nothing is sent. */
export async function fill(
  context: ConsoleContext,
  { query, task, newThread, paths, model, mode }: Staging,
) {
  const draft = draftOf(context);
  const isRefill = draft?.task === task && draft.query === query && paths.length === 0;
  const kept = draft?.status === 'attached' || isRefill ? (draft?.file_paths ?? []) : [];
  const files = readFiles([...kept, ...paths]);
  const left = (await context.site('state', {})).page?.chips ?? [];
  if (context.state.pending?.status !== 'attached') {
    closeTurn(context);
  }
  const { open_url, open_new } = context.state;
  const saved = open_url ?? (open_new === task ? undefined : context.threadOf(task)?.url);
  const url = newThread ? undefined : context.onSite(saved);
  // A file left from an abandoned question must not go out with this one.
  const hasStrays = left.length > kept.length;
  // The site keeps a mode until the page is left, and deep research has an allowance of its own.
  const wanted = mode ?? (context.state.left_mode ? 'search' : undefined);
  context.update({ left_mode: wanted });
  const { page, turn } = await recovering(context, 'fill', async ({ reload }) => {
    await goTo(context, url, { reload: reload || hasStrays });
    const { turn } = await context.site('fill', { question: query, mode: wanted, model, files });
    return { turn, page: (await context.site('state', {})).page };
  });
  context.update({
    active_task: task,
    open_task: context.state.open_task === task ? task : undefined,
    left_mode: mode === 'search' ? undefined : mode,
    pending: {
      task,
      query,
      new_thread: url === undefined,
      files: files.map(({ name }) => name),
      file_paths: files.map(({ path }) => path),
      url: page?.url,
      base_bubbles: page?.bubbles,
      base_studied: page?.studied,
      base_prose_count: page?.prose_count,
      filled_at: utcTime(),
      status: 'filled',
      turn,
    },
  });
}

/** Sends the staged question, once. True if it had to be typed and attached again first. */
export async function submit(context: ConsoleContext, timeout_s?: number): Promise<boolean> {
  const pending = staged(context);
  if (isSent(pending) && !pending.unconfirmed) {
    const error = 'The staged question has been sent. Run `console wait`, then `console extract`.';
    throw failAt('pending', 'pending.already-submitted', error);
  }
  if (pending.unconfirmed && (await confirm(context))) {
    context.gates.submit = { ok: true, mechanism: 'delayed-ownership', actions: [] };
    return false;
  }
  if (!pending.unconfirmed && (await hasTab(context))) {
    try {
      await send(context, turnOf(context, pending), timeout_s);
      return false;
    } catch (error) {
      if (failureOf(error).error_code !== 'file.chip-missing' || isSent(staged(context))) {
        throw error;
      }
    }
  }
  const { url, question, mode } = turnOf(context, pending);
  const files = readFiles(pending.file_paths ?? []);
  await goTo(context, url ?? undefined);
  await send(context, (await context.site('fill', { question, mode, files })).turn, timeout_s);
  return true;
}

/** Finds out whether an interrupted send went through. It throws if that is still unknown. */
export async function confirm(context: ConsoleContext): Promise<boolean> {
  const threads = Object.values(context.state.threads);
  const own = turnOf(context, staged(context));
  const exclude = own.url ? [] : threads.flatMap(({ url }) => context.onSite(url) ?? []);
  const { status, turn } = await context.site('find', { turn: own, exclude });
  if (status === 'unknown' || (status === 'unsent' && !staged(context).unconfirmed)) {
    throw doubtfulSend();
  }
  if (status === 'sent') {
    markSent(context, turn);
  } else {
    markUnsent(context);
  }
  return status === 'sent';
}

async function send(
  context: ConsoleContext,
  turn: Turn,
  timeout_s: number | undefined,
): Promise<void> {
  context.amend({ status: 'submitted', submitted_at: utcTime(), unconfirmed: true, turn });
  try {
    markSent(context, (await context.site('submit', { turn, timeout_s })).turn);
  } catch (error) {
    if (provesUnsent(failureOf(error))) {
      markUnsent(context);
    }
    throw error;
  }
}

function markSent(context: ConsoleContext, turn: Turn): void {
  context.amend({ unconfirmed: undefined, turn, ...(turn.url && { url: turn.url }) });
  context.update({ open_url: null, open_url_at: null, open_new: undefined });
}

function markUnsent(context: ConsoleContext): void {
  context.amend({ status: 'filled', submitted_at: undefined, unconfirmed: undefined });
}
