import { collapse } from '../dom/strings';
import { closest } from '../dom/tree';
import type { Control } from './controls';
import { enclosing, type Place } from './place';
import type { Survey } from './survey';

const MAX_NEARBY_LABEL = 80;
const MAX_PIECES = 40;
const FIELDS = 'input:not([type=hidden]), select, textarea, [role=combobox], [role=menu]';

/** What a person would call a field that has no accessible name. */
export function fieldLabel({ element, role, place }: Control, survey: Survey): string {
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
    own || collapse(host) || looseLabel(element, survey) || before() || collapse(hint ?? drawn)
  );
}

/** A `label` that is tied to nothing, in a box that holds this field alone. It may come after it. */
function looseLabel({ parentElement: box }: Element, survey: Survey): string {
  const label = box?.querySelector<HTMLLabelElement>(':scope > label');
  const place = label && !label.control ? survey.places.get(label) : undefined;
  const isAlone = place && box?.querySelectorAll(FIELDS).length === 1;
  return isAlone ? withoutColon(survey.textOf(place)) : '';
}

function withoutColon(label: string): string {
  return label.replace(/\s*[:：]$/, '');
}

/** The line of text next to a field, up to the next control. With `labelOnly`, only a `label`'s. */
export function nearbyText(place: Place, survey: Survey, step: 1 | -1, { labelOnly = false } = {}) {
  const around = new Set(enclosing(place));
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
    if (inControl || besideOtherField || inOtherTable) {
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
