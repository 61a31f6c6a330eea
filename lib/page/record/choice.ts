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

/** The text around an opener, without that of its list. */
function shownBeside(opener: Control, popup: Element | undefined, { survey }: Sight): string {
  const wrapper = wrappersOf(opener, 2).at(-1);
  const { start = 0, end = 0 } = (wrapper && survey.places.get(wrapper)) ?? {};
  const isListed = (at: number) => popup && holds(popup, survey.owners[at]?.element ?? null);
  return survey.pieces
    .slice(start, end)
    .filter((_, at) => !isListed(start + at))
    .join(' ');
}

/** The value that a click or a key gave a home-made list or a picker, as the page shows afterwards. */
export function choiceOf(moment: Moment, now: Sight): Deed['choice'] {
  const { deed, control, opener, popup, sight } = moment;
  const row = deed.target?.row;
  const isKey = deed.op === 'PRESS';
  if (!opener?.control || !opener.deed.target || !control || !row || row.facts.submits) {
    return undefined;
  }
  if (!isKey && (deed.op !== 'CLICK' || takesText(control.element))) {
    return undefined;
  }
  const label = isKey ? '' : sight.survey.textOf(control.place) || row.name;
  const field = fieldOf(opener);
  const value = (field && now.valueOf(field.element)) ?? '';
  const isChanged = field && value !== '' && value !== sight.valueOf(field.element);
  const isOwn = field === opener.control;
  if (field && (isChanged || (moment.isSteered && value !== ''))) {
    const isDay = /\d+\D+\d+/.test(value) && (/^\d{1,2}$/.test(label) || !label.includes(value));
    const op = isDay && !CHOICE_ROLES.test(row.role) ? 'TYPE_TEXT' : 'SELECT';
    const used = isOwn || op === 'SELECT' ? opener.deed.target : opener.sight.sight(field);
    return { op, field: used, value: op === 'SELECT' ? label || value : value };
  }
  const count = (within: Sight) =>
    shownBeside(opener.control as Control, (popup ?? control.place).element, within).split(label)
      .length;
  const isShown = label !== '' && count(now) > count(opener.sight);
  const isList = opener.deed.target.row.ops.includes('SELECT') && row.role !== 'menuitem';
  const isTypedIn = isOwn && takesText(opener.control.element) && label === value;
  const isDialog = popup?.element.querySelector('textarea, [type=submit]');
  if (
    isKey ||
    isDialog ||
    !(CHOICE_ROLES.test(row.role) || isShown || isTypedIn || (isList && popup))
  ) {
    return undefined;
  }
  const op =
    isShown || isTypedIn || deed.on || now.valueOf(opener.control.element) === label
      ? 'SELECT'
      : 'CLICK';
  return {
    op,
    field: opener.deed.target,
    label: labelOf(opener, label, now),
    value: label,
  };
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
