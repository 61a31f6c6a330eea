import { childrenOf } from '../dom/tree';
import { nearbyText } from './field-label';
import { markupWords } from './icons';
import type { Control, Place } from './place';
import { titleOf } from './surroundings';
import type { Survey } from './survey';
import { isMarked, templateOf } from './templates';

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
  const kinds = new Map([...holders].map((holder) => [kindOf(holder), holder.element.localName]));
  for (const [kind, tag] of kinds) {
    const columns = [...survey.places.values()].filter(
      (place) =>
        kind &&
        place.appearance.visible &&
        place.element.localName === tag &&
        kindOf(place) === kind,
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

/** Columns are marked alike, lie equally deep and are equally wide. */
function kindOf({ element, appearance }: Place): string | undefined {
  const size = `${appearance.inner.depth} ${Math.round(appearance.box.width)}`;
  return isMarked(element) ? `${templateOf(element)} ${size}` : undefined;
}

export function dropZoneName(place: Place, survey: Survey): string {
  const { element } = place;
  const first = element.firstElementChild;
  const isHeaded = element.ariaLabel !== null || first?.matches('h1, h2, h3, h4, h5, h6, header');
  const isColumn = [element.previousElementSibling, element.nextElementSibling].some(
    (twin) => twin?.className === element.className && twin.className !== '',
  );
  const isUnderHeading = place.heading && place.heading.element === element.previousElementSibling;
  const caption = isHeaded || isColumn || isUnderHeading ? captionOf(place, survey) : '';
  return caption || markupWords(element) || 'drop zone';
}

/** The name of a drop zone: its own label or heading, not the text of its contents. */
function captionOf(place: Place, survey: Survey): string {
  return titleOf(place, survey) || nearbyText(place, survey, -1);
}
