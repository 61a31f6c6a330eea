import type { FrameResult, Refusal } from '../../protocol/frame';
import { collapse } from '../dom/strings';
import { offeredBy, type Picker, pickerOf } from '../see/two-lists';
import { announce } from './announce';
import { matchLabel, noSuchOption } from './match-label';
import { refuse } from './refuse';

const labelOf = (option: HTMLOptionElement) => collapse(option.label);

/** Options of one name are told apart by their group, as in "Portugal: Lagos". */
function groupedLabelOf(option: HTMLOptionElement): string {
  const group = option.closest('optgroup')?.label;
  return group ? `${collapse(group)}: ${labelOf(option)}` : labelOf(option);
}

function findOption(select: HTMLSelectElement, label: string): HTMLOptionElement | Refusal {
  const options = offeredBy(select).filter((each) => getComputedStyle(each).display !== 'none');
  const searches = [
    matchLabel(options, labelOf, label),
    options.filter((each) => each.value === label || groupedLabelOf(each) === label),
  ];
  // A list may repeat its most used options at the top.
  const [option] =
    searches.find((some) => new Set(some.map(({ value }) => value)).size === 1) ?? [];
  if (!option) {
    return { refused: noSuchOption(label, options.map(groupedLabelOf)) };
  }
  if (option.matches(':disabled')) {
    return refuse('act.disabled/option', { label: labelOf(option) });
  }
  return option;
}

export function nativeOption(
  select: HTMLSelectElement,
  label: string,
): FrameResult<'nativeOption'> {
  const option = findOption(select, label);
  const atPrompt =
    select.selectedIndex <= 0 && (select.value === '' || select.options[0]?.disabled === true);
  return 'refused' in option ? option : { label: labelOf(option), atPrompt };
}

/** In a list that takes several choices, the option is added to them. */
export function selectNative(select: HTMLSelectElement, label: string): void {
  // Found again, since the list may have been refilled.
  const option = findOption(select, label);
  if ('refused' in option) {
    return;
  }
  const picker = pickerOf(select);
  if (picker?.available.contains(option)) {
    bringOver(option, picker);
  } else if (!option.selected) {
    option.selected = true;
    announce(select);
  }
}

/** Some pickers move an item as soon as it is marked, and those with no arrow on a double click. */
function bringOver(option: HTMLOptionElement, { available, arrow }: Picker) {
  available.selectedIndex = option.index;
  announce(available);
  if (!available.contains(option)) {
    return;
  }
  if (arrow) {
    arrow.click();
  } else {
    option.dispatchEvent(new MouseEvent('dblclick', { bubbles: true }));
  }
}
