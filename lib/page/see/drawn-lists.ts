/** A script often hides a `select`, and draws a list of its own in its place. That is one row. */
import { collapse } from '../dom/strings';
import { labelsOf, selfAndAncestors } from '../dom/tree';
import { nearbyText, withoutColon } from './field-label';
import { submits } from './forms';
import { type Control, enclosing, isWithin, type Place } from './place';
import { FIELDS, isTextField, opensPopup } from './roles';
import type { Survey } from './survey';

/** A larger `select` is pressed itself, even if it is transparent. */
const LARGEST_HIDDEN_PX = 4;
const FIELD_ROLES = /^(?:combobox|listbox|textbox|searchbox)$/;
const HAS_WORDS = /[\p{L}\p{N}]/u;
/** A box with one of these has another job. */
const FOREIGN = `select, [name]:is(input, textarea):not([type=search]), a[href]:not([href^="#"], [href^=javascript])`;

/** An open list shows other words too, so a box that was known when it was closed stays known. */
const listOfBox = new WeakMap<Element, HTMLSelectElement>();

/** The hidden `select` whose choice the control shows. */
export function listBehind(control: Element): HTMLSelectElement | undefined {
  return [...selfAndAncestors(control)].map((each) => listOfBox.get(each)).find(Boolean);
}

export function mergeDrawnLists(survey: Survey, controls: Map<Place, Control>): void {
  const partsOf = (box: Place) =>
    [...controls.values()].filter(({ place }) => isWithin(place, box));
  const lists = survey.select<HTMLSelectElement>('select').filter(hasLabels);
  for (const list of lists.filter((each) => isHidden(survey.places.get(each)))) {
    const box = findBox(list, survey, partsOf);
    if (!box) {
      continue;
    }
    listOfBox.set(box.element, list);
    const isReplaced = ({ role, place }: Control) =>
      !isInPopup(place, box) &&
      (FIELD_ROLES.test(role) || (!list.multiple && HAS_WORDS.test(survey.textOf(place))));
    const replaced = partsOf(box).filter((each) => each.element !== list && isReplaced(each));
    for (const place of [...replaced.map((each) => each.place), survey.places.get(list) ?? box]) {
      controls.delete(place);
    }
    const face =
      replaced.find(({ role }) => role === 'combobox') ?? (list.multiple ? undefined : replaced[0]);
    const { element, place } = face ?? { element: box.element, place: box };
    // The label stands before the wrapper that holds both the list and its drawing.
    const whole = box.parent?.element === list.parentElement ? box.parent : box;
    const textBefore = () =>
      nearbyText(box, survey, -1) ||
      (survey.textOf(whole).length <= survey.textOf(box).length
        ? nearbyText(whole, survey, -1)
        : '');
    const name = labelOf(list, survey) || (isTextField(element) ? '' : textBefore());
    controls.set(place, { element, role: 'combobox', place, name: name || undefined, list });
  }
}

/** One that is kept only for the browser's autofill may have values alone. */
function hasLabels({ options: [first, second] }: HTMLSelectElement): boolean {
  return !first?.value || Boolean(first.label || second?.label);
}

function isHidden(list: Place | undefined): boolean {
  const { visible, transparent, box, traits } = list?.appearance ?? {};
  const isPressed = (visible || transparent) && traits?.style.pointerEvents !== 'none';
  return !(box && isPressed) || Math.min(box.width, box.height) <= LARGEST_HIDDEN_PX;
}

/** In a row of lists, the box before one is its own unless the list before has taken it. */
function findBox(list: HTMLSelectElement, survey: Survey, partsOf: (box: Place) => Control[]) {
  const parent = list.parentElement;
  const [before, after] = [list.previousElementSibling, list.nextElementSibling];
  const boxes = [parent?.closest('[role=combobox], [role=listbox]'), before, after, parent]
    .flatMap((element) => (element && survey.places.get(element)) || [])
    .filter(({ appearance }) => appearance.visible);
  const isFree = ({ element }: Place) =>
    !listOfBox.get(element)?.isConnected &&
    ![element, ...element.querySelectorAll(`a, button, ${FIELDS}`)].some(
      (each) => each !== list && (each.matches(FOREIGN) || submits(each)),
    );
  const free = boxes.filter(
    (box) => isFree(box) && partsOf(box).some(({ element }) => element !== list),
  );
  return (
    boxes.find(({ element }) => listOfBox.get(element) === list) ??
    free.find((box) => showsList(box, list, survey)) ??
    free.findLast((box) => list.value === '' && asksForChoice(box, list, partsOf(box)))
  );
}

/** It shows the list's choices and no other words. With none, it shows its prompt or holds its options. */
function showsList(box: Place, list: HTMLSelectElement, survey: Survey): boolean {
  const shown = survey.textOf(box);
  const labelsIn = (options: Iterable<HTMLOptionElement>) =>
    [...options].map(({ label }) => collapse(label)).filter(Boolean);
  const chosen = labelsIn(list.selectedOptions);
  const rest = chosen.reduce((text, label) => text.replace(label, ''), shown);
  const last = labelsIn([...list.options].slice(-2));
  const holdsOptions = () =>
    !box.element.contains(list) &&
    last.length > 1 &&
    last.every((each) => box.element.textContent.includes(each));
  return (
    (chosen.length > 0 && chosen.every((each) => shown.includes(each)) && !HAS_WORDS.test(rest)) ||
    (list.value === '' && (shown === list.dataset.placeholder || holdsOptions()))
  );
}

/** It opens a list or takes text, and stands beside no other `select`. */
function asksForChoice(
  { element: box }: Place,
  list: HTMLSelectElement,
  parts: Control[],
): boolean {
  const neighbours = [box.previousElementSibling, box.nextElementSibling];
  const isWrapper = box.contains(list);
  const offers = ({ element }: Control) =>
    element === box
      ? box.matches('[role=combobox], [role=listbox]')
      : !isWrapper && (opensPopup(element) || isTextField(element));
  return parts.some(offers) && !neighbours.some((each) => each !== list && each?.matches('select'));
}

/** In the part that floats by the box while the list is open. */
function isInPopup(place: Place, box: Place): boolean {
  const { top, bottom } = box.appearance.box;
  return enclosing(place).some(({ appearance }, at, around) => {
    const middle = (appearance.box.top + appearance.box.bottom) / 2;
    const isOutside = middle > bottom || middle < top;
    return at < around.indexOf(box) && appearance.traits.position === 'absolute' && isOutside;
  });
}

function labelOf(list: HTMLSelectElement, survey: Survey): string {
  const label = labelsOf(list).find((each) => !each.contains(list));
  const place = label && survey.places.get(label);
  return withoutColon((place && survey.textOf(place)) || collapse(list.ariaLabel ?? ''));
}
