import { browser } from 'wxt/browser';
import { disruptionError } from './disruptions';
import type { DrivenTab } from './driven-tab';

const PATIENCE_MS = { response: 30_000, loading: 5000 };
const POLL_MS = 25;
const BLANK = 'about:blank';

/**
 * Reconnects to a tab that an earlier worker controlled, so that its content script can wake the
 * next worker.
 */
export function reattach({ activity, cdp, frames }: DrivenTab): void {
  const { dialog } = activity;
  if (dialog) {
    void cdp.attach();
  }
  frames.link(0).then(
    // No script runs behind a dialog, so that one has been answered meanwhile.
    () => {
      activity.dialog = activity.dialog === dialog ? undefined : activity.dialog;
    },
    () => {},
  );
}

export async function isLost({ id, pageLoss }: DrivenTab): Promise<boolean> {
  const { url, pendingUrl, discarded } = await browser.tabs.get(id);
  return pageLoss !== undefined || discarded || (pendingUrl || url || BLANK) === BLANK;
}

/**
 * Loads a blank page into a crashed or discarded tab. Debugger commands hang on such a tab, and a
 * reload might act again.
 */
export async function replaceLostPage(tab: DrivenTab, signal: AbortSignal): Promise<void> {
  if (tab.pageLoss) {
    await browser.tabs.update(tab.id, { url: BLANK });
    await tab.waiter.until(() => !tab.pageLoss, PATIENCE_MS.loading, signal);
    await awaitLoad(tab, signal);
  }
}

/** Polls the tab's status, because the load's events may have gone to an earlier worker. */
export async function awaitLoad(tab: DrivenTab, signal: AbortSignal): Promise<void> {
  const began = performance.now();
  for (;;) {
    const { status, pendingUrl, discarded } = await browser.tabs.get(tab.id).catch(() => {
      throw disruptionError('tab.closed');
    });
    if (discarded) {
      throw disruptionError('tab.discarded');
    }
    const patience = pendingUrl ? PATIENCE_MS.response : PATIENCE_MS.loading;
    if (status !== 'loading' || tab.activity.dialog || performance.now() - began > patience) {
      return;
    }
    await tab.waiter.pause(POLL_MS, signal);
  }
}
