import { DEFAULT_BASE_URL } from '../../protocol';
import { isSameSite } from '../../protocol/addresses';
import { failAt } from '../failures';
import { utcTime } from '../files/durable';
import type { Desk } from './desk';
import { ensureTab, goTo } from './tab';

export async function open(desk: Desk, target: string, newThread: boolean) {
  if (!/^https?:\/\//i.test(target)) {
    const saved = newThread ? undefined : desk.onSite(desk.threadOf(target)?.url);
    const { url, gates } = await goTo(desk, saved);
    const open_new = newThread ? target : undefined;
    desk.update({ active_task: target, open_url: null, open_url_at: null, open_new });
    return { ok: true, url, target, new_thread: saved === undefined, attach: gates.attach };
  }
  if (![desk.baseUrl, DEFAULT_BASE_URL].some((site) => isSameSite(target, site))) {
    const error = `${target} is not on ${desk.baseUrl}. Give a thread's address, or a task's name.`;
    throw failAt('attach', 'attach.navigate', error);
  }
  const { url } = await goTo(desk, desk.onSite(target));
  const bound = !newThread;
  desk.update({ open_url: bound ? url : null, open_url_at: bound ? utcTime() : null });
  return { ok: true, url, target, new_thread: newThread, bound };
}

export async function models(desk: Desk) {
  await ensureTab(desk);
  const { current, models, menu_closed } = await desk.site('models', {});
  return { ok: true, current, models, menu_closed };
}

export async function model(desk: Desk, name: string) {
  if (name.trim() === '') {
    throw failAt('model', 'model.not-found', 'The name is empty. `console models` lists them.');
  }
  await ensureTab(desk);
  const { from, to, attempts } = await desk.site('model', { name });
  return { ok: true, from, to, attempts };
}

/** It makes its own tab if need be, and still reports on a page that shows a wall. */
export async function drift(desk: Desk) {
  await ensureTab(desk).catch(() => {});
  const { healthy, gates: _, ...report } = await desk.site('drift', {});
  return { ok: healthy, ...report };
}
