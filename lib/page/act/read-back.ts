import type { FrameResult } from '../../protocol/frame';
import { collapse, shorten } from '../dom/strings';
import type { Entry } from '../see/registry';
import { isEditor, isPicker, isTextField, opensPopup, type TextField } from '../see/roles';
import { secretKind } from '../see/secrets';
import { editorText } from '../see/values';
import { becameChips } from './chips';
import { codeBoxes } from './code-boxes';
import { isDrawn } from './field-kind';
import { isKept } from './kept-text';
import { fireKey } from './keyboard';
import { namedKey } from './keys';
import { selectAll } from './typing';

const MAX_READ_BACK = 100_000;
const IDENTITY = ['id', 'name', 'type', 'aria-label', 'placeholder'];

/** What the field holds, or else the one that the page has drawn in its place. */
export async function readBack(entry: Entry, typed: string): Promise<FrameResult<'filled'>> {
  const { element: typedIn } = entry;
  const field = typedIn.isConnected ? typedIn : (successorOf(typedIn) ?? typedIn);
  const held = isDrawn(entry) ? await drawnText(entry) : await heldBy(field, typed);
  return {
    kept: isPicker(field) ? held === typed : isKept(typed, held) || becameChips(field, typed, held),
    gone: !field.isConnected,
    held: secretKind(typedIn) || secretKind(field) ? undefined : shorten(held, MAX_READ_BACK),
  };
}

function successorOf(field: Element): Element | undefined {
  const identity = (each: Element) => IDENTITY.map((name) => each.getAttribute(name)).join('\n');
  const twins = [...document.getElementsByTagName(field.localName)].filter(
    (each) => identity(each) === identity(field),
  );
  return twins.length === 1 && identity(field).trim() !== '' ? twins[0] : undefined;
}

async function heldBy(field: Element, typed: string): Promise<string> {
  if (isTextField(field)) {
    const boxes = codeBoxes(field, typed);
    return boxes.length > 0 ? boxes.map((box) => box.value).join('') : ownText(field, typed);
  }
  if (isPicker(field)) {
    return field.value;
  }
  if (!(field instanceof HTMLElement && isEditor(field))) {
    return field.ariaValueNow ?? '';
  }
  const drawn = editorText(field);
  return isExcerpt(drawn, typed) ? (await copyOf(field)) || drawn : drawn;
}

async function drawnText({ element, face }: Entry): Promise<string> {
  const copied = await copyOf(element, { drawn: true });
  return copied || (face instanceof HTMLElement ? face.innerText : '');
}

/** An inline suggestion is selected text after the caret, not yet part of the value. */
function ownText(field: TextField, typed: string): string {
  const { selectionStart, selectionEnd, value } = field;
  const suggests = typed !== '' && selectionStart === typed.length && selectionEnd === value.length;
  return suggests && opensPopup(field) ? value.slice(0, typed.length) : value;
}

function isExcerpt(drawn: string, typed: string): boolean {
  const start = collapse(drawn.trim().split('\n')[0] ?? '').slice(0, 40);
  return start !== '' && !isKept(typed, drawn) && collapse(typed).includes(start);
}

/** An editor that draws only what is in view hands over all of its text when asked to copy it. */
async function copyOf(editor: Element, how = { drawn: false }): Promise<string> {
  const clipboardData = new DataTransfer();
  if (!(await selectAll(editor, how))) {
    return '';
  }
  const init = { clipboardData, bubbles: true, cancelable: true, composed: true };
  editor.dispatchEvent(new ClipboardEvent('copy', init));
  // Some leave the copying to the browser, and put the text in their field for it.
  const copied = clipboardData.getData('text/plain') || (isTextField(editor) ? editor.value : '');
  if (fireKey(editor, 'keydown', namedKey('ArrowRight')) && getSelection()?.rangeCount) {
    getSelection()?.collapseToEnd();
  }
  return copied;
}
