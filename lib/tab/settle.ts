import type { Seen } from '../protocol/frame';
import type { DrivenTab } from './driven-tab';
import type { FrameLink } from './link/frame-link';
import { unlessInterrupted } from './link/interruptions';
import { skipPictures } from './skip-pictures';

const LONGEST_SETTLE_MS = 30_000;
/** Each answer may start another request; a page that always does so is polling. */
const MAX_ROUNDS = 6;
const LONGEST_ANIMATION_MS = 800;
const ANIMATION_STEP_MS = 25;
const BARRIER_MS = 250;
/** With no debugger, or in a cross-site frame, news of a request comes by a slower route. */
const REQUEST_NEWS_MS = 30;

const STILLNESS_MS = 120;
const LONGEST_QUIET_MS = 2500;
/** Pages draw late after loading, as they hydrate. */
const AFTER_LOAD_MS = 300;
const WAIT_MS = 1000;
const SHORTEST_WAIT_MS = 50;
const HUNG_MS = 500;

/**
 * Waits for the navigations and requests that an act started, and for the page to draw their
 * results. If there was nothing to wait for, it returns what the frames saw, which saves asking
 * them again.
 */
export async function settle(
  tab: DrivenTab,
  signal: AbortSignal,
  acted?: FrameLink,
): Promise<Seen[] | undefined> {
  const { activity, waiter } = tab;
  const deadline = performance.now() + LONGEST_SETTLE_MS;
  const isOver = () => tab.isGone || Boolean(activity.dialog) || !activity.isPending();
  const wasOver = isOver();
  for (let round = 0; round < MAX_ROUNDS && !tab.isGone && !activity.dialog; round++) {
    const isNearlyOver = () => isOver() || (tab.cdp.attached && activity.lacksOnlyPictures());
    if ((await waiter.until(isNearlyOver, deadline - performance.now(), signal)) && !isOver()) {
      await skipPictures(tab, signal);
      await waiter.until(isOver, deadline - performance.now(), signal);
    }
    const afterReplies = round > 0 || !wasOver;
    const seen = await drawn(tab, signal, { acted, afterReplies }).catch(unlessInterrupted);
    await hearOfRequests(tab, signal, acted).catch(unlessInterrupted);
    if (isOver() || performance.now() > deadline) {
      return !afterReplies && hasBarrier(tab, acted) ? seen : undefined;
    }
  }
  return undefined;
}

async function drawn(
  tab: DrivenTab,
  signal: AbortSignal,
  { acted, afterReplies }: { acted?: FrameLink; afterReplies: boolean },
): Promise<Seen[]> {
  const deadline = performance.now() + LONGEST_ANIMATION_MS;
  for (;;) {
    const frames = await tab.askAll('calm', () => ({ afterReplies }), signal, acted);
    if (!frames.some(({ moving }) => moving) || performance.now() >= deadline) {
      return frames.map(({ seen }) => seen);
    }
    await tab.waiter.pause(ANIMATION_STEP_MS, signal);
  }
}

function hasBarrier(tab: DrivenTab, acted?: FrameLink): boolean {
  return tab.cdp.attached && !acted?.holder;
}

/** The debugger answers in order, so once it replies, every request made so far has been reported. */
async function hearOfRequests(
  tab: DrivenTab,
  signal: AbortSignal,
  acted?: FrameLink,
): Promise<void> {
  if (hasBarrier(tab, acted)) {
    await tab.tryWithin(tab.cdp.send('Runtime.evaluate', { expression: '0' }), BARRIER_MS, signal);
  } else {
    await tab.waiter.until(() => tab.activity.isPending(), REQUEST_NEWS_MS, signal);
  }
}

/** Waits until nothing but clocks and polling goes on. True if the page changed since its last snapshot. */
export async function quiet(tab: DrivenTab, signal: AbortSignal): Promise<boolean> {
  const { activity, waiter } = tab;
  const deadline = performance.now() + LONGEST_QUIET_MS;
  const { generation } = tab.frames;
  activity.watchLoading();
  try {
    for (;;) {
      const frames = await tab.askAll('idleness', () => ({}), signal).catch(unlessInterrupted);
      if (!frames) {
        return false;
      }
      const now = performance.now();
      const left = Math.max(
        ...frames.map(({ idle }) => STILLNESS_MS - idle),
        activity.navigations.loadedAt + AFTER_LOAD_MS - now,
        tab.timer.frame?.alive === false ? 0 : tab.timer.until - now,
        activity.isPending() ? STILLNESS_MS : 0,
      );
      if (left <= 0 || now >= deadline) {
        return frames.some(({ changed }) => changed) || tab.frames.generation !== generation;
      }
      await waiter.pause(Math.min(left, deadline - now), signal);
    }
  } finally {
    activity.disarm();
  }
}

/** Waits for a new document to get its content. True if it changed since its last snapshot. */
export async function startedUp(tab: DrivenTab, isBlank: boolean, signal: AbortSignal) {
  let hasChanged = false;
  while (!hasChanged && !tab.isGone && tab.activity.isStartingUp(isBlank)) {
    await nextChange(tab, signal);
    hasChanged = await quiet(tab, signal);
  }
  return hasChanged;
}

/** Returns once the page has changed, though not so soon that a stream is read at every word. */
export async function nextChange(tab: DrivenTab, signal: AbortSignal, ms = WAIT_MS): Promise<void> {
  const start = performance.now();
  const { generation } = tab.frames;
  const wasPending = tab.activity.isPending();
  while (performance.now() - start < ms) {
    await tab.waiter.pause(SHORTEST_WAIT_MS, signal);
    const frames = await tab.askAll('idleness', () => ({}), signal).catch(unlessInterrupted);
    const changed = frames?.some(({ idle }) => idle < performance.now() - start);
    if (
      !frames ||
      changed ||
      tab.frames.generation !== generation ||
      wasPending !== tab.activity.isPending()
    ) {
      return;
    }
  }
}

/** Whether the page fails to answer a trivial call although no navigation is pending. */
export async function isHung(tab: DrivenTab): Promise<boolean> {
  const patience = AbortSignal.timeout(HUNG_MS);
  const asking = tab.top(patience).then((top) => tab.ask(top, 'idleness', {}, patience));
  await asking.catch(() => {});
  return patience.aborted && !tab.activity.navigations.awaitsResponse();
}
