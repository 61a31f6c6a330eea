import { elementAt, selfAndAncestors } from './dom/tree';
import { outline } from './outline';
import type { Registry } from './see/registry';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

/** Lets the user choose a row by clicking it. The page hears nothing of that click. */
export class Picker {
  readonly #registry: Registry;
  readonly #onEnd: (id: number | undefined) => void;
  /** The rows that may be picked. Undefined while none is wanted. */
  #ids: number[] | undefined;

  /** `onEnd` gets no row if the user pressed Escape. Make it before any other listener is added. */
  constructor(registry: Registry, onEnd: (id: number | undefined) => void) {
    this.#registry = registry;
    this.#onEnd = onEnd;
    for (const type of [...PRESS_EVENTS, 'keydown']) {
      window.addEventListener(type, (event) => this.#hear(event), true);
    }
  }

  offer(ids: number[] | undefined): void {
    this.#ids = ids;
    window[ids ? 'addEventListener' : 'removeEventListener']('pointermove', this.#onMove, true);
  }

  readonly #onMove = (event: Event): void => {
    const id = event instanceof MouseEvent ? this.#rowAt(event) : undefined;
    outline(id === undefined ? undefined : this.#registry.get(id).face, { scrolls: false });
  };

  #hear(event: Event): void {
    const isKey = event instanceof KeyboardEvent;
    if (!this.#ids || !event.isTrusted || (isKey && event.key !== 'Escape')) {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
    const id = event.type === 'click' ? this.#rowAt(event as MouseEvent) : undefined;
    if (isKey || id !== undefined) {
      this.#onEnd(id);
    }
  }

  /** The innermost row under the pointer. A label stands for its control. */
  #rowAt(point: MouseEvent): number | undefined {
    const entries = (this.#ids ?? []).map((id) => ({ id, ...this.#registry.find(id) }));
    for (const each of selfAndAncestors(elementAt(point))) {
      const control = each instanceof HTMLLabelElement ? each.control : each;
      const found = entries.find(({ element, face }) => element === control || face === each);
      if (found) {
        return found.id;
      }
    }
    return undefined;
  }
}
