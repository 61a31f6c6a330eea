import { DEFAULT_BASE_URL } from '../../protocol';
import { isSameSite } from '../../protocol/addresses';
import { failAt } from '../failures';
import { utcTime } from '../files/durable';
import type { ConsoleContext } from './context';
import { DEFAULT_TASK, threadUrl, unknownTask } from './pending-turn';
import { ensureTab, goTo } from './tab';

export async function open(context: ConsoleContext, target: string, newThread: boolean) {
  if (!/^https?:\/\//i.test(target)) {
    const saved = newThread ? undefined : context.onSite(threadUrl(context.state, target));
    const { pending, open_new: awaited } = context.state;
    if (!saved && !newThread && ![DEFAULT_TASK, pending?.task, awaited].includes(target)) {
      throw unknownTask(context.state, target, ' To begin it, add --new-thread.');
    }
    const { url, gates } = await goTo(context, saved);
    const open_new = newThread ? target : undefined;
    context.update({
      active_task: target,
      open_task: target,
      open_url: null,
      open_url_at: null,
      open_new,
    });
    return { ok: true, url, target, new_thread: saved === undefined, attach: gates.attach };
  }
  if (![context.baseUrl, DEFAULT_BASE_URL].some((site) => isSameSite(target, site))) {
    const error = `${target} is not on ${context.baseUrl}. Give a thread's address, or a task's name.`;
    throw failAt('attach', 'attach.navigate', error);
  }
  const { url } = await goTo(context, context.onSite(target));
  const bound = !newThread;
  context.update({
    open_url: bound ? url : null,
    open_url_at: bound ? utcTime() : null,
    open_task: undefined,
  });
  return { ok: true, url, target, new_thread: newThread, bound };
}

export async function models(context: ConsoleContext) {
  await ensureTab(context);
  const { current, models, menu_closed } = await context.site('models', {});
  return { ok: true, current, models, menu_closed };
}

export async function model(context: ConsoleContext, name: string) {
  if (name.trim() === '') {
    throw failAt('model', 'model.not-found', 'The name is empty. `console models` lists them.');
  }
  await ensureTab(context);
  const { from, to, attempts } = await context.site('model', { name });
  return { ok: true, from, to, attempts };
}

/** It makes its own tab if need be, and still reports on a page that shows a wall. */
export async function drift(context: ConsoleContext) {
  await ensureTab(context).catch(() => {});
  const { healthy, gates: _, ...report } = await context.site('drift', {});
  return { ok: healthy, ...report };
}
