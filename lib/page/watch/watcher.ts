import type { Seen } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { hearListenerReports } from '../see/listeners';
import { ACT_EVENTS, ActWatch } from './act-watch';
import { ChangeHistory } from './change-history';
import { EditLog } from './edits';
import { DOUBT_MS } from './effect-window';
import { addsElements, type Change, CONTENT, movesOurs, OBSERVED, toChange } from './mutations';
import { Restyling } from './restyling';

const MAX_COUNTERS = 200;
/** A larger batch of mutations means that the page is being built, so only this many are read. */
const MAX_RECORDS = 2000;

/** Watches one document from injection onward, so that it knows what changes there by itself. */
export class Watcher {
  act: ActWatch | undefined;
  /** Goes up with every change, the page's own included. */
  version = 0;
  /** How many inputs have been watched for. */
  inputs = 0;
  readonly edits = new EditLog();
  readonly #restyling = new Restyling();
  #armedAt = Number.POSITIVE_INFINITY;
  #snapshotVersion = -1;
  #changedSinceSnapshot = false;
  #since = performance.now();
  #lastChange = performance.now();
  #announced = { changed: false, grew: false };
  readonly #announce: (news: 'changed' | 'grew') => void;
  readonly #observer = new MutationObserver((records) => this.#take(records));
  readonly #roots = new Set<Document | ShadowRoot>();
  readonly #histories = new WeakMap<Node, Map<string, ChangeHistory>>();
  /** The nodes in which a number was last seen to change. */
  readonly #counters = new Set<Node>();

  constructor(announce: (news: 'changed' | 'grew') => void) {
    this.#announce = announce;
    this.watchRoots([]);
    document.addEventListener('DOMContentLoaded', () => {
      this.#since = performance.now();
    });
    window.navigation?.addEventListener('navigate', (event) => {
      this.act?.leaves(() => !event.defaultPrevented && !event.destination.sameDocument);
    });
  }

  /** Adds listeners again each time, because `document.open()` removes them all. */
  watchRoots(shadowRoots: readonly ShadowRoot[]): void {
    for (const root of this.#roots) {
      if (root instanceof ShadowRoot && !root.host.isConnected) {
        this.#roots.delete(root);
      }
    }
    this.#listen(window);
    for (const root of [document, ...shadowRoots].filter((each) => !this.#roots.has(each))) {
      this.#roots.add(root);
      this.#observer.observe(root, OBSERVED);
      if (root instanceof ShadowRoot) {
        this.#listen(root);
      }
    }
  }

  arm(pointedAt: Element | undefined): void {
    this.flush();
    const young = performance.now() - this.#since < DOUBT_MS;
    this.inputs++;
    this.#armedAt = performance.now();
    this.act = new ActWatch(() => this.#roots, { young, pointedAt });
    this.#announced.changed = false;
  }

  /** Runs synthetic input, so that what it changes at once is known to be its effect. */
  async cause(input: () => void): Promise<void> {
    this.flush();
    await (this.act ? this.act.cause(input) : input());
  }

  seen(): Seen {
    this.flush();
    this.#announced.changed = false;
    this.#noteAll(this.act?.resample() ?? []);
    const none = { effects: [], doubtful: false, deferred: false, leaving: false };
    return this.act?.seen(performance.now()) ?? none;
  }

  flush(): void {
    this.#take(this.#observer.takeRecords());
  }

  noteSnapshot(): void {
    this.flush();
    this.#snapshotVersion = this.version;
    this.#changedSinceSnapshot = false;
  }

  isAsInSnapshot(): boolean {
    this.flush();
    return this.version === this.#snapshotVersion;
  }

  /** How long nothing but clocks and animations has changed, and whether anything else has. */
  idleness(): { idle: number; changed: boolean } {
    this.flush();
    this.#announced.changed = false;
    return { idle: performance.now() - this.#lastChange, changed: this.#changedSinceSnapshot };
  }

  /** Since the last input, a script has begun to slide or fade controls, and is still at it. */
  isRestyling(): Promise<boolean> {
    return this.#restyling.movesControls(this.#armedAt);
  }

  expectGrowth(): void {
    this.#announced.grew = false;
  }

  changesByItself(node: Node | undefined): boolean {
    const history = node && this.#histories.get(node)?.get(CONTENT);
    return history?.repeats(performance.now()) ?? false;
  }

  /** The texts in which a number has changed lately, and whether it keeps doing so. */
  counters(): { text: string; ticking: boolean }[] {
    const now = performance.now();
    return [...this.#counters]
      .filter((node) => node.isConnected && this.#history(node, CONTENT).isRecent(now))
      .map((node) => ({
        text: collapse(node.textContent ?? ''),
        ticking: this.changesByItself(node),
      }));
  }

  #listen(root: EventTarget): void {
    hearListenerReports(root);
    for (const type of ACT_EVENTS) {
      root.addEventListener(type, this.#onCapture, true);
      if (root === window) {
        root.addEventListener(type, this.#onBubble);
      }
    }
    root.addEventListener('scroll', this.#onScroll, { capture: true, passive: true });
  }

  readonly #onCapture = (event: Event): void => {
    this.version += Number(event.type === 'input');
    this.act?.hear(event);
  };

  readonly #onBubble = (event: Event): void => this.act?.heard(event);

  readonly #onScroll = ({ target }: Event): void => {
    if (target instanceof Node) {
      this.#noteAll([{ subject: target, aspect: 'scroll', effect: 'scroll', numeric: false }]);
    }
  };

  #take(all: MutationRecord[]): void {
    const records = all.filter((record) => !movesOurs(record));
    if (records.length === 0) {
      return;
    }
    this.version++;
    this.edits.add(records);
    this.#restyling.add(records, performance.now());
    if (this.act?.isCausing) {
      this.act.firstChange.add(records);
    }
    if (!this.#announced.grew && records.some(addsElements)) {
      this.#say('grew');
    }
    if (document.readyState === 'loading' && !this.act) {
      this.#noteProgress();
    } else {
      this.#noteAll(records.slice(0, MAX_RECORDS).flatMap((record) => toChange(record) ?? []));
    }
  }

  #noteAll(changes: Change[]): void {
    const now = performance.now();
    const noted = new Set<ChangeHistory>();
    for (const change of changes) {
      const history = this.#history(change.subject, change.aspect);
      if (noted.has(history) || (change.feedback && !this.act?.isInClick)) {
        continue;
      }
      noted.add(history);
      const own = this.act ? !this.act.note(change, history, now) : history.isSteady(now);
      if (!this.act) {
        history.record(now);
      }
      if (change.numeric && change.aspect === CONTENT) {
        this.#addCounter(change.subject);
      }
      // Text that keeps growing is an answer being written, however steadily.
      if (!own || (change.aspect === CONTENT && !change.numeric)) {
        this.#noteProgress();
      }
    }
  }

  #addCounter(node: Node): void {
    if (this.#counters.size >= MAX_COUNTERS) {
      this.#counters.clear();
    }
    this.#counters.add(node);
  }

  #noteProgress(): void {
    this.#lastChange = performance.now();
    this.#changedSinceSnapshot = true;
    if (!this.#announced.changed) {
      this.#say('changed');
    }
  }

  #say(news: 'changed' | 'grew'): void {
    // Either message wakes the worker, which then reads the page.
    this.#announced = { changed: true, grew: this.#announced.grew || news === 'grew' };
    this.#announce(news);
  }

  #history(subject: Node, aspect: string): ChangeHistory {
    const aspects = this.#histories.get(subject) ?? new Map<string, ChangeHistory>();
    const history = aspects.get(aspect) ?? new ChangeHistory();
    this.#histories.set(subject, aspects.set(aspect, history));
    return history;
  }
}
