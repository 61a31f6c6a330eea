import { browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import { ProblemError } from '../wording/word-problem';
import type { DrivenTab } from './driven-tab';
import { settle } from './settle';
import { BLOCKED_BY_RULE } from './site-block';

const RESPONSE_MS = 25_000;

/** Loads an address and settles. With `mayDiscard`, the old page is left even if it warns of unsaved work. */
export async function openPage(
  tab: DrivenTab,
  { url, mayDiscard }: { url: string; mayDiscard: boolean },
  signal: AbortSignal,
): Promise<void> {
  const { activity, waiter, cdp } = tab;
  const { navigations } = activity;
  const answerDialog = async () => {
    const { dialog } = activity;
    if (dialog) {
      await cdp.send('Page.handleJavaScriptDialog', {
        accept: mayDiscard && dialog.type === 'beforeunload',
      });
      await waiter.until(() => activity.dialog !== dialog, 1000, signal);
    }
  };
  const isOver = () => tab.isGone || !navigations.awaitsResponse();

  const { url: from } = await browser.tabs.get(tab.id);
  const wasBlank = !from || from === 'about:blank';
  await answerDialog();
  activity.watchLoading();
  navigations.failure = undefined;
  navigations.expect(0);
  try {
    await browser.tabs.update(tab.id, { url });
    await waiter.until(() => isOver() || Boolean(activity.dialog), RESPONSE_MS, signal);
    if (activity.dialog?.type === 'beforeunload') {
      await answerDialog();
      if (!mayDiscard) {
        throw new ProblemError('act.dialog-open/unsaved-work');
      }
      await waiter.until(isOver, RESPONSE_MS, signal);
    }
    if (!isOver()) {
      navigations.cancel(0);
      void cdp.send('Page.stopLoading').catch(() => {});
      throw new ProblemError('page.unreachable/timeout', { url, seconds: RESPONSE_MS / 1000 });
    }
    if (wasBlank) {
      // BACK must not lead to the blank page on which our tab began.
      cdp.send('Page.resetNavigationHistory').catch(() => {});
    }
    await settle(tab, signal);
  } finally {
    activity.disarm();
  }
  const failure = loadFailure(tab);
  if (failure) {
    throw failure;
  }
}

/** Sends the page's request again, with its form if it had one. Does nothing without the debugger. */
export async function reloadPage(tab: DrivenTab, signal: AbortSignal): Promise<void> {
  const { activity, cdp } = tab;
  tab.isReloading = true;
  activity.watchLoading();
  activity.navigations.expect(0);
  try {
    await cdp.send('Page.reload').catch(() => activity.navigations.cancel(0));
    await settle(tab, signal);
  } finally {
    tab.isReloading = false;
    activity.disarm();
  }
}

/** Why the tab shows Chrome's error page, if it does. */
export function loadFailure({ activity }: DrivenTab): JevwError | undefined {
  const { url, error = '' } = activity.navigations.failure ?? {};
  if (!url) {
    return undefined;
  }
  return error === BLOCKED_BY_RULE
    ? new ProblemError('gate.site/load-blocked', { host: new URL(url).host })
    : new ProblemError('page.unreachable/load-failed', { url, error });
}
