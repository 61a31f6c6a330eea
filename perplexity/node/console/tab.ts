import type { Desk } from './desk';
import { taskOf } from './ledger';

export async function hasTab(desk: Desk): Promise<boolean> {
  return (await desk.site('state', {})).page !== null;
}

/** Goes to a thread, or without one to an empty home page. */
export function goTo(desk: Desk, url: string | undefined, { reload = false } = {}) {
  return desk.site('open', { url, new_thread: url === undefined, reload });
}

/** After a restart, makes the tab again on the thread that was last in use. */
export async function ensureTab(desk: Desk): Promise<void> {
  if (!(await hasTab(desk))) {
    const { pending, open_url } = desk.state;
    const saved = pending?.turn?.url ?? open_url ?? desk.threadOf(taskOf(desk))?.url;
    await goTo(desk, desk.onSite(saved));
  }
}
