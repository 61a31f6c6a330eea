import { namedKey } from '../../page/act/keys';
import { noSuchOption } from '../../page/act/match-label';
import type { Effect } from '../../protocol/effects';
import type { FrameResult } from '../../protocol/frame';
import type { ObservedRow } from '../../protocol/row';
import { isProblem } from '../../wording/problem';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { climb } from './ladder';
import { pressKey } from './press-key';
import { accepted, isRefusal, Refused } from './refused';
import { typeText } from './type-text';

export interface Choice {
  row: ObservedRow;
  label: string;
  once: boolean;
}

type Found = FrameResult<'findOption'>;

const CARRIED_OUT: Effect[] = ['dom', 'request', 'download', 'tab'];
const OPTIONS_MS = 3000;
/** How long a list that already shows other options is given to show ours. */
const MORE_OPTIONS_MS = 500;

/** Chooses an option in a native or a home-made list, and returns its label once the list shows it. */
export async function selectOption(
  attempt: Attempt,
  target: ElementRef,
  choice: Choice,
): Promise<string> {
  const { row, label } = choice;
  if (row.facts.tag === 'input' && row.options) {
    // The browser's own suggestions cannot be clicked, and choosing one only types it.
    return (await typeText(attempt, target, { value: label, secret: false })) ?? label;
  }
  const { hadEffect, atPrompt, ...chosen } =
    row.facts.tag === 'select'
      ? await selectNative(attempt, target, choice)
      : await selectCustom(attempt, target, choice);
  await attempt.settle();
  const shows = () =>
    attempt.ask(target, 'chosen', { id: target.id, ...chosen }).catch(unlessInterrupted);
  // Some lists never show a choice: a menu runs its item, a list may navigate away, and a list of
  // actions goes back to its prompt.
  const hasActed = () => atPrompt && attempt.effects.some((each) => CARRIED_OUT.includes(each));
  const isShown = async () =>
    !row.ops.includes('SELECT') || hasActed() || (await shows()) !== false;
  const isShownLater = () => attempt.nextChange(MORE_OPTIONS_MS).then(isShown);
  const isShownClosed = async () => (await closeByClick(attempt, target, choice)) && isShown();
  if (!hadEffect || !((await isShown()) || (await isShownLater()) || (await isShownClosed()))) {
    throw new Refused('act.no-effect/option-not-shown', { label: chosen.label });
  }
  return chosen.label;
}

async function selectNative(attempt: Attempt, target: ElementRef, { row, label }: Choice) {
  const { id } = target;
  await aimAt(attempt, target);
  // Some lists are filled only when they get the focus.
  await attempt.ask(target, 'focus', { id });
  const look = () => attempt.ask(target, 'nativeOption', { id, label });
  let found = await look();
  const deadline = performance.now() + ((row.options?.length ?? 0) <= 1 ? OPTIONS_MS : 0);
  while (isRefusal(found) && performance.now() < deadline) {
    await attempt.nextChange(deadline - performance.now());
    found = await look();
  }
  const option = accepted(found);
  accepted(
    await attempt.armAndSend(target, 1, () => attempt.ask(target, 'selectNative', { id, label })),
  );
  return { ...option, option: id, hadEffect: true };
}

async function selectCustom(attempt: Attempt, target: ElementRef, choice: Choice) {
  const { row, label } = choice;
  if (row.options?.includes(label) && row.value === label) {
    // The `select` behind it has this choice already.
    return { option: target.id, label, hadEffect: true, atPrompt: false };
  }
  const canType = row.ops.includes('TYPE_TEXT');
  let found = await attempt.ask(target, 'findOption', { id: target.id, label, opened: false });
  // A closed list may draw its present choice as an option.
  const showsOptions = found.offered.length > (row.state?.includes('collapsed') ? 1 : 0);
  const wasOpen = showsOptions || row.state?.includes('expanded');
  if (!wasOpen) {
    await open(attempt, target, choice);
  }
  if (!wasOpen || !found.option) {
    found = await awaitOption(attempt, target, label, 0);
  }
  const id = canType ? target.id : found.search;
  // A list that filters may show only its first few options, so a near match is not yet the best.
  if (id !== undefined && found.option?.label.toLowerCase() !== label.toLowerCase()) {
    found = await findByTyping(attempt, target, { link: target.link, id }, label, found);
  } else if (!found.option) {
    found = await awaitOption(attempt, target, label, OPTIONS_MS);
  }
  const { option, offered } = found;
  if (!option) {
    if (!wasOpen) {
      await close(attempt, target, label);
    }
    throw new Refused(noSuchOption(label, offered));
  }
  const isList = row.ops.includes('SELECT');
  // A second click would untick it.
  const hadEffect =
    option.chosen || (await pick(attempt, { link: target.link, id: option.id }, choice));
  if (!wasOpen && isList) {
    await closeIfLeftOpen(attempt, target, label).catch(unlessInterrupted);
  }
  return { option: option.id, label: option.label, hadEffect, atPrompt: false };
}

/** A list may take the option as the button goes down, and move the next one up. Its choice is read back. */
async function pick(attempt: Attempt, option: ElementRef, { row, once }: Choice): Promise<boolean> {
  await climb(attempt, option, { gesture: 'click', once }).catch((error) => {
    const wasCut = isProblem(error.problem, 'act.stale/other-record-mid-click');
    return wasCut && row.ops.includes('SELECT') ? undefined : Promise.reject(error);
  });
  return (await attempt.look()).effects.length > 0;
}

async function open(attempt: Attempt, target: ElementRef, { row, once }: Choice): Promise<void> {
  // A field has only to take the focus: typing opens its list.
  const worked = () => attempt.ask(target, 'focus', { id: target.id });
  const how = row.ops.includes('TYPE_TEXT') ? { once: true, worked } : { once };
  await climb(attempt, target, { gesture: 'click', only: row.facts.rung, ...how });
  await attempt.settle();
}

/** With no list showing, Escape would close the dialog around it instead. */
async function close(attempt: Attempt, target: ElementRef, label: string): Promise<void> {
  if ((await awaitOption(attempt, target, label, 0)).offered.length > 0) {
    await pressKey(attempt, target, namedKey('Escape'));
    await attempt.settle();
  }
}

/** A list that takes several choices stays open after one, and covers what is under it. */
async function closeIfLeftOpen(attempt: Attempt, target: ElementRef, label: string) {
  await attempt.settle();
  if ((await awaitOption(attempt, target, label, 0)).stillOpen) {
    await pressKey(attempt, target, namedKey('Escape'));
  }
}

/** A list that Escape has left open may take its choices only as its own button closes it. */
async function closeByClick(attempt: Attempt, target: ElementRef, { row, label }: Choice) {
  const isDrawn = row.facts.tag !== 'select' && !row.ops.includes('TYPE_TEXT');
  const isOpen = isDrawn && (await awaitOption(attempt, target, label, 0)).stillOpen;
  if (isOpen) {
    await climb(attempt, target, { gesture: 'click', once: true });
    await attempt.settle();
  }
  return isOpen;
}

/** Filters the list by the label. If that brings no such option, the field gets its own text back. */
async function findByTyping(
  attempt: Attempt,
  target: ElementRef,
  field: ElementRef,
  label: string,
  { offered: unfiltered }: Found,
): Promise<Found> {
  const { held = '' } = await attempt.ask(field, 'filled', { id: field.id, text: '' });
  await typeText(attempt, field, { value: label, secret: false, isFilter: true });
  const patience = unfiltered.length > 1 ? MORE_OPTIONS_MS : OPTIONS_MS;
  const found = await awaitOption(attempt, target, label, patience);
  if (found.option) {
    return found;
  }
  await typeText(attempt, field, { value: held, secret: false });
  return {
    ...found,
    offered: found.offered.length > 1 || unfiltered.length === 0 ? found.offered : unfiltered,
  };
}

async function awaitOption(attempt: Attempt, target: ElementRef, label: string, patience: number) {
  const start = performance.now();
  for (;;) {
    const found = await attempt.ask(target, 'findOption', { id: target.id, label, opened: true });
    // A single option may be a "Loading" placeholder.
    const isFilling = found.offered.length <= 1 || attempt.tab.activity.isPending();
    const allowed = isFilling ? patience : Math.min(patience, MORE_OPTIONS_MS);
    const left = start + allowed - performance.now();
    if (found.option || left <= 0) {
      return found;
    }
    await attempt.nextChange(left);
  }
}
