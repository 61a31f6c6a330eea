import { browser } from 'wxt/browser';
import { LIMITS } from '../protocol/limits';
import { z } from '../protocol/zod';
import { isInBackground } from './own-tabs';
import type { HeldTab } from './tab-stack';

const STORAGE_KEY = 'leftovers';
/**
 * Chrome briefly activates a tab that a page opens. A shorter activation than this is not a visit
 * by the user.
 */
const VISIT_MS = 500;

const storedSchema = z
  .object({ finished: z.array(z.string()), visited: z.array(z.int()) })
  .catch({ finished: [], visited: [] });

/**
 * The sessions whose run has ended, so that the oldest can be closed unless the user has visited
 * their tabs.
 */
export class FinishedSessions {
  /** Oldest first. */
  #finished = new Set<string>();
  #visited = new Set<number>();

  constructor(isHeld: (tabId: number) => Promise<boolean>) {
    browser.tabs.onActivated.addListener(({ tabId }) => {
      setTimeout(async () => {
        const tab = await browser.tabs.get(tabId).catch(() => undefined);
        if (tab?.active && (await isHeld(tabId))) {
          this.#visited.add(tabId);
          this.#save();
        }
      }, VISIT_MS);
    });
    browser.tabs.onRemoved.addListener((tabId) => this.#visited.delete(tabId));
  }

  async restore(): Promise<void> {
    const stored = await browser.storage.session.get(STORAGE_KEY);
    const { finished, visited } = storedSchema.parse(stored[STORAGE_KEY]);
    this.#finished = new Set(finished);
    this.#visited = new Set(visited);
  }

  /** Returns the sessions that no longer fit, and forgets them. */
  add(name: string): string[] {
    const surplus = [...this.#finished.add(name)].slice(0, -LIMITS.finishedSessions);
    for (const each of surplus) {
      this.#finished.delete(each);
    }
    this.#save();
    return surplus;
  }

  remove(name: string): void {
    if (this.#finished.delete(name)) {
      this.#save();
    }
  }

  /** Whether the user has visited, pinned or moved any of these that we made. */
  async areTakenOver(tabs: HeldTab[]): Promise<boolean> {
    const own = tabs.filter((tab) => tab.own);
    const untouched = own.map(({ id }) => !this.#visited.has(id) && isInBackground(id));
    return (await Promise.all(untouched)).includes(false);
  }

  #save(): void {
    void browser.storage.session.set({
      [STORAGE_KEY]: { finished: [...this.#finished], visited: [...this.#visited] },
    });
  }
}
