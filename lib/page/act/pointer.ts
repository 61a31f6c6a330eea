import type { Gesture, Point } from '../../protocol/frame';
import { closest, focusedElement, holds, selfAndAncestors } from '../dom/tree';
import type { Entry } from '../see/registry';
import { takesText } from '../see/roles';
import { type Spot, spotOf } from './aim';
import { dropFocus, giveFocus } from './focus';

const FOCUSABLE =
  'a[href], button, input, select, textarea, summary, [tabindex], [contenteditable]';
const LEFT = { button: 0, buttons: 1 };
const RIGHT = { button: 2, buttons: 2 };

let hovered: Element | undefined;

/** True unless the page cancelled it. */
export function fire(target: Element, type: string, point: Point, more: PointerEventInit = {}) {
  const contained = /enter|leave/.test(type);
  const init: PointerEventInit = {
    bubbles: !contained,
    cancelable: !contained,
    composed: true,
    view: window,
    clientX: point.x,
    clientY: point.y,
    screenX: point.x + screenX,
    screenY: point.y + screenY,
    pointerId: 1,
    pointerType: 'mouse',
    isPrimary: true,
    pressure: more.buttons ? 0.5 : 0,
    ...more,
  };
  const isPointer = /^(pointer|click|contextmenu)/.test(type);
  return target.dispatchEvent(
    isPointer ? new PointerEvent(type, init) : new MouseEvent(type, init),
  );
}

/** Rung 1. A home-made control may listen on a part of itself, so the click starts at that part. */
export function activate(entry: Entry): void {
  const { element } = entry;
  const { hit, point } = spotOf(entry);
  const target = !element.matches('button, input') && holds(element, hit) ? hit : element;
  if (target instanceof HTMLElement) {
    target.click();
  } else {
    fire(target, 'click', point, { detail: 1 });
  }
}

export function isInField(): boolean {
  const focused = focusedElement();
  return focused !== null && takesText(focused);
}

/**
 * A real press takes the focus from a field, which is when many pages save it. A list of suggestions
 * is the exception: it would close before the click arrived.
 */
export function leaveField({ face }: Entry): void {
  const field = focusedElement();
  if (!(field instanceof HTMLElement) || !takesText(field) || holds(face, field)) {
    return;
  }
  const inPopup = [...selfAndAncestors(face)].some(
    (each) => !holds(each, field) && /absolute|fixed/.test(getComputedStyle(each).position),
  );
  if (!inPopup) {
    dropFocus(field);
  }
}

export function moveOnto({ hit, point }: Spot, held: PointerEventInit = {}): void {
  const previous = hovered?.isConnected ? hovered : undefined;
  hovered = hit;
  const both = (target: Element, phase: string, relatedTarget?: Element) => {
    fire(target, `pointer${phase}`, point, { ...held, relatedTarget });
    fire(target, `mouse${phase}`, point, { ...held, relatedTarget });
  };
  if (previous !== hit) {
    const left = [...selfAndAncestors(previous ?? null)];
    const entered = [...selfAndAncestors(hit)];
    if (previous) {
      both(previous, 'out', hit);
    }
    for (const each of left.filter((element) => !entered.includes(element))) {
      both(each, 'leave', hit);
    }
    both(hit, 'over', previous);
    for (const each of entered.filter((element) => !left.includes(element)).reverse()) {
      both(each, 'enter', previous);
    }
  }
  both(hit, 'move');
}

export function press({ hit, point }: Spot, init: PointerEventInit = LEFT): void {
  const focused = focusedElement();
  const uncancelled = fire(hit, 'pointerdown', point, init) && fire(hit, 'mousedown', point, init);
  if (!uncancelled || focusedElement() !== focused) {
    return;
  }
  const focusable = closest(hit, FOCUSABLE);
  if (focusable instanceof HTMLElement) {
    giveFocus(focusable);
  } else if (focused instanceof HTMLElement && focused !== document.body) {
    dropFocus(focused);
  }
}

export function release({ hit, point }: Spot, init: PointerEventInit = LEFT): void {
  fire(hit, 'pointerup', point, { ...init, buttons: 0 });
  fire(hit, 'mouseup', point, { ...init, buttons: 0 });
}

/** Rung 2, as the steps between which a browser would let the page's microtasks run. */
export function gestureSteps(gesture: Gesture, spot: Spot): (() => void)[] {
  const { hit, point } = spot;
  const click = (detail: number) => [
    () => press(spot, { ...LEFT, detail }),
    () => release(spot, { ...LEFT, detail }),
    () => hit.isConnected && fire(hit, 'click', point, { detail }),
  ];
  switch (gesture) {
    case 'hover':
      return [() => moveOnto(spot)];
    case 'click':
      return click(1);
    case 'double':
      return [...click(1), ...click(2), () => fire(hit, 'dblclick', point, { detail: 2 })];
    case 'right':
      return [
        () => press(spot, RIGHT),
        () => fire(hit, 'contextmenu', point, RIGHT),
        () => release(spot, RIGHT),
      ];
  }
}
