import { onceFor } from '../../once-for';
import type { Rect } from '../dom/rect';
import type { Cues } from './cues';
import type { Sight } from './sight';

/** A rendered element, with the stretch of the page's text that it holds. */
export interface Place {
  element: Element;
  parent?: Place;
  sight: Sight;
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
  /** How many rendered elements it holds directly. */
  children: number;
  /**
   * The key for facts that are kept from one survey to the next. It stays the same object while nothing
   * in the element changes, in markup or in sight, and no attribute of an element around it does.
   */
  stamp: object;
}

/** The place and those around it, innermost first. */
export function enclosing(place: Place | undefined): Place[] {
  const around: Place[] = [];
  for (let current = place; current; current = current.parent) {
    around.push(current);
  }
  return around;
}

export function isWithin(place: Place, outer: Place): boolean {
  let current: Place | undefined = place;
  while (current && current !== outer) {
    current = current.parent;
  }
  return current === outer;
}

/** For a fact about a place that holds for as long as its stamp does. */
export function oncePerStamp<Rest extends unknown[], Value>(
  find: (place: Place, ...rest: Rest) => Value,
): (place: Place, ...rest: Rest) => Value {
  const once = onceFor((_stamp: object, place: Place, rest: Rest) => find(place, ...rest));
  return (place, ...rest) => once(place.stamp, place, rest);
}
