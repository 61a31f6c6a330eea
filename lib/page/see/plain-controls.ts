import type { Op } from '../../protocol/ops';
import { dropZoneName } from './drop-places';
import { firstLineOf, itemsOf } from './items';
import type { Control } from './place';
import { enclosing, type Place } from './place';
import { takesText } from './roles';
import { fills, hasOwnText, isBackgroundOf, standsAlone } from './stands-alone';
import type { Survey } from './survey';
import { isPageRoot } from './traits';

const SHARED_OPS: Op[] = ['CLICK', 'DOUBLE_CLICK', 'RIGHT_CLICK'];

/**
 * Adds the elements that are controls by their behaviour alone. It goes innermost first, so that a
 * wrapper is judged knowing what it holds.
 */
export function addPlainControls(survey: Survey, controls: Map<Place, Control>): void {
  const inside = new Map<Place, Place[]>();
  const heldBy = (place: Place) => inside.get(place)?.filter((each) => controls.has(each)) ?? [];

  function noteInside(place: Place): void {
    for (const outer of enclosing(place.parent)) {
      const held = inside.get(outer) ?? [];
      held.push(place);
      inside.set(outer, held);
    }
  }

  /** A wrapper and a control with the same text or area become one row. */
  function add(place: Place, more: Pick<Control, 'name' | 'ops' | 'heading'> = {}): void {
    const held = heldBy(place);
    const filler = held.find((inner) => fills(inner, place, survey, more.heading));
    const same = controls.get(place) ?? (filler && controls.get(filler));
    if (same) {
      same.wrapper ??= same.place === place ? undefined : place.element;
      same.ops ??= more.ops;
    } else {
      for (const inner of held.filter((each) => isBackgroundOf(place, each, survey))) {
        controls.delete(inner);
      }
      controls.set(place, { element: place.element, role: 'generic', place, ...more });
      noteInside(place);
    }
  }

  function addItems(list: Place, ops: Op[]): boolean {
    const items = itemsOf(list, survey, (box) => heldBy(box).length > 0);
    const known = new Set(items);
    for (const item of items) {
      const isFree = !item.role && !belongsToControl(item, controls, survey);
      const held = heldBy(item);
      // A tree's branch with a label of its own is a control, however many children it has.
      const isBranch = held.some((inner) => known.has(inner));
      if (isFree && (isBranch ? hasOwnText(item, held, survey) : standsAlone(item, held, survey))) {
        add(item, { ops, [isBranch ? 'name' : 'heading']: firstLineOf(item, survey) });
      }
    }
    return items.length > 0;
  }

  for (const place of controls.keys()) {
    noteInside(place);
  }
  for (const place of [...survey.places.values()].reverse()) {
    const { cues, element, role, scroller } = place;
    const isList = role === 'listbox' && element.localName !== 'select';
    const isTaken = !isList && (controls.has(place) || role);
    if (!(cues ?? scroller) || isTaken || isPageRoot(element)) {
      continue;
    }
    if (cues && !belongsToControl(place, controls, survey)) {
      const ops = cues.ops.filter((op) => SHARED_OPS.includes(op));
      const serves = ops.length > 0 && !cues.isItem && !cues.ops.includes('DRAG');
      const hasItems = serves && addItems(place, ops);
      const held = heldBy(place);
      const isLabel =
        held.length <= 1 && survey.rawText(place, 200).trim().split(/\n+/).length <= 3;
      // An editor takes what is dropped on it by itself.
      if (cues.dropZone && !(held.length === 1 && held.some((each) => takesText(each.element)))) {
        add(place, { name: isLabel ? undefined : dropZoneName(place, survey) });
      } else if (!hasItems && standsAlone(place, held, survey)) {
        add(place, { heading: cues.isItem ? firstLineOf(place, survey) : undefined });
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
    if (
      element instanceof HTMLLabelElement &&
      (element.control || (outer === place && !place.cues?.listens && element.htmlFor))
    ) {
      return true;
    }
    const role = controls.get(outer)?.role;
    if (role && !/^(listbox|scroller|generic)$/.test(role)) {
      // An expander inside a tree item, or a cross inside a tab, has a listener of its own.
      const text = survey.textOf(place);
      const saysSame = text !== '' && text === survey.textOf(outer);
      return (
        !place.cues?.listens || saysSame || /^(button|link|textbox|checkbox|switch)$/.test(role)
      );
    }
  }
  return false;
}
