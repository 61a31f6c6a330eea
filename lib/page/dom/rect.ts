import type { Point } from '../../protocol/frame';

export interface Rect {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Box extends Rect {
  width: number;
  height: number;
}

/** A plain copy: each read of a `DOMRect` is a call into the browser. */
export function boxOf(element: Element): Box {
  const { left, top, width, height } =
    element instanceof HTMLAreaElement ? areaBox(element) : element.getBoundingClientRect();
  return { left, top, width, height, right: left + width, bottom: top + height };
}

/** An image map's area has no box of its own, only coordinates on its picture. */
function areaBox(area: HTMLAreaElement): DOMRect {
  const map = area.closest('map');
  const image = [...document.images].find(({ useMap }) => useMap === `#${map?.name || map?.id}`);
  const picture = image?.getBoundingClientRect() ?? new DOMRect();
  const numbers = area.coords.match(/-?[\d.]+/g)?.map(Number) ?? [];
  if (!image || numbers.length < 3) {
    return picture;
  }
  const [x = 0, y = 0, radius = 0] = numbers;
  const corners = numbers.length === 3 ? [x - radius, y - radius, x + radius, y + radius] : numbers;
  const along = (axis: number) => corners.filter((_, index) => index % 2 === axis);
  const [left, top] = [Math.min(...along(0)), Math.min(...along(1))];
  const [width, height] = [Math.max(...along(0)) - left, Math.max(...along(1)) - top];
  return new DOMRect(picture.left + left, picture.top + top, width, height);
}

export const NOWHERE: Rect = { left: 0, top: 0, right: 0, bottom: 0 };

/** Anything thinner is the one-pixel box in which pages keep text for screen readers. */
const SMALLEST_VISIBLE = 1.5;

export function viewport(): Rect {
  return { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
}

export function intersect(a: Rect, b: Rect): Rect {
  return {
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  };
}

export function hasArea(rect: Rect): boolean {
  return rect.right - rect.left > SMALLEST_VISIBLE && rect.bottom - rect.top > SMALLEST_VISIBLE;
}

export function overlaps(a: Rect, b: Rect): boolean {
  return (
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SMALLEST_VISIBLE &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SMALLEST_VISIBLE
  );
}

export function areaOf(rect: Rect): number {
  return Math.max(0, rect.right - rect.left) * Math.max(0, rect.bottom - rect.top);
}

export function pointIn(rect: Rect, across = 0.5, down = 0.5): Point {
  return {
    x: rect.left + (rect.right - rect.left) * across,
    y: rect.top + (rect.bottom - rect.top) * down,
  };
}

export function encloses(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.left && x < rect.right && y >= rect.top && y < rect.bottom;
}
