import { collapse } from '../dom/strings';
import { closest, labelsOf } from '../dom/tree';
import { captionOf } from './captions';
import type { Control } from './place';
import { enclosing, type Place } from './place';
import { isEditor, FIELDS as NATIVE_FIELDS } from './roles';
import type { Survey } from './survey';
import { columnOf, rowHeaderOf } from './tables';
import { originalOf } from './unseen-fields';

const MAX_NEARBY_LABEL = 80;
const MAX_PIECES = 40;
const FIELDS = `${NATIVE_FIELDS}, [role=combobox], [role=menu]`;

/** What a person would call a field that has no accessible name. */
export function fieldLabel(control: Control, survey: Survey): string {
  const { element, role, place } = control;
  const isToggle = /^(checkbox|radio|switch)$/.test(role);
  const hint = ['placeholder', 'aria-placeholder', 'data-placeholder']
    .map((attribute) => element.getAttribute(attribute))
    .find(Boolean);
  const own = isToggle ? survey.textOf(place) || nearbyText(place, survey, 1) : '';
  // A field inside a component takes the label that the page gave the component.
  const root = element.getRootNode();
  const host = root instanceof ShadowRoot ? (root.host.ariaLabel ?? '') : '';
  const before = () => nearbyText(place, survey, -1, { labelOnly: Boolean(hint) });
  const drawn = role === 'combobox' ? survey.textOf(place) : '';
  return (
    own ||
    collapse(host) ||
    widgetLabel(control, survey) ||
    withoutColon(captionOf(place, survey)) ||
    before() ||
    rowLabel(element, survey) ||
    collapse(hint ?? drawn) ||
    columnOf(element, survey) ||
    promptOf(element)
  );
}

/** A label that a person sees, and that plainly is this field's though the markup does not say so. */
export function shownLabel(control: Control, survey: Survey): string {
  const isToggle = /^(checkbox|radio|switch)$/.test(control.role);
  const cell = control.element.closest('td');
  const isFirst =
    !isToggle && cell?.querySelector(FIELDS) === control.element && cell.cellIndex === 1;
  return widgetLabel(control, survey) || (isFirst ? rowLabel(control.element, survey) : '');
}

function widgetLabel({ element, place }: Control, survey: Survey): string {
  const original = originalOf(survey.places.get(element) ?? place, survey);
  const label = original && survey.places.get(labelsOf(original)[0] ?? original);
  const ofOriginal = label && !label.element.contains(element) ? survey.textOf(label) : '';
  return (
    withoutColon(ofOriginal) ||
    (isEditor(element) && labelById(element, survey)) ||
    looseLabel(element, survey)
  );
}

/** A custom element has no `labels` outside the page's own world, and a plain box none at all. */
function labelById(field: Element, survey: Survey): string {
  const root = field.getRootNode() as ParentNode;
  const label = field.id && root.querySelector(`label[for="${CSS.escape(field.id)}"]`);
  const place = label && survey.places.get(label);
  return place ? withoutColon(survey.textOf(place)) : '';
}

/** The first option of a list, where it is no choice. */
function promptOf(field: Element): string {
  const first = field instanceof HTMLSelectElement ? field.options[0] : undefined;
  return first?.value === '' && /\p{L}/u.test(first.label) ? collapse(first.label) : '';
}

function rowLabel(field: Element, survey: Survey): string {
  const header = rowHeaderOf(field, survey);
  return header.length <= MAX_NEARBY_LABEL ? withoutColon(header) : '';
}

/** A `label` that is tied to nothing, in a box that holds this field alone. It may come after it. */
function looseLabel(field: Element, survey: Survey): string {
  const box = field.parentElement;
  const label = box?.querySelector<HTMLLabelElement>(':scope > label');
  const place = label && !label.control ? survey.places.get(label) : undefined;
  const isAlone = place && box?.querySelectorAll(FIELDS).length === 1;
  return isAlone ? withoutColon(survey.textOf(place)) : '';
}

export function withoutColon(label: string): string {
  return label.replace(/\s*[:：]$/, '');
}

/** The line of text next to a field, up to the next control. With `labelOnly`, only a `label`'s. */
export function nearbyText(place: Place, survey: Survey, step: 1 | -1, { labelOnly = false } = {}) {
  const around = new Set(enclosing(place));
  const isBox = /^(checkbox|radio|switch)$/.test(place.role ?? '');
  const parts: string[] = [];
  const first = step === 1 ? place.end : place.start - 1;
  for (let index = first; Math.abs(index - first) < MAX_PIECES; index += step) {
    const owner = survey.owners[index];
    const piece = survey.pieces[index] ?? '';
    const said = parts.join('').trim() !== '';
    if (!owner || (said && /^[\n\t]$/.test(piece)) || (step === 1 && piece === '\n')) {
      break;
    }
    const outside = enclosing(owner).filter((each) => !around.has(each));
    const inControl = outside.some((each) => each.role && (each.role !== 'link' || !said));
    const besideOtherField = piece.trim() !== '' && outside.at(-1)?.element.querySelector(FIELDS);
    // The last cell of a table above is data, not a label.
    const inOtherTable =
      piece.trim() !== '' && outside.some((each) => each.element.matches('table'));
    // The row above a tick box is another record.
    const inOtherRow =
      isBox &&
      piece.trim() !== '' &&
      outside.some((each) => each.element.matches('tr, [role=row]'));
    if (inControl || besideOtherField || inOtherTable || inOtherRow) {
      break;
    }
    const label = piece.trim() === '' ? undefined : closest(owner.element, 'label');
    const isOthers =
      label instanceof HTMLLabelElement && label.control && label.control !== place.element;
    if (isOthers || (labelOnly && piece.trim() !== '' && !label)) {
      break;
    }
    parts.push(piece);
  }
  const text = collapse((step === 1 ? parts : parts.reverse()).join(''));
  return text.length <= MAX_NEARBY_LABEL ? withoutColon(text) : '';
}
