import { focusedElement, holds } from '../dom/tree';

/** The element that the page was last told has the focus. */
let announced: Element | null = null;

/** False when the element cannot take the focus, or the page sent it elsewhere. */
export function giveFocus(element: Element): boolean {
  const before = focusedElement();
  const hadIt = holds(element, before);
  if (!hadIt && (element instanceof HTMLElement || element instanceof SVGElement)) {
    element.focus({ preventScroll: true });
  }
  // A hidden tab moves the focus without telling the page, and so may have done before this call.
  const isUntold = !document.hasFocus() && !(hadIt && announced === element);
  if (isUntold && focusedElement() === element) {
    const previous = hadIt ? announced : before;
    announced = element;
    fireFocus(previous === document.body ? null : previous, ['blur', 'focusout'], element);
    fireFocus(element, ['focus', 'focusin'], previous);
  }
  return holds(element, focusedElement());
}

export function dropFocus(element: HTMLElement): void {
  const isUntold = !document.hasFocus();
  element.blur();
  if (isUntold) {
    announced = null;
    fireFocus(element, ['blur', 'focusout'], null);
  }
}

function fireFocus(target: Element | null, types: string[], relatedTarget: Element | null): void {
  for (const [index, type] of types.entries()) {
    const init = { bubbles: index > 0, composed: true, relatedTarget };
    target?.dispatchEvent(new FocusEvent(type, init));
  }
}
