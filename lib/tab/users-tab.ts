import { browser } from 'wxt/browser';
import type { TabChoice } from '../protocol/run';
import { parsePageUrl } from '../validate/page-url';
import { ProblemError } from '../wording/word-problem';

/** The id of a tab that the user names. Throws unless it shows a page that can be driven. */
export async function usersTab(choice: TabChoice, { willLoad = false }): Promise<number> {
  const [tab] =
    choice === 'active'
      ? await browser.tabs.query({ active: true, lastFocusedWindow: true })
      : [await browser.tabs.get(choice).catch(() => undefined)];
  if (tab?.id === undefined) {
    throw new ProblemError('tab.not-found/no-such-tab', { tab: String(choice) });
  }
  const url = tab.url || tab.pendingUrl || 'about:blank';
  if (!(willLoad && url === 'about:blank')) {
    parsePageUrl(url);
  }
  return tab.id;
}
