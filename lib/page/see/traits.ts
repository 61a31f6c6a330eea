/** What an element's style says of how it shows. Each read of a style is a call into the browser. */
export interface Traits {
  style: CSSStyleDeclaration;
  display: string;
  position: string;
  cursor: string;
  overflowY: string;
  /** Its overflow or its containment may cut its content off. */
  confines: boolean;
  /** By `clip` or `clip-path`. */
  clippedAway: boolean;
  hidden: boolean;
  hidesContent: boolean;
  holdsFixed: boolean;
  opacity: number;
  scale: number;
}

export const FAINTEST_OPACITY = 0.05;
const UNRENDERED = new Set(['script', 'style', 'template', 'noscript', 'head', 'defs', 'title']);
/** What they would do to their content is not read. */
const EMPTY = new Set(['input', 'img', 'br', 'hr', 'path', 'use']);
const LONGEST_FADE_MS = 2000;
const CLIPPED_AWAY =
  /^rect\(([01]px,? ?){4}\)|^inset\(([5-9]\d|100)%|^(circle|ellipse)\(0(px|%)|^polygon\((0(px|%),? ?)+\)/;

/** Undefined when neither the element nor anything in it is rendered. */
export function readTraits(element: Element, known?: CSSStyleDeclaration): Traits | undefined {
  const tag = element.localName;
  if (UNRENDERED.has(tag)) {
    return undefined;
  }
  // A computed style is live, so an earlier survey's serves again.
  const style = known ?? getComputedStyle(element);
  // An image map's area is drawn by its picture.
  const display = tag === 'area' ? 'inline' : style.display;
  if (display === 'none') {
    return undefined;
  }
  const { position, filter, cursor, clipPath } = style;
  const isEmpty = EMPTY.has(tag);
  const isInline = runsInline(display);
  // Neither an inline box nor a table's row has an overflow, and neither clips nor contains.
  const isOpen = isEmpty || isInline || display === 'table-row';
  const overflowY = isOpen ? 'visible' : style.overflowY;
  const transforms = !isEmpty && (!isInline || element instanceof SVGElement);
  const transform = transforms ? style.transform : 'none';
  return {
    style,
    display,
    position,
    cursor,
    overflowY,
    confines:
      !isOpen &&
      (overflowY !== 'visible' || style.overflowX !== 'visible' || style.contain !== 'none'),
    clippedAway:
      (clipPath !== 'none' && CLIPPED_AWAY.test(clipPath)) ||
      (position !== 'static' && CLIPPED_AWAY.test(style.clip)),
    hidden: style.visibility !== 'visible',
    hidesContent: !isOpen && style.contentVisibility === 'hidden',
    holdsFixed: transform !== 'none' || (filter !== 'none' && !isPageRoot(element)),
    opacity: opacityOf(element, style, filter),
    scale: scaleOf(transform),
  };
}

/** It makes no box that would set it apart from the text around it. */
export function runsInline(display: string): boolean {
  return display === 'inline' || display === 'contents';
}

export function isPageRoot(element: Element): boolean {
  return element === document.body || element === document.documentElement;
}

function opacityOf(element: Element, style: CSSStyleDeclaration, filter: string): number {
  const filtered = filter === 'none' ? undefined : /opacity\(([\d.]+)\)/.exec(filter)?.[1];
  const opacity = Number(style.opacity) * Number(filtered ?? 1);
  return opacity < FAINTEST_OPACITY && element.getAnimations().some(fadesIn) ? 1 : opacity;
}

/** A menu or dialog that is fading in starts out transparent. */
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
