import type { Op } from '../../protocol/ops';
import { areaOf, viewport } from '../dom/rect';
import type { Control } from './controls';
import { captionOf } from './drop-places';
import { itemsOf } from './items';
import { enclosing, isWithin, type Place } from './place';
import { isTextField } from './roles';
import type { Survey } from './survey';
import { isPageRoot } from './traits';

/** Beyond these, an element that listens is a container that handles its children's events. */
const MAX_PLAIN_TEXT = 300;
const MAX_PLAIN_CONTROLS = 5;
const MAX_VIEWPORT_SHARE = 0.6;
const SHARED_OPS: Op[] = ['CLICK', 'DOUBLE_CLICK', 'RIGHT_CLICK'];

/**
 * Adds the elements that are controls by their behaviour alone. It goes innermost first, so that a
 * wrapper is judged knowing what it holds.
 */
export function addPlainControls(survey: Survey, controls: Map<Place, Control>): void {
  const inside = new Map<Place, Place[]>();
  const add = (place: Place, more: Partial<Control> = {}) => {
    const plain = { element: place.element, role: 'generic', place, ...more };
    controls.set(place, controls.get(place) ?? plain);
    for (const outer of enclosing(place.parent)) {
      const held = inside.get(outer) ?? [];
      held.push(place);
      inside.set(outer, held);
    }
  };
  const isItem = (item: Place) =>
    !controls.has(item) &&
    !item.role &&
    !belongsToControl(item, controls, survey) &&
    standsAlone(item, inside.get(item) ?? [], survey);
  for (const place of [...controls.keys()]) {
    add(place);
  }
  for (const place of [...survey.places.values()].reverse()) {
    const { cues, element, role, scroller } = place;
    const isList = role === 'listbox' && element.localName !== 'select';
    const isTaken = !isList && (controls.has(place) || role);
    if (!(cues ?? scroller) || isTaken || isPageRoot(element)) {
      continue;
    }
    if (cues && !belongsToControl(place, controls, survey)) {
      const held = inside.get(place) ?? [];
      const ops = cues.ops.filter((op) => SHARED_OPS.includes(op));
      const serves = ops.length > 0 && !cues.isItem && !cues.ops.includes('DRAG');
      const items = serves ? itemsOf(place, survey, { holdsControls: held.length > 0 }) : [];
      for (const item of items.filter(isItem)) {
        add(item, { ops });
      }
      if (cues.dropZone) {
        add(place, { name: (held.length > 1 && captionOf(place, survey)) || undefined });
      } else if (items.length === 0 && standsAlone(place, held, survey)) {
        add(place);
      }
    }
    if (scroller && !controls.has(place)) {
      controls.set(place, { element, role: 'scroller', place });
    }
  }
}

function belongsToControl(place: Place, controls: Map<Place, Control>, survey: Survey): boolean {
  for (const outer of enclosing(place)) {
    const { element } = outer;
    if (element instanceof HTMLLabelElement && element.control) {
      return true;
    }
    const role = controls.get(outer)?.role;
    if (role && role !== 'listbox') {
      // An expander inside a tree item, or a cross inside a tab, has a listener of its own.
      const text = survey.textOf(place);
      const saysSame = text !== '' && text === survey.textOf(outer);
      return !place.cues?.listens || saysSame || /^(button|link|textbox)$/.test(role);
    }
  }
  return false;
}

function standsAlone(place: Place, held: Place[], survey: Survey): boolean {
  const text = survey.textOf(place);
  const share = areaOf(place.sight.box) / areaOf(viewport());
  const pointed = place.sight.traits.cursor === 'pointer';
  if (held.length === 0) {
    const isBackdrop = text === '' && share >= MAX_VIEWPORT_SHARE;
    return pointed || (text.length <= MAX_PLAIN_TEXT && !isBackdrop);
  }
  if (held.length > MAX_PLAIN_CONTROLS || share > MAX_VIEWPORT_SHARE) {
    return false;
  }
  const hasOwnText = survey.owners
    .slice(place.start, place.end)
    .some(
      (owner, index) =>
        /[\p{L}\p{N}]/u.test(survey.pieces[place.start + index] ?? '') &&
        !held.some((inner) => isWithin(owner, inner)),
    );
  if (place.cues?.ops.includes('DRAG')) {
    return hasOwnText || !held.some((inner) => survey.textOf(inner) === text);
  }
  const isFieldWrapper = held.some(({ element }) => isTextField(element));
  return !isFieldWrapper && hasOwnText && (pointed || text.length <= MAX_PLAIN_TEXT);
}
