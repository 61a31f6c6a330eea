import type { FrameResult } from '../../protocol/frame';
import { listensTo } from '../see/listeners';
import type { Entry } from '../see/registry';
import {
  hasEditContext,
  isEditor,
  isPicker,
  isTextField,
  opensPopup,
  type TextField,
} from '../see/roles';
import { markSecret } from '../see/secrets';
import { noteChips } from './chips';
import { codeBoxes } from './code-boxes';
import { PICKER_FORMATS, toPickerValue } from './picker-values';
import { refuse } from './refuse';

type Plan = FrameResult<'field'>;

/** How the element takes text and the text in its own format, or why it cannot take this text. */
export function fieldKind(entry: Entry, value: string, secret: boolean): Plan {
  const { element: field } = entry;
  noteChips(field);
  if (secret) {
    markSecret(field);
  }
  if (field.matches('[readonly], [aria-readonly=true]')) {
    return refuse('act.disabled/read-only');
  }
  if (isPicker(field)) {
    return planPicker(field, value);
  }
  const text = value.replace(/\r\n?/g, '\n');
  if (isDrawn(entry)) {
    return { kind: 'drawn', text };
  }
  if (isEditor(field)) {
    // A part of a date takes its digits one by one.
    return { kind: field.role === 'spinbutton' ? 'keyed' : 'rich', text };
  }
  return isTextField(field) ? planTextField(field, text, secret) : planSlider(field, value);
}

/** The page draws the text itself, and the field only passes the keyboard on. */
export function isDrawn({ element, face }: Entry): boolean {
  return (element.localName === 'textarea' && face !== element) || hasEditContext(element);
}

function planTextField(field: TextField, value: string, secret: boolean): Plan {
  const isOneLine = field instanceof HTMLInputElement;
  const text = isOneLine ? value.replace(/^\n+|\n+$/g, '') : value;
  if (isOneLine && text.includes('\n')) {
    return refuse('act.invalid-value/one-line');
  }
  if (field.type === 'number' && !Number.isFinite(Number(text))) {
    return refuse('act.invalid-value/format', { wanted: 'a number, such as 1250.5' });
  }
  const code = text.replace(/[\s-]/g, '');
  const boxes = codeBoxes(field, code);
  if (boxes.length > 0) {
    for (const box of secret ? boxes : []) {
      markSecret(box);
    }
    return { kind: 'boxes', text: code };
  }
  if (field.maxLength >= 0 && text.length > field.maxLength) {
    return refuse('act.text-rejected/too-long', { most: field.maxLength });
  }
  if (opensPopup(field) || listensTo(field, 'beforeinput')) {
    return { kind: 'keyed', text };
  }
  // Masks and scanners take one line. A text area listens to keys for its shortcuts.
  const isWatched = listensTo(field, 'keypress', ...(isOneLine ? ['keydown', 'keyup'] : []));
  return { kind: isWatched ? 'watched' : 'plain', text, postedAs: postedAs(field) };
}

/** Names a field whose form posts what it holds. One that suggests values turns the browser's own off. */
function postedAs({ form, name, autocomplete }: TextField): string | undefined {
  const isPosted = form?.method === 'post' && name !== '' && autocomplete !== 'off';
  return isPosted ? `${location.origin}${location.pathname} ${name}` : undefined;
}

function planPicker(field: HTMLInputElement, value: string): Plan {
  const { type, min, max, step } = field;
  const wanted = type === 'color' ? toHexColour(value) : toPickerValue(type, value);
  // An input corrects what it is given, so a spare one is asked first.
  const spare = Object.assign(document.createElement('input'), { type, min, max, step });
  spare.defaultValue = field.defaultValue;
  spare.value = wanted ?? '';
  if (wanted === undefined || (wanted !== '' && spare.value === '')) {
    return refuse('act.invalid-value/format', { wanted: PICKER_FORMATS[type] ?? type });
  }
  if (type === 'range' && spare.valueAsNumber !== Number(wanted)) {
    return refuse('act.invalid-value/range', {
      min: min || '0',
      max: max || '100',
      step: step || '1',
    });
  }
  return { kind: 'set', text: spare.value };
}

function toHexColour(text: string): string | undefined {
  const canvas = new OffscreenCanvas(1, 1).getContext('2d');
  if (!canvas) {
    return undefined;
  }
  // A canvas keeps its colour when it cannot read the new one.
  canvas.fillStyle = 'transparent';
  canvas.fillStyle = text.trim();
  return /^#[\da-f]{6}$/.exec(canvas.fillStyle)?.[0];
}

function planSlider(slider: Element, value: string): Plan {
  const [min, max] = [slider.ariaValueMin, slider.ariaValueMax];
  const wanted = Number(/^\s*(-?[\d.]+)\s*%?\s*$/.exec(value)?.[1]);
  if (Number.isNaN(wanted)) {
    return refuse('act.invalid-value/format', { wanted: 'a number' });
  }
  if (wanted < Number(min ?? wanted) || wanted > Number(max ?? wanted)) {
    return refuse('act.invalid-value/range', { min, max });
  }
  return { kind: 'slider', text: String(wanted) };
}
