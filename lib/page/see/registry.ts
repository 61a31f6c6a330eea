import type { ObservedRow } from '../../protocol/row';
import type { Described } from './describe';

export interface Entry {
  element: Element;
  /** What is pointed at: the element, or what is drawn for it. */
  face: Element;
  row?: ObservedRow;
  around?: Described['around'];
  /** Set if no other row of its snapshot had the same text. */
  identity?: string;
}

/** Beyond this many entries, those whose elements have left the page are forgotten. */
const PRUNE_ABOVE = 2000;

/** Numbers the elements of this document. A number stays with its element, and is never reused. */
export class Registry {
  readonly #ids = new WeakMap<Element, number>();
  readonly #entries = new Map<number, Entry>();
  #lastId = 0;

  find(id: number): Entry | undefined {
    return this.#entries.get(id);
  }

  get(id: number): Entry {
    const entry = this.find(id);
    if (!entry) {
      throw new Error(`No element has the number ${id}.`);
    }
    return entry;
  }

  idOf(element: Element | null): number | undefined {
    return element ? this.#ids.get(element) : undefined;
  }

  /** Numbers an element that is not a row: a frame, or an option found on the way. */
  add(element: Element): number {
    const id = this.#ids.get(element) ?? ++this.#lastId;
    this.#ids.set(element, id);
    this.#entries.set(id, this.#entries.get(id) ?? { element, face: element });
    return id;
  }

  /** Sets each row's `idx`. An element that was drawn anew takes over the number of the old one. */
  addRows(described: readonly Described[]): void {
    const byIdentity = Map.groupBy(described, ({ row }) => identityOf(row));
    const departed = this.#departed();
    for (const [identity, twins] of byIdentity) {
      const unique = twins.length === 1;
      for (const { control, row, around } of twins) {
        const { element, place } = control;
        const inherited = unique ? departed.get(identity) : undefined;
        row.idx = this.#ownId(element) ?? inherited ?? ++this.#lastId;
        this.#ids.set(element, row.idx);
        const entry = { element, face: place.element, row, around };
        this.#entries.set(row.idx, unique ? { ...entry, identity } : entry);
      }
    }
  }

  /** An element that comes back may find that the one drawn in its place still has its number. */
  #ownId(element: Element): number | undefined {
    const id = this.#ids.get(element);
    const holder = id === undefined ? undefined : this.#entries.get(id)?.element;
    return holder && holder !== element && holder.isConnected ? undefined : id;
  }

  #departed(): Map<string, number> {
    const departed = new Map<string, number>();
    const prune = this.#entries.size > PRUNE_ABOVE;
    for (const [id, { element, identity }] of this.#entries) {
      if (element.isConnected) {
        continue;
      }
      if (identity) {
        departed.set(identity, id);
      }
      if (prune) {
        this.#entries.delete(id);
      }
    }
    return departed;
  }
}

function identityOf({ role, name, facts }: ObservedRow): string {
  return JSON.stringify([role, name, facts.href, facts.rowText, facts.column, facts.group]);
}
