import { browser } from 'wxt/browser';
import { JevwError } from '../protocol/errors';
import type { TabChoice } from '../protocol/run';
import { parsePageUrl } from '../protocol/url';

/** The id of a tab that the user names. Throws unless it shows a page that can be driven. */
export async function usersTab(choice: TabChoice, { willLoad = false }): Promise<number> {
  const [tab] =
    choice === 'active'
      ? await browser.tabs.query({ active: true, lastFocusedWindow: true })
      : [await browser.tabs.get(choice).catch(() => undefined)];
  if (tab?.id === undefined) {
    throw new JevwError('tab.not-found', `There is no tab ${choice}. \`jevw tabs\` lists them.`);
  }
  const url = tab.url || tab.pendingUrl || 'about:blank';
  if (!(willLoad && url === 'about:blank')) {
    parsePageUrl(url);
  }
  return tab.id;
}
