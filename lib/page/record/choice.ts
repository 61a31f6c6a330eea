import { mentions } from '../../language/terms';
import type { Deed } from '../../protocol/deed';
import { holds, selfAndAncestors } from '../dom/tree';
import { nearbyText } from '../see/field-label';
import { type Control, enclosing, type Place } from '../see/place';
import { takesText } from '../see/roles';
import type { Sight } from './sight';

/** A deed, with the page as it was just before. */
export interface Moment {
  deed: Deed;
  sight: Sight;
  control?: Control;
  /** The list or the picker that the control is in, and the deed that brought it up. */
  popup?: Place;
  opener?: Moment;
  /** An arrow key came before this Enter. */
  isSteered?: boolean;
}

const CHOICE_ROLES = /^(?:option|menuitemradio|menuitemcheckbox)$/;
const LONGEST_LABEL = 40;

export function floats({ element, appearance }: Place): boolean {
  return (
    /absolute|fixed/.test(appearance.traits.position) ||
    element.matches('[role=listbox], [role=menu]')
  );
}

/** The earlier deed since which a control, or what floats around it, has been on the page. */
export function openerOf({ place }: Control, earlier: Moment[]): Pick<Moment, 'popup' | 'opener'> {
  const broughtUp = ({ element }: Place) => earlier.findLast(({ sight }) => !sight.shows(element));
  const around = enclosing(place.parent).filter(floats);
  // A calendar draws its days anew inside the one popup, and a list may be inside a dialog.
  const popup = around.find(broughtUp);
  const opener = broughtUp(popup ?? place);
  return opener?.control && opener.deed.op !== 'HOVER' ? { popup, opener } : {};
}

function wrappersOf({ element }: Control, most: number): Element[] {
  const around = [...selfAndAncestors(element)].slice(0, most + 1);
  const end = around.findIndex((each) => each.matches('form, main, body, fieldset, dialog'));
  return around.slice(0, end < 0 ? undefined : Math.max(1, end));
}

/** The field that an opener is, or whose button it is. */
function fieldOf({ control, sight }: Moment): Control | undefined {
  const isField = ({ element }: Control) => sight.valueOf(element) !== undefined;
  if (!control || isField(control)) {
    return control;
  }
  const beside = wrappersOf(control, 2).map((wrapper) =>
    sight.controls.filter((each) => isField(each) && holds(wrapper, each.element)),
  );
  return beside.find((fields) => fields.length === 1)?.[0];
}

/** The texts that an opener shows or has as chips, without those of its list. */
function shownBeside(opener: Control, list: Element, { survey }: Sight): string[] {
  const wrapper = wrappersOf(opener, takesText(opener.element) ? 3 : 1).at(-1);
  const { start = 0, end = 0 } = (wrapper && survey.places.get(wrapper)) ?? {};
  const isListed = (at: number) => holds(list, survey.owners[at]?.element ?? null);
  return survey.pieces.slice(start, end).filter((_, at) => !isListed(start + at));
}

/** The value that a click or a key gave a home-made list or a picker, as the page shows afterwards. */
export function choiceOf(moment: Moment, now: Sight): Deed['choice'] {
  const { deed, control, opener, popup, sight } = moment;
  const [row, field] = [deed.target?.row, opener?.deed.target];
  if (
    !opener?.control ||
    !field ||
    !control ||
    !row ||
    row.facts.submits ||
    opener.deed.op === 'SELECT'
  ) {
    return undefined;
  }
  if (deed.op !== 'CLICK' || takesText(control.element)) {
    return deed.op === 'PRESS' ? filledIn(moment, opener, '', now) : undefined;
  }
  const label = sight.survey.textOf(control.place) || row.name;
  const list = (popup ?? control.place).element;
  const [was, shown] = [
    shownBeside(opener.control, list, sight),
    shownBeside(opener.control, list, now),
  ];
  const count = (texts: string[]) => texts.filter((text) => mentions(text, label)).length;
  const isShown = count(shown) > count(was) && (popup !== undefined || !now.shows(list));
  const isHeld = label !== '' && now.valueOf(opener.control.element) === label;
  const isOffered = popup && field.row.ops.includes('SELECT') && row.role !== 'menuitem';
  const isChoice = CHOICE_ROLES.test(row.role) || isShown || isHeld || isOffered;
  const op = isShown || isHeld ? 'SELECT' : 'CLICK';
  const chosen: Deed['choice'] = { op, field, label: labelOf(opener, label, now), value: label };
  const isForm = popup?.element.querySelector('textarea, [type=submit]');
  const choice = filledIn(moment, opener, label, now) ?? (isChoice && !isForm ? chosen : undefined);
  return choice && { ...choice, shown: shown.join(' ') };
}

/** A suggestion or a picker has put its value into a field. */
function filledIn(moment: Moment, opener: Moment, label: string, now: Sight): Deed['choice'] {
  const { deed, sight, isSteered } = moment;
  const field = fieldOf(opener);
  const value = (field && now.valueOf(field.element)) ?? '';
  const isChanged = field && value !== '' && (isSteered || value !== sight.valueOf(field.element));
  if (!isChanged || !opener.deed.target) {
    return undefined;
  }
  const isOption = CHOICE_ROLES.test(deed.target?.row.role ?? '');
  const isDay =
    /\d+\D+\d+/.test(value) &&
    (/^\d{1,2}$/.test(label) || (moment.popup && !label.includes(value)));
  if (isDay && !isOption) {
    const used = field === opener.control ? opener.deed.target : opener.sight.sight(field);
    return { op: 'TYPE_TEXT', field: used, value };
  }
  const isSaid =
    deed.op === 'PRESS'
      ? isSteered || deed.target?.row.role === 'combobox'
      : isOption || mentions(label, value) || mentions(value, label);
  return isSaid ? { op: 'SELECT', field: opener.deed.target, value: label || value } : undefined;
}

/** A button that shows the choice is called by the words before it. */
function labelOf({ control, sight, deed }: Moment, chosen: string, now: Sight): string | undefined {
  const face = control && now.survey.places.get(control.place.element);
  const wasNamedByText = control && sight.survey.textOf(control.place) === deed.target?.row.name;
  const before =
    face &&
    wasNamedByText &&
    now.survey.textOf(face).includes(chosen) &&
    nearbyText(face, now.survey, -1);
  return before && before.length <= LONGEST_LABEL ? before : undefined;
}
