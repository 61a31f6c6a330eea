import { browser } from 'wxt/browser';
import { asMeantOn, parseKey } from '../../page/act/keys';
import type { Problem } from '../../protocol/errors';
import type { Key } from '../../protocol/frame';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { keyCommands, sendRealInput } from './real-input';
import { Refused } from './refused';

/** Presses a key on a row, or with none, where the focus is. Returns what stood in the way of an effect. */
export async function press(
  attempt: Attempt,
  target: ElementRef | undefined,
  chord: string,
): Promise<Problem | undefined> {
  const key = parseKey(chord);
  if (!key) {
    throw new Refused('act.invalid-value/needs', { wanted: 'a key, such as Enter or Control+a' });
  }
  const { os } = await browser.runtime.getPlatformInfo();
  const place = target ?? { link: await attempt.tab.top(attempt.signal) };
  const caret = () => attempt.ask(place, 'caret', { id: target?.id });
  let before = await caret();
  // A focused row gets the key even if it is covered, since Escape may be meant to close the cover.
  if (target && !before.onTarget) {
    await takeKeyboard(attempt, target);
    before = await caret();
  }
  await pressKey(attempt, place, asMeantOn(os, key), { guarded: true });
  const after = await caret().catch(unlessInterrupted);
  if (after && after.mark !== before.mark) {
    attempt.add('focus');
    return (await attempt.look()).obstacle;
  }
  return (await attempt.verdict()).obstacle;
}

async function takeKeyboard(attempt: Attempt, target: ElementRef): Promise<void> {
  await aimAt(attempt, target);
  if (!(await attempt.ask(target, 'focus', { id: target.id }))) {
    throw new Refused('act.unsupported-op/not-focusable');
  }
}

/** A key is pressed once, by the strongest rung, wherever the focus is in the frame of `place`. */
export async function pressKey(
  attempt: Attempt,
  place: Pick<ElementRef, 'link'> | ElementRef,
  key: Key,
  { guarded = false } = {},
) {
  const target = 'id' in place ? place : undefined;
  await attempt.arm();
  const guard = guarded && target ? ({ target, input: 'keys' } as const) : undefined;
  if (attempt.tab.cdp.attached) {
    const arrived = await sendRealInput(attempt, [keyCommands(key)], guard);
    if (arrived || attempt.tab.cdp.attached) {
      return;
    }
  }
  await attempt.send(2, () => attempt.ask(place, 'key', { key }));
}
