import type { Op } from '../../protocol/ops';
import { intersect, overlaps, type Rect, viewport } from '../dom/rect';
import type { Appearance } from './appearance';
import type { Cues } from './cues';
import { runsInline } from './traits';

/** A rendered element, with the stretch of the page's text that it holds. */
export interface Place {
  element: Element;
  parent?: Place;
  appearance: Appearance;
  order: number;
  /** Its text is `pieces[start]` up to `pieces[end]`. */
  start: number;
  end: number;
  role?: string;
  cues?: Cues;
  scroller: boolean;
  /** The viewport, less what the panes around it have scrolled away. */
  view: Rect;
  /** The last heading before it. */
  heading?: Place;
  isHeading: boolean;
  /** The rendered elements that it holds directly, and those that are not rendered. */
  children: Place[];
  unrendered: Element[];
  /** All that it holds was read, and moves as one with it. */
  isRigid: boolean;
  /** The pieces of text directly inside it or around it. */
  ownText: string;
  /**
   * The facts that `keptFact` has worked out. The next survey takes them over if nothing in the element
   * has changed, in markup or in appearance, and no attribute of an element around it has.
   */
  kept: unknown[];
}

/** The place and those around it, innermost first. */
export function enclosing(place: Place | undefined): Place[] {
  const around: Place[] = [];
  for (let current = place; current; current = current.parent) {
    around.push(current);
  }
  return around;
}

/** All that the place holds, in reading order. */
export function placesIn({ children }: Place): Place[] {
  return children.flatMap((child) => [child, ...placesIn(child)]);
}

export function isWithin(place: Place, outer: Place): boolean {
  let current: Place | undefined = place;
  while (current && current !== outer) {
    current = current.parent;
  }
  return current === outer;
}

/** Whether a place looks as it did in the last survey, assuming that its children do. */
export function isAlike(before: Place, now: Place): boolean {
  return (
    before.children.length === now.children.length &&
    before.ownText === now.ownText &&
    before.appearance.visible === now.appearance.visible &&
    before.parent?.element === now.parent?.element
  );
}

export function isInViewport({ appearance: { box }, view }: Place): boolean {
  // A link around a floated picture, or a caret-wide input, has a position but hardly a size.
  return overlaps(
    { left: box.left, top: box.top, right: box.right + 2, bottom: box.bottom + 2 },
    view,
  );
}

export function viewWithin(parent: Place | undefined): Rect {
  if (!parent) {
    return viewport();
  }
  return parent.scroller && parent.parent
    ? intersect(parent.view, parent.appearance.box)
    : parent.view;
}

/** What sets an element's text apart from its neighbours'. */
export function gapsAround({ appearance, parent }: Place, tag: string): [string, string] {
  const { display } = appearance.traits;
  if (tag === 'br') {
    return ['\n', ''];
  }
  if (runsInline(display)) {
    return ['', ''];
  }
  if (display === 'table-cell') {
    return [' ', '\t'];
  }
  // A block inside a cell must not break the line of its table row.
  const staysOnLine =
    /^(inline|ruby)/.test(display) || parent?.appearance.traits.display === 'table-cell';
  return staysOnLine ? [' ', ' '] : ['\n', '\n'];
}

let factCount = 0;

/**
 * Caches a fact that depends only on a place's own markup. Further arguments are not part of the
 * key.
 */
export function keptFact<Value extends NonNullable<unknown>, A = void, B = void>(
  find: (place: Place, a: A, b: B) => Value,
): (place: Place, a: A, b: B) => Value {
  const slot = factCount++;
  return (place, a, b) => {
    place.kept[slot] ??= find(place, a, b);
    return place.kept[slot] as Value;
  };
}

/** Something that becomes a row. */
export interface Control {
  element: Element;
  role: string;
  /** What a person sees and points at: the element's own place, or what is drawn for it. */
  place: Place;
  /** The menu item, tab or box that the control fills. The control shares its states. */
  wrapper?: Element;
  /** The hidden `select` that it is drawn for. */
  list?: HTMLSelectElement;
  /** Set when they come from the surroundings, such as an item's list or a column's heading. */
  ops?: Op[];
  name?: string;
  /** The box in which a list's choices are drawn. */
  frame?: Place;
  /** It takes this choice out of that list. */
  chip?: { text: string; field: Control };
  /** The first line of an item, which names it. The rest is its context. */
  heading?: string;
}
