import { hasWords } from '../../language/terms';
import { type Control, enclosing, type Place, placesIn } from './place';
import { FIELDS } from './roles';
import type { Survey } from './survey';
import { shownValue } from './values';

const MAX_CLIMB = 3;

/** A list that takes several choices draws each as a chip, with a cross that takes it out again. */
export function markChipCrosses(survey: Survey, controls: Map<Place, Control>): void {
  for (const field of controls.values()) {
    const isDrawn = field.role === 'combobox' && field.element.localName !== 'select';
    const items = isDrawn ? shownValue(field, survey).split(', ').filter(Boolean) : [];
    const box = items[0] && (field.frame ?? boxOf(field));
    for (const place of box ? placesIn(box) : []) {
      const cross = controls.get(place);
      const chip =
        cross && /^(?:button|generic|link)$/.test(cross.role) && !hasWords(survey.textOf(place))
          ? enclosing(place.parent).find((each) => hasWords(survey.textOf(each)))
          : undefined;
      const text = chip && survey.textOf(chip).replace(/^[×✕✖]\s*|\s*[×✕✖]$/, '');
      if (cross && text && items.includes(text) && !chip.element.contains(field.element)) {
        cross.chip = { text, field };
      }
    }
  }
}

/** What is drawn as the field: the box around its input, as long as that is no line of a table or a list. */
function boxOf({ element, place }: Control): Place | undefined {
  if (!place.element.matches(FIELDS)) {
    return place;
  }
  return enclosing(place.parent)
    .slice(0, MAX_CLIMB)
    .findLast(
      ({ element: box }) =>
        !box.matches('body, form, tr, tbody, table') &&
        [...box.querySelectorAll(FIELDS)].every((each) => each === element),
    );
}
