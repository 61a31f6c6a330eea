import { alphaOf } from '../dom/colour';
import { areaOf, overlaps, pointIn, viewport } from '../dom/rect';
import { shorten } from '../dom/strings';
import { elementAt, holds, selfAndAncestors } from '../dom/tree';
import { enclosing, isWithin, type Place } from './place';
import { DIALOGS, titleOf } from './surroundings';
import type { Survey } from './survey';

const MODAL_CLASS = /(^|[\s_-])(modal|dialog|lightbox)($|[\s_-])/i;
const POPUPS = '[role=listbox], [role=menu], [role=tooltip], [popover], [role=dialog]';
const CORNERS = [0.04, 0.96].flatMap((across) => [0.04, 0.96].map((down) => ({ across, down })));
const CONTROLS_TRIED = 8;

/** The topmost dialog that keeps a person from the rest of the page. */
export function findModal(survey: Survey): Place | undefined {
  const view = viewport();
  const shown = [...survey.places.values()].filter(
    ({ appearance }) => appearance.visible && overlaps(appearance.box, view),
  );
  const blocks = (dialog: Place) =>
    dialog.element.matches(':modal, [aria-modal=true]') ||
    (hasBackdrop(dialog.element) && !leavesPageUsable(dialog, shown));
  const blocking = shown
    .filter(looksLikeDialog)
    .filter(blocks)
    .filter((each) => !hangsFromField(each));
  const onTop = blocking.filter(isOnTop);
  return (
    onTop.findLast(({ element }) => element.matches(DIALOGS)) ??
    onTop.find((place) => survey.textOf(place) !== '') ??
    blocking.findLast(({ element }) => element.matches(':modal')) ??
    boxOverVeil(shown)
  );
}

/** A field's calendar may call itself modal, while the keyboard stays in the field. */
function hangsFromField({ element }: Place): boolean {
  const field = element.id && `input[aria-controls="${CSS.escape(element.id)}"]`;
  return field !== '' && document.querySelector(field) !== null && !hasBackdrop(element);
}

function looksLikeDialog({ element, appearance }: Place): boolean {
  const isNamedSo = () => MODAL_CLASS.test(`${element.id} ${element.getAttribute('class')}`);
  const isMarkedSo =
    (element.localName === 'dialog' || element.hasAttribute('role')) && element.matches(DIALOGS);
  return isMarkedSo || (appearance.traits.position === 'fixed' && isNamedSo());
}

/** One fixed layer lies in every corner that the dialog leaves free, or the page takes no pointer. */
function hasBackdrop(dialog: Element): boolean {
  if (getComputedStyle(document.body ?? dialog).pointerEvents === 'none') {
    return true;
  }
  const layers = CORNERS.map(({ across, down }) => elementAt(pointIn(viewport(), across, down)))
    .filter((hit) => !holds(dialog, hit))
    .map((hit) =>
      [...selfAndAncestors(hit)].find((each) => getComputedStyle(each).position === 'fixed'),
    );
  return layers.every((layer) => layer !== undefined && layer === layers[0]);
}

/** An application's own frame is often a fixed layer too, but its controls can be pointed at. */
function leavesPageUsable(dialog: Place, shown: Place[]): boolean {
  return shown
    .filter((place) => place.role && place.order < dialog.order && !isWithin(dialog, place))
    .slice(0, CONTROLS_TRIED)
    .some(({ element, appearance }) => holds(element, elementAt(pointIn(appearance.box))));
}

/** A modal with no markup to say so: a box with controls, in or over a layer that dims the page. */
function boxOverVeil(shown: Place[]): Place | undefined {
  const veil = shown.findLast(isBackdrop);
  if (!veil) {
    return undefined;
  }
  const controls = shown.filter((place) => place.role ?? place.cues);
  const holders = new Set(controls.flatMap((place) => enclosing(place.parent)));
  const [largest] = [...holders]
    .filter((place) => floats(place) && !isWithin(veil, place) && isOnTop(place))
    .sort((a, b) => areaOf(b.appearance.box) - areaOf(a.appearance.box));
  const box = holders.has(veil) ? veil : largest;
  return box && hasBackdrop(box.element) && !leavesPageUsable(box, shown) ? box : undefined;
}

function isBackdrop({ appearance: { box, traits } }: Place): boolean {
  const { style, position } = traits;
  if (position !== 'fixed' || box.width < innerWidth * 0.95 || box.height < innerHeight * 0.95) {
    return false;
  }
  const alpha = alphaOf(style.backgroundColor) * Number(style.opacity);
  return alpha > 0 && alpha < 1;
}

function floats({ appearance }: Place): boolean {
  return /absolute|fixed/.test(appearance.traits.position);
}

function isOnTop({ element, appearance }: Place): boolean {
  const { left, top, right, bottom } = appearance.box;
  const shown = { left, right, top: Math.max(top, 0), bottom: Math.min(bottom, innerHeight) };
  return [0.5, 0.05, 0.95].some((down) => holds(element, elementAt(pointIn(shown, 0.5, down))));
}

/** A list or menu opened from a modal is often mounted outside it, but above it. */
export function isReachable(place: Place, modal: Place | undefined): boolean {
  if (!modal || isWithin(place, modal)) {
    return true;
  }
  const popup = enclosing(place).find((each) => each.element.matches(POPUPS) || floats(each));
  return (
    popup !== undefined && popup.order > modal.order && !isWithin(modal, popup) && isOnTop(popup)
  );
}

export function modalName(modal: Place, survey: Survey): string {
  return titleOf(modal, survey) || shorten(survey.textOf(modal), 120) || 'Dialog';
}
