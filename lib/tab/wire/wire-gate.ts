import type { Act, ActOutcome } from '../../protocol/page-driver';
import { isTickable } from '../../protocol/row-kinds';
import type { DroppedWrite, Traffic } from '../../protocol/writes';
import { type Cause, type CauseFacts, LONGEST_TIMER_MS } from '../../wire/cause';
import { type Entry, WriteLog } from '../../wire/write-log';
import type { Watched } from '../act/perform';
import type { DrivenTab } from '../driven-tab';
import { ATTACHED, DETACHED } from '../link/tab-debugger';
import type { TabStack } from '../tab-stack';
import { BlockingRules, type Cover } from './blocking-rules';
import { NewTabs } from './new-tabs';
import { TabWire } from './tab-wire';

/** How long requests are judged after the last act. It is over before the debugger goes for being idle. */
const WATCH_MS = { ordinary: LONGEST_TIMER_MS, readOnly: 25_000 };
export type Watch = keyof typeof WATCH_MS;
/** A beacon holds up no page, so an act waits only this long for its reply. */
const BEACON_MS = 1000;
const TURN_ON_MS = 1000;
const RULES_LINGER_MS = 1000;

/** Judges the requests of a session's tabs, from an act until a while after the last. */
export class WireGate {
  readonly log = new WriteLog();
  readonly newTabs = new NewTabs();
  readonly #stack: TabStack;
  readonly #onChange: () => void;
  readonly #rules = new BlockingRules();
  readonly #wires = new WeakMap<DrivenTab, TabWire>();
  readonly #reported = new WeakSet<DroppedWrite>();
  #watch: Watch | undefined;
  #isLent = false;
  /** A busy page has kept the debugger from taking up its requests in time. */
  #isLate = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #endsAt = 0;

  /** `onChange` hears when a watch begins or ends. */
  constructor(stack: TabStack, onChange: () => void) {
    this.#onChange = onChange;
    this.#stack = stack;
    stack.forEachTab((tab) => this.#follow(tab));
  }

  get watch(): Watch | undefined {
    return this.#watch;
  }

  /** Takes up the watch of a worker that has stopped. No approval outlives that one. */
  async resume(watch: Watch | undefined): Promise<void> {
    const { tabs } = this.#stack;
    const noWrites = { stance: 'alone', isReadOnly: true } as const;
    await (watch && this.#rules.set(noWrites, { tabIds: this.#tabIds }));
    // A request that was paused for the last worker would wait for ever. The rules cover the gap.
    for (const { cdp } of tabs) {
      cdp.send('Fetch.disable').catch(() => {});
    }
    if (watch) {
      const permit = { owner: '', isReadOnly: watch === 'readOnly', mayWrite: true };
      this.log.begin({ permit, url: '' }, performance.now()).end(performance.now());
      const takeUp = async (tab: DrivenTab) => {
        await tab.withDebugger(tab.lifetime);
        await this.#turnOn(tab);
      };
      await Promise.allSettled(tabs.map(takeUp));
      this.#end(this.#begin({ permit, url: '' }).cause);
      this.handBack();
    }
  }

  /** Makes the act under watch. A link that would open a new tab is judged first, and may not be followed. */
  async during(
    { op, row, value = '', secret, once, permit }: Act,
    url: string,
    perform: (watched: Watched) => Promise<ActOutcome>,
  ): Promise<ActOutcome> {
    const types = op === 'TYPE_TEXT';
    const entered = { text: value, isSecret: secret || row?.facts.secret !== undefined };
    const sets = op === 'SELECT' || (row !== undefined && isTickable(row));
    const facts = { permit, url, frame: row?.facts.origin, commits: once, types, sets };
    const watched = this.#begin(facts, types ? entered : undefined);
    const { cause } = watched;
    const { opensTab, href = '' } = row?.facts ?? {};
    try {
      const isBarred = opensTab && /CLICK|PRESS/.test(op) && this.#dropsAddress(href, cause);
      const coversNewTabs = (opensTab && href === '') || this.#isReadOnly;
      const outcome = isBarred
        ? { ok: false, rung: 0, effects: [], settleMs: 0 }
        : await this.newTabs.during(coversNewTabs ? url : undefined, this.#isReadOnly, () =>
            perform(watched),
          );
      await this.#awaitNews();
      await this.#tellOfDroppedForm(cause);
      return { ...outcome, traffic: this.trafficOf(permit.owner) };
    } finally {
      this.#end(cause);
    }
  }

  /** Loads an address. Only a read-only one is watched, and is not loaded if it would itself write. */
  async opening(url: string, isReadOnly: boolean, open: () => Promise<void>) {
    if (!isReadOnly && !this.log.isReadOnlySite(url)) {
      return this.#watch ? this.#leave(open) : open();
    }
    const { cause, ready } = this.#begin({ permit: { owner: '', isReadOnly: true }, url });
    const isBarred = this.#dropsAddress(url, cause);
    await ready.then(() => (isBarred ? undefined : open())).finally(() => this.#end(cause));
    // A redirect may lead to one that writes.
    const isPage = ({ origin, sighting, dropped }: Entry) =>
      origin?.cause === cause && sighting.navigates && dropped;
    return !cause.isLoading && this.log.entries.some(isPage)
      ? this.takeUnreported().at(-1)
      : undefined;
  }

  /** What the old page sends as it goes is still its last act's. */
  async #leave(open: () => Promise<void>): Promise<undefined> {
    this.log.isLeaving = true;
    await open().finally(() => {
      this.log.isLeaving = false;
      this.#stop();
    });
  }

  async unwatched<T>(work: () => Promise<T>): Promise<T> {
    this.#stop();
    await this.#rules.set();
    return work();
  }

  /** Judges the request that a rule kept a new tab from sending. True if it may be sent after all. */
  async admits(tab: DrivenTab): Promise<boolean | undefined> {
    const sighting = this.newTabs.requestOf(tab.id);
    const cause = this.log.lastCause;
    // The tab may have been held in time to see its request blocked.
    for (const each of this.log.entries) {
      if (each.origin?.cause === cause && each.sighting.url === sighting?.url) {
        this.log.forget(each);
        each.dropped = undefined;
      }
    }
    const entry =
      sighting && cause && this.log.enter(sighting, performance.now(), { cause, link: 'prompt' });
    if (entry?.verdict?.drop) {
      this.log.drop(entry);
      return false;
    }
    if (entry) {
      this.log.forget(entry);
    }
    cause?.wasAnswered(performance.now() + (sighting ? BEACON_MS : 0));
    await (sighting && Promise.all([this.newTabs.lift(), this.#cover()]));
    return sighting && true;
  }

  trafficOf(owner: string): Traffic | undefined {
    const traffic = this.log.trafficOf(owner);
    for (const each of traffic?.dropped ?? []) {
      this.#reported.add(each);
    }
    return traffic;
  }

  /** What was dropped after its act had been answered for. */
  takeUnreported(): DroppedWrite[] {
    const dropped = this.log.entries.flatMap((entry) => entry.dropped ?? []);
    const late = dropped.filter((each) => !this.#reported.has(each));
    for (const each of late) {
      this.#reported.add(each);
    }
    return late;
  }

  /** A password manager may send the sign-in with no click of the user's. Read-only waits for that click. */
  leaveToUser(): void {
    if (!this.#isReadOnly) {
      this.#usersTurn();
    }
  }

  #usersTurn(at?: number): void {
    this.log.userActed(performance.now(), at);
    void this.#rules.set();
  }

  lend(readOnlySites: readonly string[]): void {
    this.#isLent = true;
    this.log.readOnlySites = readOnlySites;
    clearTimeout(this.#timer);
  }

  handBack(): void {
    this.#isLent = false;
    const liftRules = () => {
      void (this.#watch ? this.#setRules() : this.#rules.onlyBack && this.#rules.set());
      if (this.#watch) {
        this.#timer = setTimeout(() => this.#stop(), this.#endsAt - performance.now());
      }
    };
    if (this.#keepsRules) {
      this.#timer = setTimeout(liftRules, RULES_LINGER_MS);
    } else {
      liftRules();
    }
  }

  /** What a page sends as its tab closes passes no debugger, so rules stand in for it. */
  async beforeClosing(): Promise<void> {
    this.#isLent = false;
    await (this.#watch && this.#rules.set(this.#coverFor('alone'), { tabIds: this.#tabIds }));
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#watch = undefined;
    void this.#rules.set();
  }

  get #isReadOnly(): boolean {
    const { permit, url = '' } = this.log.lastCause?.facts ?? {};
    return permit?.isReadOnly || this.log.isReadOnlySite(url);
  }

  /**
   * Every change of a rule empties Chrome's memory cache, and so slows the next page of every tab. In
   * a tab of our own, the rules against deletions therefore stay up from one request to the next, and
   * while it is opened at another address, unless the page has been seen to delete by itself.
   */
  get #keepsRules(): boolean {
    const deletes = ({ origin, sighting }: Entry) => !origin && sighting.method === 'DELETE';
    return this.#stack.isOwn && this.#rules.onlyBack && !this.log.entries.some(deletes);
  }

  get #tabIds(): number[] {
    return this.#stack.tabs.map(({ id }) => id);
  }

  get #tabWires(): TabWire[] {
    return this.#stack.tabs.flatMap((tab) => this.#wires.get(tab) ?? []);
  }

  #follow(tab: DrivenTab): void {
    const wire = new TabWire(tab, this.log, () => this.#rules.areUp);
    this.#wires.set(tab, wire);
    if (this.#watch === 'readOnly') {
      void this.#setRules();
    }
    tab.cdp.onEvent((method) => {
      if (this.#watch && (method === DETACHED || method === ATTACHED)) {
        void this.#cover();
      }
    });
    tab.onUserInput((at) => this.#usersTurn(at));
    tab.onNewDocument(() => {
      this.log.documentArrived(performance.now());
      if (this.log.isLeaving) {
        this.#stop();
      }
      void (this.#watch || this.#keepsRules || this.#rules.set());
    });
  }

  #begin(facts: CauseFacts, entered?: { text: string; isSecret: boolean }): Watched {
    const cause = this.log.begin(facts, performance.now(), entered);
    const was = this.#watch;
    this.#watch = this.#isReadOnly ? 'readOnly' : 'ordinary';
    if (was !== this.#watch) {
      this.#onChange();
    }
    const ready = this.#cover();
    // An act that is refused before its input never waits for this.
    ready.catch(() => {});
    return { cause, ready };
  }

  #end(cause: Cause): void {
    cause.end(performance.now());
    this.#endsAt = performance.now() + WATCH_MS[this.#watch ?? 'ordinary'];
  }

  /** A page that tries a dropped request again finds it blocked, until it is acted on or replaced. */
  #stop(): void {
    this.#watch = undefined;
    this.#onChange();
    for (const { interception } of this.#tabWires) {
      interception.turnOff();
    }
    const barred = this.log.droppedHere.map(({ url, method }) => ({
      urlFilter: `|${url.replace(/[?#].*/, '')}`,
      requestMethods: [method.toLowerCase() as 'post'],
    }));
    this.log.endWatch();
    if (!(this.#isLent && this.#keepsRules && barred.length === 0)) {
      void this.#rules.set(undefined, { tabIds: this.#tabIds }, barred);
    }
  }

  /** Undefined if it is late. A page that a dialog has frozen answers no command, and was covered before that. */
  #turnOn(tab: DrivenTab): Promise<boolean | undefined> {
    const turning = this.#wires.get(tab)?.interception.turnOn() ?? Promise.resolve();
    const isOn = turning.then(() => true);
    return tab.tryWithin(isOn, TURN_ON_MS, tab.lifetime).catch(() => true);
  }

  async #cover(): Promise<void> {
    const turningOn = this.#stack.tabs.map((tab) => this.#turnOn(tab));
    const [areOn] = await Promise.all([Promise.all(turningOn), this.#setRules()]);
    if (this.#isLate === areOn.every(Boolean)) {
      this.#isLate = !this.#isLate;
      await (this.#watch && this.#setRules());
    }
  }

  #setRules(): Promise<void> {
    const isAlone = this.#isLate || this.#stack.tabs.some(({ cdp }) => !cdp.attached);
    const stance = isAlone ? 'alone' : this.#isLent ? 'backing' : undefined;
    const cover = stance && !this.log.isUsersTurn ? this.#coverFor(stance) : undefined;
    return this.#rules.set(cover, { tabIds: this.#tabIds });
  }

  #coverFor(stance: Cover['stance']): Cover | undefined {
    return this.#isReadOnly || !this.log.mayHarm(performance.now())
      ? { stance, isReadOnly: this.#isReadOnly }
      : undefined;
  }

  #dropsAddress(url: string, cause: Cause): boolean {
    const sighting = { method: 'GET', url, isBeacon: false, navigates: true };
    const entry = /^http/.test(url)
      ? this.log.enter(sighting, performance.now(), { cause, link: 'prompt' })
      : undefined;
    if (entry) {
      this.log[entry.verdict?.drop ? 'drop' : 'forget'](entry);
    }
    return entry?.dropped !== undefined;
  }

  async #tellOfDroppedForm(cause: Cause): Promise<void> {
    const isForm = ({ origin, sighting, dropped }: Entry) =>
      origin?.cause === cause && dropped && sighting.navigates && sighting.method !== 'GET';
    const tab = this.log.entries.some(isForm) ? this.#stack.tabs.at(-1) : undefined;
    await tab?.askAll('stayed', () => ({}), tab.lifetime).catch(() => {});
  }

  /** Settling waits for what the page awaits. This waits for the gate, and for a beacon's reply. */
  async #awaitNews(): Promise<void> {
    const isFresh = ({ sent, at, sighting, isJudged }: Entry) =>
      sent?.outcome === 'pending' &&
      (sighting.isBeacon || !isJudged) &&
      performance.now() - at < BEACON_MS;
    const isOver = () =>
      !this.#tabWires.some((wire) => wire.expectsRequest) && !this.log.entries.some(isFresh);
    const tab = this.#stack.tabs.at(-1);
    await tab?.waiter.until(isOver, BEACON_MS, tab.lifetime).catch(() => {});
  }
}
