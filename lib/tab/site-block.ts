import { type Browser, browser } from 'wxt/browser';
import { hostOfSite, type SiteRules } from '../protocol/sites';

type Condition = Browser.declarativeNetRequest.RuleCondition;

/** The error of a navigation that a rule stopped. */
export const BLOCKED_BY_RULE = 'net::ERR_BLOCKED_BY_CLIENT';

let lastRuleId = 0;
export const nextRuleId = () => ++lastRuleId;

/** Rules outlive the worker, and one left by a run that died would block the user's own browsing. */
export async function clearSiteBlocks(): Promise<void> {
  const rules = await browser.declarativeNetRequest.getSessionRules();
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: rules.map(({ id }) => id),
  });
}

const DOCUMENTS: Condition['resourceTypes'] = ['main_frame', 'sub_frame'];

/** Keeps pages and frames of other sites from being requested at all, redirects included. */
export class SiteBlock {
  readonly #allowed: string[];
  /** One for each list. A request is blocked when it meets any of them. */
  readonly #limits: { condition: Condition; ownTabs: number; newTabs: number }[];

  /** Nothing, when no site is barred. */
  static of(allowSites: readonly string[], rules: SiteRules): SiteBlock | undefined {
    const block = new SiteBlock(allowSites, rules);
    return block.#limits.length > 0 ? block : undefined;
  }

  private constructor(allowSites: readonly string[], { never, only }: SiteRules) {
    this.#allowed = hostsOf([...allowSites, ...only]);
    const conditions = [
      ...[allowSites, only]
        .filter((sites) => sites.length > 0)
        .map((sites) => ({ excludedRequestDomains: hostsOf(sites) })),
      ...(never.length > 0 ? [{ requestDomains: hostsOf(never) }] : []),
    ];
    this.#limits = conditions.map((condition) => ({
      condition,
      ownTabs: nextRuleId(),
      newTabs: nextRuleId(),
    }));
  }

  cover(tabIds: number[]): Promise<void> {
    return this.#set('ownTabs', { tabIds });
  }

  /** A new tab's first request leaves before we learn of the tab, so during `act` all new tabs are covered. */
  async coverNewTabs<T>(act: () => Promise<T>, origins: string[]): Promise<T> {
    const existing = (await browser.tabs.query({})).flatMap(({ id }) => id ?? []);
    const initiators = [...this.#allowed, ...hostsOf(origins)];
    await this.#set('newTabs', {
      excludedTabIds: existing,
      initiatorDomains: initiators.length > 0 ? initiators : undefined,
    });
    try {
      return await act();
    } finally {
      await this.#set('newTabs');
    }
  }

  lift(): Promise<void> {
    return this.#set('ownTabs');
  }

  #set(kind: 'ownTabs' | 'newTabs', tabs?: Condition): Promise<void> {
    const rules = this.#limits.map((limit) => ({
      id: limit[kind],
      action: { type: 'block' as const },
      condition: { ...tabs, ...limit.condition, resourceTypes: DOCUMENTS },
    }));
    return browser.declarativeNetRequest.updateSessionRules({
      removeRuleIds: rules.map(({ id }) => id),
      addRules: tabs ? rules : [],
    });
  }
}

function hostsOf(sites: readonly string[]): string[] {
  return sites.flatMap((site) => hostOfSite(site) ?? []);
}
