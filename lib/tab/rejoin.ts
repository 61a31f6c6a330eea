import { browser } from 'wxt/browser';
import type { DrivenTab } from './driven-tab';
import { mishap } from './mishaps';

const PATIENCE_MS = { response: 30_000, loading: 5000 };
const POLL_MS = 25;

/** Takes up a tab that an earlier worker held. Its content script can then wake the next one. */
export function takeUp({ activity, cdp, frames }: DrivenTab): void {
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

/** The events of this load may have gone to a worker that is no more, so Chrome is asked instead. */
export async function awaitLoad(tab: DrivenTab, signal: AbortSignal): Promise<void> {
  const began = performance.now();
  for (;;) {
    const { status, pendingUrl, discarded } = await browser.tabs.get(tab.id).catch(() => {
      throw mishap('tab.closed');
    });
    if (discarded) {
      throw mishap('tab.discarded');
    }
    const patience = pendingUrl ? PATIENCE_MS.response : PATIENCE_MS.loading;
    if (status !== 'loading' || tab.activity.dialog || performance.now() - began > patience) {
      return;
    }
    await tab.pulse.pause(POLL_MS, signal);
  }
}
