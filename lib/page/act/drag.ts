import type { FrameResult, Point } from '../../protocol/frame';
import { encloses, pointIn, viewport } from '../dom/rect';
import { nextFrame } from '../dom/task';
import { closest, elementAt, holds } from '../dom/tree';
import type { Entry } from '../see/registry';
import type { Watcher } from '../watch/watcher';
import { type Spot, spotOf } from './aim';
import { dragPath } from './drag-path';
import { Delivery } from './guard';
import { fire, moveOnto, press, release } from './pointer';
import { refuse } from './refuse';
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
    return refuse('act.stale/drop-place-removed');
  }
  // A press on selected text would drag that text.
  getSelection()?.removeAllRanges();
  const to = dropPoint(source, onto);
  // Real input does not tell whether a drop was taken, and cannot follow a page that scrolls.
  return { to, syntheticOnly: nativeSource(source) !== undefined || !encloses(viewport(), to) };
}

type Step = (input: () => void) => Promise<void>;

/** Rung 2: the events of a drag, the browser's own kind or one that the page makes from pointer moves. */
export async function drag(
  source: Entry,
  onto: Entry,
  watcher: Watcher,
): Promise<FrameResult<'drag'>> {
  const start = spotOf(source);
  const step: Step = async (input) => {
    await watcher.cause(input);
    await nextFrame();
  };
  await step(() => moveOnto(start));
  if (!new Delivery(source).allowsPointer(start.point)) {
    return 'stopped';
  }
  await step(() => press(start));
  // Some lists make an item draggable only once it is pressed.
  const dragged = nativeSource(source);
  if (dragged) {
    return (await dragNatively(dragged, source, onto, step)) ? 'taken' : 'refused';
  }
  const end = revealDropPoint(source, onto);
  const at = (point: Point) => ({ point, hit: elementAt(point) ?? onto.face });
  // Pointer capture does not work for synthetic events, so the source is told of those that miss it.
  const asCaptured = (type: string, { hit, point }: Spot, buttons: number) =>
    holds(source.face, hit) || fire(source.face, type, point, { buttons, bubbles: false });
  for (const point of dragPath(start.point, end)) {
    await step(() => {
      moveOnto(at(point), { buttons: 1 });
      asCaptured('pointermove', at(point), 1);
    });
  }
  await step(() => {
    const spot = at(end);
    asCaptured('pointerup', spot, 0);
    release(spot);
  });
  return 'released';
}

function revealDropPoint(source: Entry, onto: Entry): Point {
  if (!encloses(viewport(), dropPoint(source, onto))) {
    reveal(onto.face, () => dropPoint(source, onto), 0.5);
  }
  return dropPoint(source, onto);
}

async function dragNatively(dragged: Element, source: Entry, onto: Entry, step: Step) {
  const dataTransfer = new DataTransfer();
  const isCancelled = (target: Element, type: string, { x, y }: Point) => {
    const init = { bubbles: true, cancelable: true, composed: true, clientX: x, clientY: y };
    return !target.dispatchEvent(new DragEvent(type, { ...init, dataTransfer }));
  };
  let isForbidden = false;
  await step(() => {
    isForbidden = isCancelled(dragged, 'dragstart', spotOf(source).point);
  });
  if (isForbidden) {
    await step(() => release(spotOf(source)));
    return false;
  }
  const end = revealDropPoint(source, onto);
  const under = () => elementAt(end) ?? onto.face;
  await step(() => {
    isCancelled(dragged, 'drag', end);
    isCancelled(under(), 'dragenter', end);
    isCancelled(under(), 'dragover', end);
  });
  let isTaken = false;
  await step(() => {
    // A target accepts a drop by cancelling `dragover`.
    const target = under();
    isTaken = isCancelled(target, 'dragover', end);
    isCancelled(target, isTaken ? 'drop' : 'dragleave', end);
    isCancelled(dragged, 'dragend', end);
  });
  return isTaken;
}
