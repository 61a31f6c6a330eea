import type { Op } from '../../protocol/ops';
import type { Predicate } from '../../protocol/predicate';
import type { ObservedRow, RowFacts } from '../../protocol/row';
import { overlaps } from '../dom/rect';
import { collapse, shorten } from '../dom/strings';
import type { Control } from './controls';
import { formReader, submits } from './forms';
import { hintsOf } from './icons';
import { nameOf } from './names';
import { isInput, isTextField, takesText } from './roles';
import { notePasswordFields, secretKind } from './secrets';
import { rangeOf, shownValue, statesOf } from './states';
import { columnOf, groupOf, regionOf, rowTextOf } from './surroundings';
import type { Place, Survey } from './survey';

const MAX_OPTIONS = 300;

export interface Described {
  control: Control;
  /** Its `idx` is not set yet, and its `order` is set by the worker, across frames. */
  row: ObservedRow;
  listed: boolean;
}

export function isInViewport({ sight: { box }, view }: Place): boolean {
  // A link around a floated picture, or a caret-wide input, has a position but hardly a size.
  return overlaps(
    { left: box.left, top: box.top, right: box.right + 2, bottom: box.bottom + 2 },
    view,
  );
}

/** Returns the function that turns this survey's controls into rows. */
export function describer(survey: Survey, predicate?: Predicate): (control: Control) => Described {
  const formFacts = formReader(survey);
  const { origin } = window;
  notePasswordFields();
  return (control) => {
    const { element, role, place } = control;
    const name = nameOf(control, survey);
    // Before anything reads its value.
    const secret = secretKind(element, name);
    const isField = takesText(element);
    const text = isField || role === 'scroller' ? '' : shorten(survey.textOf(place), 160);
    const around = rowTextOf(place, survey);
    const state = statesOf(control);
    const { left: x, top: y, width, height } = place.sight.box;
    const facts: RowFacts = {
      tag: element.localName,
      type: element instanceof HTMLInputElement ? element.type : undefined,
      text: text && text !== name ? text : undefined,
      placeholder: element.getAttribute('placeholder') ?? undefined,
      hints: hintsOf(element) || undefined,
      href: element instanceof HTMLAnchorElement && element.href ? element.href : undefined,
      rowText: around?.text,
      column: columnOf(element, survey),
      group: groupOf(place, survey),
      region: place.parent && regionOf(place.parent),
      form: formFacts(element),
      submits: submits(element) || undefined,
      popup: opensPopup(element) || undefined,
      secret,
      range: rangeOf(element, role),
      colour: text || isField ? undefined : colourOf(place),
      origin,
      inViewport: isInViewport(place),
      box: { x, y, width, height },
      order: 0,
      harmless: predicate?.harmless?.(element) || undefined,
      rung: predicate?.rung?.(element),
      part: predicate?.part?.(element),
    };
    const row: ObservedRow = {
      idx: 0,
      role,
      name,
      value: shownValue(control, survey),
      ops: opsOf(control),
      state: state.length > 0 ? state : undefined,
      options: optionsOf(element),
      facts,
    };
    return { control, row, listed: around?.listed ?? false };
  };
}

export function opensPopup(element: Element): boolean {
  return element.matches(
    '[aria-haspopup]:not([aria-haspopup=false]), [role=combobox], [aria-autocomplete]:not([aria-autocomplete=none]), input[list], input[class*=autocomplete i]',
  );
}

function opsOf({ element, role, place }: Control): Op[] {
  const ops: Op[] = [];
  const editable = takesText(element) && !element.hasAttribute('readonly');
  if (editable || role === 'slider' || (role === 'spinbutton' && !isTextField(element))) {
    ops.push('TYPE_TEXT', 'PRESS');
  }
  if (role === 'combobox' || role === 'listbox' || element.ariaHasPopup === 'listbox') {
    ops.push('SELECT');
  }
  if (isInput(element, 'file')) {
    ops.push('UPLOAD');
  } else if (role === 'generic') {
    ops.push(...(place.cues?.ops ?? ['CLICK' as const]));
  } else if (role !== 'scroller' && element.localName !== 'select') {
    ops.push('CLICK', ...(place.cues?.ops ?? []));
  }
  if (place.scroller) {
    ops.push('SCROLL_UP', 'SCROLL_DOWN');
  }
  return [...new Set(ops)];
}

function optionsOf(element: Element): string[] | undefined {
  const list = element instanceof HTMLInputElement ? element.list : element;
  if (!(list instanceof HTMLSelectElement || list instanceof HTMLDataListElement)) {
    return undefined;
  }
  return [...list.options]
    .filter((option) => !option.disabled && !option.hidden)
    .slice(0, MAX_OPTIONS)
    .map((option) => collapse(option.label || option.value));
}

function colourOf({ element, sight }: Place): string | undefined {
  const colour = element instanceof SVGElement ? sight.style.fill : sight.style.backgroundColor;
  return colour.startsWith('rgb(') ? colour : undefined;
}
