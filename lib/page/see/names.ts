import { computeAccessibleName } from 'dom-accessibility-api';
import { says } from '../../language/lexicon';
import { collapse, shorten, writtenIn } from '../dom/strings';
import { labelsOf, referenced } from '../dom/tree';
import { captionOf, isStray } from './captions';
import { fieldLabel, shownLabel, withoutColon } from './field-label';
import { submits } from './forms';
import { withoutIcons } from './icon-fonts';
import { iconName, pictureName, titleAttribute } from './icons';
import type { Control } from './place';
import { replacedAreaLabel } from './replaced-areas';
import { FIELDS, isInput, isTextField } from './roles';
import { secretKind } from './secrets';
import { withoutAccessKey, withoutShortcut } from './shortcuts';
import type { Survey } from './survey';
import { crossingOf } from './tables';
import { scriptedTooltip } from './tooltips';
import { withoutOptions } from './values';

const MAX_NAME = 160;
const MAX_SCROLLER_NAME = 80;
/**
 * An accessible name may be this much longer than the visible text ("Edit" + "invoice 7"). More
 * would let a page hide long text in it.
 */
const MAX_UNSEEN = 40;
const SHORTEST_ADVICE = 7;
const NAMED = '[aria-label], [aria-labelledby]';
const BORROWS = '[aria-labelledby], [aria-owns], input, select, textarea';
const FIELDS_WITHOUT_NAME = `:is(input, select, textarea):not(${NAMED}, [title], [type=submit], [type=reset], [type=button], [type=image])`;
const FIELD_ROLES =
  /^(textbox|searchbox|combobox|listbox|slider|spinbutton|checkbox|radio|switch)$/;

/** The accessible name, or else what a person would call the control. */
export function nameOf(control: Control, survey: Survey): string {
  const { element, role, place } = control;
  const isField = FIELD_ROLES.test(role) || isInput(element, 'file');
  const showsValue = isField && (place.element === element || role === 'textbox');
  const seen = showsValue ? '' : survey.textOf(place);
  if (role === 'scroller') {
    return shorten(collapse(element.ariaLabel ?? seen), MAX_SCROLLER_NAME);
  }
  const name =
    (role === 'textbox' && withoutColon(replacedAreaLabel(element))) ||
    (isField && labelBesideAdvice(element, survey)) ||
    (isField && labelBesideStray(element, survey)) ||
    (isSymbol(seen) && tooltipOf(element)) ||
    (isField && hasOnlyTitle(element) && shownLabel(control, survey)) ||
    withoutAccessKey(standardName(control, seen, survey), element) ||
    seen ||
    (isField ? fieldLabel(control, survey) || tooltipOf(element) : unseenName(control, survey)) ||
    markupName(element);
  const tidy = withoutShortcut(withoutOptions(name, control, survey), control, survey);
  // A box that says only "Enabled" goes by the label above it.
  const saysState = /^(checkbox|switch)$/.test(role) && (tidy === '' || says('on', tidy));
  return (
    (saysState && withoutColon(captionOf(place, survey))) ||
    shorten(sharesNameWithButton(element, tidy) ? `${tidy} (Choose file)` : tidy, MAX_NAME)
  );
}

/** The text beside a file input often says the same as the button that sends the file. */
function sharesNameWithButton(element: Element, name: string): boolean {
  const buttons = isInput(element, 'file')
    ? [...(element.form?.elements ?? [])].filter(submits)
    : [];
  return buttons.some(
    (button) => collapse(button.textContent || (button.getAttribute('value') ?? '')) === name,
  );
}

/** The last resort. A legend names the one unlabelled field under it, and helps to name several. */
function markupName(element: Element): string {
  const own = element.getAttribute('name') ?? element.getAttribute('id') ?? '';
  const fieldset = element.matches(FIELDS) ? element.closest('fieldset') : null;
  const legend = fieldset?.querySelector('legend')?.innerText ?? '';
  const unlabelled = [...(fieldset?.querySelectorAll(FIELDS_WITHOUT_NAME) ?? [])].filter(
    (field) => field.checkVisibility() && labelsOf(field).length === 0,
  );
  const isAlone = legend !== '' && unlabelled.length === 1;
  return collapse(isAlone ? legend : `${legend} ${own.replace(/[_[\]-]+/g, ' ')}`);
}

/** What a person would call a control that shows no text. */
function unseenName({ element, wrapper }: Control, survey: Survey): string {
  const hiddenText = withoutIcons(writtenIn(element), [element]);
  return (
    tooltipOf(element) ||
    (wrapper && tooltipOf(wrapper)) ||
    scriptedTooltip(element) ||
    pictureName(element, survey) ||
    (hiddenText.length <= MAX_UNSEEN && hiddenText) ||
    (element.localName === 'td' && crossingOf(element, survey)) ||
    iconName(element)
  );
}

/** A widget may put its instructions in `aria-label`, and so hide the label that a person sees. */
function labelBesideAdvice(field: Element, survey: Survey): string {
  const advice = field.ariaLabel ?? '';
  const [label] = advice.split(' ').length >= SHORTEST_ADVICE ? labelsOf(field) : [];
  const place = label && survey.places.get(label);
  const shown = place?.appearance.visible ? withoutColon(survey.textOf(place)) : '';
  return advice.toLowerCase().includes(shown.toLowerCase()) ? '' : shown;
}

function labelBesideStray(field: Element, survey: Survey): string {
  const labels = field.matches(NAMED) ? [] : labelsOf(field);
  const own = labels.some(isStray) && labels.find((label) => !isStray(label));
  const place = own && survey.places.get(own);
  return place ? withoutColon(survey.textOf(place)) : '';
}

function hasOnlyTitle(field: Element): boolean {
  return field.matches(`[title]:not(${NAMED})`) && labelsOf(field).length === 0;
}

/**
 * Whether its name comes only from its own content, not from a label, outside text or a field's
 * value.
 */
export function namesItself({ element, role }: Control): boolean {
  const isOwn =
    collapse(element.ariaLabel ?? '') !== '' ||
    (!FIELD_ROLES.test(role) &&
      element.localName !== 'input' &&
      labelsOf(element).length === 0 &&
      element.localName !== 'td' &&
      !element.hasAttribute('id'));
  return isOwn && !element.hasAttribute('aria-labelledby') && !element.querySelector(BORROWS);
}

function isSymbol(seen: string): boolean {
  return seen !== '' && !/[\p{L}\p{N}]/u.test(seen);
}

function tooltipOf(element: Element): string {
  return (
    collapse(element.ariaLabel ?? element.getAttribute('alt') ?? '') || titleAttribute(element)
  );
}

/** Empty if the name is mostly text that a person cannot see. */
function standardName({ element, role }: Control, seen: string, survey: Survey): string {
  if (seen !== '' && (role === 'generic' || saysOnly(element, seen))) {
    return seen;
  }
  const name = plainLabel(element, survey) ?? accessibleName(element, seen);
  const isLong = (text: string) => text.length > seen.length + MAX_UNSEEN;
  const hidesText = () => !FIELD_ROLES.test(role) && isLong(collapse(element.textContent ?? ''));
  if (isLong(name) && (/\p{L}{2}/u.test(seen) || hidesText())) {
    return '';
  }
  // A picture is often described by the text beside it.
  if (name === `${seen} ${seen}`) {
    return seen;
  }
  // A library may label each icon with the name of its picture.
  const isPicture = seen === '' && !FIELD_ROLES.test(role) && !element.matches(NAMED);
  if (isPicture && scriptedTooltip(element)) {
    return '';
  }
  // An icon font may keep its pictures in the place of letters.
  if (seen === '' && name.length === 1 && tooltipOf(element)) {
    return tooltipOf(element);
  }
  return name;
}

/**
 * Most links and buttons are named by their text alone, so the full accessible-name algorithm is
 * skipped.
 */
function saysOnly(element: Element, seen: string): boolean {
  return (
    element.matches('a, button:not([id])') &&
    !element.matches(NAMED) &&
    !element.querySelector(`${NAMED}, [alt], [title]`) &&
    collapse(element.textContent ?? '') === seen
  );
}

/** Most fields have one label, of nothing but text and the field. */
function plainLabel(element: Element, survey: Survey): string | undefined {
  const [label, second] = element.matches(FIELDS_WITHOUT_NAME) ? labelsOf(element) : [];
  const place = label && !second && !label.matches(NAMED) ? survey.places.get(label) : undefined;
  if (
    !place?.appearance.visible ||
    [...place.element.children].some((child) => child !== element)
  ) {
    return undefined;
  }
  const isDrawnOn = (part: string) => getComputedStyle(place.element, part).content !== 'none';
  if (['::before', '::after'].some(isDrawnOn)) {
    return undefined;
  }
  const texts = [...place.element.childNodes].map((node) =>
    node instanceof Text ? node.data : ' ',
  );
  return collapse(texts.join('')) || undefined;
}

function accessibleName(element: Element, seen: string): string {
  const label = element.hasAttribute('aria-labelledby') ? '' : collapse(element.ariaLabel ?? '');
  if (label !== '') {
    return label;
  }
  const isBareField = element.matches(FIELDS_WITHOUT_NAME) && labelsOf(element).length === 0;
  if (isBareField) {
    return '';
  }
  const name = computeAccessibleName(element, { computedStyleSupportsPseudoElements: seen === '' });
  // The standard has a name take in the value of a field inside its label.
  const sources = [element, ...labelsOf(element), ...referenced(element, 'aria-labelledby')];
  const fields = sources.flatMap((source) => [source, ...source.querySelectorAll('input')]);
  const secrets = fields.filter(isTextField).filter((field) => field.value && secretKind(field));
  const ownLabel = fields.length <= sources.length + 1 && !element.hasAttribute('aria-labelledby');
  const cut = ownLabel ? secrets.filter((field) => field !== element) : secrets;
  const said = cut.reduce((rest, field) => rest.replace(field.value, ''), name);
  // A style sheet may draw a colon after a label.
  return withoutIcons(said, sources).replace(/ :$/, '');
}
