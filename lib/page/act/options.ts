import type { FrameResult } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { holds, lineage, referenced } from '../dom/tree';
import { isInViewport } from '../see/describe';
import type { Registry } from '../see/registry';
import { isTextField, OPTION_ROLES } from '../see/roles';
import { type Place, Survey } from '../see/survey';

const MAX_LISTED = 20;

/** The one item with this label: to the letter, else in any case, else as whole words within it. */
export function matchLabel<T>(items: readonly T[], labelOf: (item: T) => string, label: string) {
  const wanted = collapse(label);
  const loose = (text: string) =>
    ` ${text
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, ' ')
      .trim()} `;
  const exact = items.find((item) => labelOf(item) === wanted);
  const anyCase = items.find((item) => labelOf(item).toLowerCase() === wanted.toLowerCase());
  const partial = items.filter((item) => loose(labelOf(item)).includes(loose(wanted)));
  return (
    exact ?? anyCase ?? (partial.length === 1 && loose(wanted).trim() ? partial[0] : undefined)
  );
}

export function listOptions(labels: readonly string[]): string {
  const shown = labels.slice(0, MAX_LISTED).map((label) => `"${label}"`);
  return labels.length === 0
    ? ''
    : ` It offers ${shown.join(', ')}${labels.length > MAX_LISTED ? '…' : '.'}`;
}

export function nativeOption(
  select: HTMLSelectElement,
  label: string,
): FrameResult<'nativeOption'> {
  const options = [...select.options].filter((each) => !each.hidden);
  const labelOf = (each: HTMLOptionElement) => collapse(each.label);
  const option =
    matchLabel(options, labelOf, label) ?? options.find(({ value }) => value === label);
  if (!option) {
    const detail = `No single option is called "${label}".${listOptions(options.map(labelOf))}`;
    return { refused: 'act.no-option', detail };
  }
  if (option.matches(':disabled')) {
    return { refused: 'act.disabled', detail: `The option "${labelOf(option)}" is disabled.` };
  }
  return { label: labelOf(option), index: option.index };
}

/** In a list that takes several choices, the option is added to them. */
export function selectNative(select: HTMLSelectElement, index: number): void {
  const option = select.options[index];
  if (option && !option.selected) {
    option.selected = true;
    select.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    select.dispatchEvent(new Event('change', { bubbles: true }));
  }
}

/** What showed before each list was opened, so that its options can be told from the rest. */
const shownBefore = new WeakMap<Element, WeakSet<Element>>();

/** Looks for an option of a home-made list, which may be mounted anywhere in the document. */
export function findOption(
  control: Element,
  { label, opened }: { label: string; opened: boolean },
  registry: Registry,
): FrameResult<'findOption'> {
  const survey = new Survey();
  const lists = [
    control,
    ...['aria-controls', 'aria-owns'].flatMap((name) => referenced(control, name)),
  ];
  for (const part of survey.skipped.filter(({ element }) =>
    lists.some((list) => list.contains(element)),
  )) {
    survey.open(part);
  }
  const shown = [...survey.places.values()].filter(({ sight }) => sight.visible);
  if (!opened) {
    shownBefore.set(control, new WeakSet(shown.filter(isInViewport).map(({ element }) => element)));
  }
  const before = shownBefore.get(control);
  const fresh = opened ? shown.filter((place) => !before?.has(place.element) && isNear(place)) : [];
  const isOption = ({ role }: Place) => OPTION_ROLES.test(role ?? '');
  const owned = shown.filter(
    (place) => isOption(place) && lists.some((list) => holds(list, place.element)),
  );
  const plain = fresh.filter(
    (place) =>
      survey.textOf(place) !== '' && !holds(control, place.element) && holdsOwnText(place, survey),
  );
  const options = [owned, fresh.filter(isOption), plain].find((some) => some.length > 0) ?? [];
  const labelOf = (place: Place) => survey.textOf(place) || (place.element.ariaLabel ?? '');
  const match = matchLabel(options, labelOf, label);
  return {
    option: match && {
      id: registry.add(match.element),
      label: labelOf(match),
      chosen: isChosen(match.element),
    },
    offered: options.map(labelOf),
  };
}

/** In the viewport, or in a pane of its own that is. */
function isNear(place: Place): boolean {
  return (
    isInViewport(place) ||
    Boolean(
      place.parent &&
        (place.parent.scroller || place.parent.parent?.scroller) &&
        isInViewport(place.parent),
    )
  );
}

function holdsOwnText(place: Place, survey: Survey): boolean {
  const isBlock = place.sight.style.display !== 'inline';
  const isOneLine = !survey.rawText(place, 200).trim().includes('\n');
  const repeatsParent = place.parent && survey.textOf(place.parent) === survey.textOf(place);
  return (
    isOneLine &&
    (isBlock ? !place.element.querySelector('li, div') : !repeatsParent && place.role === 'link')
  );
}

function isChosen(option: Element): boolean {
  // Some lists use `aria-selected` for the option under the cursor, so only a tick is proof.
  return (
    option.ariaChecked === 'true' ||
    (option.ariaSelected === 'true' && option.closest('[aria-multiselectable=true]') !== null)
  );
}

/** Whether the list now shows this option as its choice. */
export function showsChoice(control: Element, option: Element, label: string): boolean {
  if (control instanceof HTMLSelectElement) {
    return [...control.selectedOptions].some((each) => collapse(each.label) === label);
  }
  const stillOpen = option.checkVisibility();
  if (stillOpen && (option.ariaSelected === 'true' || option.ariaChecked === 'true')) {
    return true;
  }
  const wanted = label.toLowerCase();
  const agrees = (text: string) => {
    const shown = collapse(text).toLowerCase();
    return shown !== '' && (shown.includes(wanted) || wanted.startsWith(shown));
  };
  const around = [...lineage(control)]
    .slice(0, isTextField(control) ? 4 : 2)
    .filter((each) => !each.matches('body, form') && !(stillOpen && holds(each, option)));
  return (
    (isTextField(control) && agrees(control.value)) ||
    around.some((each) => each instanceof HTMLElement && agrees(each.innerText))
  );
}
