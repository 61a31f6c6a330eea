import { keysFor, lastKeyOf } from '../../page/act/keys';
import type { Effect } from '../../protocol/effects';
import type { FieldKind, FillMethod, FrameResult } from '../../protocol/frame';
import { unlessInterrupted } from '../link/interruptions';
import type { ElementRef } from '../see/row-numbers';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { type Command, keyCommands, sendRealInput } from './real-input';
import { accepted, Refused } from './refused';

type Method = FillMethod | 'realText' | 'realKeys';
type Reading = FrameResult<'filled'> | undefined;

export interface Typing {
  value: string;
  secret: boolean;
  site?: string;
  /** It only filters a list, which may drop text that is announced as the field's value. */
  isFilter?: boolean;
}

/** For each kind of field, the ways to fill it, until one is read back. */
const METHODS: Record<FieldKind, Method[]> = {
  plain: ['insert', 'realKeys', 'keys', 'set'],
  watched: ['keys', 'realKeys', 'realText', 'insert', 'set'],
  keyed: ['realKeys', 'keys', 'realText', 'insert', 'set'],
  rich: ['realText', 'paste', 'insert'],
  drawn: ['paste'],
  boxes: ['boxes'],
  set: ['set'],
  slider: ['slide'],
};
const MAX_KEYSTROKES = 200;
/** Chrome lays a textarea out anew for each line that is inserted. */
const MAX_INSERTED_LINES = 100;
/** If typing made the page set a timer, it may be about to suggest something or erase the text. */
const DEBOUNCE_MS = 600;
/** With no debugger, a hidden tab runs its timers once a second. */
const THROTTLED_DEBOUNCE_MS = 1700;
/** After these the page has acted on the text, so typing it again could repeat that. */
const CONSEQUENCES: Effect[] = ['navigation', 'request', 'dialog', 'tab', 'download'];

/** Replaces a field's text and reads it back. Returns what it holds, unless that is a secret. */
export async function typeText(
  attempt: Attempt,
  target: ElementRef,
  { value, secret, site, isFilter }: Typing,
): Promise<string | undefined> {
  const { id } = target;
  const { cdp } = attempt.tab;
  const plan = accepted(await attempt.ask(target, 'field', { id, value, secret }));
  const { kind, text } = plan;
  let { entered } = plan;
  if (entered === undefined) {
    await aimAt(attempt, target);
  }
  // Backspace in an empty field often removes the choice before it.
  const isBlank = text === '' && (await read(attempt, target, text))?.held === '';
  const isLong = text.split('\n').length > MAX_INSERTED_LINES;
  const methods: Method[] = kind !== 'rich' && (isBlank || isLong) ? ['set'] : METHODS[kind];
  let outcome: Reading;
  for (const method of methods) {
    if (!suits(method, kind, text, cdp.attached)) {
      continue;
    }
    const hasKeyboard = accepted(entered ?? (await attempt.ask(target, 'selectAll', { id })));
    entered = undefined;
    if (!hasKeyboard && kind !== 'set') {
      throw new Refused('act.text-rejected/focus-moved');
    }
    const readAtOnce = async () => {
      const afterFill = attempt.ask(target, 'afterFill', { id, site, text });
      const [, reading] = await Promise.all([
        afterFill.catch(unlessInterrupted),
        read(attempt, target, text),
      ]);
      return reading;
    };
    let atOnce: Reading;
    if (method === 'realText' || method === 'realKeys') {
      await typeForReal(attempt, target, method, text);
      if (!cdp.attached && (await read(attempt, target, text))?.kept === false) {
        // The debugger was lost on the way.
        continue;
      }
      atOnce = await readAtOnce();
    } else if (method === 'keys' && cdp.attached) {
      await sendKeys(attempt, target, text);
      atOnce = await readAtOnce();
    } else {
      const rung = method === 'insert' || method === 'set' ? 1 : 2;
      const answers = await attempt.armAndSend(target, rung, () =>
        Promise.all([attempt.ask(target, 'fill', { id, text, method }), readAtOnce()]),
      );
      atOnce = answers?.[1];
    }
    outcome = await readWhenSettled(attempt, target, { ...plan, isFilter }, atOnce);
    if (outcome?.kept) {
      return outcome.held;
    }
    if (!outcome || outcome.gone || mayHaveBeenUsed(outcome, kind, attempt.effects)) {
      break;
    }
  }
  throw outcome
    ? new Refused('act.text-rejected/not-kept', { held: outcome.held?.slice(0, 200) })
    : new Refused('act.text-rejected/unconfirmed');
}

function suits(method: Method, kind: FieldKind, text: string, hasDebugger: boolean): boolean {
  // A line break or a tab, as a key, would send the form or leave the field.
  const fitsKeys = text.length <= MAX_KEYSTROKES && !/[\n\t]/.test(text);
  switch (method) {
    case 'realText':
      return hasDebugger;
    case 'realKeys':
      return hasDebugger && fitsKeys;
    case 'keys':
      return (!hasDebugger || kind === 'watched') && fitsKeys;
    default:
      return true;
  }
}

async function typeForReal(attempt: Attempt, target: ElementRef, method: Method, text: string) {
  const keyUp = keyCommands(lastKeyOf(text)).slice(1);
  const atOnce: Command[][] = [[['Input.insertText', { text }]], keyUp];
  // Key by key: any that were queued behind a dialog or a navigation would land somewhere else.
  const batches = method === 'realText' && text !== '' ? atOnce : keysFor(text).map(keyCommands);
  await attempt.arm(target);
  await sendRealInput(attempt, batches, { target, input: 'keys' });
}

/** A real key takes several times as long as a synthetic one, so only the first is real. */
async function sendKeys(attempt: Attempt, target: ElementRef, text: string): Promise<void> {
  const { activity } = attempt.tab;
  const [first = '', ...others] = text;
  await typeForReal(attempt, target, 'realKeys', first);
  if (others.length === 0 || !target.link.alive) {
    return;
  }
  await attempt.send(3, async () => {
    let left = others.join('');
    while (left !== '' && !activity.dialog && !activity.navigations.awaitsResponse()) {
      left = await attempt.ask(target, 'someKeys', { id: target.id, text: left });
    }
  });
}

function read(attempt: Attempt, target: ElementRef, text: string): Promise<Reading> {
  return attempt.ask(target, 'filled', { id: target.id, text }).catch(unlessInterrupted);
}

/** Sends `change` for a text that was kept, and gives the page the time to throw it away. */
async function readWhenSettled(
  attempt: Attempt,
  target: ElementRef,
  { text, postedAs, isFilter }: { text: string; postedAs?: string; isFilter?: boolean },
  atOnce: Reading,
): Promise<Reading> {
  const announce = () =>
    !isFilter && attempt.ask(target, 'announceChange', { id: target.id }).catch(unlessInterrupted);
  const [, { deferred }] = await Promise.all([atOnce?.kept && announce(), attempt.settle()]);
  if (deferred) {
    await awaitDebounce(attempt, target, postedAs);
  }
  const later = await read(attempt, target, text);
  if (later?.kept && !atOnce?.kept) {
    await announce();
    await attempt.settle();
  }
  // A field that sends its form once it is full was last seen holding the text.
  const hasLeft = !later || later.gone;
  return hasLeft ? atOnce && { ...atOnce, gone: true } : later;
}

/** A posted field is not waited for again once its timer has been seen to do nothing in that time. */
async function awaitDebounce(attempt: Attempt, target: ElementRef, postedAs?: string) {
  const { cdp, idleFields } = attempt.tab;
  if (postedAs && idleFields.has(postedAs)) {
    return;
  }
  await (postedAs && attempt.arm(target).catch(unlessInterrupted));
  await attempt.nextChange(cdp.attached ? DEBOUNCE_MS : THROTTLED_DEBOUNCE_MS);
  const { effects, doubtful } = await attempt.settle();
  if (postedAs && effects.length === 0 && !doubtful) {
    idleFields.noteIdle(postedAs);
  }
}

/** A field that empties itself while the page changes may have made a tag or a message of the text. */
function mayHaveBeenUsed({ held }: NonNullable<Reading>, kind: FieldKind, effects: Effect[]) {
  const wasConsumed = held === '' && kind !== 'rich' && effects.includes('dom');
  return wasConsumed || effects.some((each) => CONSEQUENCES.includes(each));
}
