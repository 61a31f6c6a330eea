import type { Op } from '../../protocol/ops';
import { collapse, shorten } from '../dom/strings';
import { languageOf } from './declared';
import { hasIcon, hintsOf, titleAttribute } from './icons';
import { firstLineOf } from './items';
import { nameOf, namesItself } from './names';
import { opensTab } from './opens-tab';
import type { Control } from './place';
import { keptFact, type Place } from './place';
import { isLink, isTextField, opensPopup, takesText } from './roles';
import { statesOf } from './states';
import type { Survey } from './survey';
import { isLabelledOpener, rangeOf } from './values';

const MAX_TEXT = 160;
const CARDS = /^(?:link|generic|button|option|radio|menuitem)$/;
const BADGES = '[class*=badge i], [class*=count i], [class*=pill i]';

/**
 * The facts that depend only on a control's own markup and text, cached until those change. `name`,
 * `states` and `hints` are left out where they depend on more.
 */
export function markupFactsOf(
  control: Control,
  survey: Survey,
): ReturnType<typeof readMarkupFacts> {
  const { element, place, role } = control;
  const kept =
    place.element === element && !control.wrapper
      ? keptMarkupFacts(place, control, survey)
      : undefined;
  return kept?.role === role ? kept : readMarkupFacts(control, survey);
}

const keptMarkupFacts = keptFact((_: Place, control: Control, survey: Survey) =>
  readMarkupFacts(control, survey),
);

function readMarkupFacts(control: Control, survey: Survey) {
  const { element, role, place } = control;
  const isField = takesText(element);
  const tag = element.localName;
  // A field's value and tick change with no change of its markup.
  const holdsState = isField || tag === 'input' || tag === 'select';
  const text = isField || role === 'scroller' ? '' : shorten(survey.textOf(place), MAX_TEXT);
  return {
    role,
    isField,
    tag,
    text,
    lead: leadOf(control, text, survey),
    // With neither, a style may supply the name: generated content, or an icon's file.
    name: (text || element.ariaLabel) && namesItself(control) ? nameOf(control, survey) : undefined,
    states: holdsState ? undefined : statesOf(control),
    mayHoldValue:
      holdsState || (role !== 'link' && role !== 'button') || isLabelledOpener(element, role),
    type: element instanceof HTMLInputElement ? element.type : undefined,
    tooltip: isField ? '' : shorten(titleAttribute(element), MAX_TEXT),
    placeholder: element.getAttribute('placeholder') ?? undefined,
    hints: hasIcon(element) ? undefined : hintsOf(element),
    href: addressOf(element) ?? addressOf(place.element),
    popup:
      opensPopup(element) ||
      (control.wrapper && opensPopup(control.wrapper)) ||
      (role === 'combobox' && control.frame !== undefined) ||
      undefined,
    opensTab: opensTab(element) || undefined,
    lang: languageOf(element),
    range: rangeOf(element, role),
    ops: fieldOps(element, role, isField),
  };
}

/** A card goes by its first line, and a link by its words without their count. */
function leadOf({ element, role, place }: Control, text: string, survey: Survey) {
  const mayBeCard = CARDS.test(role) && place.element.childElementCount > 0;
  const title = mayBeCard ? firstLineOf(place, survey) : undefined;
  return title ?? (role === 'link' ? withoutCount(element, text) : undefined);
}

/** "Inbox" of "Inbox 3", where the number is a badge. */
function withoutCount(element: Element, text: string): string | undefined {
  const badge = /\d\)?$/.test(text) ? [...element.querySelectorAll(BADGES)].at(-1) : undefined;
  const count = collapse(badge?.textContent ?? '');
  const isCount = /^\(?[\d/]+\)?$/.test(count) && text.endsWith(count);
  return (isCount && text.slice(0, -count.length).trim()) || undefined;
}

function addressOf(link: Element): string | undefined {
  return isLink(link) && link.href ? link.href : undefined;
}

function fieldOps(element: Element, role: string, isField: boolean): Op[] {
  const ops: Op[] = [];
  const editable = isField && !element.hasAttribute('readonly');
  if (editable || role === 'slider' || (role === 'spinbutton' && !isTextField(element))) {
    ops.push('TYPE_TEXT', 'PRESS');
  }
  if (role === 'combobox' || role === 'listbox' || element.ariaHasPopup === 'listbox') {
    ops.push('SELECT');
  }
  return ops;
}
