import type { Turn } from '../../protocol';
import { doubtfulSend, failAt, failureOf, provesUnsent } from '../failures';
import { utcTime } from '../files/durable';
import type { Desk } from './desk';
import { closeTurn, draftOf, isSent, staged, turnOf } from './ledger';
import { readFiles } from './read-files';
import { recovering } from './recover';
import { goTo, hasTab } from './tab';

export interface Staging {
  query: string;
  task: string;
  newThread: boolean;
  paths: string[];
  model?: string;
}

/** Types the question into its task's thread, and enters it in the ledger. Nothing is sent. */
export async function fill(desk: Desk, { query, task, newThread, paths, model }: Staging) {
  const draft = draftOf(desk);
  const isRefill = draft?.task === task && draft.query === query && paths.length === 0;
  const kept = draft?.status === 'attached' || isRefill ? (draft?.file_paths ?? []) : [];
  const files = readFiles([...kept, ...paths]);
  const left = (await desk.site('state', {})).page?.chips ?? [];
  if (desk.state.pending?.status !== 'attached') {
    closeTurn(desk);
  }
  const { open_url, open_new } = desk.state;
  const saved = open_url ?? (open_new === task ? undefined : desk.threadOf(task)?.url);
  const url = newThread ? undefined : desk.onSite(saved);
  // A file left from an abandoned question must not go out with this one.
  const hasStrays = left.length > kept.length;
  const { page, turn } = await recovering(desk, 'fill', async ({ reload }) => {
    await goTo(desk, url, { reload: reload || hasStrays });
    const { turn } = await desk.site('fill', { question: query, model, files });
    return { turn, page: (await desk.site('state', {})).page };
  });
  desk.update({
    active_task: task,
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
export async function submit(desk: Desk, timeout_s?: number): Promise<boolean> {
  const pending = staged(desk);
  if (isSent(pending) && !pending.unconfirmed) {
    const error = 'The staged question has been sent. Run `console wait`, then `console extract`.';
    throw failAt('pending', 'pending.already-submitted', error);
  }
  if (pending.unconfirmed && (await confirm(desk))) {
    desk.gates.submit = { ok: true, mechanism: 'delayed-ownership', actions: [] };
    return false;
  }
  if (!pending.unconfirmed && (await hasTab(desk))) {
    try {
      await send(desk, turnOf(desk, pending), timeout_s);
      return false;
    } catch (error) {
      if (failureOf(error).error_code !== 'file.chip-missing' || isSent(staged(desk))) {
        throw error;
      }
    }
  }
  const { url, question } = turnOf(desk, pending);
  const files = readFiles(pending.file_paths ?? []);
  await goTo(desk, url ?? undefined);
  await send(desk, (await desk.site('fill', { question, files })).turn, timeout_s);
  return true;
}

/** Settles whether a send that nobody saw the end of took place. It throws while in doubt. */
export async function confirm(desk: Desk): Promise<boolean> {
  const threads = Object.values(desk.state.threads);
  const own = turnOf(desk, staged(desk));
  const exclude = own.url ? [] : threads.flatMap(({ url }) => desk.onSite(url) ?? []);
  const { status, turn } = await desk.site('find', { turn: own, exclude });
  if (status === 'unknown' || (status === 'unsent' && !staged(desk).unconfirmed)) {
    throw doubtfulSend();
  }
  if (status === 'sent') {
    markSent(desk, turn);
  } else {
    markUnsent(desk);
  }
  return status === 'sent';
}

async function send(desk: Desk, turn: Turn, timeout_s: number | undefined): Promise<void> {
  desk.amend({ status: 'submitted', submitted_at: utcTime(), unconfirmed: true, turn });
  try {
    markSent(desk, (await desk.site('submit', { turn, timeout_s })).turn);
  } catch (error) {
    if (provesUnsent(failureOf(error))) {
      markUnsent(desk);
    }
    throw error;
  }
}

function markSent(desk: Desk, turn: Turn): void {
  desk.amend({ unconfirmed: undefined, turn, ...(turn.url && { url: turn.url }) });
  desk.update({ open_url: null, open_url_at: null, open_new: undefined });
}

function markUnsent(desk: Desk): void {
  desk.amend({ status: 'filled', submitted_at: undefined, unconfirmed: undefined });
}
