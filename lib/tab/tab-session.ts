import { browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import type { SiteWall } from '../protocol/frame';
import type { Act, ActOutcome, ObserveOptions, PageText } from '../protocol/page-driver';
import type { Download, Observation, Reading } from '../protocol/snapshot';
import { explain } from '../wording/word-problem';
import { performAcrossTabs } from './act/across-tabs';
import { perform } from './act/perform';
import { Downloads } from './activity/downloads';
import type { DrivenTab } from './driven-tab';
import { Unscriptable } from './link/interruptions';
import { loadFailure, openPage } from './open-page';
import { Outline } from './outline';
import { awaitLoad, isLost, replaceLostPage } from './rejoin';
import type { SavedSession } from './saved-sessions';
import { screenshot } from './screenshot';
import { askTop, unlessUnscriptable } from './see/ask-top';
import { observe, type Scope } from './see/observe';
import { read, readText } from './see/read';
import { RowNumbers } from './see/row-numbers';
import { rowSaver, type SavedRows } from './see/saved-rows';
import type { Query, Session } from './session-api';
import { isHung, nextChange, quiet, startedUp } from './settle';
import { refuseIfBarred, ruleProblem, SiteLimits } from './site-limits';
import { TabStack } from './tab-stack';

/** The debugger, and with it Chrome's bar across the window, goes after this long without use. */
const IDLE_MS = 30_000;
/** A page may open a tab a little after the act that asked for it. */
const LATE_TAB_MS = 3000;

export class TabSession implements Session {
  readonly name: string;
  readonly stack: TabStack;
  pauseWords: string[] = [];
  readonly rows: RowNumbers;
  readonly #outline = new Outline();
  readonly #saveRows: (rows: SavedRows) => void;
  readonly #downloads: Downloads;
  readonly #lifetime = new AbortController();
  readonly #siteLimits: SiteLimits;
  #last: Observation | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, saved: SavedSession, onChange: () => void) {
    this.name = name;
    this.rows = new RowNumbers(saved.reservedRows, onChange, saved.rows);
    this.#saveRows = rowSaver(name);
    this.stack = new TabStack(saved.tabs, () => {
      void this.#siteLimits.coverTabs();
      onChange();
    });
    this.#siteLimits = new SiteLimits(this.stack);
    this.#downloads = new Downloads(() => this.stack.tabs, this.#lifetime.signal);
  }

  get saved(): SavedSession {
    return { tabs: this.stack.held, reservedRows: this.rows.reserved };
  }

  async lend<T>(scope: Scope, work: () => Promise<T>): Promise<T> {
    clearTimeout(this.#idleTimer);
    this.stack.followsUntil = Number.POSITIVE_INFINITY;
    try {
      await this.#siteLimits.apply(scope);
      return await work();
    } finally {
      this.stack.onDisruption = undefined;
      this.stack.followsUntil = this.stack.isOwn ? performance.now() + LATE_TAB_MS : 0;
      this.#idleTimer = setTimeout(() => this.#idle(), IDLE_MS);
      await this.#siteLimits.lift();
    }
  }

  /** Closes our own tabs, and lets the user's go. True if any was closed. */
  async close(): Promise<boolean> {
    const closed = await this.stack.closeOwn().finally(() => this.#idle());
    this.release();
    return closed;
  }

  release(): void {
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
    refuseIfBarred(ruleProblem(this.#siteLimits.scope.rules, url));
    this.#downloads.expect();
    await replaceLostPage(this.stack.current, signal);
    await openPage(
      await this.stack.current.withDebugger(signal),
      { url, mayDiscard: this.stack.isOwn },
      signal,
    );
  }

  outline(idx: number | undefined): Promise<void> {
    return this.#outline.moveTo(idx === undefined ? undefined : this.rows.find(idx));
  }

  isLost(): Promise<boolean> {
    return isLost(this.stack.current);
  }

  async isHung(): Promise<boolean> {
    const tab = this.stack.tabs.at(-1);
    return tab !== undefined && isHung(tab);
  }

  rejoin(signal: AbortSignal): Promise<void> {
    return awaitLoad(this.stack.current, signal);
  }

  onDisruption(listener: (disruption: JevwError) => void): void {
    this.stack.onDisruption = listener;
  }

  lastObservation(): Observation | undefined {
    return this.#last;
  }

  async observe(options: ObserveOptions, signal: AbortSignal): Promise<Observation> {
    const seen = await this.#inCurrentTab(
      (tab) => observe(tab, this.rows, { ...options, ...this.#siteLimits.scope }, signal),
      signal,
    );
    this.#saveRows(this.rows.saved);
    this.#last = { ...seen, canGoBack: seen.canGoBack || this.stack.tabs.length > 1 };
    return this.#last;
  }

  readText(signal: AbortSignal): Promise<PageText> {
    return this.#inCurrentTab((tab) => readText(tab, this.#siteLimits.scope, signal), signal);
  }

  read(options: { tables: boolean; page: number }, signal: AbortSignal): Promise<Reading> {
    return this.#inCurrentTab(
      (tab) => read(tab, { ...options, ...this.#siteLimits.scope }, signal),
      signal,
    );
  }

  wall(signal: AbortSignal): Promise<SiteWall | undefined> {
    const args = { site: this.#siteLimits.scope.site };
    return this.#inCurrentTab(
      (tab) => askTop(tab, 'wall', args, signal).catch(unlessUnscriptable),
      signal,
    );
  }

  consult({ reader, args, draws }: Query, signal: AbortSignal): Promise<unknown> {
    const call = { site: this.#siteLimits.scope.site, reader, args };
    return this.#inCurrentTab((tab) => {
      const ask = () => askTop(tab, 'consult', call, signal);
      return draws && tab.cdp.attached ? tab.whileDrawing(signal, ask) : ask();
    }, signal);
  }

  quiet(signal: AbortSignal): Promise<boolean> {
    return this.#inCurrentTab((tab) => quiet(tab, signal), signal);
  }

  startedUp(isBlank: boolean, signal: AbortSignal): Promise<boolean> {
    return this.#inCurrentTab((tab) => startedUp(tab, isBlank, signal), signal);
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
    const barred = await this.#siteLimits.whyBarred(origin, act.op === 'CLICK' ? href : undefined);
    if (barred) {
      return { ok: false, rung: 0, effects: [], ...explain(barred), settleMs: 0 };
    }
    const tab = await this.stack.current.withDebugger(signal);
    const job = { ...act, site: this.#siteLimits.scope.site, lowest: this.#downloads.lowestRung };
    const work = () =>
      performAcrossTabs(
        this.stack,
        act,
        () => tab.acting(perform(tab, this.rows, job, signal)),
        signal,
      );
    this.#downloads.expect();
    return this.#siteLimits.coverNewTabs(work, [tab.origin, origin ?? '']);
  }

  /** Reading is safe to repeat, so it moves on to the opener if the current tab closes meanwhile. */
  async #inCurrentTab<T>(reading: (tab: DrivenTab) => Promise<T>, signal: AbortSignal): Promise<T> {
    refuseIfBarred(await this.#siteLimits.whyBarred());
    const tab = this.stack.current;
    try {
      return await reading(await tab.withDebugger(signal));
    } catch (error) {
      if (tab.isGone) {
        return this.#inCurrentTab(reading, signal);
      }
      throw (error instanceof Unscriptable && loadFailure(tab)) || error;
    }
  }

  /** A dialog can be answered only by the debugger that saw it open. */
  #idle(): void {
    for (const tab of this.stack.tabs.filter(({ activity }) => !activity.dialog)) {
      void tab.cdp.detach();
    }
  }
}
