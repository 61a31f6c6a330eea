import type { Aim, Point, Refusal } from '../../protocol/frame';
import type { Rung } from '../../protocol/row';
import { type Box, boxOf, hasArea, intersect, pointIn, viewport } from '../dom/rect';
import { collapse, shorten } from '../dom/strings';
import { closest, elementAt, holds, labelsOf, selfAndAncestors } from '../dom/tree';
import { formOf } from '../see/forms';
import { listensTo, PRESSES } from '../see/listeners';
import type { Entry, Registry } from '../see/registry';
import { CONTROL_SELECTOR, opensPopup } from '../see/roles';
import { secretScrubber } from '../see/secrets';
import { isDisabled } from '../see/states';
import { refuse } from './refuse';
import { reveal } from './scroll';

export interface Spot {
  point: Point;
  /** The innermost element there, which real input would reach first. */
  hit: Element;
}

/** A point to press. It may fall on another control inside the intended one. */
type Found = Spot & { isOnItem?: boolean };

/** The middle first; then low and high, for a sticky header or footer that reaches the middle. */
export const SCROLL_STOPS = [0.5, 0.85, 0.15];
const SAMPLE_POINTS = [0.5, 0.15, 0.85].flatMap((down) =>
  [0.5, 0.15, 0.85, 0.03].map((across) => [across, down] as const),
);
const PARTS_TRIED = 12;
const TALLEST_FIELD_WRAPPER_PX = 90;

const spots = new WeakMap<Element, Spot>();

/** Where the last aim at this element landed. */
export function spotOf({ element, face }: Entry): Spot {
  return spots.get(element) ?? { point: centreOf(face), hit: face };
}

/** Finds a point at which a person could press the control, scrolling if need be. */
export function aim(entry: Entry, registry: Registry, { hover = false } = {}): Aim | Refusal {
  const { element, face } = entry;
  if (!element.isConnected) {
    return refuse('act.stale/removed');
  }
  if (!hover && isDisabled(element)) {
    return refuse('act.disabled/control');
  }
  // While one view fades into the next, every point of the page hits the root.
  (document as { activeViewTransition?: ViewTransition }).activeViewTransition?.skipTransition();
  let scrolled = false;
  let spot = clearSpot(entry, registry);
  for (const down of SCROLL_STOPS) {
    if (spot) {
      break;
    }
    scrolled = reveal(face, () => centreOf(face), down) || scrolled;
    spot = clearSpot(entry, registry);
  }
  if (!spot) {
    return whyUnreachable(face, centreOf(face));
  }
  if (spot.isOnItem && !hover) {
    return refuse('act.invalid-target/container');
  }
  spots.set(element, spot);
  return { point: spot.point, scrolled };
}

/** Where the control can be pressed as the page stands, with no scrolling and no waiting. */
export function aimInSight(entry: Entry, registry: Registry): Aim | undefined {
  const spot = isDisabled(entry.element) ? undefined : clearSpot(entry, registry);
  return spot && !spot.isOnItem ? { point: spot.point, scrolled: false } : undefined;
}

/**
 * The first rung for a control. Only one that is known just to show something may be clicked more
 * than once, so any other gets the strongest rung at once.
 */
export function firstRung({ element, row }: Entry): Rung {
  const onlyShows =
    row?.role === 'tab' ||
    row?.facts.harmless ||
    element.matches('summary, [aria-expanded]') ||
    opensPopup(element);
  if (!onlyShows) {
    return 3;
  }
  const isPressHeard = (each: Element) => listensTo(each, 'mousedown', 'pointerdown');
  const needsPress =
    row?.role === 'tab' || opensPopup(element) || [...selfAndAncestors(element)].some(isPressHeard);
  return needsPress ? 2 : 1;
}

/** A button with no action of its own, and no listener on it or around it: its script may be yet to run. */
export function lacksListener({ element }: Entry): boolean {
  const isBare = element.matches(
    'button:not([popovertarget], [commandfor]), [role=button]:not(a, input, summary)',
  );
  const isHeard = (each: Element) => listensTo(each, ...PRESSES);
  return isBare && !formOf(element) && ![...selfAndAncestors(element)].some(isHeard);
}

/** Its own boxes, then its parts': a group of shapes is mostly gaps, and a link may wrap a float. */
function* boxesOf(face: Element): Generator<Box> {
  const own = face.localName === 'area' ? [boxOf(face)] : [...face.getClientRects()];
  yield* own.filter((box) => box.width > 0 && box.height > 0);
  yield* [...face.querySelectorAll('*')].slice(0, PARTS_TRIED).map(boxOf);
  // A styled file chooser is often a huge clear input, which its button cuts to size.
  if (face.matches('input[type=file]') && face.parentElement) {
    yield boxOf(face.parentElement);
  }
}

/** An item may contain other items that we cannot detect, so it is pressed on its own label. */
function headingBox({ face, row }: Entry): Box[] {
  const isNamedByPart = row?.role === 'generic' && row.name !== collapse(face.textContent);
  const texts = document.createTreeWalker(face, NodeFilter.SHOW_TEXT);
  for (let text = isNamedByPart ? texts.nextNode() : null; text; text = texts.nextNode()) {
    if (collapse(text.nodeValue ?? '') === row?.name) {
      const range = new Range();
      range.selectNode(text);
      return [...range.getClientRects()];
    }
  }
  return [];
}

function centreOf(face: Element): Point {
  return pointIn(boxesOf(face).next().value ?? boxOf(face));
}

const SLIVER_PX = 2;

/** Nobody presses a box that is a sliver wide. The switch that is drawn for it follows it in its label. */
function drawnBox({ element, face }: Entry) {
  const isSliver =
    face.matches('label [type=checkbox]') && face.getBoundingClientRect().width <= SLIVER_PX;
  return isSliver && element.nextElementSibling ? boxesOf(element.nextElementSibling) : [];
}

function clearSpot(entry: Entry, registry: Registry): Found | undefined {
  let onInnerControl: Found | undefined;
  for (const box of [...headingBox(entry), ...drawnBox(entry), ...boxesOf(entry.face)]) {
    const shown = intersect(box, viewport());
    const isCaret = !hasArea(box) && shown.right > shown.left && shown.bottom > shown.top;
    for (const [across, down] of hasArea(shown) || isCaret ? SAMPLE_POINTS : []) {
      const point = pointIn(shown, across, down);
      const hit = elementAt(point);
      if (!hit || !standsFor(hit, entry)) {
        continue;
      }
      const inner = innerControlAt(hit, entry, registry);
      if (!inner) {
        return { point, hit };
      }
      onInnerControl ??= { point, hit, isOnItem: wordsOf(inner) !== wordsOf(entry.face) };
    }
  }
  return onInnerControl;
}

/** The control itself, its label, or the decoration that a field's own wrapper lays over it. */
export function standsFor(hit: Element, { element, face }: Entry): boolean {
  if (holds(face, hit) || hit === element || labelsOf(element).some((label) => holds(label, hit))) {
    return true;
  }
  if (
    !element.matches('input, textarea, select') ||
    element.matches('[type=submit], [type=button]')
  ) {
    return false;
  }
  const wrapper = [...selfAndAncestors(element)].slice(1, 4).find((each) => holds(each, hit));
  return (
    wrapper !== undefined &&
    !wrapper.matches('body, html, form, main') &&
    !closest(hit, CONTROL_SELECTOR) &&
    [wrapper, hit].every((each) => each.getBoundingClientRect().height < TALLEST_FIELD_WRAPPER_PX)
  );
}

/** The middle of a clickable card may be its Delete button. */
function innerControlAt(hit: Element, { element, face }: Entry, registry: Registry) {
  const path = [...selfAndAncestors(hit)];
  return path
    .slice(0, Math.max(0, path.indexOf(face)))
    .findLast(
      (each) => each !== element && (each.matches(CONTROL_SELECTOR) || registry.idOf(each)),
    );
}

function wordsOf(element: Element): string {
  return collapse(element instanceof HTMLElement ? element.innerText : element.textContent);
}

export function whyUnreachable(face: Element, point: Point): Refusal {
  if (!face.checkVisibility({ visibilityProperty: true })) {
    return refuse('act.stale/hidden');
  }
  const hit = elementAt(point);
  if (hit && !holds(hit, face)) {
    return refuse('act.covered/by', { cover: describeCover(hit) });
  }
  return getComputedStyle(face).pointerEvents === 'none'
    ? refuse('act.disabled/no-pointer')
    : refuse('act.covered/out-of-view');
}

function describeCover(hit: Element): string {
  const floats = (each: Element) => /fixed|sticky|absolute/.test(getComputedStyle(each).position);
  const layer = [...selfAndAncestors(hit)].find(floats) ?? hit;
  const shown = layer instanceof HTMLElement ? layer.innerText : '';
  const text = shorten(secretScrubber()(collapse(layer.ariaLabel ?? shown)), 100);
  const mark = layer.id
    ? `#${layer.id}`
    : [...layer.classList].slice(0, 1).map((name) => `.${name}`);
  return `${layer.localName}${mark}${text ? ` "${text}"` : ''}`;
}
