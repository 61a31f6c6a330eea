import type { Act, ActOutcome } from '../../protocol/page-driver';
import { isTickable } from '../../protocol/row-kinds';
import type { DroppedWrite, Traffic } from '../../protocol/writes';
import type { Cause } from '../../wire/cause';
import type { Entry, WriteLog } from '../../wire/write-log';
import type { Watched } from '../act/perform';
import type { DrivenTab } from '../driven-tab';
import type { TabStack } from '../tab-stack';
import { NewTabs } from './new-tabs';
import { WireWatch } from './wire-watch';

/** A beacon holds up no page, so an act waits only this long for its reply. */
const BEACON_MS = 1000;

/** Makes a session's acts and loads under watch, and tells what they sent and what was dropped. */
export class WireGate {
  readonly watch: WireWatch;
  readonly log: WriteLog;
  readonly #newTabs = new NewTabs();
  readonly #stack: TabStack;
  readonly #reported = new WeakSet<DroppedWrite>();

  /** `onChange` hears when a watch begins or ends. */
  constructor(stack: TabStack, onChange: () => void) {
    this.#stack = stack;
    this.watch = new WireWatch(stack, onChange);
    this.log = this.watch.log;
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
    const watched = this.watch.begin(facts, types ? entered : undefined);
    if (row && (types || op === 'SELECT') && !entered.isSecret) {
      this.log.changes.note({ row, text: value, isChosen: !types }, url);
    }
    const { cause } = watched;
    const { opensTab, href = '' } = row?.facts ?? {};
    try {
      const isBarred = opensTab && /CLICK|PRESS/.test(op) && this.#dropsAddress(href, cause);
      const coversNewTabs = (opensTab && href === '') || this.watch.isReadOnly;
      const outcome = isBarred
        ? { ok: false, rung: 0, effects: [], settleMs: 0 }
        : await this.#newTabs.during(coversNewTabs ? url : undefined, this.watch.isReadOnly, () =>
            perform(watched),
          );
      await this.#awaitNews();
      await this.#tellOfDroppedForm(cause);
      return { ...outcome, traffic: this.trafficOf(permit.owner) };
    } finally {
      this.watch.end(cause);
    }
  }

  /** Loads an address. Only a read-only one is watched, and is not loaded if it would itself write. */
  async opening(url: string, isReadOnly: boolean, open: () => Promise<void>) {
    if (!isReadOnly && !this.log.isReadOnlySite(url)) {
      return this.watch.kind ? this.watch.leave(open) : open();
    }
    const { cause, ready } = this.watch.begin({ permit: { owner: '', isReadOnly: true }, url });
    const isBarred = this.#dropsAddress(url, cause);
    await ready.then(() => (isBarred ? undefined : open())).finally(() => this.watch.end(cause));
    // A redirect may lead to one that writes.
    const isPage = ({ origin, sighting, dropped }: Entry) =>
      origin?.cause === cause && sighting.navigates && dropped;
    return !cause.isLoading && this.log.entries.some(isPage)
      ? this.takeUnreported().at(-1)
      : undefined;
  }

  /** Judges the request that a rule kept a new tab from sending. True if it may be sent after all. */
  async admits(tab: DrivenTab): Promise<boolean | undefined> {
    const sighting = this.#newTabs.requestOf(tab.id);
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
    await (sighting && Promise.all([this.#newTabs.lift(), this.watch.cover()]));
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
    const isOver = () => !this.watch.expectsRequest && !this.log.entries.some(isFresh);
    const tab = this.#stack.tabs.at(-1);
    await tab?.waiter.until(isOver, BEACON_MS, tab.lifetime).catch(() => {});
  }
}
