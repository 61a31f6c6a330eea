/** A form may set a field and its label in one box, with nothing in the markup to tie them. */
import { collapse } from '../dom/strings';
import { enclosing, type Place } from './place';
import { FIELDS } from './roles';
import type { Survey } from './survey';

const MAX_CLIMB = 9;
const LONGEST_CAPTION = 80;
const CAPTIONS = 'label, [class*=label i]';
const INPUTS = `${FIELDS}, [role=checkbox], [role=switch], [role=combobox]`;
const BEYOND_FIELD = 'form, main, body, tr, nav, header';

/** The label that is the only text before the field in a box with no other field. It may be a button. */
export function captionOf(field: Place, survey: Survey): string {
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

const isTied = (label: Element) => label instanceof HTMLLabelElement && label.control !== null;

function isAlone({ element: field }: Place, box: Place, survey: Survey): boolean {
  return [...box.element.querySelectorAll(INPUTS)].every(
    (each) =>
      field.contains(each) || each.contains(field) || !survey.places.get(each)?.appearance.visible,
  );
}
