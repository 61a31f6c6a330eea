import { alphaOf } from '../dom/colour';
import { areaOf, viewport } from '../dom/rect';
import { referenced } from '../dom/tree';
import { enclosing, type Place } from './place';
import { takesText } from './roles';
import { DIALOGS } from './surroundings';
import type { Survey } from './survey';

/** Beyond these, an element that listens is a container that handles its children's events. */
const MAX_PLAIN_TEXT = 300;
const MAX_PLAIN_CONTROLS = 5;
const MAX_VIEWPORT_SHARE = 0.6;
const CONTAINER_ROLES = /^(toolbar|menu|menubar|tablist|tabpanel|tree|grid|list|region|dialog)$/;

/** Whether an element that listens, or looks as if it did, is a control beside those that it holds. */
export function standsAlone(place: Place, held: Place[], survey: Survey): boolean {
  const text = survey.textOf(place);
  const isLarge = areaOf(place.appearance.box) / areaOf(viewport()) >= MAX_VIEWPORT_SHARE;
  const pointed = place.appearance.traits.cursor === 'pointer';
  if (!pointed && (CONTAINER_ROLES.test(place.element.role ?? '') || isTitleBar(place))) {
    return false;
  }
  if (held.length === 0) {
    const isBackdrop = text === '' && (isLarge || isBlank(place));
    return pointed || (text.length <= MAX_PLAIN_TEXT && !isBackdrop);
  }
  if (held.length > MAX_PLAIN_CONTROLS || isLarge) {
    return false;
  }
  if (place.cues?.ops.includes('DRAG')) {
    return true;
  }
  const isFieldWrapper = held.some(({ element }) => takesText(element));
  return (
    !isFieldWrapper && hasOwnText(place, held, survey) && (pointed || text.length <= MAX_PLAIN_TEXT)
  );
}

/** A dialog's title listens so that it can be dragged, and its "Confirm" confirms nothing. */
function isTitleBar({ element }: Place): boolean {
  const dialog = element.closest(DIALOGS);
  return !!dialog && referenced(dialog, 'aria-labelledby').some((title) => element.contains(title));
}

/** It has words that belong to none of the controls in it. */
export function hasOwnText(place: Place, held: Place[], survey: Survey): boolean {
  const inner = new Set(held);
  return survey.owners
    .slice(place.start, place.end)
    .some(
      (owner, index) =>
        /[\p{L}\p{N}]/u.test(survey.pieces[place.start + index] ?? '') &&
        !enclosing(owner).some((each) => inner.has(each)) &&
        !owner.element.closest('label')?.control,
    );
}

/** A gap in a toolbar, or a shade over a pane: it shows nothing of its own, and has no name. */
function isBlank({ element, appearance: { traits }, children }: Place): boolean {
  const { style, cursor } = traits;
  const isDrawn = () =>
    alphaOf(style.backgroundColor) === 1 ||
    style.backgroundImage !== 'none' ||
    style.borderBottomWidth !== '0px' ||
    ['::before', '::after'].some((part) => getComputedStyle(element, part).content !== 'none');
  return (
    children.length === 0 &&
    /^(auto|default)$/.test(cursor) &&
    element.matches('div:not([title], [aria-label], [tabindex="0"])') &&
    !isDrawn()
  );
}

/** It is the title of the box around it, or a transparent overlay on that box. */
export function fills(inner: Place, outer: Place, survey: Survey, heading?: string): boolean {
  const text = survey.textOf(inner);
  // A column that holds one card is not that card.
  const isCard = inner.cues?.ops.includes('DRAG') && outer.cues?.dropZone;
  const saysSame = text !== '' && text === (heading ?? survey.textOf(outer)) && !isCard;
  return saysSame || (inner.appearance.transparent && coversHalf(inner, outer));
}

/** A shape that a labelled control is drawn on, and that listens for it. */
export function isBackgroundOf(outer: Place, inner: Place, survey: Survey): boolean {
  const isBare = !inner.role && inner.children.length === 0 && survey.textOf(inner) === '';
  return isBare && !inner.element.matches('[title], [aria-label], img') && coversHalf(inner, outer);
}

function coversHalf(inner: Place, outer: Place): boolean {
  return areaOf(inner.appearance.box) >= areaOf(outer.appearance.box) / 2;
}
