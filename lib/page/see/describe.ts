import type { Op } from '../../protocol/ops';
import type { Predicate } from '../../protocol/predicate';
import type { ObservedRow, RowFacts } from '../../protocol/row';
import { collapse, shorten } from '../dom/strings';
import { labelsOf } from '../dom/tree';
import { MAX_CONTEXT } from './context';
import { declaredRequest } from './declared';
import { formFactsOf, submits } from './forms';
import { hiddenLabelsOf } from './hidden-labels';
import { ligaturesIn } from './icon-fonts';
import { hintsOf, iconName } from './icons';
import { markupFactsOf } from './markup-facts';
import { nameOf } from './names';
import { panelsAround } from './panels';
import type { Control } from './place';
import { isInViewport, type Place } from './place';
import { isInput, isTextField } from './roles';
import { notePasswordFields, secretKind } from './secrets';
import { isToggledOption, statesOf } from './states';
import { groupOf, type RowText, regionOf, rowTextOf } from './surroundings';
import type { Survey } from './survey';
import { columnOf, namesIn } from './tables';
import { scriptedTooltip } from './tooltips';
import { offeredBy } from './two-lists';
import { typedFormatOf } from './typed-formats';
import { brokenRule } from './validity';
import { shownValue } from './values';

const MAX_OPTIONS = 300;
export interface Described {
  control: Control;
  /** Its `idx` is not set yet, and its `order` is set by the worker, across frames. */
  row: ObservedRow;
  around?: RowText;
}

/** Returns the function that turns this survey's controls into rows. */
export function describer(
  survey: Survey,
  query: string,
  predicate?: Predicate,
): (control: Control) => Described {
  const { origin } = window;
  notePasswordFields();
  return (control) => {
    const { element, role, place, chip } = control;
    const own = markupFactsOf(control, survey);
    const name = control.name ?? control.heading ?? own.name ?? nameOf(control, survey);
    // Before anything reads its value.
    const secret = secretKind(element, name);
    const text = control.name ? '' : own.text;
    const around = rowTextOf(place, survey);
    const state = own.states ?? statesOf(control);
    const { left: x, top: y, width, height } = place.appearance.box;
    const isFirstBox = picksRow(control, survey);
    const panels = role === 'button' && place.parent ? panelsAround(place.parent, survey) : [];
    const facts: RowFacts = {
      tag: own.tag,
      type: own.type,
      text: text && text !== name ? text : undefined,
      lead: own.lead,
      tooltip: (own.tooltip !== name && own.tooltip) || undefined,
      placeholder: own.placeholder,
      icon: own.text ? undefined : iconOf(control, name),
      hints: (own.hints ?? hintsOf(element)) || undefined,
      href: own.href,
      opensTab: own.opensTab,
      request: declaredRequest(element),
      lang: own.lang,
      listed: (role === 'checkbox' && around?.isListed) || undefined,
      picksRow: (isFirstBox && hasBoxForAll(element)) || undefined,
      rowText: around?.text,
      rowNames: around && namesIn(around.element, survey),
      column: columnOf(element, survey),
      group: groupOf(place, survey),
      panels: panels.length > 0 ? panels : undefined,
      region: place.parent && regionOf(place.parent),
      form: formFactsOf(element, survey),
      submits: submits(element) || undefined,
      popup: own.popup,
      hides: own.isField ? undefined : hiddenLabelsOf(element),
      toggles: isToggledOption(element) || undefined,
      chip: chip && { text: chip.text, field: chip.field.name ?? nameOf(chip.field, survey) },
      secret,
      rule: state.includes('invalid') ? brokenRule(element) : undefined,
      range: own.range,
      ...(own.isField && typedFormatOf(element)),
      colour: text || own.isField ? undefined : colourOf(place),
      origin,
      inViewport: isInViewport(place),
      box: { x, y, width, height },
      order: 0,
      harmless: predicate?.harmless?.(element) || undefined,
      rung: predicate?.rung?.(element),
      part: predicate?.part?.(element),
    };
    const whole = control.heading ? text : isFirstBox ? around?.text : undefined;
    const row: ObservedRow = {
      idx: 0,
      role,
      name,
      value: own.mayHoldValue ? shownValue(control, survey) : '',
      ops: opsOf(control, own.ops),
      state: state.length > 0 ? state : undefined,
      context: whole && shorten(collapse(whole.replace(name, '')), MAX_CONTEXT),
      options: optionsOf(listOf(control), query),
      facts,
    };
    return { control, row, around };
  };
}

/** The picture on a control that shows no text, unless the markup gives it a label of its own. */
function iconOf({ element, role }: Control, name: string): string | undefined {
  if (!/^(?:button|link|generic|menuitem|tab)$/.test(role)) {
    return undefined;
  }
  if (element.ariaLabel) {
    return ligaturesIn(element)[0]?.replaceAll('_', ' ');
  }
  const icon = iconName(element);
  const counts = icon === name || scriptedTooltip(element) || ligaturesIn(element)[0];
  return (counts && icon) || undefined;
}

/** A box with no label, alone in the first cell of a row, stands for all of that row. */
function picksRow({ element, role }: Control, survey: Survey): boolean {
  const cell = role === 'checkbox' && !element.ariaLabel ? element.closest('td:first-child') : null;
  const place = cell && survey.places.get(cell);
  return !!place && survey.textOf(place) === '' && labelsOf(element).every(isBlank);
}

/** A label with no words may be what draws the box. */
const isBlank = (label: Element) => !label.textContent?.trim();

function hasBoxForAll(box: Element): boolean {
  const head = box.closest('table')?.querySelector('tr > :first-child');
  return (
    head?.matches('th, thead td') === true &&
    !head.contains(box) &&
    head.querySelector('[type=checkbox], [role=checkbox]') !== null
  );
}

function opsOf({ element, role, place, ops: given }: Control, asField: Op[]): Op[] {
  const ops = [...asField];
  if (isInput(element, 'file')) {
    ops.push('UPLOAD');
  } else if (role === 'generic') {
    ops.push(...(given ?? []), ...(place.cues?.ops ?? []));
  } else if (role !== 'scroller' && element.localName !== 'select') {
    ops.push('CLICK', ...(place.cues?.ops ?? []), ...(given ?? []));
  }
  if (place.scroller) {
    ops.push('SCROLL_UP', 'SCROLL_DOWN');
  }
  return [...new Set(ops)];
}

/** A hidden list may hold only what is chosen, and a field drawn for one may take any text. */
function listOf({ element, list }: Control): Element {
  const offersMore =
    !isTextField(element) && list?.querySelector('option:not(:checked, [value=""])');
  return list && offersMore ? list : element;
}

/** Of a long list, the first options and those that the query names. */
function optionsOf(element: Element, query: string): string[] | undefined {
  const list = element instanceof HTMLInputElement ? element.list : element;
  if (!(list instanceof HTMLSelectElement || list instanceof HTMLDataListElement)) {
    return undefined;
  }
  const said = query.toLowerCase();
  // "Lisbon" names "Europe/Lisbon".
  const isNamed = (label: string) =>
    said.includes(
      label
        .toLowerCase()
        .replace(/ \(?(?:utc|gmt)?[+-][\d:]+\)?$/, '')
        .replace(/.*(?:\w\/|[),>] )(?=.{4})/, '')
        .replaceAll('_', ' '),
    ) || said.includes(label.toLowerCase());
  return offeredBy(list)
    .filter((option) => !option.disabled && !option.hidden)
    .slice(0, said ? undefined : MAX_OPTIONS)
    .map((option) => collapse(option.label || option.value))
    .filter((label, index) => index < MAX_OPTIONS || isNamed(label));
}

function colourOf({ element, appearance }: Place): string | undefined {
  const colour =
    element instanceof SVGElement
      ? appearance.traits.style.fill
      : appearance.traits.style.backgroundColor;
  return colour.startsWith('rgb(') ? colour : undefined;
}
