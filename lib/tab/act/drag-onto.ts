import { meaningOfMessage } from '../../language/messages';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { aimAt, liftToTop } from './aiming';
import type { Attempt } from './attempt';
import { dragCommands, sendRealInput } from './real-input';
import { accepted, Refused } from './refused';

/** A page may move the item only after an animation of the drop. */
const LATE_MOVE_MS = 1000;
const TRIES = 3;

/** Drags one row onto another, once, and refuses to call it a success if nothing moved. */
export async function dragOnto(
  attempt: Attempt,
  target: ElementRef,
  onto: ElementRef,
  recheck: () => Promise<void>,
) {
  if (onto.link !== target.link) {
    throw new Refused('act.unsupported-op/across-frames');
  }
  let ending = await drag(attempt, target, onto);
  for (let tries = 1; ending === 'stopped' && tries < TRIES; tries++) {
    await recheck();
    ending = await drag(attempt, target, onto);
  }
  if (ending === 'stopped') {
    throw new Refused('act.stale/kept-moving');
  }
  if (ending === 'refused') {
    throw new Refused('act.no-effect/drop-refused');
  }
  await attempt.verdict();
  const hasMoved = async () => {
    await attempt.settle();
    const result = await attempt.ask(target, 'dragResult', {}).catch(unlessInterrupted);
    const isReported = result?.remarks.some((remark) => {
      const { succeeds, question } = meaningOfMessage(remark);
      return succeeds || question !== '';
    });
    return result?.moved !== false || isReported || attempt.tab.activity.hasWritten;
  };
  if (!(await hasMoved()) && !(await attempt.nextChange(LATE_MOVE_MS).then(hasMoved))) {
    throw new Refused('act.no-effect/nothing-moved');
  }
}

/** `stopped` means that the row had moved, and the press never reached the page. */
async function drag(attempt: Attempt, target: ElementRef, onto: ElementRef) {
  const { tab, signal } = attempt;
  const ids = { id: target.id, onto: onto.id };
  // A tab that is not shown puts off its layout, and the route must still hold at its end.
  await tab.askAll('paint', () => ({}), signal, target.link);
  const { point } = await aimAt(attempt, target);
  const route = accepted(await attempt.ask(target, 'dragRoute', ids));
  await attempt.arm(target);
  if (tab.cdp.attached && !route.syntheticOnly) {
    const end = accepted(await liftToTop(attempt, target, route.to));
    const batches = dragCommands(point, end.point).map((command) => [command]);
    return (await sendRealInput(attempt, batches, { target, input: 'drag' }))
      ? 'released'
      : 'stopped';
  }
  const ending = await attempt.send(2, () => attempt.ask(target, 'drag', ids));
  if (ending === 'stopped') {
    attempt.rung = 0;
  }
  return ending;
}
