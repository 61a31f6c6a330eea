import type { InputFate } from '../../protocol/frame';
import { elementAt, focusedElement, holds } from '../dom/tree';
import type { Entry } from '../see/registry';
import { standsFor } from './aim';

const EVENTS = {
  pointer: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'],
  keys: ['keydown', 'keypress', 'beforeinput'],
};
/** If the worker dies meanwhile, the user's own input must not stay blocked. */
const LIFETIME_MS = 5000;

/**
 * Real input goes to a position or to the focus, and either can change between aiming and sending.
 * Until the returned function is called, real input meant for `target` that lands elsewhere in this
 * frame is stopped. That function tells what became of the input.
 */
export function guardInput(input: keyof typeof EVENTS, target: Entry | undefined): () => InputFate {
  const expires = performance.now() + LIFETIME_MS;
  const guard = new AbortController();
  let astray: boolean | undefined;
  const check = (event: Event) => {
    if (!event.isTrusted || performance.now() > expires) {
      return;
    }
    if (event instanceof MouseEvent) {
      // The press decides: what it opens may well lie under the release.
      const hit = elementAt({ x: event.clientX, y: event.clientY });
      astray ??= !(target && hit && standsFor(hit, target));
    } else {
      astray ||= !(target && holds(target.element, focusedElement()));
    }
    if (astray) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  for (const type of EVENTS[input]) {
    window.addEventListener(type, check, { capture: true, signal: guard.signal });
  }
  return () => {
    guard.abort();
    if (astray === undefined) {
      return 'unseen';
    }
    return astray ? 'stopped' : 'arrived';
  };
}
