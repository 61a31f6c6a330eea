import { browser } from 'wxt/browser';
import type { Sighting } from '../../wire/write-log';
import { listen } from '../listen';
import { BlockingRules } from './blocking-rules';
import { toSighting } from './sighting';

/**
 * A new tab's first request leaves before any debugger can be there. So a rule blocks it if it may
 * write, and the gate then has it sent again, or not.
 */
export class NewTabs {
  readonly #rules = new BlockingRules();
  readonly #requests = new Map<number, Sighting>();

  /** Covers the tabs that the page at `opener` opens during the work. */
  async during<T>(
    opener: string | undefined,
    isReadOnly: boolean,
    work: () => Promise<T>,
  ): Promise<T> {
    if (!opener?.startsWith('http')) {
      return work();
    }
    const listening = new AbortController();
    listen(
      browser.webRequest.onBeforeRequest,
      listening.signal,
      (details) => void this.#requests.set(details.tabId, toSighting(details)),
      { urls: ['<all_urls>'], types: ['main_frame'] },
      ['requestBody'],
    );
    try {
      const existing = (await browser.tabs.query({})).flatMap(({ id }) => id ?? []);
      await this.#rules.set(
        { stance: 'alone', isReadOnly: true },
        {
          excludedTabIds: [...existing, browser.tabs.TAB_ID_NONE],
          initiatorDomains: [new URL(opener).hostname],
          resourceTypes: ['main_frame'],
        },
        // A GET may write too, and only the gate can tell.
        isReadOnly ? [{}] : [],
      );
      return await work();
    } finally {
      listening.abort();
      this.#requests.clear();
      await this.lift();
    }
  }

  requestOf(tabId: number): Sighting | undefined {
    return this.#requests.get(tabId);
  }

  lift(): Promise<void> {
    return this.#rules.set();
  }
}
