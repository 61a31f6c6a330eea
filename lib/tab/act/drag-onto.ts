import type { Address } from '../see/row-book';
import { aimAt, liftToTop } from './aiming';
import type { Attempt } from './attempt';
import { dragCommands, sendRealInput } from './real-input';
import { accepted, Refused } from './refused';

/** Drags one row onto another, once. Returns what stood in the way of an effect. */
export async function dragOnto(attempt: Attempt, target: Address, onto: Address) {
  if (onto.link !== target.link) {
    throw new Refused('act.unsupported-op', 'A row cannot be dragged into another frame.');
  }
  const ids = { id: target.id, onto: onto.id };
  const { point } = await aimAt(attempt, target);
  const route = accepted(await attempt.ask(target, 'dragRoute', ids));
  await attempt.arm(target);
  if (attempt.tab.cdp.attached && !route.syntheticOnly) {
    const end = accepted(await liftToTop(attempt, target, route.to));
    const batches = dragCommands(point, end.point).map((command) => [command]);
    await sendRealInput(attempt, batches, { target, input: 'pointer' });
  }
  const taken = attempt.rung > 0 || (await attempt.send(2, () => attempt.ask(target, 'drag', ids)));
  await attempt.verdict();
  return taken === false ? 'The page does not take this drop.' : undefined;
}
