import { type Browser, browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import { ProblemError } from '../wording/word-problem';
import type { TabDebugger } from './link/tab-debugger';
import { listen } from './listen';

export type DisruptionCode =
  'tab.closed' | 'tab.crashed' | 'tab.discarded' | 'tab.navigated' | 'debugger.cancelled';

const BY_USER = new Set(['typed', 'auto_bookmark', 'generated', 'keyword', 'keyword_generated']);

export function disruptionError(code: DisruptionCode): JevwError {
  return new ProblemError(`${code}/during-run`);
}

/** Reports what the user or Chrome does to a tab, as opposed to jevw or the page. */
export function watchDisruptions(
  tab: { id: number; cdp: TabDebugger; lifetime: AbortSignal; isTraversalExpected(): boolean },
  report: (code: DisruptionCode) => void,
): void {
  const { id, cdp, lifetime } = tab;
  listen(browser.tabs.onUpdated, lifetime, (tabId, { discarded }) => {
    if (tabId === id && discarded) {
      report('tab.discarded');
    }
  });
  // Some versions of Chrome give a discarded tab a new id.
  listen(browser.tabs.onReplaced, lifetime, (_, oldId) => oldId === id && report('tab.discarded'));
  listen(browser.debugger.onDetach, lifetime, ({ tabId }, reason) => {
    if (tabId === id && reason === 'canceled_by_user') {
      report('debugger.cancelled');
    }
  });
  cdp.onEvent((method) => method === 'Inspector.targetCrashed' && report('tab.crashed'));
  listen(browser.webNavigation.onCommitted, lifetime, (commit) => {
    const isTop = commit.tabId === id && commit.frameId === 0;
    if (isTop && isUsers(commit, tab.isTraversalExpected())) {
      report('tab.navigated');
    }
  });
}

function isUsers(
  commit: Browser.webNavigation.WebNavigationTransitionCallbackDetails,
  isTraversalExpected: boolean,
): boolean {
  const { transitionType, transitionQualifiers } = commit;
  // Going back reports the way in which that page was first reached, whoever goes back to it.
  if (transitionQualifiers.includes('forward_back')) {
    return !isTraversalExpected;
  }
  const isPages = transitionType === 'reload' || transitionQualifiers.includes('client_redirect');
  return (
    !isPages && (BY_USER.has(transitionType) || transitionQualifiers.includes('from_address_bar'))
  );
}
