import type { RowState } from '../../protocol/row';
import { closest, closestInMarkup } from '../dom/tree';
import type { Control } from './controls';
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

export function statesOf({ element, role }: Control): RowState[] {
  const details = element.localName === 'summary' ? element.closest('details') : null;
  const expanded = details ? String(details.open) : element.ariaExpanded;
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
    mayUseClass && classState(element),
  ] as const;
  return [...new Set(states.filter((state) => typeof state === 'string'))];
}

function hasDeclaredState(element: Element): boolean {
  return element.matches('input, [aria-checked], [aria-selected], [aria-pressed]');
}

/** A required field that nobody has touched is empty, not wrong. */
function isInvalid(element: Element): boolean {
  const holdsWrongText = isTextField(element) && element.value !== '' && !element.validity.valid;
  return holdsWrongText || element.matches(':user-invalid, [aria-invalid=true]');
}

/** `checked`, `is-checked`, `box--checked` or `Box_checked__x1`, but not `not-checked`. */
const stateClass = (anywhere: string, alone: string) =>
  new RegExp(
    `((?<!\\b(not|non?|un))[\\s_-](${anywhere})(__\\S+)?|(\\s|is-|--|state-)(${alone}))\\s`,
    'i',
  );

const STATE_CLASSES = [
  ['disabled', /(\s|is-|--|state-)disabled\s/i],
  ['checked', stateClass('checked|ticked', 'on')],
  ['selected', stateClass('selected', 'active')],
] as const;

/** A checkbox or tab drawn with no ARIA keeps its state in a class: its own, or its tick's. */
function classState(element: Element): 'checked' | 'selected' | 'disabled' | undefined {
  const read = (each: Element) => {
    const classes = ` ${each.getAttribute('class') ?? ''} ${each.getAttribute('data-state') ?? ''} `;
    return STATE_CLASSES.find(([, pattern]) => pattern.test(classes))?.[0];
  };
  const tick = element.firstElementChild;
  return read(element) ?? (tick && read(tick) === 'checked' ? 'checked' : undefined);
}
