import type { Key } from '../../protocol/frame';
import type { Address } from '../see/row-book';
import type { Attempt } from './attempt';
import { keyCommands, sendRealInput } from './real-input';

/** A key is pressed once, by the strongest rung, wherever the focus is in the frame of `place`. */
export async function pressKey(
  attempt: Attempt,
  place: Pick<Address, 'link'> | Address,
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
