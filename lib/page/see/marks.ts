import type { Op } from '../../protocol/ops';
import { shorten } from '../dom/strings';
import type { Control } from './controls';
import { hintsOf } from './icons';
import { nameOf, namesItself } from './names';
import { keptFact, type Place } from './place';
import { isTextField, takesText } from './roles';
import { rangeOf, statesOf } from './states';
import type { Survey } from './survey';

const MAX_TEXT = 160;

/** What follows from a control's own markup alone, and so is kept for as long as that stays. */
export function marksOf(control: Control, survey: Survey): ReturnType<typeof readMarks> {
  const { element, place, role } = control;
  const kept = place.element === element ? keptMarks(place, control, survey) : undefined;
  return kept?.role === role ? kept : readMarks(control, survey);
}

const keptMarks = keptFact((_: Place, control: Control, survey: Survey) =>
  readMarks(control, survey),
);

function readMarks(control: Control, survey: Survey) {
  const { element, role, place } = control;
  const isField = takesText(element);
  const tag = element.localName;
  // A field's value and tick change with no change of its markup.
  const holdsState = isField || tag === 'input' || tag === 'select';
  const text = isField || role === 'scroller' ? '' : shorten(survey.textOf(place), MAX_TEXT);
  return {
    role,
    tag,
    text,
    name: namesItself(control) ? nameOf(control, survey) : undefined,
    states: holdsState ? undefined : statesOf(control),
    mayHoldValue: holdsState || (role !== 'link' && role !== 'button'),
    type: element instanceof HTMLInputElement ? element.type : undefined,
    placeholder: element.getAttribute('placeholder') ?? undefined,
    hints: hintsOf(element) || undefined,
    href: element instanceof HTMLAnchorElement && element.href ? element.href : undefined,
    popup: opensPopup(element) || undefined,
    range: rangeOf(element, role),
    colour: text || isField ? undefined : colourOf(place),
    ops: fieldOps(element, role),
  };
}

export function opensPopup(element: Element): boolean {
  return element.matches(
    '[aria-haspopup]:not([aria-haspopup=false]), [role=combobox], [aria-autocomplete]:not([aria-autocomplete=none]), input[list], input[class*=autocomplete i]',
  );
}

function fieldOps(element: Element, role: string): Op[] {
  const ops: Op[] = [];
  const editable = takesText(element) && !element.hasAttribute('readonly');
  if (editable || role === 'slider' || (role === 'spinbutton' && !isTextField(element))) {
    ops.push('TYPE_TEXT', 'PRESS');
  }
  if (role === 'combobox' || role === 'listbox' || element.ariaHasPopup === 'listbox') {
    ops.push('SELECT');
  }
  return ops;
}

function colourOf({ element, sight }: Place): string | undefined {
  const colour =
    element instanceof SVGElement ? sight.traits.style.fill : sight.traits.style.backgroundColor;
  return colour.startsWith('rgb(') ? colour : undefined;
}
