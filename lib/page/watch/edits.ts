import { selfAndAncestors, shadowOf } from '../dom/tree';

/** Where the markup has changed. */
export interface Edits {
  /** Added, with a changed attribute, or a host with other content: anything in them may differ. */
  changed: Set<Node>;
  /** The elements that hold a change of any kind. */
  around: Set<Element>;
}

/** After so many, reading the whole page is as quick. */
const MAX_RECORDS = 300;

/** Keeps a document's mutations from one snapshot to the next. */
export class EditLog {
  #records: MutationRecord[] | undefined;

  add(records: MutationRecord[]): void {
    const isKept = this.#records && this.#records.length + records.length <= MAX_RECORDS;
    this.#records = isKept ? this.#records?.concat(records) : undefined;
  }

  /** Starts the log anew. Undefined if there were too many. `others` have changed with no mutation. */
  take(others: Element[]): Edits | undefined {
    const records = this.#records;
    this.#records = [];
    const around = others.flatMap((element) => [...selfAndAncestors(element)]);
    const edits: Edits = { changed: new Set(others), around: new Set(around) };
    for (const { type, target, addedNodes } of records ?? []) {
      for (const node of type === 'attributes' ? [target] : addedNodes) {
        edits.changed.add(node);
      }
      const holder = holderOf(target);
      // A host's own text shows in a slot, somewhere within it.
      if (holder && type !== 'attributes' && shadowOf(holder)) {
        edits.changed.add(holder);
      }
      for (const element of selfAndAncestors(holder)) {
        edits.around.add(element);
      }
    }
    return records && edits;
  }
}

function holderOf(node: Node | null): Element | null {
  if (node === null || node instanceof Element) {
    return node;
  }
  return node instanceof ShadowRoot ? node.host : holderOf(node.parentNode);
}
