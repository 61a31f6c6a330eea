import { focusedElement, holds } from '../dom/tree';

/** False when the element cannot take the focus, or the page sent it elsewhere. */
export function giveFocus(element: Element): boolean {
  const previous = focusedElement();
  if (holds(element, previous)) {
    return true;
  }
  if (element instanceof HTMLElement || element instanceof SVGElement) {
    const wasSilent = !document.hasFocus();
    element.focus({ preventScroll: true });
    // A tab that is hidden moves the focus without telling the page.
    if (wasSilent && !document.hasFocus() && focusedElement() === element) {
      fireFocus(previous, ['blur', 'focusout'], element);
      fireFocus(element, ['focus', 'focusin'], previous);
    }
  }
  return holds(element, focusedElement());
}

function fireFocus(target: Element | null, types: string[], relatedTarget: Element | null): void {
  for (const [index, type] of target === document.body ? [] : types.entries()) {
    const init = { bubbles: index > 0, composed: true, relatedTarget };
    target?.dispatchEvent(new FocusEvent(type, init));
  }
}
