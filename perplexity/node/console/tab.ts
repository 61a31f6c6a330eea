import type { ConsoleContext } from './context';
import { taskOf } from './pending-turn';

export async function hasTab(context: ConsoleContext): Promise<boolean> {
  return (await context.site('state', {})).page !== null;
}

/** Goes to a thread, or without one to an empty home page. */
export function goTo(context: ConsoleContext, url: string | undefined, { reload = false } = {}) {
  return context.site('open', { url, new_thread: url === undefined, reload });
}

/** After a restart, makes the tab again on the thread that was last in use. */
export async function ensureTab(context: ConsoleContext): Promise<void> {
  if (!(await hasTab(context))) {
    const { pending, open_url } = context.state;
    const saved = pending?.turn?.url ?? open_url ?? context.threadOf(taskOf(context))?.url;
    await goTo(context, context.onSite(saved));
  }
}
