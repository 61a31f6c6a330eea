import { browser } from 'wxt/browser';
import type { Problem } from '../protocol/errors';
import { barredBy, NO_SITE_RULES, type SiteRules } from '../protocol/sites';
import { problem } from '../wording/problem';
import { ProblemError } from '../wording/word-problem';
import type { Scope } from './see/observe';
import { SiteBlock } from './site-block';
import type { TabStack } from './tab-stack';

/** Keeps a session's tabs to the sites that its present use allows. */
export class SiteLimits {
  scope: Scope = { allowSites: [], rules: NO_SITE_RULES };
  readonly #stack: TabStack;
  #block: SiteBlock | undefined;

  constructor(stack: TabStack) {
    this.#stack = stack;
  }

  apply(scope: Scope): Promise<void> {
    this.scope = scope;
    this.#block = SiteBlock.of(scope.allowSites, scope.rules);
    return this.coverTabs();
  }

  async lift(): Promise<void> {
    const block = this.#block;
    this.#block = undefined;
    await block?.lift();
  }

  async coverTabs(): Promise<void> {
    const ids = this.#stack.held.map(({ id }) => id);
    await (ids.length > 0 ? this.#block?.cover(ids) : undefined);
  }

  coverNewTabs<T>(act: () => Promise<T>, origins: string[]): Promise<T> {
    return this.#block?.coverNewTabs(act, origins) ?? act();
  }

  /** Why the user's rules bar the page that the tab shows, or one of these addresses. */
  async whyBarred(...addresses: (string | undefined)[]): Promise<Problem | undefined> {
    const { rules } = this.scope;
    if (rules.never.length + rules.only.length === 0) {
      return undefined;
    }
    // A tab that has closed is reported by whatever is done to it next.
    const shown = await this.#shownUrl().catch(() => '');
    return [shown, ...addresses].map((address) => ruleProblem(rules, address)).find(Boolean);
  }

  async #shownUrl(): Promise<string | undefined> {
    return (await browser.tabs.get(this.#stack.current.id)).url;
  }
}

export function ruleProblem(rules: SiteRules, url = ''): Problem | undefined {
  const rule = barredBy(rules, url);
  if (!rule) {
    return undefined;
  }
  const host = new URL(url.replace(/^blob:/, '')).hostname;
  return problem(rule === 'never' ? 'gate.site/never' : 'gate.site/not-listed', { host });
}

export function refuseIfBarred(why: Problem | undefined): void {
  if (why) {
    throw new ProblemError(why);
  }
}
