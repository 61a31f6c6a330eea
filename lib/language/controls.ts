import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  inReadingOrder,
  inSameForm,
  isField,
  isSameRow,
  isSlider,
  isTextField,
  isTickable,
} from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { remember } from '../remember';
import { begins, type Concept, contains, entriesOf, isWord, says, without } from './lexicon';
import { hasWords, singular, singulars, TEXTS_KEPT, terms } from './terms';

type Test = (row: ObservedRow) => boolean;

export function isSearchBox(row: ObservedRow): boolean {
  const { placeholder = '', hints = '', form } = row.facts;
  const words = `${row.name} ${placeholder} ${hints.replaceAll('search', ' search ')}`;
  const isInSearchForm = form?.search || says('search', form?.submitName ?? '');
  const saysSo = row.role === 'searchbox' || contains('search', words);
  return isTextField(row) && (saysSo || isInSearchForm);
}

/** A search box has no value of what is only written around it: "Description" above "Search code". */
export function onlySearches(row: ObservedRow, field = ''): boolean {
  const own = singulars(row.name, row.facts.placeholder, row.facts.hints);
  const isOwn = (term: string) =>
    !isWord(term, 'stopWord') && (own.includes(term) || kindNamed(term));
  return (
    row.facts.form?.search === true &&
    isTextField(row) &&
    !contains('searchField', field) &&
    !singulars(field).some(isOwn) &&
    contains('search', row.name)
  );
}

/** It belongs to a form that asks for a password and signs in. */
export function signsIn({ facts: { form } }: ObservedRow): boolean {
  return form?.secrets.includes('password') === true && says('signIn', form.submitName ?? '');
}

/** Its tick picks a row for a toolbar, and is no state of the record. */
export function selectsRow({ role, name, facts }: ObservedRow): boolean {
  const isNamedSo =
    begins('selects', name) ||
    contains('rowSelection', name) ||
    /\b(?:select|selected|selection|sel|bulk|cb|ids)\b/.test(facts.hints ?? '');
  return role === 'checkbox' && facts.listed === true && (isNamedSo || facts.picksRow === true);
}

/** The box "Delete" in a value's row does not choose that value. */
export function takesOut({ name }: ObservedRow, value: string): boolean {
  return begins('clearsField', name) && !contains('clearsField', value);
}

/** A switch that has no words of its own, in a row or a card, says whether that record is in use. */
export function switchesRow(row: ObservedRow): boolean {
  const { role, facts } = row;
  const isSwitch =
    role === 'switch' || (role === 'checkbox' && hinted(row, /\b(?:toggle|switch)\b/));
  const isOfUse = !facts.column || says('inUse', facts.column);
  return isSwitch && isOfUse && !!facts.rowText && isUnlabelled(row) && !selectsRow(row);
}

/** A box that goes by its row, under a heading such as Public which these words do not say, does not turn its record on or off. */
export function isOfOtherColumn(row: ObservedRow, words: string): boolean {
  const { column = '', rowText = '' } = row.facts;
  const goesByRow = isUnlabelled(row) || rowText.startsWith(row.name);
  const isSaid = singulars(column).some((term) => singulars(words).includes(term));
  return column !== '' && goesByRow && !isSaid && !says('inUse', column);
}

/** Its form is sent by a button. One that only stands near a field may do something else. */
export function hasOwnButton(row: ObservedRow | undefined): boolean {
  const { native, submitName = '' } = row?.facts.form ?? {};
  return (
    submitName !== '' &&
    (native === true || (row?.role !== 'switch' && begins('saveButton', submitName)))
  );
}

/** A button in a bar, a header or a dialog's foot: it belongs to no row, and to no other form than this field's. */
export function standsApart(
  button: ObservedRow,
  field: ObservedRow | undefined,
  rows: readonly ObservedRow[],
): boolean {
  const { form, column } = button.facts;
  const isOthers = (row: ObservedRow) =>
    form && inSameForm(row, button) && isTextField(row) && !isSearchBox(row);
  const hasOtherForm = !inSameForm(button, field) && (form?.native || rows.some(isOthers));
  return button.role === 'button' && !column && !hasOtherForm;
}

/** Where the page has a Save, a bare New starts another thing, and so does the Add in a sublist's own bar. */
export function startsAnother(button: ObservedRow, rows: readonly ObservedRow[]): boolean {
  const { box, form, submits } = button.facts;
  const buttons = rows.filter(({ role }) => role === 'button');
  const removesPart = (row: ObservedRow) =>
    row.facts.box.y === box.y && says('takesPartOut', row.name) && inSameForm(row, button);
  return (
    says('newThing', button.name) &&
    !(submits && form?.method === 'post') &&
    (says('startsBlank', button.name) || buttons.some(removesPart)) &&
    buttons.some(({ name }) => says('saveButton', name))
  );
}

/** A form that a script sends may have its Save in a bar above it. */
export function hasSaveApart(field: ObservedRow, rows: readonly ObservedRow[]): boolean {
  const saves = (row: ObservedRow) =>
    begins('savesOnly', row.name) &&
    says('sendsForm', without('padding', row.name)) &&
    standsApart(row, field, rows);
  return field.facts.form?.method === 'get' && rows.some(saves);
}

/** The Cancel beside a form's Save gives up the edit, and cancels no record. */
export function leavesForm(row: ObservedRow, rows: readonly ObservedRow[]): boolean {
  const isBeside = (other: ObservedRow) =>
    begins('keepsChanges', other.name) &&
    (inSameForm(other, row) ||
      Math.abs(other.facts.box.y - row.facts.box.y) < other.facts.box.height);
  return says('givesUp', row.name) && rows.some(isBeside);
}

/** A link led to a page with a new form that posts to that same address. So the link only asked, and this button answers. */
export function confirmsLink(
  { name, facts }: ObservedRow,
  { row: link, before }: StepRecord,
): boolean {
  const pathOf = (url?: string) => url?.replace(/\/?(?:[?#].*)?$/, '');
  // The text of a page lacks the words of some buttons, but its fields show what forms it had.
  const wasThere = before.fields?.some(
    ({ facts: { form } }) => form?.action === facts.form?.action && form?.submitName === name,
  );
  const isNew =
    !(before.text.includes(name) || wasThere) || terms(name)[0] === terms(link?.name ?? '')[0];
  const isSame =
    link?.facts.href &&
    !begins('onlyOpens', link.name) &&
    pathOf(facts.form?.action) === pathOf(link.facts.href);
  return (
    Boolean(isSame && facts.submits && facts.form?.method === 'post' && isNew) &&
    !begins('declines', name)
  );
}

/** It has no name, or one that was made up from its markup. */
export function isUnlabelled({ name, facts }: ObservedRow): boolean {
  const marks = facts.hints?.split(' ') ?? [];
  return !hasWords(name) || name.split(' ').every((word) => marks.includes(word));
}

/** It is empty, and so is the first field of its line in a table: a form's spare line for one more item. */
export function isSpare(row: ObservedRow, rows: readonly ObservedRow[]): boolean {
  const { column, box } = row.facts;
  const isInLine = ({ facts }: ObservedRow) =>
    facts.column && Math.abs(facts.box.y - box.y) < box.height;
  const [first = row] = inReadingOrder(
    rows.filter((each) => column && isField(each) && isInLine(each)),
  );
  return [row, first].every(({ value }) => terms(value).length === 0);
}

/** A record has a name, so a form with none in its field for one, and no other text, makes something new. */
export function isInBlankForm(row: ObservedRow, rows: readonly ObservedRow[]): boolean {
  const texts = rows.filter(
    (each) => each.facts.form && isTextField(each) && inSameForm(each, row),
  );
  return texts.every(({ value }) => !value) && texts.some(({ name }) => says('headFields', name));
}

export function isTextArea(row: ObservedRow): boolean {
  return isTextField(row) && row.facts.tag !== 'input';
}

/** The advice under its label begins by calling it so: "Mail host. The domain for your lists." */
function isExplainedAs({ name, facts: { rowText = '' } }: ObservedRow, noun: string): boolean {
  const [first] = without('article', rowText.replace(name, ''));
  return rowText.startsWith(name) && singular(first ?? '') === singulars(noun).at(-1);
}

/** It is its form's only line of text, or of those that may hold a name, the first and the only one that must be filled in. */
export function isMainLine(row: ObservedRow, rows: readonly ObservedRow[], noun = ''): boolean {
  const isLine = (each: ObservedRow) =>
    isTextField(each) && !isTextArea(each) && !isSearchBox(each);
  const lines = inReadingOrder(rows.filter((each) => isLine(each) && inSameForm(each, row)));
  const free = lines.filter(
    ({ name, facts: { type = 'text' } }) => type === 'text' && !contains('notAName', name),
  );
  const [only, other] =
    lines.length > 1 ? free.filter((each) => hasState(each, 'required')) : lines;
  // "Registration" and "Customer" say what else they hold.
  const mayName =
    isUnlabelled(row) ||
    begins('question', row.name) ||
    says('titleColumn', row.name) ||
    (noun !== '' && isExplainedAs(row, noun));
  return !other && isSameRow(only, row) && (!lines[1] || (isSameRow(free[0], row) && mayName));
}

/** It takes sentences, so any word may belong to its value. */
export function takesProse(row: ObservedRow): boolean {
  return isTextArea(row) || (row.role === 'textbox' && contains('prose', row.name));
}

export function isPager(row: ObservedRow): boolean {
  return !isField(row) && !isTickable(row) && !row.facts.submits && says('pager', row.name);
}

const hinted = (row: ObservedRow, pattern: RegExp) => pattern.test(row.facts.hints ?? '');
const role = (pattern: RegExp) => (row: ObservedRow) => pattern.test(row.role);
const pressable: Test = (row) => !isField(row) && row.role !== 'scroller';

/** The rows that are of each kind, and those that people may call so. */
const KINDS: [noun: Concept, is: Test, passesFor?: Test][] = [
  ['button', role(/^button$/), pressable],
  ['link', (row) => row.role === 'link' || hinted(row, /link/), pressable],
  ['icon', (row) => pressable(row) && !row.facts.text, pressable],
  ['tab', role(/^tab$/), pressable],
  ['checkbox', role(/checkbox/), isTickable],
  ['radio', role(/radio/)],
  ['switch', role(/^switch$/), pressable],
  ['option', (row) => row.role === 'option' || isTickable(row), () => true],
  ['menuItem', role(/^menuitem/), pressable],
  ['field', isTextField, isField],
  ['textBox', (row) => isTextField(row) && row.facts.tag !== 'textarea', isTextField],
  ['textArea', isTextArea, role(/^scroller$/)],
  ['searchBox', isSearchBox],
  ['box', (row) => isField(row) || isTickable(row) || /^(?:generic|scroller)$/.test(row.role)],
  ['shape', role(/^generic$/), pressable],
  ['list', role(/combobox|listbox|scroller/), (row) => row.facts.popup === true],
  ['slider', isSlider],
  ['spinner', (row) => row.role === 'spinbutton' || (isField(row) && hinted(row, /spinner/))],
  ['date', (row) => /^date/.test(row.facts.type ?? '') || (isField(row) && hinted(row, /date/))],
  ['time', (row) => row.facts.type === 'time'],
  ['section', (row) => hasState(row, 'collapsed', 'expanded') && !isField(row)],
  ['result', isResult],
];

function isResult(row: ObservedRow): boolean {
  const { rowText, region = '', href = '' } = row.facts;
  const headsItem = rowText?.startsWith(row.name) && !/navigation|banner|contentinfo/.test(region);
  const isTitle = (headsItem || hinted(row, /result|title/)) && !/[?&](?:sort|order)/.test(href);
  return isTitle && pressable(row) && row.role !== 'button' && hasWords(row.name);
}

/** The kind of control that a noun names. Two words are given run together. */
export const kindNamed = remember(TEXTS_KEPT, (noun) =>
  KINDS.find(([concept]) => isWord(noun, concept) || isWord(singular(noun), concept)),
);

/** 1 if the row is of that kind, 0.5 if people may call it so. Undefined if the noun names no kind. */
export function kindFit(noun: string, row: ObservedRow): number | undefined {
  const [, is, passesFor] = kindNamed(noun) ?? [];
  return is && (is(row) ? 1 : passesFor?.(row) ? 0.5 : 0);
}

/** For an attribute, whose words may be run together: `searchInput`, or the usual `q`. */
export function speaksOfSearch(markup: string): boolean {
  const letters = markup.toLowerCase();
  return /^[qs]$/.test(letters) || entriesOf('searchField').some((word) => letters.includes(word));
}
