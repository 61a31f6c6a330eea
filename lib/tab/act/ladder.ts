import { browser } from 'wxt/browser';
import type { Problem } from '../../protocol/errors';
import type { Gesture, Seen } from '../../protocol/frame';
import type { Rung } from '../../protocol/row';
import { problem } from '../../wording/problem';
import { FrameGone } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { type Aimed, aimAt } from './aiming';
import type { Attempt } from './attempt';
import { mouseCommands, sendRealInput } from './real-input';
import { Refused } from './refused';

export interface Climb {
  gesture: Gesture;
  /** One activation, by the strongest rung. */
  once: boolean;
  /** The one rung that the control obeys. */
  only?: Rung;
  lowest?: Rung;
  /** Asked before each further rung; it throws if the row is no longer the one that was chosen. */
  recheck?: (how?: { strictly: boolean }) => Promise<void>;
  /** Asked after each rung, for an effect that the watch does not know. */
  worked?: () => Promise<boolean>;
}

/** Chrome routes real input by where the frames were at the last paint, which can be out of date. */
const REAL_INPUT_TRIES = 3;
const ACTIVATION_MS = 250;

/**
 * Activates a control. A harmless one is tried on one rung after another until something is
 * observed; any other only once. Returns what prevented an effect, if the page showed that.
 */
export async function climb(
  attempt: Attempt,
  target: ElementRef,
  how: Climb,
): Promise<Problem | undefined> {
  const mustBeReal = how.once || how.only === 3 || how.lowest === 3;
  let [aimed, sparesPopup] = await Promise.all([
    aimAt(attempt, target),
    !mustBeReal && isUnderPopup(attempt.tab.id),
  ]);
  const [first, ...rest] = rungsFor(how, aimed.firstRung, attempt.tab.cdp.attached && !sparesPopup);
  for (let rung = first; rung; rung = rest.shift()) {
    const told = await activate(attempt, target, { ...how, rung, aimed });
    if (await how.worked?.()) {
      return undefined;
    }
    const { effects, unsure, obstacle } = await attempt.verdict(told);
    if (effects.length > 0 || unsure || obstacle || rest.length === 0) {
      return obstacle;
    }
    try {
      await how.recheck?.();
      aimed = await aimAt(attempt, target);
    } catch (error) {
      if (error instanceof Refused) {
        return problem('act.no-effect/not-retried', { cause: error.problem });
      }
      throw error;
    }
  }
  return undefined;
}

/** A real click in the tab under our popup closes the popup, and takes Stop out of the user's reach. */
async function isUnderPopup(tabId: number): Promise<boolean> {
  const popups = await browser.runtime.getContexts({ contextTypes: ['POPUP'] });
  return popups.length > 0 && (await browser.tabs.get(tabId)).active;
}

export function rungsFor(
  { gesture, once, only, lowest = 1 }: Climb,
  first: Rung,
  hasDebugger: boolean,
): Rung[] {
  const available: Rung[] = hasDebugger ? [1, 2, 3] : [1, 2];
  const strongest = available.slice(-1);
  if (only || once) {
    return only && available.includes(only) ? [only] : strongest;
  }
  // An element has no activation of its own for a double or a right click.
  const from = Math.max(first, lowest, gesture === 'click' ? 1 : 2);
  const rungs = available.filter((rung) => rung >= from);
  return rungs.length > 0 ? rungs : strongest;
}

/** Delivers the gesture exactly once. It may return what the target's frame saw at once. */
async function activate(
  attempt: Attempt,
  target: ElementRef,
  { gesture, rung, aimed, recheck }: Climb & { rung: Rung; aimed: Aimed },
): Promise<Seen[] | undefined> {
  const { tab, signal } = attempt;
  let { point } = aimed;
  for (let tries = 0; rung === 3 && tab.cdp.attached && tries < REAL_INPUT_TRIES; tries++) {
    const [, hasArrived] = await Promise.all([
      attempt.arm(target),
      sendRealInput(attempt, [mouseCommands(gesture, point)], { target, input: 'pointer' }),
    ]);
    if (hasArrived) {
      return attempt.told;
    }
    await tab.askAll('paint', () => ({}), signal, target.link);
    await recheck?.({ strictly: true });
    ({ point } = await aimAt(attempt, target));
  }
  if (tab.activity.navigations.awaitsResponse()) {
    throw new FrameGone();
  }
  const synthetic = rung === 1 ? 1 : 2;
  const { id } = target;
  const needsApproach = synthetic === 2 || aimed.inField;
  await Promise.all([
    allowGesture(attempt),
    needsApproach && attempt.ask(target, 'approach', { id, rung: synthetic }),
  ]);
  const { rung: rungBefore } = attempt;
  const answers = await attempt.armAndSend(target, synthetic, () =>
    Promise.all([
      attempt.ask(target, 'point', { id, gesture, rung: synthetic }),
      attempt.ask(target, 'seen', {}),
    ]),
  );
  if (answers?.[0] === 'cut') {
    throw new Refused('act.stale/other-record-mid-click');
  }
  if (answers?.[0] === 'stopped') {
    attempt.rung = rungBefore;
    throw new Refused('act.stale/moved');
  }
  return answers && tab.frames.live().length === 1 ? [answers[1]] : undefined;
}

/** A page may open a tab or write to the clipboard only after a user gesture, so one is simulated. */
async function allowGesture({ tab, signal }: Attempt): Promise<void> {
  if (tab.cdp.attached) {
    const allowing = tab.cdp.send('Runtime.evaluate', { expression: '0', userGesture: true });
    await tab.tryWithin(allowing, ACTIVATION_MS, signal);
  }
}
