import { type Colour, colourDistance, paintOver, parseColour } from '../dom/colour';
import { encloses, hasArea, overlaps, pointIn, type Rect } from '../dom/rect';
import { childrenOf, parentOf, selfAndAncestors } from '../dom/tree';
import type { Appearance } from './appearance';

const SMALLEST_FONT_PX = 4;
const FAINTEST_INK = 0.05;
/** Of 255, in the channel that differs most. */
const LEAST_CONTRAST = 10;
const WHITE: Colour = [255, 255, 255, 1];

/** Whether a person can read the text that stands directly in this element. */
export function isLegible(text: Text, parent: Element, appearance: Appearance): boolean {
  const { traits, inner, visible } = appearance;
  const { style } = traits;
  if (traits.hidden || !hasArea(inner.flow)) {
    return false;
  }
  const isTiny = Number.parseFloat(style.fontSize) * inner.scale < SMALLEST_FONT_PX;
  if (isTiny || (!inner.standsIn && blendsIn(parent, appearance))) {
    return false;
  }
  if (visible && style.textIndent === '0px') {
    return true;
  }
  // Text can overflow a box with no size, and an indent can push it out of one that shows.
  const range = new Range();
  range.selectNode(text);
  return overlaps(range.getBoundingClientRect(), inner.flow);
}

function blendsIn(element: Element, { traits: { style }, box }: Appearance): boolean {
  if (element instanceof SVGElement) {
    return false;
  }
  const ink = parseColour(style.webkitTextFillColor);
  if (ink[3] < FAINTEST_INK) {
    return !isOutlined(style) && !isCutFromBackground(element);
  }
  const ground = backgroundOf(element, style);
  const matchesGround = ground && colourDistance(paintOver(ink, ground), ground) < LEAST_CONTRAST;
  return Boolean(matchesGround) && !isOutlined(style) && !liesOverPicture(element, box);
}

function isOutlined(style: CSSStyleDeclaration): boolean {
  return style.textShadow !== 'none' || style.webkitTextStrokeWidth !== '0px';
}

/** Gradient text is clear, and takes its colour from a background. */
function isCutFromBackground(element: Element): boolean {
  return [...selfAndAncestors(element)].some(
    (each) => getComputedStyle(each).backgroundClip === 'text',
  );
}

const backgrounds = new Map<Element, Colour | undefined>();

/** Styles change between snapshots. */
export function forgetBackgrounds(): void {
  backgrounds.clear();
}

/** Undefined where a picture, or the page around a frame, makes it unknown. */
function backgroundOf(element: Element, style?: CSSStyleDeclaration): Colour | undefined {
  if (!backgrounds.has(element)) {
    backgrounds.set(element, findBackground(element, style ?? getComputedStyle(element)));
  }
  return backgrounds.get(element);
}

function findBackground(element: Element, style: CSSStyleDeclaration): Colour | undefined {
  if (style.backgroundImage !== 'none') {
    return undefined;
  }
  const own = parseColour(style.backgroundColor);
  if (own[3] === 1) {
    return own;
  }
  const parent = parentOf(element);
  if (!parent) {
    return window === top && !mayBeDark(style) ? paintOver(own, WHITE) : undefined;
  }
  const behind = backgroundOf(parent);
  return behind && paintOver(own, behind);
}

/** A page that allows a dark scheme gets light default text, on a canvas that no style reports. */
function mayBeDark(root: CSSStyleDeclaration): boolean {
  const declared = document.querySelector('meta[name=color-scheme]')?.getAttribute('content');
  return `${root.colorScheme} ${declared}`.includes('dark');
}

/** White text on a white page is still readable when something else is painted behind it. */
function liesOverPicture(element: Element, box: Rect): boolean {
  const centre = pointIn(box);
  const hasLayer = (each: Element) =>
    ['::before', '::after'].some((part) => getComputedStyle(each, part).position === 'absolute');
  const hasSiblingThere = (each: Element) =>
    childrenOf(each.parentNode).some(
      (sibling) => sibling !== each && encloses(sibling.getBoundingClientRect(), centre),
    );
  return [...selfAndAncestors(element)].some((each) => hasLayer(each) || hasSiblingThere(each));
}
