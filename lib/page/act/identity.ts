import type { Point, Refusal } from '../../protocol/frame';
import { collapse, maskDigits } from '../dom/strings';
import { childrenOf, elementAt, focusedElement, holds, lineage } from '../dom/tree';
import type { Entry } from '../see/registry';
import { isEditor, isTextField } from '../see/roles';
import { templateOf } from '../see/templates';

/** So many neighbours on either side are compared with it. */
const NEIGHBOURS = 30;
const MAX_PIECES = 60;

/**
 * What a control stood for when it was checked. Lists reuse their elements for other records, at any
 * moment, so this is asked again as each event of the input is delivered.
 */
export class Identity {
  readonly #face: Element;
  /** The row or card whose text says what the control acts on, or else the control's own box. */
  readonly #item: Element;
  readonly #isListed: boolean;
  readonly #list: Element | null;
  /** What is being typed into says nothing of the record, and is tidied when the focus leaves. */
  readonly #edited: (Element | null)[];
  readonly #others: Element[];
  readonly #pieces: string[];
  /** Those of its pieces that no neighbour has. */
  readonly #marks: string[];

  constructor({ face, item }: Entry) {
    this.#face = face;
    this.#item = item ?? outermostSaying(face);
    this.#isListed = item !== undefined;
    this.#list = this.#item.parentElement;
    this.#edited = [face, focusedElement()].filter((each) => each && takesTyping(each));
    this.#pieces = this.#read(this.#item);
    this.#others = this.#neighbours();
    const shared = new Set(this.#others.flatMap((each) => this.#read(each)));
    this.#marks = this.#pieces.filter((piece) => !shared.has(piece));
  }

  /** Before any input: some of its words have been replaced by others. A counter may run on. */
  isReworded(): boolean {
    const now = this.#read(this.#item).map(maskDigits);
    const before = this.#pieces.map(maskDigits);
    const lacks = (some: string[], others: string[]) => some.some((each) => !others.includes(each));
    return (lacks(before, now) && lacks(now, before)) || this.isSwapped();
  }

  /**
   * It stands for another record: what marked it has moved to a neighbour, or is all replaced. A
   * control may change its own row when it is pressed, and that is not this.
   */
  isSwapped(): boolean {
    const now = this.#read(this.#item);
    const lost = this.#marks.filter((mark) => !now.includes(mark));
    if (lost.length === 0) {
      return false;
    }
    const neighbours = this.#neighbours();
    const hasMoved = neighbours.some((each) =>
      this.#read(each).some((text) => lost.includes(text)),
    );
    const own = this.#read(this.#face);
    const isReplaced =
      lost.length === this.#marks.length &&
      now.some((piece) => !this.#pieces.includes(piece) && !own.includes(piece));
    return hasMoved || (this.#isListed && neighbours.length > 0 && isReplaced);
  }

  /** Another record of its list has come to lie at the point. */
  isDisplacedAt(point: Point): boolean {
    const there = [...lineage(elementAt(point))].find((each) => each.parentElement === this.#list);
    const isRecord = there && (this.#others.includes(there) || !this.#item.isConnected);
    if (!isRecord || templateOf(there) !== templateOf(this.#item)) {
      return false;
    }
    const pieces = this.#read(there);
    return pieces.length > 0 && this.#marks.some((mark) => !pieces.includes(mark));
  }

  #neighbours(): Element[] {
    const item = this.#item;
    const twins = childrenOf(this.#list).filter(({ localName }) => localName === item.localName);
    const at = Math.max(0, twins.indexOf(item));
    return twins
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS)
      .filter((each) => each !== item);
  }

  #read(item: Element): string[] {
    const pieces: string[] = [];
    const walker = document.createTreeWalker(item, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (
      let node = walker.nextNode();
      node && pieces.length < MAX_PIECES;
      node = walker.nextNode()
    ) {
      const element = node instanceof Element ? node : node.parentElement;
      const text = collapse((isTextField(element) ? element.value : node.nodeValue) ?? '');
      if (text !== '' && !this.#edited.some((field) => field && holds(field, element))) {
        pieces.push(text);
      }
    }
    return pieces;
  }
}

function takesTyping(element: Element): boolean {
  return isTextField(element) || isEditor(element);
}

function outermostSaying(face: Element): Element {
  const text = face.textContent.trim();
  let outer = face;
  while (
    outer.parentElement?.childElementCount === 1 &&
    outer.parentElement.textContent.trim() === text
  ) {
    outer = outer.parentElement;
  }
  return outer;
}

export const SWAPPED: Refusal = {
  refused: 'act.stale',
  detail: 'Its row came to stand for another record, so nothing was entered.',
};

const checked = new WeakMap<Element, Identity>();

export function noteIdentity(entry: Entry): void {
  checked.set(entry.element, new Identity(entry));
}

export function identityOf(entry: Entry): Identity {
  return checked.get(entry.element) ?? new Identity(entry);
}
