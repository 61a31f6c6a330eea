import { browser } from 'wxt/browser';
import { messageOf } from '../protocol/errors';
import type { FrameArgs, FrameMethod, FrameResult } from '../protocol/frame';
import { ProblemError } from '../wording/word-problem';
import { Activity } from './activity/activity';
import { type DisruptionCode, disruptionError, watchDisruptions } from './disruptions';
import { IdleFields } from './idle-fields';
import { Drawing } from './link/drawing';
import { FileChoosers } from './link/file-choosers';
import type { FrameLink, FrameNews } from './link/frame-link';
import { Frames } from './link/frames';
import { DialogOpened, FrameGone, Unscriptable, unlessInterrupted } from './link/interruptions';
import { RequestNews } from './link/request-news';
import { TabDebugger } from './link/tab-debugger';
import { listen } from './listen';
import { Waiter } from './waiter';

const ANSWER_MS = 15_000;
const ATTACH_MS = 5000;
const TRAVERSAL_MS = 5000;
const SIDE_FRAME_MS = 500;
const FIRST_FRAME_MS = 1000;
const READING_MS = 60_000;
const READS = new Set<FrameMethod>([
  'snapshot',
  'text',
  'read',
  'lists',
  'facts',
  'consult',
  'check',
]);

type NewsListener = (news: FrameNews, link: FrameLink) => void;

/** One tab that jevw controls: its frames, its debugger and its activity. */
export class DrivenTab {
  readonly id: number;
  readonly waiter = new Waiter();
  readonly cdp: TabDebugger;
  readonly requests: RequestNews;
  readonly choosers: FileChoosers;
  readonly drawing: Drawing;
  readonly frames: Frames;
  readonly activity: Activity;
  readonly idleFields: IdleFields;
  /** For each token posted into an `iframe`, the frame that reported it. */
  readonly greeted = new Map<string, FrameLink>();
  /** Of the top document, as last observed. */
  origin = '';
  /** Elements were added since their listeners were last looked for. */
  grew = true;
  /** A timer that a handler of our input set may change the page until then, unless its frame goes. */
  timer: { until: number; frame?: FrameLink } = { until: 0 };
  /** Why the tab has no page, until it gets another. */
  pageLoss: 'tab.crashed' | 'tab.discarded' | undefined;
  /** Until this time, a history navigation is attributed to us or the page, not the user. */
  traversesUntil = 0;
  /** When the user last clicked or typed in the tab, unless we have acted since. */
  touchedAt: number | undefined;
  isReloading = false;
  readonly #userListeners: ((at?: number) => void)[] = [];
  readonly #newsListeners: NewsListener[] = [];
  readonly #lifetime = new AbortController();

  constructor(id: number, onDisruption: (code: DisruptionCode) => void) {
    const { signal } = this.#lifetime;
    this.id = id;
    this.cdp = new TabDebugger(id, signal);
    this.requests = new RequestNews(id, signal);
    this.choosers = new FileChoosers(this.cdp);
    this.drawing = new Drawing(this.cdp);
    this.activity = new Activity(this);
    this.idleFields = new IdleFields(this.requests);
    this.frames = new Frames(id, signal, (news, link) => {
      this.grew ||= news.kind === 'grew';
      if (news.kind === 'traversing') {
        this.traversesUntil = Math.max(this.traversesUntil, performance.now() + TRAVERSAL_MS);
      } else if (news.kind === 'touched' && !this.cdp.wasSending(news.at)) {
        this.#noteUser(performance.now() - Math.max(0, Date.now() - news.at));
      } else if (news.kind === 'draws') {
        this.drawing.nudge();
      } else if (news.kind === 'greeted') {
        this.greeted.set(news.token, link);
      }
      for (const listener of this.#newsListeners) {
        listener(news, link);
      }
      this.waiter.notify();
    });
    listen(browser.tabs.onRemoved, signal, (tabId) => {
      if (tabId === id) {
        this.release();
        onDisruption('tab.closed');
      }
    });
    watchDisruptions(this, (code) => {
      this.pageLoss = code === 'tab.crashed' || code === 'tab.discarded' ? code : this.pageLoss;
      if (code === 'tab.navigated') {
        this.#noteUser();
      }
      onDisruption(code);
      this.waiter.notify();
    });
    this.onNewDocument(() => this.drawing.rest());
    listen(browser.tabs.onReplaced, signal, (_, oldId) => oldId === id && this.release());
    listen(browser.webNavigation.onBeforeNavigate, signal, ({ tabId, frameId }) => {
      this.pageLoss = tabId === id && frameId === 0 ? undefined : this.pageLoss;
    });
  }

  onUserInput(listener: (at?: number) => void): void {
    this.#userListeners.push(listener);
  }

  onNews(listener: NewsListener): void {
    this.#newsListeners.push(listener);
  }

  onNewDocument(listener: () => void): void {
    listen(browser.webNavigation.onCommitted, this.lifetime, ({ tabId, frameId }) => {
      if (tabId === this.id && frameId === 0) {
        listener();
      }
    });
  }

  #noteUser(at?: number): void {
    this.touchedAt = performance.now();
    for (const listener of this.#userListeners) {
      listener(at);
    }
  }

  /** Attaches the debugger, if Chrome allows it. */
  async withDebugger(signal: AbortSignal): Promise<this> {
    if (!this.cdp.attached) {
      await this.tryWithin(this.cdp.attach(), ATTACH_MS, signal).catch(unlessInterrupted);
    }
    return this;
  }

  /** Runs an act. History navigation during it, or shortly after, is not taken for the user's. */
  async acting<T>(work: Promise<T>): Promise<T> {
    this.traversesUntil = Number.POSITIVE_INFINITY;
    this.touchedAt = undefined;
    try {
      return await work;
    } finally {
      this.traversesUntil = performance.now() + TRAVERSAL_MS;
    }
  }

  /** For work that needs the page to be on screen. */
  whileDrawing<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    return this.drawing.during(async (firstFrame) => {
      await this.tryWithin(firstFrame, FIRST_FRAME_MS, signal);
      return work();
    });
  }

  isTraversalExpected(): boolean {
    return performance.now() < this.traversesUntil;
  }

  get isGone(): boolean {
    return this.#lifetime.signal.aborted;
  }

  get lifetime(): AbortSignal {
    return this.#lifetime.signal;
  }

  /** Lets go of the tab, and leaves it open. */
  release(): void {
    this.#lifetime.abort();
    this.waiter.notify();
  }

  async top(signal: AbortSignal): Promise<FrameLink> {
    const linking = this.frames.link(0).catch((error) => {
      const message = messageOf(error);
      if (/No tab with id/.test(message)) {
        this.release();
      }
      throw /error page|Cannot access|cannot be scripted/i.test(message)
        ? new Unscriptable()
        : new FrameGone();
    });
    return this.withTimeout(linking, ANSWER_MS, signal);
  }

  ask<M extends FrameMethod>(
    link: FrameLink,
    method: M,
    args: FrameArgs[M],
    signal: AbortSignal,
  ): Promise<FrameResult<M>> {
    return this.withTimeout(
      link.call(method, args),
      READS.has(method) ? READING_MS : ANSWER_MS,
      signal,
    );
  }

  /** Asks every frame. One that has gone, or that hangs while the top and `key` frames answer, is left out. */
  async askAll<M extends FrameMethod>(
    method: M,
    argsFor: (link: FrameLink) => FrameArgs[M],
    signal: AbortSignal,
    key?: FrameLink,
  ): Promise<FrameResult<M>[]> {
    const answers = await Promise.all(
      this.frames.live().map(async (link) => {
        const call = link.call(method, argsFor(link)).then((result) => [result], ignoreGone);
        const matters = link.frameId === 0 || link === key;
        return matters
          ? this.withTimeout(call, ANSWER_MS, signal)
          : ((await this.tryWithin(call, SIDE_FRAME_MS, signal)) ?? []);
      }),
    );
    return answers.flat(1) as FrameResult<M>[];
  }

  /** Throws if a dialog freezes the page, the tab closes, its frame `hasLeft` or `ms` pass before `work` ends. */
  async withTimeout<T>(
    work: Promise<T>,
    ms: number,
    signal: AbortSignal,
    hasLeft?: () => boolean,
  ): Promise<T> {
    if (!(await this.#ends(work, ms, signal, hasLeft))) {
      if (hasLeft?.()) {
        throw new FrameGone();
      }
      throw new ProblemError('page.unresponsive/timeout', { seconds: ms / 1000 });
    }
    return work;
  }

  /** For work that we can do without: undefined if it fails or takes longer than `ms`. */
  async tryWithin<T>(work: Promise<T>, ms: number, signal: AbortSignal): Promise<T | undefined> {
    return (await this.#ends(work, ms, signal)) ? work.catch(() => undefined) : undefined;
  }

  async #ends(
    work: Promise<unknown>,
    ms: number,
    signal: AbortSignal,
    hasLeft = () => false,
  ): Promise<boolean> {
    let ended = false;
    const end = () => {
      ended = true;
      this.waiter.notify();
    };
    work.then(end, end);
    const isOver = () =>
      ended || hasLeft() || this.isGone || Boolean(this.pageLoss ?? this.activity.dialog);
    await this.waiter.until(isOver, ms, signal);
    if (this.pageLoss) {
      throw disruptionError(this.pageLoss);
    }
    if (this.isGone) {
      throw new ProblemError('tab.closed/before-use');
    }
    if (!ended && this.activity.dialog) {
      throw new DialogOpened();
    }
    return ended;
  }
}

function ignoreGone(error: unknown): [] {
  if (error instanceof FrameGone) {
    return [];
  }
  throw error;
}
