import type { FrameResult, Point } from '../../protocol/frame';
import { encloses, pointIn, viewport } from '../dom/rect';
import { nextFrame } from '../dom/task';
import { closest, elementAt } from '../dom/tree';
import type { Entry } from '../see/registry';
import type { Watcher } from '../watch/watcher';
import { spotOf } from './aim';
import { dragPath } from './drag-path';
import { moveOnto, press, release } from './pointer';
import { reveal } from './scroll';

/** Sortable lists swap two items once the pointer is past the middle of the second. */
const PAST_MIDDLE = 0.2;

function nativeSource({ element }: Entry): Element | undefined {
  return closest(element, '[draggable=true]');
}

function dropPoint(source: Entry, onto: Entry): Point {
  const from = source.face.getBoundingClientRect();
  const to = onto.face.getBoundingClientRect();
  const isSibling =
    source.face.parentElement === onto.face.parentElement && Math.abs(from.height - to.height) < 8;
  const lean = (distance: number) =>
    0.5 + (isSibling && Math.abs(distance) > 1 ? Math.sign(distance) * PAST_MIDDLE : 0);
  return pointIn(to, lean(to.left - from.left), lean(to.top - from.top));
}

export function dragRoute(source: Entry, onto: Entry): FrameResult<'dragRoute'> {
  if (!onto.element.isConnected) {
    return { refused: 'act.stale', detail: 'The place to drop on is no longer on the page.' };
  }
  const to = dropPoint(source, onto);
  // Real input would start a drag on the user's desktop, and cannot follow a page that scrolls.
  return { to, syntheticOnly: nativeSource(source) !== undefined || !encloses(viewport(), to) };
}

/** Rung 2: the events of a drag, the browser's own kind or one that the page makes from pointer moves. */
export async function drag(source: Entry, onto: Entry, watcher: Watcher): Promise<void> {
  const start = spotOf(source);
  const dragged = nativeSource(source);
  const dataTransfer = new DataTransfer();
  const fireDrag = (target: Element, type: string, { x, y }: Point) => {
    const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y };
    return target.dispatchEvent(new DragEvent(type, { ...init, dataTransfer }));
  };
  const step = async (input: () => void) => {
    await watcher.cause(input);
    await nextFrame();
  };

  await step(() => {
    moveOnto(start);
    press(start);
    if (dragged) {
      fireDrag(dragged, 'dragstart', start.point);
    }
  });
  if (!encloses(viewport(), dropPoint(source, onto))) {
    reveal(onto.face, () => dropPoint(source, onto), 0.5);
  }
  const end = dropPoint(source, onto);
  const at = (point: Point) => ({ point, hit: elementAt(point) ?? onto.face });
  if (!dragged) {
    for (const point of dragPath(start.point, end)) {
      await step(() => moveOnto(at(point), { buttons: 1 }));
    }
    await step(() => release(at(end)));
    return;
  }
  const { hit } = at(end);
  await step(() => fireDrag(hit, 'dragenter', end));
  await step(() => {
    // A target accepts a drop by cancelling `dragover`.
    fireDrag(hit, fireDrag(hit, 'dragover', end) ? 'dragleave' : 'drop', end);
    fireDrag(dragged, 'dragend', end);
  });
}
