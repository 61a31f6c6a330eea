import { areaOf, type Box, intersect } from '../dom/rect';
import { childrenOf, selfAndAncestors, shadowOf } from '../dom/tree';
import type { Traits } from './traits';

const MAX_CLIMB = 3;
const LEAST_SHARED_AREA = 0.8;
const LONGEST_EMPTY_FIELD = 40;

/**
 * Whether a transparent element represents visible content: the accessibility layer over an
 * application drawn on a canvas, or an empty field that shows its parts on focus.
 */
export function isAccessibilityLayer(element: Element, { cursor }: Traits, box: Box): boolean {
  if (cursor === 'text' && element.querySelector('[contenteditable]')) {
    return element.textContent.length <= LONGEST_EMPTY_FIELD;
  }
  return element.querySelector('[role]') !== null && canvasesBeside(element).some(liesUnder(box));
}

function canvasesBeside(element: Element): Element[] {
  return [...selfAndAncestors(element)]
    .slice(0, MAX_CLIMB)
    .flatMap((each) => childrenOf(each.parentNode).filter((sibling) => sibling !== each))
    .flatMap((sibling) => [sibling, (shadowOf(sibling) ?? sibling).querySelector('canvas')])
    .filter((each) => each instanceof HTMLCanvasElement);
}

function liesUnder(box: Box) {
  return (canvas: Element) => {
    const drawn = canvas.getBoundingClientRect();
    // The layer's root may be a point, from which its children are laid out.
    const isRoot = areaOf(box) === 0 && box.left === drawn.left && box.top === drawn.top;
    const whole = Math.max(areaOf(box), areaOf(drawn));
    return (
      areaOf(drawn) > 0 && (isRoot || areaOf(intersect(box, drawn)) >= whole * LEAST_SHARED_AREA)
    );
  };
}
