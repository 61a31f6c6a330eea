/** A form may set a field and its label in one box, with nothing in the markup to tie them. */
import { collapse } from '../dom/strings';
import { labelsOf } from '../dom/tree';
import { enclosing, type Place } from './place';
import { FIELDS } from './roles';
import type { Survey } from './survey';

const MAX_CLIMB = 9;
const MOST_PARTS = 8;
const LONGEST_CAPTION = 80;
const CAPTIONS = 'label, [class*=label i]';
const INPUTS = `${FIELDS}, [role=checkbox], [role=switch], [role=combobox]`;
const BEYOND_FIELD = 'form, main, body, tr, nav, header';

/** The label of a box that holds no other field. */
export function captionOf(field: Place, survey: Survey): string {
  return leadingLabel(field, survey) || nearestCaption(field, survey);
}

/** A `label` that begins the box. Advice, a toolbar or the chosen value may stand between it and the field. */
function leadingLabel(field: Place, survey: Survey): string {
  for (const box of enclosing(field.parent).slice(0, MAX_CLIMB)) {
    if (box.element.matches(BEYOND_FIELD) || box.element.childElementCount > MOST_PARTS) {
      return '';
    }
    const label = box.element.querySelector(':scope > label:first-child');
    const place = label && !isTied(label) ? survey.places.get(label) : undefined;
    const text = place?.appearance.visible && place.end <= field.start ? survey.textOf(place) : '';
    if (text !== '') {
      return text.length <= LONGEST_CAPTION && isAlone(field, box, survey) ? text : '';
    }
  }
  return '';
}

/** The label that is the only text before the field. It may be a button. */
function nearestCaption(field: Place, survey: Survey): string {
  let start = field.start;
  while (start > 0 && survey.pieces[start - 1]?.trim() === '') {
    start--;
  }
  const owner = survey.owners[start - 1];
  const box = enclosing(field.parent)
    .slice(0, MAX_CLIMB)
    .find((each) => each.start < start);
  if (!owner || !box || box.element.matches(BEYOND_FIELD)) {
    return '';
  }
  const around = enclosing(owner).filter((each) => each.order > box.order);
  const caption = around.findLast(({ element }) => element.matches(CAPTIONS));
  // A button keeps its own words in a part that is called a label too.
  const isOfControl = around.some((each) => each.role && each.order <= (caption?.order ?? 0));
  if (!caption || isOfControl || isTied(caption.element)) {
    return '';
  }
  const text = survey.textOf(caption);
  const isFirst = collapse(survey.rawText({ ...box, end: start }, 2 * LONGEST_CAPTION)) === text;
  return isFirst && text.length <= LONGEST_CAPTION && isAlone(field, box, survey) ? text : '';
}

/** A second label for one field, copied with its `for` into the box of another field, is that other's. */
export function isStray(label: HTMLLabelElement): boolean {
  const [control, box] = [label.control, label.parentElement];
  const hasTwin = control !== null && labelsOf(control).length > 1;
  return (
    hasTwin &&
    !box?.contains(control) &&
    Boolean(box?.querySelector(`${INPUTS}, [contenteditable]`))
  );
}

const isTied = (label: Element) =>
  label instanceof HTMLLabelElement && label.control !== null && !isStray(label);

function isAlone({ element: field }: Place, box: Place, survey: Survey): boolean {
  return [...box.element.querySelectorAll(INPUTS)].every(
    (each) =>
      field.contains(each) || each.contains(field) || !survey.places.get(each)?.appearance.visible,
  );
}
