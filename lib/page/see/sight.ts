import { type Box, boxOf, intersect, NOWHERE, overlaps, type Rect, viewport } from '../dom/rect';

/** What an element leaves to its children. */
export interface Reach {
  /** Where content can be seen, if need be after scrolling. Positioned boxes escape some clips. */
  flow: Rect;
  absolute: Rect;
  fixed: Rect;
  /** The product of the opacities so far, and of the transforms' scales. */
  opacity: number;
  scale: number;
}

/** How an element shows, and what it leaves to its children. */
export interface Sight {
  style: CSSStyleDeclaration;
  /** Each read of a style is a call into the browser, so these much used ones are kept. */
  display: string;
  position: string;
  cursor: string;
  overflowY: string;
  box: Box;
  visible: boolean;
  /** Where it would be visible but for its own opacity: pages lay such inputs over a drawn one. */
  transparent: boolean;
  /** Nothing inside can show, not even a fixed box. */
  concealed: boolean;
  inner: Reach;
}

const UNRENDERED = new Set(['script', 'style', 'template', 'noscript', 'head', 'defs', 'title']);
const FAINTEST_OPACITY = 0.05;
const LONGEST_FADE_MS = 2000;
/** A box this tall that hides its overflow is taken for a pane with a home-made scrollbar. */
const SCROLLING_PANE_PX = 100;
const CLIPPED_AWAY =
  /^rect\(([01]px,? ?){4}\)|^inset\(([5-9]\d|100)%|^(circle|ellipse)\(0(px|%)|^polygon\((0(px|%),? ?)+\)/;

export function pageReach(): Reach {
  const root = document.scrollingElement ?? document.documentElement;
  const styles = [document.documentElement, document.body ?? root].map((top) =>
    getComputedStyle(top),
  );
  const area = scrollArea(root, viewport(), styles[1]?.direction === 'rtl');
  const fixedWidth = styles.some((style) => /hidden|clip/.test(style.overflowX));
  const flow = fixedWidth ? { ...area, left: 0, right: innerWidth } : area;
  return { flow, absolute: flow, fixed: viewport(), opacity: 1, scale: 1 };
}

/** Undefined when neither the element nor anything in it is rendered. */
export function look(element: Element, around: Reach): Sight | undefined {
  if (UNRENDERED.has(element.localName)) {
    return undefined;
  }
  const style = getComputedStyle(element);
  const { display } = style;
  if (display === 'none') {
    return undefined;
  }
  const { position, transform, filter, cursor } = style;
  // An inline box has no overflow, and neither clips nor contains.
  const isInline = display === 'inline' || display === 'contents';
  const overflowY = isInline ? 'visible' : style.overflowY;
  const box = boxOf(element);
  const positioned = position !== 'static';
  // The top layer is free of every clip and transform around it.
  const reach = positioned && element.matches(':modal, :popover-open') ? pageReach() : around;
  const area = position === 'absolute' || position === 'fixed' ? reach[position] : reach.flow;
  const clipped =
    CLIPPED_AWAY.test(style.clipPath) || (positioned && CLIPPED_AWAY.test(style.clip));
  const opacity = reach.opacity * opacityOf(element, style, filter);
  const faded = opacity < FAINTEST_OPACITY;
  const shown = !clipped && style.visibility === 'visible' && overlaps(box, area);
  const concealed = clipped || faded || (!isInline && style.contentVisibility === 'hidden');
  const within =
    isInline || concealed ? area : clipByOverflow(element, { style, box, overflowY }, area);
  const flow = concealed ? NOWHERE : within;
  const holdsFixed = transform !== 'none' || (filter !== 'none' && !isPageRoot(element));
  const inner = {
    flow,
    absolute: positioned || holdsFixed ? flow : reach.absolute,
    fixed: holdsFixed ? flow : reach.fixed,
    opacity,
    scale: reach.scale * scaleOf(transform),
  };
  const [visible, transparent] = [shown && !faded, shown && faded];
  return {
    style,
    display,
    position,
    cursor,
    overflowY,
    box,
    visible,
    transparent,
    concealed,
    inner,
  };
}

export function isPageRoot(element: Element): boolean {
  return element === document.body || element === document.documentElement;
}

function opacityOf(element: Element, style: CSSStyleDeclaration, filter: string): number {
  const opacity = Number(style.opacity) * Number(/opacity\(([\d.]+)\)/.exec(filter)?.[1] ?? 1);
  return opacity < FAINTEST_OPACITY && element.getAnimations().some(fadesIn) ? 1 : opacity;
}

/** A menu or dialog that has just opened starts out clear. */
function fadesIn({ effect, playState }: Animation): boolean {
  if (playState !== 'running' || !(effect instanceof KeyframeEffect)) {
    return false;
  }
  const last = effect.getKeyframes().findLast((frame) => 'opacity' in frame);
  // An animation that names no end returns to the element's own opacity.
  const endsVisible = last && (last.computedOffset < 1 || Number(last.opacity) >= FAINTEST_OPACITY);
  return Boolean(endsVisible) && Number(effect.getComputedTiming().endTime) <= LONGEST_FADE_MS;
}

function scaleOf(transform: string): number {
  if (!transform.startsWith('matrix')) {
    return 1;
  }
  const { a, b, c, d } = new DOMMatrix(transform);
  return Math.sqrt(Math.abs(a * d - b * c));
}

function clipByOverflow(
  element: Element,
  { style, box, overflowY }: Pick<Sight, 'style' | 'box' | 'overflowY'>,
  area: Rect,
) {
  if (overflowY === 'visible' && style.overflowX === 'visible') {
    const isContained = /paint|strict|content/.test(style.contain) && !isPageRoot(element);
    return isContained ? intersect(box, area) : area;
  }
  if (scrollsAsViewport(element)) {
    return area;
  }
  if (!overlaps(box, area)) {
    return NOWHERE;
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
  const down = pick(overflowY, box.height >= SCROLLING_PANE_PX);
  // A reversed column, as in a chat, scrolls upwards from zero.
  const top =
    style.flexDirection === 'column-reverse' ? box.bottom - element.scrollHeight : down.top;
  return { left: across.left, right: across.right, top, bottom: down.bottom };
}

/** The root's overflow is the viewport's, and so is the body's unless the root has its own. */
function scrollsAsViewport(element: Element): boolean {
  const root = document.documentElement;
  if (element !== document.body) {
    return element === root;
  }
  return (
    getComputedStyle(root).overflow === 'visible' ||
    element.scrollHeight <= element.clientHeight ||
    element.clientHeight === 0
  );
}

function scrollArea(scroller: Element, box: Rect, rightToLeft: boolean): Rect {
  const width = Math.max(scroller.scrollWidth, box.right - box.left);
  const left = (rightToLeft ? box.right - width : box.left) - scroller.scrollLeft;
  const top = box.top - scroller.scrollTop;
  const height = Math.max(scroller.scrollHeight, box.bottom - box.top);
  return { left, top, right: left + width, bottom: top + height };
}
