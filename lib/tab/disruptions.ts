import { type Browser, browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import { ProblemError } from '../wording/word-problem';
import type { TabDebugger } from './link/tab-debugger';
import { listen } from './listen';

export type DisruptionCode =
  'tab.closed' | 'tab.crashed' | 'tab.discarded' | 'tab.navigated' | 'debugger.cancelled';

const BY_USER = new Set(['typed', 'auto_bookmark', 'generated', 'keyword', 'keyword_generated']);

/** A navigation that begins this soon after the user's click or key is theirs. */
const USERS_MS = 1000;

interface Watched {
  id: number;
  cdp: TabDebugger;
  lifetime: AbortSignal;
  /** When the user last clicked or typed, unless we have acted since. */
  touchedAt: number | undefined;
  /** We are reloading the tab ourselves. */
  isReloading: boolean;
  isTraversalExpected(): boolean;
}

export function disruptionError(code: DisruptionCode): JevwError {
  return new ProblemError(`${code}/during-run`);
}

/** Reports what the user or Chrome does to a tab, as opposed to jevw or the page. */
export function watchDisruptions(tab: Watched, report: (code: DisruptionCode) => void): void {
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
  cdp.onEvent(
    (method, _, from) => method === 'Inspector.targetCrashed' && !from && report('tab.crashed'),
  );
  let followsUser = false;
  listen(browser.webNavigation.onBeforeNavigate, lifetime, ({ tabId, frameId }) => {
    if (tabId === id && frameId === 0) {
      followsUser = performance.now() - (tab.touchedAt ?? Number.NEGATIVE_INFINITY) < USERS_MS;
    }
  });
  listen(browser.webNavigation.onCommitted, lifetime, (commit) => {
    const isTop = commit.tabId === id && commit.frameId === 0;
    if (isTop && (followsUser || isUsers(commit, tab))) {
      report('tab.navigated');
    }
  });
}

function isUsers(
  commit: Browser.webNavigation.WebNavigationTransitionCallbackDetails,
  tab: Watched,
): boolean {
  const { transitionType, transitionQualifiers } = commit;
  // Going back reports the way in which that page was first reached, whoever goes back to it.
  if (transitionQualifiers.includes('forward_back')) {
    return !tab.isTraversalExpected();
  }
  // A page that reloads itself is reported as a redirect, and only the browser's own reload as one.
  if (transitionQualifiers.includes('client_redirect')) {
    return false;
  }
  return transitionType === 'reload'
    ? !tab.isReloading
    : BY_USER.has(transitionType) || transitionQualifiers.includes('from_address_bar');
}
