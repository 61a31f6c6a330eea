/** The name of an icon is often only a tooltip, which a script shows while the pointer rests on it. */
import { pointIn, type Rect } from '../dom/rect';
import { collapse } from '../dom/strings';
import { holds, referenced } from '../dom/tree';
import { iconName } from './icons';
import { enclosing, type Place } from './place';
import { CONTROL_SELECTOR } from './roles';
import { Survey } from './survey';

const LONGEST_TOOLTIP = 80;
const WIDEST_GAP_PX = 32;

const seenTooltips = new WeakMap<Element, { text: string; use: string }>();
let textsBefore = new WeakMap<Element, string>();
let lastText = '';

/** A page may keep an element for another command, another record or another view. */
function useOf(icon: Element): string {
  const record = icon.closest('tr, li, [role=row]')?.textContent;
  return JSON.stringify([iconName(icon), location.pathname, location.hash, record]);
}

/** The tooltip that its markup points to, or that was seen to come up for it. */
export function scriptedTooltip(icon: Element): string {
  const seen = seenTooltips.get(icon);
  const declared = referenced(icon, 'aria-describedby').find(({ role }) => role === 'tooltip');
  const text = seen && seen.use === useOf(icon) ? seen.text : collapse(declared?.textContent ?? '');
  return text.length <= LONGEST_TOOLTIP ? text : '';
}

/** Is called before the pointer comes, and then until it returns true: the icon's tooltip is known. */
export function watchTooltip(icon: Element, { hovered }: { hovered: boolean }): boolean {
  const survey = new Survey();
  const floating = [...survey.places.values()].filter((place) => isNote(place, survey));
  if (!hovered) {
    // An icon that was drawn under the resting pointer has its tooltip already, unless that is the last one's.
    const isUnder = icon.matches(':hover');
    const others = floating.filter(
      (place) => !isUnder || holds(icon, place.element) || survey.textOf(place) === lastText,
    );
    textsBefore = new WeakMap(others.map((place) => [place.element, survey.textOf(place)]));
    return false;
  }
  const box = icon.getBoundingClientRect();
  const texts = floating
    .filter((place) => textsBefore.get(place.element) !== survey.textOf(place))
    .filter(({ element, appearance }) => !holds(element, icon) && pointsAt(appearance.box, box))
    .map((place) => survey.textOf(place));
  const [text, other] = new Set(texts);
  if (text && !other) {
    lastText = text;
    seenTooltips.set(icon, { text, use: useOf(icon) });
  }
  return text !== undefined;
}

/** A few words that float over the page. A menu that opens under the pointer has controls. */
function isNote(place: Place, survey: Survey): boolean {
  const { element, appearance } = place;
  const floats = appearance.visible && /absolute|fixed/.test(appearance.traits.position);
  const text = floats ? survey.textOf(place) : '';
  return (
    /\p{L}/u.test(text) &&
    text.length <= LONGEST_TOOLTIP &&
    !element.querySelector(`${CONTROL_SELECTOR}, li`) &&
    !enclosing(place).some(({ role }) => role === 'menuitem' || role === 'option')
  );
}

/** It lies close by, across the line that runs through the icon's centre. */
function pointsAt(note: Rect, icon: Rect): boolean {
  const { x, y } = pointIn(icon);
  const across = Math.max(note.left - icon.right, icon.left - note.right);
  const down = Math.max(note.top - icon.bottom, icon.top - note.bottom);
  const isInLine = (note.left < x && x < note.right) || (note.top < y && y < note.bottom);
  return isInLine && Math.max(across, down) <= WIDEST_GAP_PX;
}
