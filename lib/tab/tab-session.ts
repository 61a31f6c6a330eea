import { browser } from 'wxt/browser';

import { JevwError } from '../protocol/errors';
import type { SiteWall } from '../protocol/frame';
import type { ObservedRow } from '../protocol/row';
import type { Download, Observation, Reading } from '../protocol/snapshot';
import { barredBy, NO_SITE_RULES } from '../safety/sites';
import type { Act, ActOutcome, ObserveOptions, PageText } from '../step/page-driver';
import { performAcrossTabs } from './act/across-tabs';
import { perform } from './act/perform';
import { Downloads } from './activity/downloads';
import type { DrivenTab } from './driven-tab';
import { Unscriptable, unlessInterrupted } from './link/interruptions';
import { loadFailure, openPage } from './open-page';
import { Outline } from './outline';
import { awaitLoad } from './rejoin';
import { screenshot } from './screenshot';
import { askTop, unlessUnscriptable } from './see/ask-top';
import { observe, type Scope } from './see/observe';
import { read, readText } from './see/read';
import { RowBook } from './see/row-book';
import { rowSaver, type SavedRows } from './see/row-memory';
import type { Query, Session } from './session-api';
import { nextChange, quiet } from './settle';
import { SiteBlock } from './site-block';
import { type HeldTab, TabStack } from './tab-stack';

/** What is kept of a session across a restart of the worker. */
export interface SavedSession {
  tabs: HeldTab[];
  reservedRows: number;
  rows?: SavedRows;
}

/** The debugger, and with it Chrome's bar across the window, goes after this long without use. */
const IDLE_MS = 30_000;
const BLANK = 'about:blank';
const ATTACH_MS = 5000;
/** A page may open a tab a little after the act that asked for it. */
const LATE_TAB_MS = 3000;

export class TabSession implements Session {
  readonly name: string;
  readonly stack: TabStack;
  pauseWords: string[] = [];
  readonly #outline = new Outline();
  readonly #book: RowBook;
  readonly #saveRows: (rows: SavedRows) => void;
  readonly #downloads: Downloads;
  readonly #lifetime = new AbortController();
  #scope: Scope = { allowSites: [], rules: NO_SITE_RULES };
  #block: SiteBlock | undefined;
  #last: Observation | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, saved: SavedSession, onChange: () => void) {
    this.name = name;
    this.#book = new RowBook(saved.reservedRows, onChange, saved.rows);
    this.#saveRows = rowSaver(name);
    this.stack = new TabStack(saved.tabs, () => {
      void this.#coverTabs();
      onChange();
    });
    this.#downloads = new Downloads(() => this.stack.tabs, this.#lifetime.signal);
  }

  get saved(): SavedSession {
    return { tabs: this.stack.held, reservedRows: this.#book.reserved };
  }

  async lend<T>(scope: Scope, work: () => Promise<T>): Promise<T> {
    clearTimeout(this.#idleTimer);
    this.#scope = scope;
    this.#block = SiteBlock.of(scope.allowSites, scope.rules);
    this.stack.followsUntil = Number.POSITIVE_INFINITY;
    try {
      await this.#coverTabs();
      return await work();
    } finally {
      const block = this.#block;
      this.#block = undefined;
      this.stack.onMishap = undefined;
      this.stack.followsUntil = this.stack.isOwn ? performance.now() + LATE_TAB_MS : 0;
      this.#idleTimer = setTimeout(() => this.#idle(), IDLE_MS);
      await block?.lift();
    }
  }

  /** Closes our own tabs, and lets the user's go. True if any was closed. */
  async close(): Promise<boolean> {
    const closed = await this.stack.closeOwn();
    this.letGo();
    return closed;
  }

  letGo(): void {
    clearTimeout(this.#idleTimer);
    this.#lifetime.abort();
    for (const tab of this.stack.tabs) {
      tab.release();
    }
  }

  async url(): Promise<string> {
    return (await browser.tabs.get(this.stack.current.id)).url ?? '';
  }

  async open(url: string, signal: AbortSignal): Promise<void> {
    refuse(barredBy(this.#scope.rules, url));
    this.#downloads.expect();
    await this.#revive(signal);
    await openPage(await this.#ready(signal), { url, mayDiscard: this.stack.isOwn }, signal);
  }

  outline(idx: number | undefined): Promise<void> {
    return this.#outline.moveTo(idx === undefined ? undefined : this.#book.find(idx));
  }

  knownRow(idx: number): ObservedRow | undefined {
    return this.#book.find(idx)?.row;
  }

  isAsSaved(idx: number): boolean {
    return this.#book.isAsSaved(idx);
  }

  skipRows(highest: number): void {
    this.#book.skip(highest);
  }

  async isLost(): Promise<boolean> {
    const { id, lostTo } = this.stack.current;
    const { url, pendingUrl, discarded } = await browser.tabs.get(id);
    return lostTo !== undefined || discarded || (pendingUrl || url || BLANK) === BLANK;
  }

  rejoin(signal: AbortSignal): Promise<void> {
    return awaitLoad(this.stack.current, signal);
  }

  onMishap(listener: (mishap: JevwError) => void): void {
    this.stack.onMishap = listener;
  }

  lastObservation(): Observation | undefined {
    return this.#last;
  }

  async observe(options: ObserveOptions, signal: AbortSignal): Promise<Observation> {
    const seen = await this.#inCurrentTab(
      (tab) => observe(tab, this.#book, { ...options, ...this.#scope }, signal),
      signal,
    );
    this.#saveRows(this.#book.saved);
    this.#last = { ...seen, canGoBack: seen.canGoBack || this.stack.tabs.length > 1 };
    return this.#last;
  }

  readText(signal: AbortSignal): Promise<PageText> {
    return this.#inCurrentTab((tab) => readText(tab, this.#scope, signal), signal);
  }

  read(options: { tables: boolean; page: number }, signal: AbortSignal): Promise<Reading> {
    return this.#inCurrentTab((tab) => read(tab, { ...options, ...this.#scope }, signal), signal);
  }

  wall(signal: AbortSignal): Promise<SiteWall | undefined> {
    const args = { site: this.#scope.site };
    return this.#inCurrentTab(
      (tab) => askTop(tab, 'wall', args, signal).catch(unlessUnscriptable),
      signal,
    );
  }

  consult({ reader, args, draws }: Query, signal: AbortSignal): Promise<unknown> {
    const call = { site: this.#scope.site, reader, args };
    return this.#inCurrentTab((tab) => {
      const ask = () => askTop(tab, 'consult', call, signal);
      return draws && tab.cdp.attached ? tab.whileDrawing(signal, ask) : ask();
    }, signal);
  }

  quiet(signal: AbortSignal): Promise<boolean> {
    return this.#inCurrentTab((tab) => quiet(tab, signal), signal);
  }

  nextChange(signal: AbortSignal): Promise<void> {
    return this.#inCurrentTab((tab) => nextChange(tab, signal), signal);
  }

  takeDownloads(signal: AbortSignal): Promise<Download[]> {
    return this.#downloads.take(signal);
  }

  screenshot(format: 'png' | 'jpeg', signal: AbortSignal): Promise<string> {
    return this.#inCurrentTab((tab) => screenshot(tab, format, signal), signal);
  }

  async perform(act: Act, signal: AbortSignal): Promise<ActOutcome> {
    const { origin, href } = act.row?.facts ?? {};
    const detail = await this.#barred(origin, act.op === 'CLICK' ? href : undefined);
    if (detail) {
      return { ok: false, rung: 0, effects: [], error_code: 'gate.site', detail, settleMs: 0 };
    }
    const tab = await this.#ready(signal);
    const job = { ...act, site: this.#scope.site, lowest: this.#downloads.lowestRung };
    const work = () =>
      performAcrossTabs(
        this.stack,
        act,
        () => tab.acting(perform(tab, this.#book, job, signal)),
        signal,
      );
    this.#downloads.expect();
    return this.#block?.coverNewTabs(work, [tab.origin, origin ?? '']) ?? work();
  }

  /** Why the user's rules bar the page that the tab shows, or one of these addresses. */
  async #barred(...addresses: (string | undefined)[]): Promise<string | undefined> {
    const { rules } = this.#scope;
    if (rules.never.length + rules.only.length === 0) {
      return undefined;
    }
    // A tab that has closed is reported by whatever is done to it next.
    const shown = await this.url().catch(() => '');
    return [shown, ...addresses].map((address) => barredBy(rules, address)).find(Boolean);
  }

  /** The debugger's commands wait for ever on a tab with no page, and a reload might act again. */
  async #revive(signal: AbortSignal): Promise<void> {
    const tab = this.stack.current;
    if (tab.lostTo) {
      await browser.tabs.update(tab.id, { url: BLANK });
      await tab.pulse.until(() => !tab.lostTo, ATTACH_MS, signal);
      await awaitLoad(tab, signal);
    }
  }

  async #ready(signal: AbortSignal): Promise<DrivenTab> {
    const tab = this.stack.current;
    if (!tab.cdp.attached) {
      await tab.within(tab.cdp.attach(), ATTACH_MS, signal).catch(unlessInterrupted);
    }
    return tab;
  }

  /** Reading is safe to repeat, so it moves on to the opener if the current tab closes meanwhile. */
  async #inCurrentTab<T>(reading: (tab: DrivenTab) => Promise<T>, signal: AbortSignal): Promise<T> {
    refuse(await this.#barred());
    const tab = this.stack.current;
    try {
      return await reading(await this.#ready(signal));
    } catch (error) {
      if (tab.isGone) {
        return this.#inCurrentTab(reading, signal);
      }
      throw (error instanceof Unscriptable && loadFailure(tab)) || error;
    }
  }

  async #coverTabs(): Promise<void> {
    const ids = this.stack.held.map(({ id }) => id);
    await (ids.length > 0 ? this.#block?.cover(ids) : undefined);
  }

  /** A dialog can be answered only by the debugger that saw it open. */
  #idle(): void {
    for (const tab of this.stack.tabs.filter(({ activity }) => !activity.dialog)) {
      void tab.cdp.detach();
    }
  }
}

function refuse(why: string | undefined): void {
  if (why) {
    throw new JevwError('gate.site', why);
  }
}
