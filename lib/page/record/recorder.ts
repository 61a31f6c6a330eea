import { elementAt, focusedElement, shadowOf } from '../dom/tree';
import type { Registry } from '../see/registry';
import { isInput } from '../see/roles';
import { StopBar } from '../stop-bar';
import { Journal } from './journal';
import { KeyDeeds } from './key-deeds';
import { Outbox } from './outbox';
import { PointerDeeds } from './pointer-deeds';

/** A click this soon after a press or a key is that one's. */
const SAME_DEED_MS = 1000;

type Listeners = [type: string, listener: (event: Event) => void][];

/** Tells the worker what a person does in this document, while it is asked to. */
export class Recorder {
  readonly #registry: Registry;
  readonly #bar = new StopBar(() => this.#outbox.send({ kind: 'finish' }));
  #recording: { journal: Journal; end: AbortController; listeners: Listeners } | undefined;
  readonly #outbox = new Outbox(() => void (this.#recording && this.stop()));

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  start(): void {
    this.#outbox.setWorkerAway(false);
    if (!this.#recording) {
      const journal = new Journal(this.#registry, (deed) =>
        this.#outbox.send({ kind: 'deed', deed }),
      );
      this.#recording = { journal, end: new AbortController(), listeners: listenersFor(journal) };
    }
    // Added again with each call, because an editor's `document.open()` removes every listener.
    for (const [type, listener] of this.#recording.listeners) {
      window.addEventListener(type, listener, {
        capture: true,
        signal: this.#recording.end.signal,
      });
    }
    this.#bar.show(window === top ? 'recording' : undefined);
  }

  /** Resolves once the worker has all that was done. */
  async stop(): Promise<void> {
    const recording = this.#recording;
    this.#recording = undefined;
    recording?.end.abort();
    recording?.journal.close();
    this.#bar.show(undefined);
    this.#outbox.setWorkerAway(false);
    await this.#outbox.drained();
  }

  noteWorkerGone(): void {
    this.#outbox.setWorkerAway(this.#recording !== undefined);
  }
}

function listenersFor(journal: Journal): Listeners {
  const listeners: Listeners = [];
  const [pointer, keys] = [new PointerDeeds(journal), new KeyDeeds(journal)];
  let releasedAt = Number.NEGATIVE_INFINITY;
  const on = <T extends keyof WindowEventMap>(
    type: T,
    handle: (element: Element, event: WindowEventMap[T]) => void,
  ) => {
    const hear = (event: Event) => {
      const element = event.isTrusted ? targetOf(event) : null;
      return element && handle(element, event as WindowEventMap[T]);
    };
    listeners.push([type, hear]);
  };
  on('pointerover', (element) => pointer.over(element));
  on('pointerdown', (element, event) => pointer.down(element, event));
  on('pointerup', (_, event) => {
    releasedAt = event.timeStamp;
    pointer.up(event);
  });
  on('drop', (_, event) => pointer.up(event));
  on('dblclick', () => pointer.double());
  on('keydown', (element, event) => keys.key(element, event));
  // Enter in a field of one line sends this event too, and types nothing.
  on(
    'beforeinput',
    (element, { inputType }) => inputType !== 'insertLineBreak' && keys.typing(element),
  );
  on('paste', (element) => keys.typing(element));
  on('input', (element) => keys.input(element));
  // An arrow key moves among radio buttons with a click, and so does a screen reader anywhere.
  on('click', (element, event) => {
    const since = event.timeStamp - Math.max(releasedAt, keys.activatedAt);
    const isRadio = isInput(element, 'radio') && journal.last?.control?.element !== element;
    const sendsForm = journal.last?.deed.op === 'PRESS' && journal.last.deed.value === 'Enter';
    if (isRadio || (since > SAME_DEED_MS && !sendsForm)) {
      pointer.down(element, event);
    }
  });
  return [...listeners, ['pageshow', () => journal.lookSoon()]];
}

/** Seen from outside, an event inside a closed shadow root is its host's. */
function targetOf(event: Event): Element | null {
  const [first] = event.composedPath();
  const element = first instanceof Element ? first : null;
  if (!element || element.shadowRoot || !shadowOf(element)) {
    return element;
  }
  return event instanceof MouseEvent ? elementAt(event) : focusedElement();
}
