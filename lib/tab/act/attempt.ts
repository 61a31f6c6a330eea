import type { Effect } from '../../protocol/effects';
import type { FrameArgs, FrameMethod, FrameResult, Seen } from '../../protocol/frame';
import type { Cause } from '../../wire/cause';
import { problem } from '../../wording/problem';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { FrameGone, unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { nextChange, settle } from '../settle';

/** How long to wait before concluding that nothing happened. An effect ends the wait at once. */
const WINDOW_MS = 400;
/** When there is a sign that something is on its way: a timer, a request, a change that may be a clock. */
const LONG_WINDOW_MS = 3000;
/** Storage and values change with no event, so they are looked at this often. */
const LOOK_MS = 50;
/**
 * How long to keep watching a quiet page after a handler set a timer. A commit's result may take
 * longer.
 */
const TIMER_MS = { commit: 2000, other: 700 };
const NAVIGATION_START_MS = 1000;
const DEPARTURES: Effect[] = ['navigation', 'download', 'tab', 'dialog'];

/** One act in progress: the inputs that it sends, and everything that was seen to follow them. */
export class Attempt {
  readonly tab: DrivenTab;
  readonly signal: AbortSignal;
  /** The last rung used; 0 while the page is untouched. */
  rung = 0;
  settleMs = 0;
  firstChange: Seen['firstChange'];
  told: Seen[] | undefined;
  readonly #frame: FrameLink | undefined;
  readonly #cause: Cause;
  readonly #timerMs: number;
  readonly #effects = new Set<Effect>();
  #seenSinceInput: Seen | undefined;

  constructor(
    tab: DrivenTab,
    { frame, once, cause }: { frame?: FrameLink; once: boolean; cause: Cause },
    signal: AbortSignal,
  ) {
    this.tab = tab;
    tab.activity.isCommitting = once;
    this.#timerMs = once ? TIMER_MS.commit : TIMER_MS.other;
    this.#frame = frame;
    this.#cause = cause;
    this.signal = signal;
  }

  get effects(): Effect[] {
    return [...this.#effects];
  }

  add(effect: Effect): void {
    this.#effects.add(effect);
  }

  ask<M extends FrameMethod>(
    { link }: Pick<ElementRef, 'link'>,
    method: M,
    args: FrameArgs[M],
  ): Promise<FrameResult<M>> {
    return this.tab.ask(link, method, args, this.signal);
  }

  /** Starts watching every frame, since an input in one may show in another. */
  async arm(target?: ElementRef): Promise<void> {
    this.tab.activity.arm();
    const argsFor = (link: FrameLink) => (link === target?.link ? { id: target.id } : {});
    await this.tab.askAll('arm', argsFor, this.signal, this.#frame);
  }

  /** Sends input. A page that leaves or opens a dialog before it answers has had the input. */
  async send<T>(rung: number, input: () => Promise<T>): Promise<T | undefined> {
    this.signal.throwIfAborted();
    if (this.#frame?.alive === false) {
      throw new FrameGone();
    }
    this.rung = rung;
    this.#seenSinceInput = undefined;
    this.#cause.inputBegins(performance.now());
    const answer = await input().catch(unlessInterrupted);
    this.tab.activity.inputDelivered();
    return answer;
  }

  /** `arm` and `send` for input that the content script makes. A lone frame gets both in one message. */
  async armAndSend<T>(target: ElementRef, rung: 1 | 2, input: () => Promise<T>) {
    if (this.tab.frames.live().length > 1 || this.tab.activity.dialog) {
      await this.arm(target);
      return this.send(rung, input);
    }
    const [, answer] = await Promise.all([
      this.arm(target).catch(unlessInterrupted),
      this.send(rung, input),
    ]);
    return answer;
  }

  /** Asks the frames what they saw, in a message that is going to them anyway, and keeps it in `told`. */
  async peek(): Promise<void> {
    const asking = this.tab.askAll('seen', () => ({}), this.signal, this.#frame);
    this.told = await asking.catch(unlessInterrupted);
  }

  /** What has been seen since `arm`. Pass `told` if the frames have just reported it. */
  async look(told?: Seen[]): Promise<Seen> {
    const { tab } = this;
    const ask = () => tab.askAll('seen', () => ({}), this.signal, this.#frame);
    const frames = told ?? (await ask().catch(unlessInterrupted)) ?? [];
    const outside = tab.activity.verdict();
    const lostFrame: Effect[] = this.#frame?.alive === false ? ['navigation'] : [];
    // Once the user has clicked or typed, what changes may be their doing.
    const isMixedUp = tab.touchedAt !== undefined;
    const effects = isMixedUp
      ? []
      : [...outside.effects, ...lostFrame, ...frames.flatMap((frame) => frame.effects)];
    const deferred = frames.some((frame) => frame.deferred);
    this.#cause.inputHandled(performance.now(), deferred);
    this.firstChange ??= frames.find((frame) => frame.firstChange)?.firstChange;
    for (const effect of effects) {
      this.add(effect);
    }
    if (deferred) {
      tab.timer = { until: performance.now() + this.#timerMs, frame: this.#frame };
    }
    this.#seenSinceInput = {
      effects,
      deferred,
      doubtful: outside.doubtful || frames.some((frame) => frame.doubtful),
      leaving: frames.some((frame) => frame.leaving),
      obstacle: isMixedUp
        ? problem('act.no-effect/user-acted')
        : tab.activity.openedChooser
          ? problem('act.no-effect/opens-chooser')
          : frames.find((frame) => frame.obstacle)?.obstacle,
    };
    return this.#seenSinceInput;
  }

  /** Waits for the first effect. `unsure` is set when none came, but something was observed. */
  async verdict(told?: Seen[]): Promise<Seen & { unsure: boolean }> {
    const start = performance.now();
    for (let seen = await this.look(told); ; seen = await this.look()) {
      const unsure =
        seen.deferred || seen.doubtful || seen.leaving || this.tab.activity.isPending();
      const left = start + (unsure ? LONG_WINDOW_MS : WINDOW_MS) - performance.now();
      if (seen.effects.length > 0 || seen.obstacle || left <= 0) {
        return { ...seen, unsure };
      }
      await this.tab.waiter.next(Math.min(left, LOOK_MS), this.signal);
    }
  }

  /** Settles, and takes in the effects that came meanwhile. */
  async settle(): Promise<Seen> {
    const { tab, signal } = this;
    const start = performance.now();
    const hasDeparted = () =>
      tab.activity.verdict().effects.some((each) => DEPARTURES.includes(each));
    if (this.#seenSinceInput?.leaving) {
      await tab.waiter.until(hasDeparted, NAVIGATION_START_MS, signal);
    }
    let seen = await this.look(await settle(tab, signal, this.#frame));
    // An answer to a request, or a promise, can ask for a navigation later than the input did.
    if (
      seen.leaving &&
      !hasDeparted() &&
      (await tab.waiter.until(hasDeparted, NAVIGATION_START_MS, signal))
    ) {
      await settle(tab, signal);
      seen = await this.look();
    }
    this.settleMs += performance.now() - start;
    return seen;
  }

  nextChange(ms: number): Promise<void> {
    return nextChange(this.tab, this.signal, ms);
  }

  end(): void {
    this.tab.activity.disarm();
    this.tab.activity.isCommitting = false;
    for (const link of this.tab.frames.live()) {
      // Not awaited: a dialog may have frozen the frame, which then hears it afterwards.
      link.callSoon('disarm', {});
    }
  }
}
