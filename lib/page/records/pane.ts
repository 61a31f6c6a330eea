import { lineage, type Shown } from './shown';

/** A gap of this many records' height is taken for room that is kept for undrawn ones. */
const BLANK_RECORDS = 3;
const LEAST_BLANK_PX = 200;

function scrollsDown({ element, tag }: Shown): boolean {
  const hasRoom = element.scrollHeight - element.clientHeight > 1;
  const isPage =
    tag === 'body' && getComputedStyle(document.documentElement).overflow === 'visible';
  return hasRoom && !isPage && /auto|scroll/.test(getComputedStyle(element).overflowY);
}

/** What scrolls a list's records, and where they stand in it. */
export function paneOf(nodes: Shown[], root: Shown) {
  const around = lineage(nodes[0]?.parent ?? root);
  const own = around.find(scrollsDown);
  const scroller = own?.element ?? document.scrollingElement ?? document.documentElement;
  const origin = (own?.top ?? 0) - scroller.scrollTop;
  const top = nodes.reduce((least, node) => Math.min(least, node.top), Number.POSITIVE_INFINITY);
  const bottom = nodes.reduce((most, node) => Math.max(most, node.bottom), top);
  const blank = Math.max((BLANK_RECORDS * (bottom - top)) / nodes.length, LEAST_BLANK_PX);
  // The boxes that hold nothing but the records, and that are taller than the view can explain.
  const size = nodes.reduce((sum, node) => sum + node.size, 0);
  const frames = around
    .filter((each) => !own || each.order >= own.order)
    .filter((each) => each === own || each === root || each.size === size)
    .map((each) => (each === own ? { top: origin, bottom: origin + scroller.scrollHeight } : each))
    .filter((each) => each.bottom - each.top > scroller.clientHeight + blank);
  const isAlone = !own || own.size <= size * 1.5 + LEAST_BLANK_PX;
  const lastTop = nodes.reduce((most, node) => Math.max(most, node.top), top);
  const blankAbove = isAlone && scroller.scrollTop > 0 && frames.some((f) => top - f.top > blank);
  const blankBelow = isAlone && frames.some((frame) => frame.bottom - bottom > blank);
  const isPlaced =
    nodes[0] !== undefined && getComputedStyle(nodes[0].element).position === 'absolute';
  return {
    isPlaced,
    scroller,
    origin,
    /** The offset at which the last record is at the top of the view. */
    reach: lastTop - origin,
    state: {
      offset: Math.round(scroller.scrollTop),
      canScroll: scroller.scrollHeight - scroller.clientHeight - scroller.scrollTop > 1,
      blankAbove,
      blankBelow,
      recycles: blankAbove || blankBelow || isPlaced,
    },
  };
}
