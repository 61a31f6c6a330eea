import type { Aim, Point, Refusal } from '../../protocol/frame';
import { encloses, pointIn, viewport } from '../dom/rect';
import { elementAt, selfAndAncestors } from '../dom/tree';
import { SCROLL_STOPS, whyUnreachable } from './aim';
import { reveal } from './scroll';

/** Carries a point inside a frame into this document, and makes sure that it can be reached here. */
export function liftPoint(frame: Element, inner: Point): Aim | Refusal {
  const locate = () => toOuter(frame, inner);
  const isClear = () => encloses(viewport(), locate()) && elementAt(locate()) === frame;
  let scrolled = false;
  for (const down of SCROLL_STOPS) {
    if (isClear()) {
      break;
    }
    scrolled = reveal(frame, locate, down) || scrolled;
  }
  return isClear() ? { point: locate(), scrolled } : whyUnreachable(frame, locate());
}

/** Any flat transform keeps a box's centre at the centre of its bounds, so offsets start there. */
function toOuter(frame: Element, inner: Point): Point {
  const style = getComputedStyle(frame);
  const box = frame as HTMLElement;
  const offset = linearTransform(frame).transformPoint({
    x: inner.x + box.clientLeft + Number.parseFloat(style.paddingLeft) - box.offsetWidth / 2,
    y: inner.y + box.clientTop + Number.parseFloat(style.paddingTop) - box.offsetHeight / 2,
  });
  const centre = pointIn(frame.getBoundingClientRect());
  return { x: centre.x + offset.x, y: centre.y + offset.y };
}

function linearTransform(frame: Element): DOMMatrix {
  const total = new DOMMatrix();
  for (const each of selfAndAncestors(frame)) {
    const { transform, rotate, scale, zoom } = getComputedStyle(each);
    const parts = [
      /^\S+$/.test(rotate) && rotate !== 'none' && `rotate(${rotate})`,
      scale !== 'none' && `scale(${scale.split(' ').slice(0, 2)})`,
      transform !== 'none' && transform,
      `scale(${zoom})`,
    ];
    const { a, b, c, d } = new DOMMatrix(parts.filter(Boolean).join(' '));
    total.preMultiplySelf({ a, b, c, d });
  }
  return total;
}
