import { DOUBT_MS } from '../../page/watch/effect-window';
import type { Aim, Point, Refusal } from '../../protocol/frame';
import type { ObservedRow, Rung } from '../../protocol/row';
import { explain } from '../../wording/word-problem';
import { probeListeners } from '../see/listener-probe';
import type { ElementRef } from '../see/row-numbers';
import type { Attempt } from './attempt';
import { accepted, isRefusal } from './refused';

export interface Aimed {
  /** In the top frame's viewport. */
  point: Point;
  firstRung: Rung;
  /** A text field has the focus. */
  inField: boolean;
}

/** A backdrop that is fading, or a menu that is sliding in, has cleared by then. */
const PASSING_COVER_MS = 500;
const RETRY_MS = 60;
/** For this long after loading, a button with no listener may still be waiting for its script. */
const HYDRATION_MS = 1500;

/** Refuses a row that no longer means what it meant when it was chosen. */
export async function ensureFresh(
  attempt: Attempt,
  target: ElementRef,
  check: { row: ObservedRow; once: boolean; site?: string },
): Promise<void> {
  const ask = async (final: boolean) =>
    accepted(await attempt.ask(target, 'check', { ...check, id: target.id, final }));
  if ((await ask(false)) === 'doubtful') {
    await attempt.tab.waiter.pause(DOUBT_MS, attempt.signal);
    await ask(true);
  }
}

/** Scrolls the target into view and hit-tests it, in its own frame and in each around it. */
export async function aimAt(
  attempt: Attempt,
  target: ElementRef,
  { hover = false } = {},
): Promise<Aimed> {
  const { tab, signal } = attempt;
  const start = performance.now();
  for (;;) {
    const aimed = await aimOnce(attempt, target, hover);
    const now = performance.now();
    const mayPass = now - start < PASSING_COVER_MS;
    if (isRefusal(aimed)) {
      // An application keeps a veil over its page until it has started.
      const mayClear = mayPass || tab.activity.isAssembling();
      if (explain(aimed.refused).error_code !== 'act.covered' || !mayClear) {
        return accepted<never>(aimed);
      }
      await tab.waiter.pause(RETRY_MS, signal);
    } else if (aimed.scrolled && mayPass) {
      // Sticky parts move, lazy pictures load and Chrome learns where the frames are, all at the next paint.
      await tab.askAll('paint', () => ({}), signal, target.link);
    } else if (
      aimed.unheard &&
      tab.cdp.attached &&
      now - tab.activity.navigations.loadedAt < HYDRATION_MS
    ) {
      await tab.waiter.pause(RETRY_MS, signal);
      await probeListeners(tab, signal, { force: true });
    } else {
      return aimed;
    }
  }
}

async function aimOnce(attempt: Attempt, target: ElementRef, hover: boolean) {
  const own = await attempt.ask(target, 'aim', { id: target.id, hover });
  if (isRefusal(own)) {
    return own;
  }
  const lifted = await liftToTop(attempt, target, own.point);
  return isRefusal(lifted)
    ? lifted
    : { ...own, point: lifted.point, scrolled: own.scrolled || lifted.scrolled };
}

export async function liftToTop(
  attempt: Attempt,
  { link }: ElementRef,
  point: Point,
): Promise<Aim | Refusal> {
  let aim: Aim = { point, scrolled: false };
  for (let holder = link.holder; holder; holder = holder.link.holder) {
    const outer = await attempt.ask(holder, 'lift', { id: holder.id, point: aim.point });
    if (isRefusal(outer)) {
      return outer;
    }
    aim = { point: outer.point, scrolled: aim.scrolled || outer.scrolled };
  }
  return aim;
}
