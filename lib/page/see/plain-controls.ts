import { areaOf, viewport } from '../dom/rect';
import { childrenOf } from '../dom/tree';
import type { Control } from './controls';
import { enclosing, type Place } from './place';
import { isTextField } from './roles';
import type { Survey } from './survey';
import { isPageRoot } from './traits';

/** Beyond these, an element that listens is a container that handles its children's events. */
const MAX_PLAIN_TEXT = 300;
const MAX_PLAIN_CONTROLS = 5;
const MAX_VIEWPORT_SHARE = 0.6;

/**
 * Adds the elements that are controls by their behaviour alone. It goes innermost first, so that a
 * wrapper is judged knowing what it holds.
 */
export function addPlainControls(survey: Survey, controls: Map<Place, Control>): void {
  const inside = new Map<Place, Place[]>();
  const add = (place: Place, role: string) => {
    controls.set(place, controls.get(place) ?? { element: place.element, role, place });
    for (const outer of enclosing(place.parent)) {
      if (outer.cues) {
        const held = inside.get(outer) ?? [];
        held.push(place);
        inside.set(outer, held);
      }
    }
  };
  for (const { place, role } of [...controls.values()]) {
    add(place, role);
  }
  for (const place of [...survey.places.values()].reverse()) {
    const mayBeOne = place.cues ?? place.scroller;
    if (!mayBeOne || controls.has(place) || place.role || isPageRoot(place.element)) {
      continue;
    }
    if (place.cues && !belongsToControl(place, controls)) {
      const held = inside.get(place) ?? [];
      const items = held.length === 0 && place.cues.listens ? delegatedItems(place, survey) : [];
      for (const item of items) {
        add(item, 'generic');
      }
      if (place.cues.dropZone || (items.length === 0 && standsAlone(place, held, survey))) {
        add(place, 'generic');
      }
    }
    if (place.scroller && !controls.has(place)) {
      controls.set(place, { element: place.element, role: 'scroller', place });
    }
  }
}

function belongsToControl(place: Place, controls: Map<Place, Control>): boolean {
  for (const outer of enclosing(place)) {
    const { element } = outer;
    if (element instanceof HTMLLabelElement && element.control) {
      return true;
    }
    const role = controls.get(outer)?.role;
    if (role && role !== 'listbox') {
      // An expander inside a tree item, or a cross inside a tab, has a listener of its own.
      return !place.cues?.listens || /^(button|link|textbox)$/.test(role);
    }
  }
  return false;
}

/** The items of a list whose one listener serves them all. */
function delegatedItems(place: Place, survey: Survey): Place[] {
  const { element, sight } = place;
  const isList = element.matches('ul, ol, table, tbody');
  if (!isList && sight.traits.cursor === 'pointer') {
    return [];
  }
  const children = element instanceof HTMLTableElement ? [...element.rows] : childrenOf(element);
  const [first] = children;
  const alike = children.every(
    (child) => child.localName === first?.localName && child.classList[0] === first.classList[0],
  );
  const looksListed = alike && (children.length > 2 || Boolean(first?.className));
  if (children.length < 2 || !(isList || looksListed)) {
    return [];
  }
  return children
    .flatMap((child) => survey.places.get(child) ?? [])
    .filter((item) => item.sight.visible);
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
  if (place.cues?.ops.includes('DRAG')) {
    return true;
  }
  const ownText = held.reduce((rest, inner) => rest.replace(survey.textOf(inner), ''), text);
  const isFieldWrapper = held.some(({ element }) => isTextField(element));
  return !isFieldWrapper && ownText.trim() !== '' && (pointed || text.length <= MAX_PLAIN_TEXT);
}
