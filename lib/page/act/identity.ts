import { withoutPassingTime } from '../../language/passing-time';
import type { Point } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { childrenOf, elementAt, focusedElement, holds, selfAndAncestors } from '../dom/tree';
import type { Entry } from '../see/registry';
import { isEditor, isTextField } from '../see/roles';
import { templateOf } from '../see/templates';
import { refuse } from './refuse';

/** So many neighbours on either side are compared with it. */
const NEIGHBOURS = 30;
const MAX_PIECES = 60;

/**
 * Which record a control belonged to when it was checked. Lists reuse their elements for other
 * records at any moment, so this is checked again as each input event is delivered. Other changes
 * under the pointer are allowed: a date gives way to buttons, a count goes up, a label is reworded.
 */
class RecordIdentity {
  readonly #item: Element;
  readonly #list: Element | null;
  /**
   * Fields being edited are ignored: their text does not identify the record, and pages reformat it
   * on blur.
   */
  readonly #edited: Element[];
  readonly #pieces: string[];
  readonly #others: Map<Element, string[]>;
  /** The name of this record, and the names of the others in its list. */
  readonly #name: string | undefined;
  readonly #otherNames: (string | undefined)[];
  readonly #isListed: boolean;

  constructor({ face, row }: Entry, item: Element, { isListed = false } = {}) {
    this.#item = item;
    this.#isListed = isListed;
    this.#list = this.#item.parentElement;
    this.#edited = [face, focusedElement()].filter(takesTyping);
    this.#pieces = this.#read(this.#item);
    this.#others = new Map(this.#neighbours().map((each) => [each, this.#read(each)]));
    const all = [this.#pieces, ...this.#others.values()].flatMap((pieces) => [...new Set(pieces)]);
    const uses = Map.groupBy(all, String);
    const label = row?.role === 'button' ? this.#read(face) : [];
    // A record's name is its first text that no other record has. A bare number may be a position,
    // so it is the last resort.
    const nameIn = (pieces: string[]) => {
      const own = pieces.filter((piece) => uses.get(piece)?.length === 1 && !label.includes(piece));
      return own.find((piece) => /\p{L}/u.test(piece)) ?? own.at(-1);
    };
    this.#name = nameIn(this.#pieces);
    this.#otherNames = [...this.#others.values()].map(nameIn);
  }

  /**
   * Whether the element now shows another record. Outside a list, a change after the press may be
   * the press's own effect.
   */
  isSwapped({ pressed = true } = {}): boolean {
    const now = this.#read(this.#item);
    const gained = now.filter((piece) => !this.#pieces.includes(piece));
    if (gained.length === 0 || this.#pieces.every((piece) => now.includes(piece))) {
      return false;
    }
    const isRenamed = this.#name !== undefined && !now.includes(this.#name);
    return (
      (isRenamed && (this.#isListed || !pressed)) ||
      (isRenamed && gained.some((piece) => this.#otherNames.includes(piece))) ||
      [...this.#others.values()].some((pieces) => pieces.join('\n') === now.join('\n'))
    );
  }

  /** Another record of its list has come to lie at the point. */
  isDisplacedAt(point: Point): boolean {
    const there = [...selfAndAncestors(elementAt(point))].find(
      (each) => each.parentElement === this.#list,
    );
    const isRecord = there && (this.#others.has(there) || !this.#item.isConnected);
    if (!isRecord || templateOf(there) !== templateOf(this.#item)) {
      return false;
    }
    const pieces = this.#read(there);
    const own = this.#name === undefined ? this.#pieces : [this.#name];
    return pieces.length > 0 && own.some((piece) => !pieces.includes(piece));
  }

  #neighbours(): Element[] {
    const item = this.#item;
    const twins = childrenOf(this.#list).filter((each) => each.localName === item.localName);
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
      const written = (isTextField(element) ? element.value : node.nodeValue) ?? '';
      const text = collapse(withoutPassingTime(written));
      if (text !== '' && !this.#edited.some((field) => holds(field, element))) {
        pieces.push(text);
      }
    }
    return pieces;
  }
}

function takesTyping(element: Element | null): element is Element {
  return element !== null && (isTextField(element) || isEditor(element as Element));
}

function outermostSaying(face: Element): Element {
  const parent = face.parentElement;
  const saysSame =
    parent?.childElementCount === 1 && parent.textContent.trim() === face.textContent.trim();
  return saysSame ? outermostSaying(parent) : face;
}

export const SWAPPED = refuse('act.stale/other-record');

/**
 * A control may be a list item itself and also lie inside another record's row or card. Both are
 * checked.
 */
export class Identity {
  readonly #subjects: RecordIdentity[];

  constructor(entry: Entry) {
    const { face, around, row } = entry;
    const isAboutIt = around && (around.isListed || row?.role === 'button');
    this.#subjects = [
      ...(isAboutIt ? [new RecordIdentity(entry, around.element, around)] : []),
      new RecordIdentity(entry, outermostSaying(face)),
    ];
  }

  isSwapped(when?: { pressed: boolean }): boolean {
    return this.#subjects.some((each) => each.isSwapped(when));
  }

  isDisplacedAt(point: Point): boolean {
    return this.#subjects.some((each) => each.isDisplacedAt(point));
  }
}

const checked = new WeakMap<Element, Identity>();

export function noteIdentity(entry: Entry): void {
  checked.set(entry.element, new Identity(entry));
}

export function identityOf(entry: Entry): Identity {
  return checked.get(entry.element) ?? new Identity(entry);
}
