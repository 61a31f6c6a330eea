import type { Key } from '../../protocol/frame';
import { focusedElement } from '../dom/tree';
import { defaultButton, formOf } from '../see/forms';
import { isTextField, takesText } from '../see/roles';
import { moveByKey } from './caret';
import { giveFocus } from './focus';

const TAB_STOPS =
  'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';

const TOGGLES = '[type=checkbox], [type=radio]';

export function fireKey(target: Element, type: string, key: Key): boolean {
  const charCode = type === 'keypress' ? (key.text?.codePointAt(0) ?? 0) : 0;
  const init = {
    bubbles: true,
    cancelable: true,
    composed: true,
    view: window,
    key: key.key,
    code: key.code,
    // Deprecated, but jQuery and older pages read nothing else.
    keyCode: charCode || key.keyCode,
    charCode,
    altKey: key.alt,
    ctrlKey: key.ctrl,
    metaKey: key.meta,
    shiftKey: key.shift,
  };
  return target.dispatchEvent(new KeyboardEvent(type, init));
}

export function fireBeforeInput(target: Element, inputType: string, data?: string): boolean {
  const init = { bubbles: true, cancelable: true, composed: true, inputType, data };
  return target.dispatchEvent(new InputEvent('beforeinput', init));
}

/** Rung 2. The browser does nothing for a synthetic key, so its usual action is carried out here. */
export function pressKey(key: Key): void {
  const target = focusedElement() ?? document.documentElement;
  if (fireKey(target, 'keydown', key) && (!key.text || fireKey(target, 'keypress', key))) {
    actOnKey(target, key);
  }
  fireKey(focusedElement() ?? target, 'keyup', key);
}

function actOnKey(target: Element, key: Key): void {
  const editable = takesText(target);
  if (key.key === 'Tab') {
    moveFocus(target, key.shift ? -1 : 1);
  } else if (key.key === 'Escape') {
    closeTopLayer();
  } else if (key.text === '\r' && submitsOnEnter(target)) {
    submitImplicitly(target);
  } else if (/^(Arrow|Home$|End$)/.test(key.key)) {
    moveByKey(target, key);
  } else if (editable) {
    edit(target, key);
  } else if (target instanceof HTMLElement && activates(target, key)) {
    target.click();
  }
}

function closeTopLayer(): void {
  const open = document.querySelectorAll('dialog:modal, :popover-open:not([popover=manual])');
  const last = [...open].at(-1);
  if (last instanceof HTMLDialogElement && last.open) {
    last.requestClose();
  } else if (last instanceof HTMLElement) {
    last.hidePopover();
  }
}

function submitsOnEnter(target: Element): target is HTMLInputElement {
  return target instanceof HTMLInputElement && (takesText(target) || target.matches(TOGGLES));
}

function activates(target: Element, { text }: Key): boolean {
  const pressed = 'button, summary, input[type=submit], input[type=button]';
  return text === '\r'
    ? target.matches(`a[href], ${pressed}`)
    : text === ' ' && target.matches(`input, ${pressed}`);
}

function edit(target: Element, { key, text, ctrl, meta, shift }: Key): void {
  const run = (inputType: string, command: string, data?: string) =>
    fireBeforeInput(target, inputType, data) && document.execCommand(command, false, data);
  if ((ctrl || meta) && key === 'a') {
    document.execCommand('selectAll');
  } else if (key === 'Backspace') {
    run('deleteContentBackward', 'delete');
  } else if (key === 'Delete') {
    run('deleteContentForward', 'forwardDelete');
  } else if (text === '\r') {
    const kind = shift || isTextField(target) ? 'insertLineBreak' : 'insertParagraph';
    run(kind, kind);
  } else if (text) {
    run('insertText', 'insertText', text);
  }
}

/** As the browser does: by the default button, or with none, only from a form's single field. */
function submitImplicitly(field: HTMLInputElement): void {
  const form = formOf(field);
  const button = form && defaultButton(form);
  if (button instanceof HTMLElement) {
    button.click();
  } else if (form && [...form.querySelectorAll('input')].filter(takesText).length === 1) {
    form.requestSubmit();
  }
}

function isTabStop(element: HTMLElement): boolean {
  const isInOrder = element.tabIndex >= 0 || element.contentEditable === 'true';
  const isOff = element.matches(':disabled') || element.closest('[inert]') !== null;
  return isInOrder && !isOff && element.checkVisibility({ visibilityProperty: true });
}

function moveFocus(from: Element, step: 1 | -1): void {
  const stops = [...document.querySelectorAll<HTMLElement>(TAB_STOPS)].filter(
    (each) => each === from || isTabStop(each),
  );
  const next = stops[stops.indexOf(from as HTMLElement) + step];
  if (next) {
    giveFocus(next);
  }
}
