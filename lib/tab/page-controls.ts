import { browser } from 'wxt/browser';
import type { BarState } from '../protocol/frame';
import type { FrameLink } from './link/frame-link';
import { listen } from './listen';
import { Outline } from './outline';
import type { RowNumbers } from './see/row-numbers';
import type { TabStack } from './tab-stack';

/** What the user sees of a run in its tab, and can do there: the bar, the outline, and picking a row. */
export class PageControls {
  readonly #stack: TabStack;
  readonly #rows: RowNumbers;
  readonly #outline = new Outline();
  #run: { onStop(): void; isAsking: boolean; isShown: boolean } | undefined;
  #picking: ((idx: number | undefined) => void) | undefined;
  #barIn: FrameLink | undefined;

  constructor(stack: TabStack, rows: RowNumbers, lifetime: AbortSignal) {
    this.#stack = stack;
    this.#rows = rows;
    stack.forEachTab((tab) => {
      tab.onNewDocument(() => this.#showBar());
      tab.onNews((news, link) => {
        if (news.kind === 'stop') {
          this.#run?.onStop();
        } else if (news.kind === 'picked') {
          this.#picking?.(rows.numberOf(link, news.id));
        }
      });
    });
    listen(browser.tabs.onActivated, lifetime, ({ tabId }) => this.#noteActive(tabId));
  }

  /** Keeps the bar up during `work`. Unless `isWatched`, it comes up only once the tab is in front. */
  async during<T>(onStop: () => void, isWatched: boolean, work: () => Promise<T>): Promise<T> {
    this.#run = { onStop, isAsking: false, isShown: isWatched };
    this.#showBar();
    browser.tabs.get(this.#stack.current.id).then(
      ({ id, active }) => active && this.#noteActive(id),
      () => {},
    );
    try {
      return await work();
    } finally {
      const wasShown = this.#run.isShown;
      this.#run = undefined;
      this.#showBar();
      void (wasShown && this.outline(undefined));
    }
  }

  setAsking(isAsking: boolean): void {
    Object.assign(this.#run ?? {}, { isAsking });
    this.#picking?.(undefined);
    this.#showBar();
  }

  /** Marks a row for the user, or none. It never fails: the page may have moved on. */
  outline(idx: number | undefined, { scrolls = true } = {}): Promise<void> {
    return this.#outline.moveTo(idx === undefined ? undefined : this.#rows.find(idx), scrolls);
  }

  /** Shows which row an act is about to use. The page may have taken the bar away or covered it since. */
  showUse(idx: number | undefined): void {
    if (this.#run?.isShown) {
      this.#showBar();
      void this.outline(idx, { scrolls: false });
    }
  }

  /** The one of these rows that the user clicks. Undefined after Escape, or once the question has gone. */
  async pick(offered: number[]): Promise<number | undefined> {
    this.#picking?.(undefined);
    const refs = offered.flatMap((idx) => this.#rows.find(idx) ?? []);
    const links = this.#stack.current.frames.live();
    const offer = (isOn: boolean) => {
      for (const link of links) {
        const ids = refs.filter((ref) => ref.link === link).map(({ id }) => id);
        link.call('pick', isOn ? { ids } : {}).catch(() => {});
        link.call('outline', {}).catch(() => {});
      }
      this.#showBar();
    };
    return new Promise((resolve) => {
      this.#picking = (idx) => {
        this.#picking = undefined;
        offer(false);
        resolve(offered.find((each) => each === idx));
      };
      offer(true);
    });
  }

  #noteActive(tabId: number | undefined): void {
    if (this.#run && !this.#run.isShown && this.#stack.tabs.some(({ id }) => id === tabId)) {
      this.#run.isShown = true;
      this.#showBar();
    }
  }

  get #state(): BarState | undefined {
    const state = this.#picking ? 'picking' : this.#run?.isAsking ? 'asking' : 'working';
    return this.#run?.isShown ? state : undefined;
  }

  /** Nothing waits for it: a page that shows a dialog answers only once that has gone. */
  #showBar(): void {
    const showIn = (link: FrameLink | undefined) => {
      if (link !== this.#barIn) {
        this.#barIn?.call('bar', {}).catch(() => {});
      }
      this.#barIn = link;
      link?.call('bar', { state: this.#state }).catch(() => {});
    };
    const tab = this.#state && this.#stack.tabs.at(-1);
    (tab ? tab.frames.link(0) : Promise.resolve(undefined)).then(showIn, () => {});
  }
}
