/**
 * A glance takes over the parts of the last survey whose markup is untouched, without reading their
 * styles and boxes again. It misses what a style alone has recoloured, clipped or moved within such a part.
 */
import { type Box, overlaps } from '../dom/rect';
import type { Appearance } from './appearance';
import type { Place } from './place';

const SHOWN = { opacityProperty: true, visibilityProperty: true };

/** It shows, or has nothing to show, and it moves with the element around it. */
export function movesWithParent({ appearance, element, role, isRigid }: Place): boolean {
  const isBlank = !role && !element.hasChildNodes();
  const { position } = appearance.traits;
  return isRigid && (appearance.visible || isBlank) && /^(?:static|relative)$/.test(position);
}

/** The part has its old size, and all that showed or was left out in it still is. */
export function looksAsBefore(before: Place, now: Appearance): boolean {
  const { box } = before.appearance;
  const move = mover(box, now.box);
  const holds = (place: Place): boolean =>
    place.unrendered.every((element) => !element.checkVisibility()) &&
    place.children.every(
      (child) =>
        (!child.appearance.visible ||
          (child.element.checkVisibility(SHOWN) &&
            overlaps(move(child.appearance.box), now.inner.flow))) &&
        holds(child),
    );
  const isSameSize = box.width === now.box.width && box.height === now.box.height;
  return before.isRigid && before.appearance.visible && now.visible && isSameSize && holds(before);
}

/** Moves a box as far as the part around it has moved. */
export function mover(from: Box, to: Box): (box: Box) => Box {
  const [across, down] = [to.left - from.left, to.top - from.top];
  return across === 0 && down === 0
    ? (box) => box
    : (box) => ({
        ...box,
        left: box.left + across,
        right: box.right + across,
        top: box.top + down,
        bottom: box.bottom + down,
      });
}
