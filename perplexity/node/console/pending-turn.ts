import { basename } from 'node:path';
import type { Turn } from '../../protocol';
import { finalAddress } from '../../protocol/addresses';
import { failAt } from '../failures';
import { utcTime } from '../files/durable';
import { cut } from '../text';
import type { ConsoleContext } from './context';
import type { Pending, State } from './state';

export const DEFAULT_TASK = 'default';
const STALE_MS = 30 * 60_000;

export function isSent({ status }: Pending): boolean {
  return status === 'submitted' || status === 'completed';
}

export function isStale({ filled_at }: Pending): boolean {
  return !(Date.now() - Date.parse(filled_at ?? '') <= STALE_MS);
}

/** The staged turn, while it can still be changed. */
export function draftOf({ state: { pending } }: ConsoleContext) {
  return pending && !isSent(pending) && !isStale(pending) ? pending : undefined;
}

export function taskOf({ state }: ConsoleContext): string {
  return state.pending?.task ?? state.active_task ?? DEFAULT_TASK;
}

/** The task's thread, also while its first answer is unread. */
export function threadUrl({ threads, pending }: State, task: string): string | undefined {
  const sentTo = pending?.task === task && isSent(pending) ? pending.turn?.url : undefined;
  return sentTo ?? (Object.hasOwn(threads, task) ? threads[task]?.url : undefined) ?? undefined;
}

export function unknownTask({ threads }: State, task: string, cure = '') {
  const known = Object.keys(threads).join(', ') || 'none';
  const error = `The task "${task}" has no thread. Those that have one: ${known}.${cure}`;
  return failAt('attach', 'attach.unknown-task', error);
}

/** A turn that was sent never goes stale: its answer can still be collected. */
export function staged({ state: { pending } }: ConsoleContext): Pending {
  if (!pending?.query) {
    throw failAt('pending', 'pending.missing', 'No question is staged. Run `console fill` first.');
  }
  if (!isSent(pending) && isStale(pending)) {
    const error = 'The question was staged over 30 minutes ago. Run `console fill` again.';
    throw failAt('pending', 'pending.stale', error);
  }
  return pending;
}

export function notSubmitted() {
  const error = 'The staged question has not been sent. Run `console submit` first.';
  return failAt('pending', 'pending.not-submitted', error);
}

export function turnOf(context: ConsoleContext, pending: Pending): Turn {
  const turn = pending.turn ?? {
    question: pending.query ?? '',
    after: (pending.base_bubbles ?? 0) - 1,
    url: finalAddress(pending.url ?? ''),
    files: pending.file_paths?.map((path) => basename(path)),
    filled_at: pending.filled_at ?? utcTime(),
  };
  return { ...turn, files: turn.files ?? [], url: context.onSite(turn.url) ?? null };
}

/**
 * Ends the staged turn. If it was sent, its thread becomes the task's thread, whether or not it was
 * read.
 */
export function closeTurn(context: ConsoleContext, address?: string): void {
  const { pending } = context.state;
  if (pending) {
    const url = isSent(pending) && finalAddress(address ?? turnOf(context, pending).url ?? '');
    context.update({ pending: null, ...(url && withThread(context, pending, url)) });
  }
}

function withThread(context: ConsoleContext, pending: Pending, url: string): Partial<State> {
  const task = taskOf(context);
  const known = context.threadOf(task);
  const now = utcTime();
  const isSame = context.onSite(known?.url) === url;
  const thread = isSame
    ? { ...known, url, last_used_at: now, turns: (known?.turns ?? 0) + 1 }
    : {
        ...known,
        url,
        last_used_at: now,
        created_at: now,
        label: cut(pending.query ?? '', 80),
        turns: 1,
      };
  return { active_task: task, threads: { ...context.state.threads, [task]: thread } };
}
