import { namedKey } from '../../page/act/keys';
import { listOptions } from '../../page/act/options';
import type { ObservedRow } from '../../protocol/row';
import { unlessInterrupted } from '../link/interruptions';
import type { Address } from '../see/row-book';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { climb } from './ladder';
import { pressKey } from './press-key';
import { accepted, Refused } from './refused';
import { typeText } from './type-text';

export interface Choice {
  row: ObservedRow;
  label: string;
  once: boolean;
}

const OPTIONS_MS = 3000;
/** How long a list that already shows other options is given to show ours. */
const MORE_OPTIONS_MS = 500;

/** Chooses an option in a native or a home-made list, and returns its label once the list shows it. */
export async function selectOption(
  attempt: Attempt,
  target: Address,
  choice: Choice,
): Promise<string> {
  const { id } = target;
  const { row, label } = choice;
  if (row.facts.tag === 'input' && row.options) {
    // The browser's own suggestions cannot be clicked, and choosing one only types it.
    return (await typeText(attempt, target, { value: label, secret: false })) ?? label;
  }
  const chosen =
    row.facts.tag === 'select'
      ? await selectNative(attempt, target, label)
      : await selectCustom(attempt, target, choice);
  await attempt.settle();
  const shows = await attempt.ask(target, 'chosen', { id, ...chosen }).catch(unlessInterrupted);
  // A menu carries its item out, and has no choice to show.
  const isList = row.ops.includes('SELECT');
  if (isList ? shows === false : !shows && !chosen.hadEffect) {
    throw new Refused(
      'act.no-effect',
      `"${chosen.label}" was chosen, but the list does not show it.`,
    );
  }
  return chosen.label;
}

async function selectNative(attempt: Attempt, target: Address, label: string) {
  const { id } = target;
  await aimAt(attempt, target);
  const found = accepted(await attempt.ask(target, 'nativeOption', { id, label }));
  await attempt.arm(target);
  await attempt.send(1, () => attempt.ask(target, 'selectNative', { id, index: found.index }));
  return { option: id, label: found.label, hadEffect: true };
}

async function selectCustom(attempt: Attempt, target: Address, { row, label, once }: Choice) {
  let found = await attempt.ask(target, 'findOption', { id: target.id, label, opened: false });
  const isOpen = found.offered.length > 0 || row.state?.includes('expanded');
  const canType = row.ops.includes('TYPE_TEXT');
  if (!isOpen) {
    await climb(attempt, target, { gesture: 'click', once: canType, only: row.facts.rung });
    await attempt.settle();
  }
  if (!found.option) {
    found = await awaitOption(attempt, target, label, canType ? 0 : OPTIONS_MS);
  }
  if (!found.option && canType) {
    await typeText(attempt, target, { value: label, secret: false });
    found = await awaitOption(attempt, target, label, OPTIONS_MS);
  }
  const { option, offered } = found;
  if (!option) {
    if (offered.length > 0 && !isOpen) {
      await pressKey(attempt, target, namedKey('Escape'));
      await attempt.settle();
    }
    throw new Refused(
      'act.no-option',
      `No single option is called "${label}".${listOptions(offered)}`,
    );
  }
  // A second click would untick it.
  if (option.chosen) {
    return { option: option.id, label: option.label, hadEffect: false };
  }
  await climb(attempt, { link: target.link, id: option.id }, { gesture: 'click', once });
  return {
    option: option.id,
    label: option.label,
    hadEffect: (await attempt.look()).effects.length > 0,
  };
}

async function awaitOption(attempt: Attempt, target: Address, label: string, patience: number) {
  const start = performance.now();
  for (;;) {
    const found = await attempt.ask(target, 'findOption', { id: target.id, label, opened: true });
    const isWaiting = found.offered.length <= 1 || attempt.tab.activity.isPending();
    const left =
      start + (isWaiting ? patience : Math.min(patience, MORE_OPTIONS_MS)) - performance.now();
    if (found.option || left <= 0) {
      return found;
    }
    await attempt.nextChange(left);
  }
}
