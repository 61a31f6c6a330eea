import {
  encloses,
  hasArea,
  intersect,
  NOWHERE,
  overlaps,
  pointIn,
  type Rect,
  viewport,
} from '../dom/rect';
import { lineage } from '../dom/tree';

/** Where content can be seen, if need be after scrolling. Absolute boxes escape static clips. */
export interface Reach {
  flow: Rect;
  absolute: Rect;
}

/** How an element shows, and what it leaves to its children. */
export interface Sight {
  style: CSSStyleDeclaration;
  box: DOMRect;
  visible: boolean;
  /** Where it would be visible but for its own opacity: pages lay such inputs over a drawn one. */
  transparent: boolean;
  inner: Reach;
}

const UNRENDERED = new Set(['script', 'style', 'template', 'noscript', 'head', 'defs', 'title']);
const FAINTEST_OPACITY = 0.05;
const SMALLEST_FONT_PX = 4;
/** A box this tall that hides its overflow is taken for a pane with a home-made scrollbar. */
const SCROLLING_PANE_PX = 100;
const CLIPPED_AWAY = /^rect\([01]px,? [01]px,? [01]px,? [01]px\)|^inset\((50|100)%|^circle\(0/;

export function pageReach(): Reach {
  const root = document.scrollingElement ?? document.documentElement;
  const styles = [document.documentElement, document.body ?? root].map((top) =>
    getComputedStyle(top),
  );
  const area = scrollArea(root, viewport(), styles[1]?.direction === 'rtl');
  const fixedWidth = styles.some((style) => /hidden|clip/.test(style.overflowX));
  const flow = fixedWidth ? { ...area, left: 0, right: innerWidth } : area;
  return { flow, absolute: flow };
}

/** Undefined when neither the element nor anything in it is rendered. */
export function look(element: Element, reach: Reach): Sight | undefined {
  if (UNRENDERED.has(element.localName)) {
    return undefined;
  }
  const style = getComputedStyle(element);
  const { display, position } = style;
  if (display === 'none') {
    return undefined;
  }
  const box = element.getBoundingClientRect();
  const positioned = position !== 'static';
  let area = position === 'absolute' ? reach.absolute : reach.flow;
  if (position === 'fixed') {
    area = viewport();
  }
  if (CLIPPED_AWAY.test(style.clipPath) || (positioned && CLIPPED_AWAY.test(style.clip))) {
    area = NOWHERE;
  }
  const shown = style.visibility === 'visible' && overlaps(box, area);
  const faded = Number(style.opacity) < FAINTEST_OPACITY;
  const concealing = faded || style.contentVisibility === 'hidden';
  const flow = concealing ? NOWHERE : clipByOverflow(element, style, box, area);
  const inner = { flow, absolute: positioned || concealing ? flow : reach.absolute };
  return { style, box, visible: shown && !faded, transparent: shown && faded, inner };
}

/** Nothing inside can show, not even a fixed box. */
export function concealsAll({ style }: Sight): boolean {
  return Number(style.opacity) < FAINTEST_OPACITY || style.contentVisibility === 'hidden';
}

function clipByOverflow(element: Element, style: CSSStyleDeclaration, box: DOMRect, area: Rect) {
  const isRoot = element === document.documentElement || element === document.body;
  if (style.overflow === 'visible' || /^(inline|contents)$/.test(style.display)) {
    return area;
  }
  if (isRoot && element.scrollHeight <= element.clientHeight) {
    return area;
  }
  if (!overlaps(box, area)) {
    return isRoot ? area : NOWHERE;
  }
  const whole = scrollArea(element, box, style.direction === 'rtl');
  const cut = intersect(box, area);
  const pick = (overflow: string, scrolls: boolean) => {
    if (overflow === 'visible') {
      return area;
    }
    return scrolls || /auto|scroll/.test(overflow) ? whole : cut;
  };
  const across = pick(style.overflowX, false);
  const down = pick(style.overflowY, box.height >= SCROLLING_PANE_PX);
  // A reversed column, as in a chat, scrolls upwards from zero.
  const top =
    style.flexDirection === 'column-reverse' ? box.bottom - element.scrollHeight : down.top;
  return { left: across.left, right: across.right, top, bottom: down.bottom };
}

function scrollArea(scroller: Element, box: Rect, rightToLeft: boolean): Rect {
  const width = Math.max(scroller.scrollWidth, box.right - box.left);
  const left = (rightToLeft ? box.right - width : box.left) - scroller.scrollLeft;
  const top = box.top - scroller.scrollTop;
  const height = Math.max(scroller.scrollHeight, box.bottom - box.top);
  return { left, top, right: left + width, bottom: top + height };
}

/** Whether a person can read the text that stands directly in this element. */
export function isLegible(text: Text, parent: Element, sight: Sight): boolean {
  const { style, inner } = sight;
  if (style.visibility !== 'visible' || Number.parseFloat(style.fontSize) < SMALLEST_FONT_PX) {
    return false;
  }
  if (!hasArea(inner.flow) || blendsIn(parent, sight)) {
    return false;
  }
  if (sight.visible && style.textIndent === '0px') {
    return true;
  }
  // Text can overflow a box with no size, and an indent can push it out of one that shows.
  const range = new Range();
  range.selectNode(text);
  return overlaps(range.getBoundingClientRect(), inner.flow);
}

const CLEAR = /^rgba\(.*, 0\)$/;
const WHITE = 'rgb(255, 255, 255)';

function blendsIn(element: Element, { style, box }: Sight): boolean {
  const { color } = style;
  if (element instanceof SVGElement) {
    return false;
  }
  if (CLEAR.test(color)) {
    // Gradient text is clear, and takes its colour from a background.
    return ![...lineage(element)].some((each) => getComputedStyle(each).backgroundClip === 'text');
  }
  return color === backgroundOf(element) && !liesOverPicture(element, box);
}

let backgrounds = new WeakMap<Element, string | undefined>();

/** Styles change between snapshots. */
export function forgetBackgrounds(): void {
  backgrounds = new WeakMap();
}

/** Undefined where an image or a shadow root's own styling makes it unknown. */
function backgroundOf(element: Element): string | undefined {
  if (backgrounds.has(element)) {
    return backgrounds.get(element);
  }
  const { backgroundColor, backgroundImage, colorScheme } = getComputedStyle(element);
  let colour: string | undefined;
  if (backgroundImage !== 'none' || element.localName.includes('-')) {
    colour = undefined;
  } else if (!CLEAR.test(backgroundColor)) {
    colour = backgroundColor;
  } else if (element.parentElement) {
    colour = backgroundOf(element.parentElement);
  } else if (element === document.documentElement && window === top) {
    colour = colorScheme.includes('dark') ? undefined : WHITE;
  }
  backgrounds.set(element, colour);
  return colour;
}

/** White text on a white page is still readable when a sibling paints something behind it. */
function liesOverPicture(element: Element, box: DOMRect): boolean {
  const centre = pointIn(box);
  return [...lineage(element)].some(
    (ancestor) =>
      getComputedStyle(ancestor, '::before').position === 'absolute' ||
      [...(ancestor.parentElement?.children ?? [])].some(
        (sibling) => sibling !== ancestor && encloses(sibling.getBoundingClientRect(), centre),
      ),
  );
}
