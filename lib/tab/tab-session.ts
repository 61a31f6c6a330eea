import { browser } from 'wxt/browser';
import type { JevwError } from '../protocol/errors';
import type { FrameFacts } from '../protocol/facts';
import type { SiteWall } from '../protocol/frame';
import type { FrameLists, ListQuery } from '../protocol/lists';
import type {
  Act,
  ActOutcome,
  ObserveOptions,
  PageDriver,
  PageText,
} from '../protocol/page-driver';
import { limitAt, type SiteRules } from '../protocol/sites';
import type { Download, Observation, Reading } from '../protocol/snapshot';
import { type OthersWrite, type Traffic, toUnsent, type Unsent } from '../protocol/writes';
import { explain, ProblemError } from '../wording/word-problem';
import { performAcrossTabs } from './act/across-tabs';
import { perform, type Watched } from './act/perform';
import { mayActAgain } from './activity/acting-addresses';
import { Downloads } from './activity/downloads';
import type { DrivenTab } from './driven-tab';
import { Unscriptable } from './link/interruptions';
import { loadFailure, openPage, reloadPage } from './open-page';
import { createOwnTab } from './own-tabs';
import { PageControls } from './page-controls';
import { awaitLoad, isLost, reattach, replaceLostPage } from './rejoin';
import type { SavedSession } from './saved-sessions';
import { askTop, unlessUnscriptable } from './see/ask-top';
import { readLists } from './see/lists';
import { observe, type Scope } from './see/observe';
import { read, readFacts, readText } from './see/read';
import { RowNumbers } from './see/row-numbers';
import { RowSaver } from './see/saved-rows';
import { Viewer } from './see/viewer';
import type { Query, Session } from './session-api';
import { isHung, nextChange, quiet, startedUp } from './settle';
import { refuseIfBarred, ruleProblem, SiteLimits } from './site-limits';
import { TabStack } from './tab-stack';
import { WireGate } from './wire/wire-gate';

/** The debugger, and with it Chrome's bar across the window, goes after this long without use. */
const IDLE_MS = 30_000;
/** A page may open a tab a little after the act that asked for it. */
const LATE_TAB_MS = 3000;

export class TabSession implements Session {
  readonly name: string;
  readonly stack: TabStack;
  pauseWords: string[] = [];
  readonly rows: RowNumbers;
  readonly controls: PageControls;
  readonly viewer: Viewer;
  readonly #rowSaver: RowSaver | undefined;
  readonly #downloads: Downloads;
  readonly #lifetime = new AbortController();
  readonly #siteLimits: SiteLimits;
  readonly #gate: WireGate;
  #resuming: Promise<void> | undefined;
  #last: Observation | undefined;
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(name: string, saved: SavedSession, onChange: () => void, isCopy = false) {
    this.name = name;
    this.rows = new RowNumbers(saved.reservedRows, onChange, saved.rows);
    this.#rowSaver = isCopy ? undefined : new RowSaver(name);
    this.stack = new TabStack(saved.tabs, () => {
      void this.#siteLimits.coverTabs();
      onChange();
    });
    this.#siteLimits = new SiteLimits(this.stack);
    this.#gate = new WireGate(this.stack, onChange);
    this.controls = new PageControls(this.stack, this.rows, this.#lifetime.signal);
    this.viewer = new Viewer(this.stack, this.rows, (...args) => this.#inCurrentTab(...args));
    this.#downloads = new Downloads(() => this.stack.tabs, this.#lifetime.signal);
  }

  get saved(): SavedSession {
    return {
      tabs: this.stack.held,
      reservedRows: this.rows.reserved,
      watch: this.#gate.watch.kind,
    };
  }

  /** Takes the tabs over from a worker that has stopped. */
  reattach({ watch }: SavedSession): void {
    this.stack.tabs.forEach(reattach);
    if (watch) {
      this.#idleTimer = setTimeout(() => this.#idle(), IDLE_MS);
    }
    this.#resuming = this.#gate.watch.resume(watch).catch(() => {});
  }

  get rules(): SiteRules {
    return this.#siteLimits.scope.rules;
  }

  async lend<T>(scope: Scope, work: () => Promise<T>): Promise<T> {
    await this.#resuming;
    clearTimeout(this.#idleTimer);
    this.stack.followsUntil = Number.POSITIVE_INFINITY;
    this.#gate.watch.lend([...scope.rules.read_only, ...scope.rules.rehearse]);
    try {
      await this.#siteLimits.apply(scope);
      return await work();
    } finally {
      this.stack.onDisruption = undefined;
      this.stack.onDialog = undefined;
      this.#gate.watch.handBack();
      this.#rowSaver?.flush();
      this.stack.followsUntil = this.stack.isOwn ? performance.now() + LATE_TAB_MS : 0;
      this.#idleTimer = setTimeout(() => this.#idle(), IDLE_MS);
      await this.#siteLimits.lift();
    }
  }

  /** Closes our own tabs, and lets the user's go. True if any was closed. */
  async close(): Promise<boolean> {
    await this.#gate.watch.beforeClosing();
    const closed = await this.stack.closeOwn().finally(() => this.#idle());
    this.release();
    return closed;
  }

  release(): void {
    clearTimeout(this.#idleTimer);
    this.#lifetime.abort();
    this.#gate.watch.release();
    for (const tab of this.stack.tabs) {
      tab.release();
    }
  }

  async url(): Promise<string> {
    return (await browser.tabs.get(this.stack.current.id)).url ?? '';
  }

  async isIncognito(): Promise<boolean> {
    return (await browser.tabs.get(this.stack.current.id)).incognito;
  }

  async open(url: string, signal: AbortSignal, { isReadOnly = false } = {}): Promise<void> {
    refuseIfBarred(ruleProblem(this.#siteLimits.scope.rules, url));
    this.#downloads.expect();
    await replaceLostPage(this.stack.current, signal);
    const tab = await this.stack.current.withDebugger(signal);
    // Otherwise this load would be taken for the effect of the user's last click.
    tab.touchedAt = undefined;
    const open = () => openPage(tab, { url, mayDiscard: this.stack.isOwn }, signal);
    const dropped = await this.#gate.opening(url, isReadOnly, open);
    if (dropped) {
      throw new ProblemError('gate.read-only/address', { url: dropped.url });
    }
  }

  async reload(signal: AbortSignal): Promise<boolean> {
    const tab = await this.stack.current.withDebugger(signal);
    const { log } = this.#gate;
    const { url = '' } = await browser.tabs.get(tab.id);
    const onlyShows = tab.activity.cameByGet && !(await mayActAgain(tab.id, url));
    const isSafe = this.stack.isOwn && !log.wasTouched && onlyShows && tab.cdp.attached;
    await (isSafe && reloadPage(tab, signal));
    return isSafe;
  }

  async readAfresh<T>(
    url: string,
    read: (page: PageDriver) => Promise<T>,
    signal: AbortSignal,
  ): Promise<T> {
    if (await mayActAgain(this.stack.current.id, url)) {
      throw new ProblemError('act.unsupported-op/reload-act');
    }
    const tabs = [{ id: await createOwnTab(), own: true }];
    const copy = new TabSession(`${this.name} (copy)`, { tabs, reservedRows: 0 }, () => {}, true);
    const work = () => copy.open(url, signal, { isReadOnly: true }).then(() => read(copy));
    return copy
      .lend(this.#siteLimits.scope, work)
      .finally(() => copy.close().catch(() => copy.release()));
  }

  hasSocket(): boolean {
    return this.stack.current.activity.hasSocket;
  }

  sentByOthers(): OthersWrite[] {
    return this.#gate.log.sentByOthers;
  }

  mayYetWrite(): boolean {
    return this.#gate.log.mayYetWrite(performance.now());
  }

  leaveToUser(): void {
    this.#gate.watch.leaveToUser();
  }

  wasDialogAccepted(): boolean | undefined {
    return this.stack.current.activity.wasDialogAccepted;
  }

  trafficOf(owner: string): Traffic | undefined {
    return this.#gate.trafficOf(owner);
  }

  takeDropped(): Unsent[] {
    return this.#gate.takeUnreported().map(toUnsent);
  }

  async whileRequesting<T>(request: () => Promise<T>): Promise<T> {
    const url = await this.url();
    if (limitAt(this.rules, url)) {
      throw new ProblemError('gate.read-only/address', { url });
    }
    return this.#gate.watch.unwatched(request);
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

  onDialog(listener: () => void): void {
    this.stack.onDialog = listener;
  }

  lastObservation(): Observation | undefined {
    return this.#last;
  }

  async observe(options: ObserveOptions, signal: AbortSignal): Promise<Observation> {
    const seen = await this.#inCurrentTab(
      (tab) => observe(tab, this.rows, { ...options, ...this.#siteLimits.scope }, signal),
      signal,
    );
    this.#rowSaver?.save(this.rows);
    this.#last = { ...seen, canGoBack: seen.canGoBack || this.stack.tabs.length > 1 };
    return this.#last;
  }

  readText(signal: AbortSignal): Promise<PageText> {
    return this.#inCurrentTab((tab) => readText(tab, this.#siteLimits.scope, signal), signal);
  }

  read(
    options: { tables: boolean; whole?: boolean; page: number; partSize?: number },
    signal: AbortSignal,
  ): Promise<Reading> {
    return this.#inCurrentTab(
      (tab) => read(tab, { ...options, ...this.#siteLimits.scope }, signal),
      signal,
    );
  }

  facts(signal: AbortSignal): Promise<FrameFacts[]> {
    return this.#inCurrentTab((tab) => readFacts(tab, this.#siteLimits.scope, signal), signal);
  }

  lists(query: ListQuery, signal: AbortSignal): Promise<FrameLists[]> {
    const options = { ...query, ...this.#siteLimits.scope };
    return this.#inCurrentTab((tab) => readLists(tab, this.rows, options, signal), signal);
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

  async perform(act: Act, signal: AbortSignal): Promise<ActOutcome> {
    if (act.op === 'SWITCH_TAB') {
      return this.stack.switchTo(act.value ?? '');
    }
    const { origin, href } = act.row?.facts ?? {};
    const barred = await this.#siteLimits.whyBarred(
      origin,
      /^CLICK/.test(act.op) ? href : undefined,
    );
    if (barred) {
      return { ok: false, rung: 0, effects: [], ...explain(barred), settleMs: 0 };
    }
    const tab = await this.stack.current.withDebugger(signal);
    const job = { ...act, site: this.#siteLimits.scope.site, lowest: this.#downloads.lowestRung };
    const aim = act.op === 'CLICK_AT' && { row: undefined, spot: this.viewer.spot };
    const inTab = (watched: Watched) =>
      tab.acting(perform(tab, this.rows, { ...job, ...aim, ...watched }, signal));
    const work = () =>
      this.#gate.during(act, this.#last?.url ?? origin ?? tab.origin, (watched) =>
        performAcrossTabs(this.stack, this.#gate, act, () => inTab(watched), signal),
      );
    this.#downloads.expect();
    this.controls.showUse(act.row?.idx);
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
