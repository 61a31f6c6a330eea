import { focusedElement } from '../dom/tree';
import { enclosing, type Place } from './place';
import { FIELDS, isTextField, takesText } from './roles';
import type { Survey } from './survey';

const MAX_CLIMB = 3;
const BEYOND_WIDGET = 'form, main, body, html';
const NARROWEST_FIELD_PX = 4;
const SMALLEST_EDITOR_PX = 14;
const PARTS_TRIED = 80;

/**
 * Code editors draw their own text, and take the keyboard through a field that nobody sees. Returns
 * what is drawn for such a field. One that has the keyboard counts wherever it is.
 */
export function editorDrawnFor(place: Place, survey: Survey): Place | undefined {
  const { element, appearance, role } = place;
  const isSeen = appearance.visible && appearance.box.width > NARROWEST_FIELD_PX;
  if (role !== 'textbox' || isSeen || !takesText(element) || appearance.traits.hidden) {
    return undefined;
  }
  const boxes = enclosing(place.parent).filter(
    ({ appearance: { visible, box } }) =>
      visible && Math.min(box.width, box.height) >= SMALLEST_EDITOR_PX,
  );
  const hasTextCursor = (part: Element) =>
    part !== element && survey.places.get(part)?.appearance.traits.cursor === 'text';
  const editor = boxes
    .filter(
      (box) =>
        enclosing(place.parent).indexOf(box) < MAX_CLIMB && !box.element.matches(BEYOND_WIDGET),
    )
    .filter((box) => shownFields(box, survey).every((field) => field === element))
    .find(({ element: box }) =>
      [box, ...box.querySelectorAll('*')].slice(0, PARTS_TRIED).some(hasTextCursor),
    );
  const isEditor = element.localName !== 'input' && element.ariaHidden !== 'true';
  return (isEditor ? editor : undefined) ?? (element === focusedElement() ? boxes[0] : undefined);
}

/** The field that a widget has hidden and keeps for the form, if `place` is the one drawn instead. */
export function originalOf(place: Place, survey: Survey): Element | undefined {
  for (const box of enclosing(place.parent).slice(0, MAX_CLIMB)) {
    if (shownFields(box, survey).some((field) => field !== place.element)) {
      return undefined;
    }
    const [original, second] = [...box.element.querySelectorAll(FIELDS)].filter(
      (field) => field !== place.element && !place.element.contains(field),
    );
    if (original) {
      return second || box.element.matches(BEYOND_WIDGET) ? undefined : original;
    }
  }
  return undefined;
}

/** A hidden field whose work is done by one that is drawn beside it. */
export function isReplaced({ element, appearance, parent }: Place, survey: Survey): boolean {
  const drawn =
    parent && !appearance.visible ? shownFields(parent, survey).filter(isTextField) : [];
  return drawn.some((field) => {
    const place = survey.places.get(field);
    return place && originalOf(place, survey) === element;
  });
}

function shownFields({ element }: Place, survey: Survey): Element[] {
  return [...element.querySelectorAll(FIELDS)].filter(
    (field) => survey.places.get(field)?.appearance.visible,
  );
}
