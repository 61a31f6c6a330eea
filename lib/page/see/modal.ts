import { overlaps, pointIn, viewport } from '../dom/rect';
import { shorten } from '../dom/strings';
import { elementAt, holds, lineage } from '../dom/tree';
import { DIALOGS, titleOf } from './surroundings';
import { enclosing, isWithin, type Place, type Survey } from './survey';

const MODAL_CLASS = /(^|[\s_-])(modal|dialog|lightbox)($|[\s_-])/i;
const POPUPS = '[role=listbox], [role=menu], [role=tooltip], [popover], [role=dialog]';
const CORNER = 0.02;

/** The topmost dialog that keeps a person from the rest of the page. */
export function findModal(survey: Survey): Place | undefined {
  const dialogs = [...survey.places.values()].filter(
    (place) =>
      place.sight.visible && looksLikeDialog(place) && overlaps(place.sight.box, viewport()),
  );
  const blocking = dialogs.filter(
    ({ element }) => element.matches(':modal, [aria-modal=true]') || hasBackdrop(element),
  );
  const onTop = blocking.filter(isOnTop);
  const declared = onTop.filter(({ element }) => element.matches(DIALOGS));
  const isWorthy = (place: Place) => survey.textOf(place) !== '';
  return (
    declared.at(-1) ??
    onTop.find(isWorthy) ??
    blocking.findLast(({ element }) => element.matches(':modal'))
  );
}

function looksLikeDialog({ element, sight }: Place): boolean {
  const floats = sight.style.position === 'fixed';
  return (
    (floats && MODAL_CLASS.test(`${element.id} ${element.getAttribute('class')}`)) ||
    ((element.localName === 'dialog' || element.hasAttribute('role')) && element.matches(DIALOGS))
  );
}

/** One fixed layer lies in every corner of the viewport, or the page takes no pointer at all. */
function hasBackdrop(dialog: Element): boolean {
  if (getComputedStyle(document.body ?? dialog).pointerEvents === 'none') {
    return true;
  }
  const corners = [CORNER, 1 - CORNER].flatMap((across) =>
    [CORNER, 1 - CORNER].map((down) => elementAt(pointIn(viewport(), across, down))),
  );
  const layers = corners.map((hit) =>
    [...lineage(hit)].find((each) => getComputedStyle(each).position === 'fixed'),
  );
  return layers[0] !== undefined && layers.every((layer) => layer === layers[0]);
}

function isOnTop({ element, sight }: Place): boolean {
  const { left, top, right, bottom } = sight.box;
  const shown = { left, right, top: Math.max(top, 0), bottom: Math.min(bottom, innerHeight) };
  return [0.5, 0.05, 0.95].some((down) => holds(element, elementAt(pointIn(shown, 0.5, down))));
}

/** A list or menu opened from a modal is often mounted outside it, but above it. */
export function isReachable(place: Place, modal: Place | undefined): boolean {
  if (!modal || isWithin(place, modal)) {
    return true;
  }
  const floats = (each: Place) =>
    each.element.matches(POPUPS) || /absolute|fixed/.test(each.sight.style.position);
  const popup = [...enclosing(place)].find(floats);
  return (
    popup !== undefined && popup.order > modal.order && !isWithin(modal, popup) && isOnTop(popup)
  );
}

export function modalName(modal: Place, survey: Survey): string {
  return titleOf(modal, survey) || shorten(survey.textOf(modal), 120) || 'Dialog';
}
