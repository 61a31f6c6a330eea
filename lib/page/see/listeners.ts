import { LISTENS_EVENT } from '../../protocol/frame-names';
import { shadowOf } from '../dom/tree';

export const PRESSES = ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'];

const listeners = new WeakMap<Element, string[]>();
const newlyListening: Element[] = [];

/** A content script cannot see the page's listeners; the worker finds them with the debugger. */
export function hearListenerReports(root: EventTarget): void {
  root.addEventListener(LISTENS_EVENT, record, true);
}

function record(event: Event): void {
  const element = event.composedPath()[0];
  if (!(element instanceof Element && event instanceof CustomEvent)) {
    return;
  }
  const closedRoot = element.shadowRoot ? null : shadowOf(element);
  if (closedRoot) {
    // Seen from outside, an event inside a closed shadow root targets the host. The root's own
    // listener gets it next.
    hearListenerReports(closedRoot);
    return;
  }
  // The document's listeners are reported at its root element, besides that element's own.
  listeners.set(element, [...(listeners.get(element) ?? []), ...String(event.detail).split(' ')]);
  newlyListening.push(element);
}

/** The elements that have been reported since the last call. */
export function takeNewlyListening(): Element[] {
  return newlyListening.splice(0);
}

/** The events that the page listens for on this very element. */
export function heardEvents(element: Element, attributes = element.getAttributeNames()): string[] {
  const inline = attributes.filter((name) => name.startsWith('on')).map((name) => name.slice(2));
  return inline.concat(listeners.get(element) ?? []);
}

export function listensTo(element: Element, ...types: string[]): boolean {
  return heardEvents(element).some((type) => types.includes(type));
}
