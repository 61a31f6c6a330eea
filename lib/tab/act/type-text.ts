import { keyForCharacter, namedKey } from '../../page/act/keys';
import type { Effect } from '../../protocol/effects';
import type { FillMethod } from '../../protocol/frame';
import { unlessInterrupted } from '../link/interruptions';
import type { Address } from '../see/row-book';
import { aimAt } from './aiming';
import type { Attempt } from './attempt';
import { type Command, keyCommands, sendRealInput } from './real-input';
import { accepted, Refused } from './refused';

type Method = FillMethod | 'realText' | 'realKeys';

export interface Typing {
  value: string;
  secret: boolean;
  site?: string;
}

/** For each kind of field, the ways to fill it, until one is read back. */
const METHODS: Record<'plain' | 'keyed' | 'rich' | 'set' | 'slider', Method[]> = {
  plain: ['insert', 'realKeys', 'keys', 'set'],
  keyed: ['realKeys', 'keys', 'insert', 'set'],
  rich: ['realText', 'paste', 'beforeinput', 'insert'],
  set: ['set'],
  slider: ['slide'],
};
const RUNG: Record<Method, number> = {
  insert: 1,
  set: 1,
  keys: 2,
  paste: 2,
  beforeinput: 2,
  slide: 2,
  realText: 3,
  realKeys: 3,
};
const MAX_KEYSTROKES = 200;
/** When the page sets a timer on hearing the text, it may be about to suggest something, or to erase it. */
const DEBOUNCE_MS = 400;
/** After these the page has acted on the text, so typing it again could repeat that. */
const CONSEQUENCES: Effect[] = ['navigation', 'request', 'dialog', 'tab', 'download'];

/** Replaces a field's text and reads it back. Returns what it holds, unless that is a secret. */
export async function typeText(
  attempt: Attempt,
  target: Address,
  typing: Typing,
): Promise<string | undefined> {
  const { id } = target;
  const { value, secret, site } = typing;
  const kind = accepted(await attempt.ask(target, 'field', { id, value, secret }));
  await aimAt(attempt, target);
  let held: string | undefined;
  for (const method of METHODS[kind]) {
    if (!suits(method, value, attempt.tab.cdp.attached)) {
      continue;
    }
    if (!(await attempt.ask(target, 'selectAll', { id })) && kind !== 'set') {
      throw new Refused(
        'act.text-rejected',
        'The page moved the focus elsewhere, so nothing was typed.',
      );
    }
    await attempt.arm(target);
    await enter(attempt, target, method, value);
    const ask = () => attempt.ask(target, 'filled', { id, value }).catch(unlessInterrupted);
    await attempt.ask(target, 'afterFill', { id, site }).catch(unlessInterrupted);
    const atOnce = await ask();
    if (atOnce?.kept) {
      await attempt.ask(target, 'announceChange', { id }).catch(unlessInterrupted);
    }
    await settleTyping(attempt);
    // A field that sends its form once it is full, or is drawn anew, was last seen holding the text.
    const later = await ask();
    const outcome = later && !later.gone ? later : atOnce;
    held = outcome?.held;
    if (outcome?.kept) {
      return held;
    }
    const consumed = held === '' && kind !== 'rich' && attempt.effects.includes('dom');
    if (
      !later ||
      later.gone ||
      consumed ||
      attempt.effects.some((each) => CONSEQUENCES.includes(each))
    ) {
      break;
    }
  }
  const now =
    held === undefined ? '' : ` It holds ${held === '' ? 'nothing' : `"${held.slice(0, 200)}"`}.`;
  throw new Refused('act.text-rejected', `The page did not keep the text.${now}`);
}

function suits(method: Method, value: string, hasDebugger: boolean): boolean {
  // A line break or a tab, as a key, would send the form or leave the field.
  const fitsKeys = value.length <= MAX_KEYSTROKES && !/[\r\n\t]/.test(value);
  switch (method) {
    case 'realText':
      return hasDebugger;
    case 'realKeys':
      return hasDebugger && fitsKeys;
    case 'keys':
      return !hasDebugger && fitsKeys;
    default:
      return true;
  }
}

async function enter(
  attempt: Attempt,
  target: Address,
  method: Method,
  value: string,
): Promise<void> {
  if (method !== 'realText' && method !== 'realKeys') {
    await attempt.send(RUNG[method], () =>
      attempt.ask(target, 'fill', { id: target.id, value, method }),
    );
    return;
  }
  const keys = value === '' ? [namedKey('Backspace')] : [...value].map(keyForCharacter);
  const asText: Command[][] = [[['Input.insertText', { text: value }]]];
  const batches = method === 'realText' && value !== '' ? asText : keys.map(keyCommands);
  await sendRealInput(attempt, batches, { target, input: 'keys' });
}

async function settleTyping(attempt: Attempt): Promise<void> {
  const { deferred } = await attempt.settle();
  if (deferred) {
    await attempt.nextChange(DEBOUNCE_MS);
    await attempt.settle();
  }
}
