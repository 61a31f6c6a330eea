import { type Browser, browser } from 'wxt/browser';
import { hostOfSite } from '../safety/sites';

type Condition = Browser.declarativeNetRequest.RuleCondition;

/** The error of a navigation that a rule stopped. */
export const BLOCKED_BY_RULE = 'net::ERR_BLOCKED_BY_CLIENT';

let lastRuleId = 0;

/** Rules outlive the worker, and one left by a run that died would block the user's own browsing. */
export async function clearSiteBlocks(): Promise<void> {
  const rules = await browser.declarativeNetRequest.getSessionRules();
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: rules.map(({ id }) => id),
  });
}

/** Keeps pages and frames of other sites from being requested at all, redirects included. */
export class SiteBlock {
  readonly #hosts: string[];
  readonly #ownTabs = ++lastRuleId;
  readonly #newTabs = ++lastRuleId;

  constructor(sites: readonly string[]) {
    this.#hosts = sites.flatMap((site) => hostOfSite(site) ?? []);
  }

  cover(tabIds: number[]): Promise<void> {
    return this.#set(this.#ownTabs, { tabIds, resourceTypes: ['main_frame', 'sub_frame'] });
  }

  /** A new tab's first request leaves before we learn of the tab, so during `act` all new tabs are covered. */
  async coverNewTabs<T>(act: () => Promise<T>): Promise<T> {
    const existing = (await browser.tabs.query({})).flatMap(({ id }) => id ?? []);
    await this.#set(this.#newTabs, {
      excludedTabIds: existing,
      initiatorDomains: this.#hosts,
      resourceTypes: ['main_frame', 'sub_frame'],
    });
    try {
      return await act();
    } finally {
      await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [this.#newTabs] });
    }
  }

  lift(): Promise<void> {
    return browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: [this.#ownTabs] });
  }

  #set(id: number, condition: Condition): Promise<void> {
    const rule = {
      id,
      action: { type: 'block' as const },
      condition: { ...condition, excludedRequestDomains: this.#hosts },
    };
    return browser.declarativeNetRequest.updateSessionRules({
      removeRuleIds: [id],
      addRules: [rule],
    });
  }
}
