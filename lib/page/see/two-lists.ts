/** A picker of two lists: what is available, and beside it what is chosen. That one is the field. */
import { begins, contains, isWord } from '../../language/lexicon';
import { collapse } from '../dom/strings';
import { labelsOf, selfAndAncestors } from '../dom/tree';
import { withoutColon } from './field-label';
import { submits } from './forms';
import { hintsOf } from './icons';
import type { Control, Place } from './place';
import type { Survey } from './survey';

const LISTS = 'select:is([multiple], [size]:not([size="1"]))';
const BUTTONS = 'button, input[type=button], a';
const MAX_CLIMB = 4;

export interface Picker {
  available: HTMLSelectElement;
  /** The hidden list that both are drawn for. */
  whole?: HTMLSelectElement;
  /** Moves what is marked among the available. */
  arrow?: HTMLElement;
}

const pickers = new WeakMap<Element, Picker>();

/** The picker whose chosen items this list holds. */
export const pickerOf = (list: Element) => pickers.get(list);

export function offeredBy(list: HTMLSelectElement | HTMLDataListElement): HTMLOptionElement[] {
  return [...list.options, ...(pickerOf(list)?.available.options ?? [])];
}

export function nameChosenLists(survey: Survey, controls: Map<Place, Control>): void {
  const lists = [...controls.values()].filter(({ element }) => element.matches(LISTS));
  for (const [at, second] of lists.slice(1).entries()) {
    const first = lists[at] ?? second;
    const [source, field] = comesFirst(first.element, second.element)
      ? [second, first]
      : [first, second];
    const [available, chosen] = [
      source.element as HTMLSelectElement,
      field.element as HTMLSelectElement,
    ];
    const picker = findPicker(available, chosen, survey);
    if (picker) {
      pickers.set(chosen, picker);
      field.name = labelOf(picker.whole) || sharedLabel(available, chosen) || undefined;
    }
  }
}

/** The chosen items mostly come second, unless only the first list is posted or the other says what it is. */
function comesFirst(chosen: Element, available: Element): boolean {
  const isPosted = chosen.hasAttribute('name') && !available.hasAttribute('name');
  return isPosted || /avail/i.test(`${hintsOf(available)} ${labelOf(available)}`);
}

/** Two lists that only stand side by side have neither an arrow between them nor a hidden list of all their items. */
function findPicker(available: HTMLSelectElement, chosen: HTMLSelectElement, survey: Survey) {
  const box = [...selfAndAncestors(chosen.parentElement)]
    .slice(0, MAX_CLIMB)
    .find((each) => each.contains(available));
  if (box?.querySelectorAll(LISTS).length !== 2) {
    return undefined;
  }
  const whole = [box.previousElementSibling, box.nextElementSibling].find(
    (each): each is HTMLSelectElement =>
      each instanceof HTMLSelectElement &&
      !survey.places.get(each)?.appearance.visible &&
      each.selectedOptions.length >= chosen.length &&
      each.length >= available.length + chosen.length,
  );
  const [from, to] = [available.getBoundingClientRect(), chosen.getBoundingClientRect()];
  const arrows = [...box.querySelectorAll<HTMLElement>(BUTTONS)].filter((each) => {
    const { left, right } = each.getBoundingClientRect();
    const isBetween =
      left >= Math.min(from.right, to.right) && right <= Math.max(from.left, to.left);
    return isBetween && movesOne(each, to.left > from.left);
  });
  // Of › and », the second moves all.
  const [arrow, other] = arrows.filter((each) => !arrows[1] || !/[»«]|>>|<</.test(wordsOn(each)));
  return whole || arrow ? { available, whole, arrow: other ? undefined : arrow } : undefined;
}

const wordsOn = (button: HTMLElement) =>
  `${button.ariaLabel ?? (button.innerText || button.getAttribute('value')) ?? ''} ${button.title}`;

function movesOne(button: HTMLElement, isRightwards: boolean): boolean {
  const [words, hints] = [wordsOn(button), hintsOf(button)];
  const leadsOn =
    contains(isRightwards ? 'later' : 'earlier', words) ||
    begins('adds', words) ||
    begins('selects', words);
  const staysHere =
    !submits(button) && !button.matches('[href]:not([href^="#"], [href^=javascript])');
  return (
    staysHere &&
    (leadsOn || hints.split(' ').includes(isRightwards ? 'right' : 'left')) &&
    !contains('every', `${words} ${hints}`)
  );
}

function labelOf(list?: Element): string {
  const label = list && labelsOf(list).find((each) => !each.contains(list));
  return withoutColon(collapse(label?.textContent ?? list?.ariaLabel ?? ''));
}

/** "groups" of "Available groups" and "Chosen groups". */
function sharedLabel(available: HTMLSelectElement, chosen: HTMLSelectElement): string {
  const first = labelOf(available).toLowerCase().split(' ');
  const shared = labelOf(chosen)
    .split(' ')
    .filter((word) => first.includes(word.toLowerCase()) && !isWord(word, 'stopWord'));
  return shared.join(' ');
}
