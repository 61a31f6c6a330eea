import type { FillMethod, Key } from '../../protocol/frame';
import { nextFrame, nextTask } from '../dom/task';
import { focusedElement, holds } from '../dom/tree';
import { listensTo } from '../see/listeners';
import { isEditor, isPicker, isTextField } from '../see/roles';
import type { Watcher } from '../watch/watcher';
import { codeBoxes } from './code-boxes';
import { giveFocus } from './focus';
import { fireBeforeInput, fireKey, pressKey } from './keyboard';
import { keyForCharacter, keysFor, lastKeyOf } from './keys';
import { slide } from './slider';

const KEYS_MS = 10;
/** An editor may copy its text to the form as a key comes up, but not so soon after a shortcut. */
const SHORTCUT_MS = 60;

/** Focuses the field with all its content selected. False when the page sent the focus elsewhere. */
export async function selectAll(field: Element, { drawn = false } = {}): Promise<boolean> {
  if (!giveFocus(field)) {
    return false;
  }
  if (isTextField(field)) {
    // Masks place their caret just after the focus arrives.
    await nextTask();
    field.select();
  } else if (isEditor(field)) {
    getSelection()?.selectAllChildren(field);
    document.dispatchEvent(new Event('selectionchange'));
  }
  // An editor that draws its text, or only part of it, selects the rest on its own shortcut.
  // In a part of a date, that would select the other parts too.
  if (drawn || (isEditor(field) && field.role !== 'spinbutton')) {
    fireKey(field, 'keydown', selectAllKey());
    fireKey(field, 'keyup', { ...selectAllKey(), ctrl: false, meta: false });
    await (isEditor(field) && listensTo(field, 'keyup')
      ? new Promise((resolve) => setTimeout(resolve, SHORTCUT_MS))
      : nextTask());
  }
  return holds(field, focusedElement());
}

function selectAllKey(): Key {
  const onMac = navigator.userAgent.includes('Macintosh');
  return { ...keyForCharacter('a'), text: undefined, ctrl: !onMac, meta: onMac };
}

export async function fill(field: Element, text: string, method: FillMethod, watcher: Watcher) {
  switch (method) {
    case 'slide':
      return slide(field, Number(text), watcher);
    case 'keys':
      return typeKeys(field, text, watcher);
    case 'boxes':
      return fillBoxes(field, text, watcher);
    case 'paste':
      await watcher.cause(() => paste(field, text));
      return void (await nextFrame());
    default:
      return watcher.cause(() => ({ insert, set })[method](field, text));
  }
}

/**
 * Types for a few milliseconds, and returns what is left. So no key follows a dialog, which takes
 * longer to answer, or a navigation.
 */
export async function typeSomeKeys(field: Element, text: string, watcher: Watcher) {
  const until = performance.now() + KEYS_MS;
  const left = [...text];
  do {
    await typeKeys(field, left.shift() ?? '', watcher);
  } while (left.length > 0 && performance.now() < until && !watcher.act?.isLeaving);
  return left.join('');
}

async function typeKeys(field: Element, text: string, watcher: Watcher): Promise<void> {
  for (const key of keysFor(text)) {
    if (!holds(field, focusedElement())) {
      return;
    }
    await watcher.cause(() => pressKey(key));
    await nextTask();
  }
}

/** Each box is focused by us, as not every page passes the focus along. */
async function fillBoxes(first: Element, code: string, watcher: Watcher): Promise<void> {
  const boxes = codeBoxes(first, code);
  // A page that sends the code once it is full must not see a mix of the old and the new.
  for (const box of boxes.filter(({ value }) => value !== '').reverse()) {
    await watcher.cause(() => set(box, ''));
  }
  for (const [index, box] of boxes.entries()) {
    if (await selectAll(box)) {
      await typeKeys(box, code.charAt(index), watcher);
    }
  }
}

/** With the last key's events around it, a page that reacts to keys hears of the text too. */
function insert(field: Element, text: string): void {
  const erases = text === '';
  const key = lastKeyOf(text);
  const isLeftToBrowser =
    fireKey(field, 'keydown', key) &&
    fireBeforeInput(field, erases ? 'deleteContentBackward' : 'insertText', text || undefined);
  if (isLeftToBrowser && holds(field, focusedElement())) {
    document.execCommand(erases ? 'delete' : 'insertText', false, text);
  }
  fireKey(field, 'keyup', key);
}

function paste(field: Element, text: string): void {
  const clipboardData = new DataTransfer();
  clipboardData.setData('text/plain', text);
  const init = { clipboardData, bubbles: true, cancelable: true, composed: true };
  if (text === '' || field.dispatchEvent(new ClipboardEvent('paste', init))) {
    // The browser pastes nothing for a synthetic event.
    insert(field, text);
  } else {
    fireKey(field, 'keyup', lastKeyOf(text));
  }
}

/** React shadows `value` only in the page's world, so it notices this write as it would a user's. */
function set(field: Element, text: string): void {
  if (isPicker(field) || isTextField(field)) {
    field.value = text;
    field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  }
  if (isTextField(field)) {
    fireKey(field, 'keyup', lastKeyOf(text));
  }
}

const announced = new WeakMap<EventTarget, string>();

/**
 * `change` normally waits for the focus to leave, but leaving would close a list of suggestions. So it
 * is sent now, and the browser's own for the same text is dropped later.
 */
export function announceChange(field: Element): void {
  const hasHadIt = isTextField(field) && !holds(field, focusedElement()) && document.hasFocus();
  if ((!isTextField(field) && !isPicker(field)) || hasHadIt) {
    return;
  }
  field.dispatchEvent(new Event('change', { bubbles: true }));
  announced.set(field, field.value);
  const root = field.getRootNode();
  (root === document ? window : root).addEventListener('change', dropRepeat, true);
}

function dropRepeat(event: Event): void {
  const { target } = event;
  if (event.isTrusted && target instanceof Element && isTextField(target)) {
    if (announced.get(target) === target.value) {
      event.stopImmediatePropagation();
    }
    announced.delete(target);
  }
}
