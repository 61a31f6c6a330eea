import type { Key } from '../../protocol/frame';
import { focusedElement, holds } from '../dom/tree';
import { isEditor, isInput, isTextField } from '../see/roles';
import { announce } from './announce';
import { giveFocus } from './focus';

const FORWARD = /Right|Down|End/;

/** Focuses the element for a key, with the caret after its text. */
export function takeKeyboard(element: Element): boolean {
  const hadIt = holds(element, focusedElement());
  const hasIt = giveFocus(element);
  const isAtStart = isTextField(element) ? !element.selectionEnd : isEditor(element);
  if (hasIt && !hadIt && isAtStart) {
    getSelection()?.modify('move', 'forward', 'documentboundary');
  }
  return hasIt;
}

/** Differs once the caret or the selection has moved, which no mutation shows. */
export function caretMark(): string {
  const field = focusedElement();
  if (isTextField(field) && field.selectionStart !== null) {
    return `${field.selectionStart} ${field.selectionEnd}`;
  }
  const selection = getSelection();
  const line = selection?.rangeCount ? selection.getRangeAt(0).getBoundingClientRect().top : 0;
  return `${selection?.anchorOffset} ${selection?.focusOffset} ${selection?.type} ${line}`;
}

/** What the browser does for an arrow key, Home or End. */
export function moveByKey(target: Element, { key, shift, ctrl }: Key): void {
  const forward = FORWARD.test(key);
  const isArrow = key.startsWith('Arrow');
  const isVertical = /Up|Down/.test(key);
  if (isArrow && (isInput(target, 'range') || (isVertical && isInput(target, 'number')))) {
    stepInput(target, /Up|Right/.test(key) ? 1 : -1);
  } else if (isArrow && target instanceof HTMLSelectElement) {
    stepSelect(target, forward ? 1 : -1);
  } else if (isTextField(target) || isEditor(target)) {
    const across = isVertical ? 'line' : ctrl ? 'word' : 'character';
    const unit = isArrow ? across : ctrl ? 'documentboundary' : 'lineboundary';
    getSelection()?.modify(shift ? 'extend' : 'move', forward ? 'forward' : 'backward', unit);
  }
}

function stepInput(input: HTMLInputElement, steps: number): void {
  const { value } = input;
  if (input.step !== 'any' && !input.readOnly) {
    input.stepUp(steps);
  }
  if (input.value !== value) {
    announce(input);
  }
}

function stepSelect(select: HTMLSelectElement, steps: number): void {
  const options = [...select.options].filter((each) => each.selected || !each.disabled);
  const next = options[options.findIndex(({ selected }) => selected) + steps];
  if (next) {
    select.selectedIndex = next.index;
    announce(select);
  }
}
