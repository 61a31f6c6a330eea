import { browser } from 'wxt/browser';
import { messageOf } from '../protocol/errors';
import type { DrivenTab } from './driven-tab';
import { listen } from './listen';

const CLOSE_MS = 3000;

/** False if the tab is still there. */
export async function closeTab(tab: DrivenTab): Promise<boolean> {
  const { waiter, activity, cdp } = tab;
  const closing = new AbortController();
  const { signal } = closing;
  let isRefused = false;
  const remove = () =>
    browser.tabs.remove(tab.id).catch((error) => {
      if (/No tab with id/.test(messageOf(error))) {
        tab.release();
      } else {
        // No tab can be closed while the user drags one.
        isRefused = true;
      }
    });
  const answer = (accept: boolean) =>
    cdp.send('Page.handleJavaScriptDialog', { accept }).catch(() => {});
  const isOver = () => tab.isGone || isRefused;

  await Promise.race([cdp.attach(), waiter.pause(CLOSE_MS, signal)]);
  // An open dialog is dismissed: leaving the page would start a navigation that races with the closing.
  const answered = activity.dialog;
  await (answered && answer(false));
  // Chrome asks the document to close, and one that is being replaced never answers (crbug.com/536385539).
  const onNewDocument = ({ tabId, frameId }: { tabId: number; frameId: number }) =>
    tabId === tab.id && frameId === 0 && remove();
  listen(browser.webNavigation.onCommitted, signal, onNewDocument);
  listen(browser.webNavigation.onErrorOccurred, signal, onNewDocument);
  try {
    void remove();
    // It waits for an answer to the page's warning about unsaved changes.
    await waiter.until(
      () => isOver() || (activity.dialog?.type === 'beforeunload' && activity.dialog !== answered),
      CLOSE_MS,
      signal,
    );
    await (activity.dialog && answer(activity.dialog.type === 'beforeunload'));
    await waiter.until(isOver, CLOSE_MS, signal);
    return tab.isGone;
  } finally {
    closing.abort();
  }
}
