import type { FrameResult } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { focusedElement, holds, parentOf, referenced, selfAndAncestors } from '../dom/tree';
import { listBehind } from '../see/drawn-lists';
import { enclosing, isInViewport, type Place } from '../see/place';
import type { Registry } from '../see/registry';
import { isTextField, OPTION_ROLES } from '../see/roles';
import { isMultipleChoice } from '../see/states';
import { Survey } from '../see/survey';
import { choicesOf } from '../see/values';
import { noteIdentity } from './identity';
import { matchLabel } from './match-label';

/**
 * The elements that were visible before each list was opened, so that its options can be told from
 * them.
 */
const shownBefore = new WeakMap<Element, WeakSet<Element>>();
/** The options found last time, which identify a list with no ARIA that was left open. */
const lastOffered = new WeakMap<Element, WeakSet<Element>>();

/** Looks for an option of a home-made list, which may be mounted anywhere in the document. */
export function findOption(
  control: Element,
  { label, opened }: { label: string; opened: boolean },
  registry: Registry,
): FrameResult<'findOption'> {
  const survey = new Survey();
  const options = optionsOf(control, survey, opened);
  const stillOpen = options.some(
    ({ element, role }) =>
      lastOffered.get(control)?.has(element) || (role && control.ariaExpanded === 'true'),
  );
  lastOffered.set(control, new WeakSet(options.map(({ element }) => element)));
  const labelOf = (place: Place) => survey.textOf(place) || (place.element.ariaLabel ?? '');
  const matches = matchLabel(options, labelOf, label);
  // The control may draw its present choice as a twin of the option in its list.
  const appeared = matches.filter(({ element }) => !shownBefore.get(control)?.has(element));
  const [match] = [matches, appeared].find((some) => some.length === 1) ?? [];
  const offered = options.map(labelOf);
  const field = opened ? searchFieldOf(control) : undefined;
  const about = { offered, stillOpen, search: field && registry.add(field) };
  if (!match) {
    return about;
  }
  const id = registry.add(match.element);
  noteIdentity(registry.get(id));
  return {
    option: { id, label: labelOf(match), chosen: isChosen(match.element, control, labelOf(match)) },
    ...about,
  };
}

/** A list that is no field itself may give the keyboard to one that filters it. */
function searchFieldOf(control: Element): Element | undefined {
  const field = focusedElement();
  if (!isTextField(field) || field === control || field.readOnly) {
    return undefined;
  }
  const isItsOwn = holds(control, field) || !shownBefore.get(control)?.has(field);
  return isItsOwn && field.getBoundingClientRect().width > 1 ? field : undefined;
}

/** By the best evidence that there is: ARIA's links, then its roles, then what has just appeared. */
function optionsOf(control: Element, survey: Survey, opened: boolean): Place[] {
  const lists = [
    control,
    ...['aria-controls', 'aria-owns'].flatMap((by) => referenced(control, by)),
  ];
  const isListed = ({ element }: { element: Element }) =>
    lists.some((list) => holds(list, element));
  for (const part of survey.skipped.filter(isListed)) {
    survey.open(part);
  }
  const shown = [...survey.places.values()].filter(({ appearance }) => appearance.visible);
  if (!opened) {
    shownBefore.set(control, new WeakSet(shown.map(({ element }) => element)));
  }
  const isKnown = (place: Place) =>
    lastOffered.get(control)?.has(place.element) || hangsFrom(control, place);
  const isNew = (place: Place) => !shownBefore.get(control)?.has(place.element) && isNear(place);
  const likely = shown.filter((place) => isKnown(place) || isNew(place));
  const isOption = ({ role }: Place) => OPTION_ROLES.test(role ?? '');
  const isPlainOption = (place: Place) =>
    !holds(place.element, control) && isOneLabel(place, survey);
  const candidates = [
    shown.filter((place) => isOption(place) && isListed(place)),
    likely.filter(isOption),
    withoutRepeats(likely.filter(isPlainOption)),
  ];
  return candidates.find((some) => some.length > 0) ?? [];
}

/** In a list that floats just under the control, and shares its wrapper. */
function hangsFrom(control: Element, place: Place): boolean {
  const wrapper = parentOf(control);
  if (!wrapper?.contains(place.element) || wrapper.matches('body, form, main')) {
    return false;
  }
  const { bottom } = control.getBoundingClientRect();
  return enclosing(place.parent).some(
    ({ element, appearance }) =>
      appearance.traits.position === 'absolute' &&
      element.childElementCount > 1 &&
      Math.abs(appearance.box.top - bottom) < 24 &&
      !holds(element, control),
  );
}

/** In the viewport, or in a pane or a floating list that is. */
function isNear(place: Place): boolean {
  return enclosing(place)
    .slice(0, 3)
    .some((each) => each.parent && isInViewport(each));
}

/** One line of text: a block with no blocks inside, or a link or button. */
function isOneLabel(place: Place, survey: Survey): boolean {
  const text = survey.rawText(place, 200).trim();
  if (text === '' || text.includes('\n')) {
    return false;
  }
  const isInline = place.appearance.traits.display === 'inline';
  return isInline
    ? place.role === 'link'
    : !place.element.querySelector('li, div, a + a, button + button');
}

/** An item and the link that fills it are one option. */
function withoutRepeats(places: Place[]): Place[] {
  const outer = new Set(places.flatMap((place) => enclosing(place.parent)));
  return places.filter((place) => !outer.has(place));
}

function isChosen(option: Element, control: Element, label: string): boolean {
  const list = listBehind(control);
  if (list) {
    return holdsChoice(list, label);
  }
  // A list that pops up may use `aria-selected` for the option under the cursor.
  const meansChosen = control.role === 'listbox' || isMultipleChoice(option);
  return option.ariaChecked === 'true' || (option.ariaSelected === 'true' && meansChosen);
}

function holdsChoice(list: HTMLSelectElement, label: string): boolean {
  return choicesOf(list).includes(label);
}

/** Whether the list now shows this option as its choice. */
export function showsChoice(control: Element, option: Element, label: string): boolean {
  if (control instanceof HTMLSelectElement) {
    return holdsChoice(control, label);
  }
  const list = listBehind(control);
  if (list && [...list.options].some((each) => collapse(each.label) === label)) {
    return holdsChoice(list, label);
  }
  const stillOpen = option.checkVisibility({ visibilityProperty: true });
  if (stillOpen && isChosen(option, control, label)) {
    return true;
  }
  // A control may show a shorter form of the label: "Porto" for "Porto, Portugal".
  const agrees = (text: string) =>
    collapse(text).toLowerCase().includes(label.toLowerCase()) ||
    matchLabel([label], String, text).length > 0;
  if (
    isTextField(control) &&
    control.readOnly &&
    option.ariaSelected === 'true' &&
    isMultipleChoice(option)
  ) {
    return true;
  }
  if (isTextField(control) && control.value !== '') {
    // While the list is open, the text may be only what was typed to find the option.
    return agrees(control.value) && (!stillOpen || control.ariaExpanded === 'false');
  }
  const around = [...selfAndAncestors(control)].slice(0, isTextField(control) ? 4 : 2);
  const faces = around.flatMap((each) => (each.matches('body, form') ? [] : [each]));
  return faces
    .flatMap((each) => (stillOpen && holds(each, option) ? [...each.children] : [each]))
    .filter((each) => !(stillOpen && holds(each, option)))
    .some((each) => each instanceof HTMLElement && agrees(each.innerText));
}
