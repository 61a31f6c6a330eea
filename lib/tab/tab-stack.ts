import { browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import type { ActOutcome } from '../protocol/page-driver';
import type { Dialog } from '../protocol/snapshot';
import { explain, ProblemError } from '../wording/word-problem';
import { closeTab } from './close-tab';
import { disruptionError } from './disruptions';
import { DrivenTab } from './driven-tab';
import { listen } from './listen';
import { moveToBackground } from './own-tabs';

const FIRST_PAGE_MS = 30_000;

export interface HeldTab {
  id: number;
  /** We made it, or a page of ours opened it. A tab of the user's is never closed. */
  own: boolean;
  /** Chrome tells of a dialog only as it opens, so a new worker could not know. */
  dialog?: Dialog;
}

/** A session's tabs: the one that it began in, then each that the one before opened. */
export class TabStack {
  /** A tab that opens after this time is the user's doing. */
  followsUntil = 0;
  onDisruption: ((disruption: JevwError) => void) | undefined;
  /** Hears that a browser dialog has opened or closed. */
  onDialog: (() => void) | undefined;
  #held: (HeldTab & { tab: DrivenTab })[] = [];
  readonly #holdListeners: ((tab: DrivenTab) => void)[] = [];
  readonly #onChange: () => void;

  constructor(tabs: readonly HeldTab[], onChange: () => void) {
    this.#onChange = onChange;
    for (const each of tabs) {
      this.#hold(each);
    }
  }

  get held(): HeldTab[] {
    return this.#live().map(({ id, own, tab }) => ({ id, own, dialog: tab.activity.dialog }));
  }

  get tabs(): DrivenTab[] {
    return this.#live().map(({ tab }) => tab);
  }

  /** Whether the current tab is ours, not one that the user lent. */
  get isOwn(): boolean {
    return this.#live().at(-1)?.own ?? false;
  }

  /** When a tab closes itself, as a sign-in window does, the one that opened it is current again. */
  get current(): DrivenTab {
    const tab = this.tabs.at(-1);
    if (!tab) {
      throw new ProblemError('tab.closed/before-use');
    }
    return tab;
  }

  /** Whether a page of the session opened the current tab. Chrome counts its tabs upwards. */
  get hasOpener(): boolean {
    return this.tabs.some(({ id }) => id < this.current.id);
  }

  /** Makes another of the session's tabs the current one. */
  switchTo(id: string): ActOutcome {
    const held = this.#live().find((each) => String(each.id) === id.trim());
    if (!held) {
      const own = this.tabs.map((each) => String(each.id));
      const why = explain('tab.not-found/not-own', { tab: id, own });
      return { ok: false, rung: 0, effects: [], settleMs: 0, ...why };
    }
    this.#held = [...this.#held.filter((each) => each !== held), held];
    this.#onChange();
    return { ok: true, rung: 1, effects: ['tab'], settleMs: 0 };
  }

  /** Calls the listener with each tab that is held, now or later. */
  forEachTab(listener: (tab: DrivenTab) => void): void {
    this.#holdListeners.push(listener);
    this.tabs.forEach(listener);
  }

  /** If the tab does not close, it is let go. */
  async closeCurrent(): Promise<void> {
    const tab = this.current;
    await closeTab(tab);
    tab.release();
  }

  /** True if there was any. */
  async closeOwn(): Promise<boolean> {
    const own = this.#live().filter((each) => each.own);
    if ((await Promise.all(own.map(({ tab }) => closeTab(tab)))).includes(false)) {
      throw new ProblemError('page.unresponsive/not-closed');
    }
    return own.length > 0;
  }

  #live() {
    this.#held = this.#held.filter(({ tab }) => !tab.isGone);
    return this.#held;
  }

  #hold({ id, own, dialog }: HeldTab): DrivenTab {
    const tab: DrivenTab = new DrivenTab(id, (code) => {
      // A window that a page opened may close itself, and the tabs beneath it are not in use.
      const current = this.tabs.at(-1);
      if (current === undefined || current === tab || code === 'debugger.cancelled') {
        this.onDisruption?.(disruptionError(code));
      }
    });
    tab.activity.dialog = dialog;
    tab.cdp.onEvent((method) => {
      if (method.startsWith('Page.javascriptDialog')) {
        this.#onChange();
        this.onDialog?.();
      }
    });
    this.#held.push({ id, own, tab });
    for (const listener of this.#holdListeners) {
      listener(tab);
    }
    tab.lifetime.addEventListener('abort', this.#onChange);
    listen(
      browser.webNavigation.onCreatedNavigationTarget,
      tab.lifetime,
      ({ sourceTabId, tabId, url }) => {
        if (sourceTabId !== id || performance.now() > this.followsUntil) {
          return;
        }
        const opened = this.#hold({ id: tabId, own: true });
        opened.activity.watchLoading();
        opened.activity.recentUrls.set(url, performance.now());
        if (url.startsWith('http')) {
          opened.activity.navigations.expect(0);
        }
        const hasArrived = () => !opened.activity.navigations.awaitsResponse();
        void opened.cdp.attach(
          opened.waiter.until(hasArrived, FIRST_PAGE_MS, opened.lifetime).catch(() => {}),
        );
        // It may have closed already: a link to a download opens a tab for an instant.
        moveToBackground(tabId, id).catch(() => {});
        this.#onChange();
        tab.activity.caused('tab');
      },
    );
    return tab;
  }
}
