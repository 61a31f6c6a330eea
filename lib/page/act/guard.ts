import type { InputFate, Point } from '../../protocol/frame';
import { elementAt, focusedElement, holds } from '../dom/tree';
import type { Entry } from '../see/registry';
import { standsFor } from './aim';
import { identityOf } from './identity';

const EVENTS = {
  pointer: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick', 'contextmenu'],
  drag: ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'],
  keys: ['keydown', 'keypress', 'beforeinput'],
};
/** If the worker dies meanwhile, the user's own input must not stay blocked. */
const LIFETIME_MS = 5000;
/** Later than this, the worker is asked whose input it is. */
const OUR_POINTER_MS = 30;

let pointerGuardEnds = 0;

/** Real pointer input of ours is on its way to this frame. */
export function awaitsOurPointer(): boolean {
  return performance.now() < pointerGuardEnds;
}

/** Decides for each event of an input whether it may reach the page. */
export class Delivery {
  fate: InputFate = 'unseen';
  readonly #target: Entry | undefined;
  readonly #identity;

  /** With no target, the input is meant for another frame. */
  constructor(target: Entry | undefined) {
    this.#target = target;
    this.#identity = target && identityOf(target);
  }

  /** Only the press must land on the control. The release may land on whatever the press opened. */
  allowsPointer(point: Point, { follows = true } = {}): boolean {
    const [target, identity] = [this.#target, this.#identity];
    if (this.fate === 'unseen') {
      const hit = elementAt(point);
      const lands =
        target && hit && standsFor(hit, target) && !identity?.isSwapped({ pressed: false });
      this.fate = lands ? 'arrived' : 'stopped';
    } else if (this.fate === 'arrived' && follows) {
      this.fate = identity?.isSwapped() || identity?.isDisplacedAt(point) ? 'cut' : 'arrived';
    }
    return this.fate === 'arrived';
  }

  allowsKey(): boolean {
    const hasKeyboard = this.#target && holds(this.#target.element, focusedElement());
    const isSwapped = this.fate === 'unseen' && this.#identity?.isSwapped();
    this.fate = hasKeyboard && !isSwapped && this.fate !== 'stopped' ? 'arrived' : 'stopped';
    return this.fate === 'arrived';
  }
}

/**
 * Real input goes to a position or to the focus, and either can change between aiming and sending.
 * Until the returned function is called, real input meant for `target` that would reach anything else
 * in this frame is stopped. That function tells what became of the input.
 */
export function guardInput(input: keyof typeof EVENTS, target: Entry | undefined): () => InputFate {
  const expires = performance.now() + LIFETIME_MS;
  pointerGuardEnds = input === 'pointer' ? performance.now() + OUR_POINTER_MS : 0;
  const guard = new AbortController();
  const delivery = new Delivery(target);
  const check = (event: Event) => {
    if (!event.isTrusted || performance.now() > expires) {
      return;
    }
    const isAllowed =
      event instanceof MouseEvent
        ? delivery.allowsPointer(
            { x: event.clientX, y: event.clientY },
            { follows: input !== 'drag' },
          )
        : delivery.allowsKey();
    if (!isAllowed) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  };
  for (const type of EVENTS[input]) {
    window.addEventListener(type, check, { capture: true, signal: guard.signal });
  }
  // A right click that the page does not take would open Chrome's own menu.
  window.addEventListener(
    'contextmenu',
    (event) => performance.now() < expires && event.preventDefault(),
    guard,
  );
  return () => {
    guard.abort();
    pointerGuardEnds = 0;
    return delivery.fate;
  };
}
