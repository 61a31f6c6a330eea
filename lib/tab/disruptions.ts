import { type Browser, browser } from 'wxt/browser';
import { JevwError } from '../protocol/errors';
import type { TabDebugger } from './link/tab-debugger';
import { listen } from './listen';

const MESSAGES = {
  'tab.closed': 'The tab was closed.',
  'tab.crashed': 'The tab crashed.',
  'tab.discarded': 'Chrome discarded the tab to save memory.',
  'tab.navigated': 'You took the tab to another page. Take it back to where the run was.',
  'debugger.cancelled':
    "You pressed Cancel on Chrome's debugging bar. In this tab, jevw now does without real input.",
} as const;

export type DisruptionCode = keyof typeof MESSAGES;

const BY_USER = new Set(['typed', 'auto_bookmark', 'generated', 'keyword', 'keyword_generated']);

export function disruptionError(code: DisruptionCode): JevwError {
  return new JevwError(code, MESSAGES[code]);
}

/** For a caller that asks more of the tab, where a run would pause. */
export function tabClosed(): JevwError {
  return new JevwError('tab.closed', `${MESSAGES['tab.closed']} Open the page again.`);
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
