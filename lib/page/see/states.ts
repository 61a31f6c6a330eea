import type { RowState } from '../../protocol/row';
import { closest, closestInMarkup } from '../dom/tree';
import { classState } from './class-states';
import { isLeftTab } from './hidden-labels';
import type { Control } from './place';
import { isInput, isTextField } from './roles';
import { secretKind } from './secrets';

const STYLED_ROLES = /^(generic|button|link|checkbox|switch|tab)$/;

export function isDisabled(element: Element): boolean {
  return (
    element.matches(':disabled') || closestInMarkup(element, '[aria-disabled=true]') !== undefined
  );
}

export function isMultipleChoice(option: Element): boolean {
  return closest(option, '[aria-multiselectable=true]') !== undefined;
}

/** An option that does not declare its state may show it in a way that we cannot read. */
export function isToggledOption(element: Element): boolean {
  return (
    element.role === 'option' &&
    element.matches('[aria-selected], [aria-checked]') &&
    isMultipleChoice(element)
  );
}

/** The states that a click flips, so that a change in them changes what a click means. */
export function toggleState(element: Element): RowState | undefined {
  if (isInput(element, 'checkbox', 'radio')) {
    if (element.indeterminate) {
      return 'mixed';
    }
    return element.checked ? 'checked' : undefined;
  }
  if (element.ariaChecked === 'mixed') {
    return 'mixed';
  }
  if (element.ariaChecked === 'true') {
    return 'checked';
  }
  if (element.ariaSelected === 'true' && isToggledOption(element)) {
    return 'selected';
  }
  return element.ariaPressed === 'true' ? 'pressed' : undefined;
}

export function statesOf({ element, role, place, wrapper }: Control): RowState[] {
  // Either a wrapper or the control that fills it may carry the state of both.
  const partner = wrapper ?? (element.contains(place.element) ? place.element : element);
  return [...new Set([...new Set([element, partner])].flatMap((each) => ownStates(each, role)))];
}

function ownStates(element: Element, role: string): RowState[] {
  const details = element.localName === 'summary' ? element.closest('details') : null;
  const isStale = role === 'tab' && element.ariaExpanded === 'true' && isLeftTab(element);
  const expanded = details ? String(details.open) : isStale ? 'false' : element.ariaExpanded;
  const isFilled = isTextField(element) && element.value !== '' && secretKind(element);
  const mayUseClass = STYLED_ROLES.test(role) && !hasDeclaredState(element);
  const states = [
    toggleState(element),
    element.ariaSelected === 'true' && 'selected',
    (element.ariaCurrent ?? 'false') !== 'false' && 'current',
    expanded === 'true' && 'expanded',
    expanded === 'false' && 'collapsed',
    isDisabled(element) && 'disabled',
    element.matches('input[readonly], textarea[readonly], [aria-readonly=true]') && 'readonly',
    element.matches(':required, [aria-required=true]') && 'required',
    isInvalid(element) && 'invalid',
    isFilled && 'filled',
    mayUseClass && classState(element, role),
  ] as const;
  return states.filter((state) => typeof state === 'string');
}

function hasDeclaredState(element: Element): boolean {
  return element.matches('input, [aria-checked], [aria-selected], [aria-pressed]');
}

/** A required field that nobody has touched is empty, not wrong. */
function isInvalid(element: Element): boolean {
  const holdsWrongText = isTextField(element) && element.value !== '' && !element.validity.valid;
  return holdsWrongText || element.matches(':user-invalid, [aria-invalid=true]');
}
