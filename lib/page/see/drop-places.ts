import { childrenOf } from '../dom/tree';
import type { Control } from './controls';
import { nearbyText } from './field-label';
import { markupWords } from './icons';
import { templateOf } from './items';
import type { Place } from './place';
import { titleOf } from './surroundings';
import type { Survey } from './survey';

/**
 * Adds the columns of a board. A page that follows the pointer itself does not mark them, but they
 * are drawn like the box that holds a card, and an empty one has no row to drop on.
 */
export function addDropPlaces(survey: Survey, controls: Map<Place, Control>): void {
  const holders = new Set(
    [...controls.keys()].flatMap(({ cues, parent }) =>
      cues?.ops.includes('DRAG') && parent ? parent : [],
    ),
  );
  const templates = new Set([...holders].map(({ element }) => templateOf(element)));
  for (const template of [...templates].filter((each) => each.includes('.'))) {
    const [tag] = template.split('.');
    const columns = [...survey.places.values()].filter(
      ({ element, sight }) =>
        sight.visible && element.localName === tag && templateOf(element) === template,
    );
    for (const place of columns.length > 1 ? columns : []) {
      const name = controls.has(place) ? '' : captionOf(place, survey);
      const isColumn = holders.has(place) || childrenOf(place.element).length <= 1;
      if (name && isColumn) {
        controls.set(place, { element: place.element, role: 'generic', place, name, ops: [] });
      }
    }
  }
}

export function dropZoneName(place: Place, survey: Survey): string {
  const { element } = place;
  const first = element.firstElementChild;
  const isHeaded = element.ariaLabel !== null || first?.matches('h1, h2, h3, h4, h5, h6, header');
  const isColumn = [element.previousElementSibling, element.nextElementSibling].some(
    (twin) => twin && templateOf(twin) === templateOf(element),
  );
  const isUnderHeading = place.heading && place.heading.element === element.previousElementSibling;
  const caption = isHeaded || isColumn || isUnderHeading ? captionOf(place, survey) : '';
  return caption || markupWords(element) || 'drop zone';
}

/** What a box that holds other things is called, which is not what they say. */
function captionOf(place: Place, survey: Survey): string {
  return titleOf(place, survey) || nearbyText(place, survey, -1);
}
