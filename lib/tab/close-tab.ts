import { browser } from 'wxt/browser';
import type { DrivenTab } from './driven-tab';
import { listen } from './listen';

const CLOSE_MS = 3000;

/** `tabs.remove` waits for an answer to the page's warning about unsaved changes. */
export async function closeTab(tab: DrivenTab): Promise<void> {
  const { pulse, activity, cdp } = tab;
  const signal = AbortSignal.timeout(CLOSE_MS * 3);
  await Promise.race([cdp.attach(), pulse.pause(CLOSE_MS, signal)]);
  const answer = () =>
    cdp
      .send('Page.handleJavaScriptDialog', { accept: activity.dialog?.type === 'beforeunload' })
      .catch(() => {});
  await (activity.dialog && answer());
  const remove = () => browser.tabs.remove(tab.id).catch(() => tab.release());
  // Chrome asks the document to close, and one that is being replaced never answers (crbug.com/536385539).
  listen(browser.webNavigation.onCommitted, tab.lifetime, ({ tabId, frameId }) => {
    if (tabId === tab.id && frameId === 0) {
      void remove();
    }
  });
  void remove();
  await pulse.until(() => tab.isGone || activity.dialog?.type === 'beforeunload', CLOSE_MS, signal);
  await (activity.dialog && answer());
  await pulse.until(() => tab.isGone, CLOSE_MS, signal);
  tab.release();
}
