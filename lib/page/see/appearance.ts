import { type Box, boxOf, intersect, NOWHERE, overlaps, type Rect, viewport } from '../dom/rect';
import { FAINTEST_OPACITY, isPageRoot, readTraits, type Traits } from './traits';
import { isAccessibilityLayer } from './transparent-layers';

/** The clipping, opacity and scale that an element's children inherit. */
export interface Inherited {
  /** Where content can be seen, if need be after scrolling. Positioned boxes escape some clips. */
  flow: Rect;
  absolute: Rect;
  fixed: Rect;
  /** The product of the opacities so far, and of the transforms' scales. */
  opacity: number;
  scale: number;
  depth: number;
  /**
   * Inside a transparent layer that represents visible content, such as the accessibility layer
   * over a canvas.
   */
  standsIn: boolean;
}

/** Whether and where an element is visible, and what its children inherit. */
export interface Appearance {
  traits: Traits;
  box: Box;
  visible: boolean;
  /** Where it would be visible but for its own opacity: pages lay such inputs over a drawn one. */
  transparent: boolean;
  /** Nothing inside can show, not even a fixed box. */
  concealed: boolean;
  inner: Inherited;
}

/** The HTML parser's nesting limit. A script can nest deeper, which would overflow our stack. */
export const MAX_DEPTH = 512;
export const TOO_DEEP = `[Not read: what is nested over ${MAX_DEPTH} levels deep.]`;

/** A box this tall that hides its overflow is taken for a pane with a home-made scrollbar. */
const SCROLLING_PANE_PX = 100;

export function inheritedFromPage(): Inherited {
  const root = document.scrollingElement ?? document.documentElement;
  const styles = [document.documentElement, document.body ?? root].map((top) =>
    getComputedStyle(top),
  );
  const area = scrollArea(root, viewport(), styles[1]?.direction === 'rtl');
  const fixedWidth = styles.some((style) => /hidden|clip/.test(style.overflowX));
  const flow = fixedWidth ? { ...area, left: 0, right: innerWidth } : area;
  return {
    flow,
    absolute: flow,
    fixed: viewport(),
    opacity: 1,
    scale: 1,
    depth: 0,
    standsIn: false,
  };
}

/** Undefined when neither the element nor anything in it is rendered. */
export function appearanceOf(
  element: Element,
  around: Inherited,
  style?: CSSStyleDeclaration,
): Appearance | undefined {
  const traits = readTraits(element, style);
  if (!traits) {
    return undefined;
  }
  const box = boxOf(element);
  const { position, clippedAway, holdsFixed } = traits;
  const positioned = position !== 'static';
  // The top layer is free of every clip and transform around it.
  const inherited =
    positioned && element.matches(':modal, :popover-open') ? inheritedFromPage() : around;
  const area =
    position === 'absolute' || position === 'fixed' ? inherited[position] : inherited.flow;
  const standsIn = traits.opacity < FAINTEST_OPACITY && isAccessibilityLayer(element, traits, box);
  const opacity = inherited.opacity * (standsIn ? 1 : traits.opacity);
  const faded = opacity < FAINTEST_OPACITY;
  const shown = !clippedAway && !traits.hidden && overlaps(box, area);
  const concealed = clippedAway || faded || traits.hidesContent;
  const within = traits.confines && !concealed ? clipByOverflow(element, traits, box, area) : area;
  const flow = concealed ? NOWHERE : within;
  const inner = {
    flow,
    absolute: positioned || holdsFixed ? flow : inherited.absolute,
    fixed: holdsFixed ? flow : inherited.fixed,
    opacity,
    scale: inherited.scale * traits.scale,
    depth: around.depth + 1,
    standsIn: standsIn || around.standsIn,
  };
  return { traits, box, visible: shown && !faded, transparent: shown && faded, concealed, inner };
}

function clipByOverflow(element: Element, { style, overflowY }: Traits, box: Box, area: Rect) {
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
