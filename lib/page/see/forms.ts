import { speaksOfSearch } from '../../language/controls';
import { onceFor } from '../../once-for';
import type { FormFacts } from '../../protocol/row';
import { collapse, shorten } from '../dom/strings';
import { closestInMarkup } from '../dom/tree';
import { enclosing, keptFact, type Place } from './place';
import { isInput, isTextField, takesText } from './roles';
import { secretKind } from './secrets';
import { titleOf } from './surroundings';
import type { Survey } from './survey';

const BUTTONS = 'button, input[type=submit], input[type=button], input[type=image], [role=button]';
const FIELDS = 'input:not([type=hidden]), textarea, select, [contenteditable]';
const PARTS = `${FIELDS}, ${BUTTONS}`;
/** How far above a field with no form its button is looked for. */
const MAX_CLIMB = 4;
/** A box with more children is a list or a page. */
const MAX_LOOSE_CHILDREN = 40;
const MOST_BUTTONS = 3;

let formCount = 0;
const formIds = new WeakMap<Element, string>();

export function formOf(element: Element): HTMLFormElement | undefined {
  const owner = 'form' in element && element.form instanceof HTMLFormElement ? element.form : null;
  const form = owner ?? closestInMarkup(element, 'form');
  return form instanceof HTMLFormElement ? form : undefined;
}

export function submits(element: Element | undefined): boolean {
  const isSubmit =
    isInput(element, 'submit', 'image') ||
    (element instanceof HTMLButtonElement && element.type === 'submit');
  return isSubmit && element.form !== null;
}

export function defaultButton(form: HTMLFormElement): Element | undefined {
  return [...form.elements].find(submits);
}

export function formFactsOf(element: Element, survey: Survey): FormFacts | undefined {
  const form = formOf(element) ?? looseForm(survey.places.get(element));
  if (!form) {
    return undefined;
  }
  const place = survey.places.get(form);
  const facts = place ? factsAt(place, survey) : describeForm(form, survey);
  const method = element.getAttribute('formmethod')?.toLowerCase();
  const action = element.getAttribute('formaction');
  const withMethod =
    method === 'get' || method === 'post' ? ({ ...facts, method } as const) : facts;
  return action ? { ...withMethod, action: resolve(action) } : withMethod;
}

const partsOf = (form: Element) => [...form.querySelectorAll(PARTS)];
const keptParts = keptFact(({ element }) => partsOf(element));

/**
 * A form's facts can be cached with its markup if they include no page text and refer to nothing
 * outside it.
 */
const isSelfContained = keptFact(
  (place) =>
    !place.element.matches('form, [aria-labelledby]') && !keptParts(place).some(isTextField),
);
const keptFacts = keptFact(({ element }, survey: Survey) => describeForm(element, survey));
const factsAt = onceFor((place: Place, survey: Survey) =>
  isSelfContained(place) ? keptFacts(place, survey) : describeForm(place.element, survey),
);

const isFormPart = keptFact(({ element }) => takesText(element) || element.matches(BUTTONS));
const isList = keptFact(({ element }) => element.childElementCount > MAX_LOOSE_CHILDREN);
const holdsBoth = keptFact(({ element }) =>
  [FIELDS, BUTTONS].every((wanted) => element.querySelector(wanted)),
);

/** Applications often build a form from plain boxes: the nearest that holds a field and a button. */
function looseForm(place: Place | undefined): Element | undefined {
  const boxes = place && isFormPart(place) ? enclosing(place.parent).slice(0, MAX_CLIMB) : [];
  const box = boxes.find((each) => isList(each) || holdsBoth(each));
  return box && !isList(box) ? box.element : undefined;
}

function describeForm(form: Element, survey: Survey): FormFacts {
  const native = form instanceof HTMLFormElement;
  const place = survey.places.get(form);
  const parts = place ? keptParts(place) : partsOf(form);
  const fields = parts.filter((field) => !field.matches(BUTTONS));
  const button = (native ? defaultButton(form) : undefined) ?? likelyButton(parts, survey);
  const method = form.getAttribute('method')?.toLowerCase();
  if (!formIds.has(form)) {
    formIds.set(form, `f${++formCount}`);
  }
  return {
    id: formIds.get(form) ?? '',
    native,
    ...(native && {
      method: method === 'post' || method === 'dialog' ? method : 'get',
      action: resolve(form.getAttribute('action') ?? ''),
    }),
    search: isSearch(form, fields),
    submitName: button && buttonName(button),
    title: (place && titleOf(place, survey)) || undefined,
    secrets: [...new Set(fields.flatMap((field) => secretKind(field) ?? []))],
  };
}

/** The first shown button after the last field, or else the last before it. */
function likelyButton(parts: Element[], survey: Survey): Element | undefined {
  const all = parts.filter((each) => survey.places.get(each)?.appearance.visible);
  const buttons = all.filter((each) => each.matches(BUTTONS));
  const after = all.slice(all.findLastIndex((each) => !each.matches(BUTTONS)) + 1);
  return after.length > MOST_BUTTONS && isStacked(after, survey)
    ? undefined
    : (after[0] ?? buttons.at(-1));
}

/** Many buttons, one below the other, are a menu. */
function isStacked(buttons: Element[], survey: Survey): boolean {
  const tops = buttons.map((each) => survey.places.get(each)?.appearance.box.top);
  return new Set(tops).size === buttons.length;
}

function buttonName(button: Element): string {
  const text = button instanceof HTMLInputElement ? button.value || 'Submit' : button.textContent;
  return shorten(
    collapse(button.ariaLabel ?? text ?? '') || (button.getAttribute('title') ?? ''),
    80,
  );
}

function isSearch(form: Element, fields: Element[]): boolean {
  if (closestInMarkup(form, 'search, [role=search]')) {
    return true;
  }
  const says = (element: Element, attributes: string[]) =>
    attributes.some((attribute) => speaksOfSearch(element.getAttribute(attribute) ?? ''));
  const typed = fields.filter(isTextField);
  const searchBoxesOnly =
    typed.length > 0 &&
    typed.every((field) => says(field, ['type', 'role', 'name', 'placeholder', 'aria-label']));
  const isPost = form.getAttribute('method')?.toLowerCase() === 'post';
  return searchBoxesOnly || (!isPost && says(form, ['id', 'name', 'class', 'aria-label']));
}

function resolve(address: string): string {
  return URL.canParse(address, document.baseURI)
    ? new URL(address, document.baseURI).href
    : address;
}
