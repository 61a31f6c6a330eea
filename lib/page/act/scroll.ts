import type { Point } from '../../protocol/frame';
import { areaOf, intersect, type Rect, viewport } from '../dom/rect';
import { selfAndAncestors } from '../dom/tree';
import { scrolls } from '../see/cues';
import { isWithin, type Place } from '../see/place';
import type { Survey } from '../see/survey';

/** Leaves some of the old view in sight. */
const PAGE_SHARE = 0.8;

function pageScroller(): Element {
  return document.scrollingElement ?? document.documentElement;
}

/** What a wheel would move: the page, or the largest pane of an application that fills the window. */
export function mainScroller(survey: Survey, modal: Place | undefined): Element {
  const page = pageScroller();
  if (!modal && (canScroll(page, 1) || canScroll(page, -1))) {
    return page;
  }
  const shown = (place: Place) => areaOf(intersect(place.appearance.box, viewport()));
  const panes = [...survey.places.values()].filter(
    (place) => place.scroller && (!modal || isWithin(place, modal) || isWithin(modal, place)),
  );
  return panes.sort((a, b) => shown(b) - shown(a))[0]?.element ?? page;
}

export function canScroll(scroller: Element, direction: 1 | -1): boolean {
  const room = scroller.scrollHeight - scroller.clientHeight;
  const reversed = getComputedStyle(scroller).flexDirection === 'column-reverse';
  const offset = reversed ? room + scroller.scrollTop : scroller.scrollTop;
  return direction === 1 ? room - offset > 1 : offset > 1;
}

export function scrollerAround(element: Element): Element {
  return [...selfAndAncestors(element)].find((each) => scrolls(each)) ?? pageScroller();
}

export function scrollPage(scroller: Element, direction: 1 | -1): boolean {
  const distance = Math.min(scroller.clientHeight, innerHeight) * PAGE_SHARE;
  return move(scroller, 0, direction * distance);
}

/**
 * Scrolls the panes around an element, innermost first, until `locate` lies `down` of the way down
 * each. `scrollIntoView` would also move the parent frames, and at a time of its own choosing.
 */
export function reveal(element: Element, locate: () => Point, down: number): boolean {
  let moved = false;
  const bring = (scroller: Element, box: Rect, { onlyIfOutside = false } = {}) => {
    const { x, y } = locate();
    const across = x < box.left || x > box.right ? x - (box.left + box.right) / 2 : 0;
    const stays = onlyIfOutside && y >= box.top && y <= box.bottom;
    moved =
      move(scroller, across, stays ? 0 : y - (box.top + (box.bottom - box.top) * down)) || moved;
  };
  for (const each of selfAndAncestors(element)) {
    const { overflow, position } = getComputedStyle(each);
    if (each !== element && each !== pageScroller() && overflow !== 'visible') {
      bring(each, each.getBoundingClientRect(), { onlyIfOutside: overflow === 'hidden' });
    }
    if (position === 'fixed') {
      return moved;
    }
  }
  bring(pageScroller(), viewport());
  return moved;
}

function move(scroller: Element, left: number, top: number): boolean {
  const before = [scroller.scrollLeft, scroller.scrollTop].join();
  scroller.scrollBy({ left, top, behavior: 'instant' });
  return [scroller.scrollLeft, scroller.scrollTop].join() !== before;
}
