import type { FillMethod, FrameResult, Refusal } from '../../protocol/frame';
import { shorten } from '../dom/strings';
import { nextTask } from '../dom/task';
import { focusedElement, holds } from '../dom/tree';
import { opensPopup } from '../see/describe';
import { listensTo } from '../see/listeners';
import { isEditor, isPicker, isTextField, type TextField } from '../see/roles';
import { markSecret, secretKind } from '../see/secrets';
import { editorText } from '../see/states';
import type { Watcher } from '../watch/watcher';
import { isKept } from './kept-text';
import { fireBeforeInput, fireKey, pressKey } from './keyboard';
import { keyForCharacter, namedKey } from './keys';
import { PICKER_FORMATS, toPickerValue } from './picker-values';

const MAX_SLIDER_STEPS = 1000;
const MAX_READ_BACK = 100_000;

/** How the element takes text, or why it cannot take this text. */
export function fieldKind(field: Element, value: string, secret: boolean): FrameResult<'field'> {
  if (secret) {
    markSecret(field);
  }
  if (field.matches('[readonly], [aria-readonly=true]')) {
    return { refused: 'act.disabled', detail: 'It is read-only.' };
  }
  if (isPicker(field)) {
    const wanted = `It takes ${PICKER_FORMATS[field.type]}.`;
    return pickerValue(field, value) === undefined ? invalid(wanted) : 'set';
  }
  if (isEditor(field)) {
    return 'rich';
  }
  if (!isTextField(field)) {
    return Number.isFinite(Number.parseFloat(value)) ? 'slider' : invalid('It takes a number.');
  }
  if (field instanceof HTMLInputElement && /[\r\n]/.test(value.trim())) {
    return invalid('It holds one line, and the text has several.');
  }
  const boxes = codeBoxes(field).length;
  if (field.maxLength >= 0 && value.length > Math.max(field.maxLength, boxes)) {
    return {
      refused: 'act.text-rejected',
      detail: `It takes at most ${field.maxLength} characters.`,
    };
  }
  const followsKeys = opensPopup(field) || listensTo(field, 'keydown', 'keypress', 'keyup');
  return followsKeys || (boxes > 1 && value.length > 1) ? 'keyed' : 'plain';
}

function invalid(detail: string): Refusal {
  return { refused: 'act.invalid-value', detail };
}

/** A code is often entered in a row of one-character boxes, which pass the focus along. */
export function codeBoxes(field: Element): TextField[] {
  const isBox = (each: Element): each is TextField => isTextField(each) && each.maxLength === 1;
  const row = isBox(field) ? (field.parentElement?.parentElement ?? field.parentElement) : null;
  const boxes = [...(row?.querySelectorAll('input') ?? [])].filter(isBox);
  return boxes.slice(boxes.indexOf(field as HTMLInputElement));
}

function pickerValue(field: HTMLInputElement, text: string): string | undefined {
  if (field.type !== 'color') {
    return toPickerValue(field.type, text);
  }
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas || !CSS.supports('color', text)) {
    return undefined;
  }
  canvas.fillStyle = text;
  return String(canvas.fillStyle);
}

/** Focuses the field with all its content selected. False when the page sent the focus elsewhere. */
export async function selectAll(field: Element): Promise<boolean> {
  if (field instanceof HTMLElement) {
    field.focus({ preventScroll: true });
  }
  if (isTextField(field)) {
    // Masks place their caret just after the focus arrives.
    await nextTask();
    field.select();
  } else if (isEditor(field)) {
    getSelection()?.selectAllChildren(field);
    document.dispatchEvent(new Event('selectionchange'));
    // An editor that draws only part of a long text selects the rest on its own shortcut.
    const onMac = navigator.userAgent.includes('Macintosh');
    fireKey(field, 'keydown', {
      ...keyForCharacter('a'),
      text: undefined,
      ctrl: !onMac,
      meta: onMac,
    });
    await nextTask();
  }
  return holds(field, focusedElement());
}

export async function fill(field: Element, value: string, method: FillMethod, watcher: Watcher) {
  if (method === 'slide') {
    await slide(field, Number.parseFloat(value), watcher);
  } else if (method === 'keys') {
    const fields = [field, ...codeBoxes(field)];
    for (const key of value === '' ? [namedKey('Backspace')] : [...value].map(keyForCharacter)) {
      if (fields.some((each) => holds(each, focusedElement()))) {
        await watcher.cause(() => pressKey(key));
      }
    }
  } else {
    await watcher.cause(() => AT_ONCE[method](field, value));
  }
}

const AT_ONCE = {
  insert(field: Element, value: string): void {
    // With the last key's events around it, a page that reacts to keys hears of the text too.
    const key =
      value === '' ? namedKey('Backspace') : keyForCharacter([...value.trimEnd()].at(-1) ?? ' ');
    if (fireKey(field, 'keydown', key) && holds(field, focusedElement())) {
      document.execCommand(value === '' ? 'delete' : 'insertText', false, value);
    }
    fireKey(field, 'keyup', key);
  },
  paste(field: Element, value: string): void {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', value);
    field.dispatchEvent(
      new ClipboardEvent('paste', {
        clipboardData,
        bubbles: true,
        cancelable: true,
        composed: true,
      }),
    );
  },
  beforeinput(field: Element, value: string): void {
    fireBeforeInput(field, value === '' ? 'deleteContentBackward' : 'insertText', value);
  },
  /** React shadows `value` only in the page's world, so it notices this write as it would a user's. */
  set(field: Element, value: string): void {
    if (isPicker(field)) {
      field.value = pickerValue(field, value) ?? field.value;
    } else if (isTextField(field)) {
      field.value = value;
    }
    field.dispatchEvent(new InputEvent('input', { bubbles: true, composed: true }));
  },
};

/** A slider that is not an input has only its arrow keys in common with others. */
async function slide(slider: Element, wanted: number, watcher: Watcher): Promise<void> {
  const gap = () => wanted - Number(slider.ariaValueNow);
  for (let steps = 0; steps < MAX_SLIDER_STEPS && gap() !== 0; steps++) {
    const before = gap();
    const isUpright = slider.ariaOrientation === 'vertical' || slider.role === 'spinbutton';
    const [less, more] = isUpright ? ['ArrowDown', 'ArrowUp'] : ['ArrowLeft', 'ArrowRight'];
    await watcher.cause(() => pressKey(namedKey(before > 0 ? more : less)));
    await nextTask();
    if (!(Math.abs(gap()) < Math.abs(before))) {
      return;
    }
  }
}

/**
 * `change` normally waits for the focus to leave, but leaving would close a list of suggestions. So it
 * is sent now, and the browser's own for the same text is dropped later.
 */
export function announceChange(field: Element): void {
  if (!isTextField(field) && !isPicker(field)) {
    return;
  }
  const { value } = field;
  field.dispatchEvent(new Event('change', { bubbles: true }));
  const dropRepeat = (event: Event) => {
    if (event.isTrusted && event.target === field && field.value === value) {
      event.stopImmediatePropagation();
    }
  };
  field.getRootNode().addEventListener('change', dropRepeat, { capture: true, once: true });
}

export function readBack(field: Element, typed: string): FrameResult<'filled'> {
  const held = heldBy(field, typed);
  const kept = isPicker(field) ? held === pickerValue(field, typed) : isKept(typed, held);
  const shown = secretKind(field) ? undefined : shorten(held, MAX_READ_BACK);
  return { kept, gone: !field.isConnected, held: shown };
}

function heldBy(field: Element, typed: string): string {
  const boxes = typed.length > 1 ? codeBoxes(field) : [];
  if (boxes.length > 1) {
    return boxes.map((box) => box.value).join('');
  }
  if (isTextField(field)) {
    // An inline suggestion is selected text after the caret, not yet part of the value.
    const suggests =
      field.selectionStart === typed.length && field.selectionEnd === field.value.length;
    return suggests && opensPopup(field) ? field.value.slice(0, typed.length) : field.value;
  }
  if (isPicker(field)) {
    return field.value;
  }
  return field instanceof HTMLElement && isEditor(field)
    ? editorText(field)
    : (field.ariaValueNow ?? '');
}
