import { type Cause, type CauseFacts, LONGEST_TIMER_MS } from '../../wire/cause';
import { type Entry, WriteLog } from '../../wire/write-log';
import type { Watched } from '../act/perform';
import type { DrivenTab } from '../driven-tab';
import { ATTACHED, DETACHED } from '../link/tab-debugger';
import type { TabStack } from '../tab-stack';
import { BlockingRules, type Cover } from './blocking-rules';
import { TabWire } from './tab-wire';

/** How long requests are judged after the last act. It is over before the debugger goes for being idle. */
const WATCH_MS = { ordinary: LONGEST_TIMER_MS, readOnly: 25_000 };
export type Watch = keyof typeof WATCH_MS;
const TURN_ON_MS = 1000;
const RULES_LINGER_MS = 1000;

/** Keeps a session's requests paused, and backed by rules, from an act until a while after the last. */
export class WireWatch {
  readonly log = new WriteLog();
  readonly #stack: TabStack;
  readonly #onChange: () => void;
  readonly #rules = new BlockingRules();
  readonly #wires = new WeakMap<DrivenTab, TabWire>();
  #kind: Watch | undefined;
  #isLent = false;
  /** A busy page has kept the debugger from taking up its requests in time. */
  #isLate = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #endsAt = 0;

  constructor(stack: TabStack, onChange: () => void) {
    this.#onChange = onChange;
    this.#stack = stack;
    stack.forEachTab((tab) => this.#follow(tab));
  }

  get kind(): Watch | undefined {
    return this.#kind;
  }

  /** A page has made a request that has yet to reach the gate. */
  get expectsRequest(): boolean {
    return this.#tabWires.some((wire) => wire.expectsRequest);
  }

  /** Takes up the watch of a worker that has stopped. No approval outlives that one. */
  async resume(watch: Watch | undefined): Promise<void> {
    const { tabs } = this.#stack;
    const noWrites = { stance: 'alone', isReadOnly: true } as const;
    await (watch && this.#rules.set(noWrites, { tabIds: this.#tabIds }));
    // One that passed before the rules were up must be heard of and dropped, or the next step frees it.
    await (watch &&
      Promise.allSettled(tabs.map(({ cdp }) => cdp.send('Page.getNavigationHistory'))));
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
      this.end(this.begin({ permit, url: '' }).cause);
      this.handBack();
    }
  }

  /** What the old page sends as it goes is still its last act's. */
  async leave(open: () => Promise<void>): Promise<undefined> {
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

  /** A password manager may send the sign-in with no click of the user's. Read-only waits for that click. */
  leaveToUser(): void {
    if (!this.isReadOnly) {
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
      void (this.#kind ? this.#setRules() : this.#rules.onlyBack && this.#rules.set());
      if (this.#kind) {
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
    await (this.#kind && this.#rules.set(this.#coverFor('alone'), { tabIds: this.#tabIds }));
  }

  release(): void {
    clearTimeout(this.#timer);
    this.#kind = undefined;
    void this.#rules.set();
  }

  get isReadOnly(): boolean {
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
    if (this.#kind === 'readOnly') {
      void this.#setRules();
    }
    tab.cdp.onEvent((method) => {
      if (this.#kind && (method === DETACHED || method === ATTACHED)) {
        void this.cover();
      }
    });
    tab.onUserInput((at) => this.#usersTurn(at));
    tab.onNewDocument(() => {
      this.log.documentArrived(performance.now());
      if (this.log.isLeaving) {
        this.#stop();
      }
      void (this.#kind || this.#keepsRules || this.#rules.set());
    });
  }

  begin(facts: CauseFacts, entered?: { text: string; isSecret: boolean }): Watched {
    const cause = this.log.begin(facts, performance.now(), entered);
    const was = this.#kind;
    this.#kind = this.isReadOnly ? 'readOnly' : 'ordinary';
    if (was !== this.#kind) {
      this.#onChange();
    }
    const ready = this.cover();
    // An act that is refused before its input never waits for this.
    ready.catch(() => {});
    return { cause, ready };
  }

  end(cause: Cause): void {
    cause.end(performance.now());
    this.#endsAt = performance.now() + WATCH_MS[this.#kind ?? 'ordinary'];
  }

  /** A page that tries a dropped request again finds it blocked, until it is acted on or replaced. */
  #stop(): void {
    this.#kind = undefined;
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
    const turning = this.#wires.get(tab)?.interception.turnOn(this.isReadOnly) ?? Promise.resolve();
    const isOn = turning.then(() => true);
    return tab.tryWithin(isOn, TURN_ON_MS, tab.lifetime).catch(() => true);
  }

  async cover(): Promise<void> {
    const turningOn = this.#stack.tabs.map((tab) => this.#turnOn(tab));
    const [areOn] = await Promise.all([Promise.all(turningOn), this.#setRules()]);
    if (this.#isLate === areOn.every(Boolean)) {
      this.#isLate = !this.#isLate;
      await (this.#kind && this.#setRules());
    }
  }

  #setRules(): Promise<void> {
    const isAlone = this.#isLate || this.#stack.tabs.some(({ cdp }) => !cdp.attached);
    const stance = isAlone ? 'alone' : this.#isLent ? 'backing' : undefined;
    const cover = stance && !this.log.isUsersTurn ? this.#coverFor(stance) : undefined;
    return this.#rules.set(cover, { tabIds: this.#tabIds });
  }

  #coverFor(stance: Cover['stance']): Cover | undefined {
    return this.isReadOnly || !this.log.mayHarm(performance.now())
      ? { stance, isReadOnly: this.isReadOnly }
      : undefined;
  }
}
