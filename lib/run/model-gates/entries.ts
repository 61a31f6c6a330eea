/** Whether the goal asks for what a model enters in a field, a list or a box. */
import { isSearchBox, takesProse } from '../../language/controls';
import { holdsWords } from '../../language/template';
import { mentions } from '../../language/terms';
import type { Intent } from '../../policy/intent';
import type { Pair } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput, isTextField, isTickable } from '../../protocol/row-kinds';
import type { Run } from '../run';
import {
  asksForKey,
  isForField,
  isOpenEnded,
  isSpelledOut,
  isUsersText,
  isValueOf,
  mentionsField,
  pairsOf,
} from './wishes';

/** Where a message goes, or what a page will load. */
const ADDRESS = /[^\s<>(),;"']+@[\w-]+(?:\.[\w-]+)+|(?:https?:)?\/\/[\w-]+[.:][^\s<>()"']*[\w/]/gi;
/** Any other key changes the value of the field that has the keyboard. */
const ONLY_MOVES = /^(?:shift\+)?(?:enter|return|tab|esc(?:ape)?)$/i;
const MOVES_CARET = /^(?:shift\+)?(?:arrow\w+|home|end|page\w+)$|^(?:control|meta)\+[ac]$/i;
const PASTES = /(?:control|ctrl|meta|cmd|command)\s*\+\s*(?:shift\s*\+\s*)?v$|insert$/i;

/** A key that writes, where it is not an operation's whole value: a character, or the clipboard. */
export function writesByKey({ op, value }: Intent): boolean {
  const key = (value ?? '').trim();
  return (
    op === 'PRESS' &&
    (PASTES.test(key) || /^(?:shift\+)?(?:\S|(?:key|digit|numpad)\w)$/iu.test(key))
  );
}

/** The text that an act puts into the page. A list's own option is the page's already. */
export function textEntered({ op, row, value }: Intent): string | undefined {
  if (op === 'DIALOG') {
    return value?.startsWith('accept:') ? value.slice('accept:'.length) : undefined;
  }
  const isTyped =
    op === 'SELECT' && row?.facts.tag !== 'select' && !row?.options?.includes(value ?? '');
  return op === 'TYPE_TEXT' || isTyped ? (value ?? '') : undefined;
}

/** It narrows what the page shows, so a model may try any words there. */
export function onlyQueries(row: ObservedRow): boolean {
  const { form } = row.facts;
  return !takesProse(row) && (isSearchBox(row) || (form?.native === true && form.method === 'get'));
}

/** An address that the user did not give is one that the page shows, in a field that they named. */
function hasStrayAddress(run: Run, { observation }: Intent, text: string, isNamed: boolean) {
  const pages = [observation, ...run.state.steps.map(({ before }) => before)];
  const isShown = (address: string) => pages.some((page) => holdsWords(page.text, address));
  return (text.match(ADDRESS) ?? []).some(
    (address) => !isUsersText(run, address) && !(isNamed && address === text && isShown(address)),
  );
}

function isAskedValue(run: Run, intent: Intent, row: ObservedRow, text: string): boolean {
  const { task } = run;
  const [pairs, isOpen] = [pairsOf(task.plan), isOpenEnded(task.plan)];
  const own = pairs.filter((pair) => isForField(pair, row));
  const giving = pairs.filter((pair) => isSpelledOut(pair) && isValueOf(pair, text, row));
  const isGivenApart = text === task.text || Object.values(task.vars).includes(text);
  if (own.some((pair) => giving.includes(pair)) || (isGivenApart && giving.length === 0)) {
    return true;
  }
  const isNamed = own.length > 0 || (isOpen && mentionsField(task, row));
  if (hasStrayAddress(run, intent, text, isNamed)) {
    return false;
  }
  if (isNamed) {
    return own.length === 0 || !own.every(isSpelledOut);
  }
  // The goal may have other words for this field, unless the page has one by those words.
  const fields = intent.observation.rows.filter(isInput);
  const hasNoPlace = (pair: Pair) => !fields.some((each) => isForField(pair, each));
  if (giving.length > 0) {
    return giving.every(hasNoPlace);
  }
  const isBlank = row.value === '' || row.value === row.options?.[0];
  const described = pairs.filter((pair) => !isSpelledOut(pair));
  if (intent.op === 'SELECT' && mentions(task.goal, text)) {
    return true;
  }
  if (isUsersText(run, text)) {
    return isOpen || (isBlank && !takesProse(row));
  }
  return isBlank && (isOpen || (described.length > 0 && described.every(hasNoPlace)));
}

/** Whether the act sets something that the goal does not ask for. `isNamed`: a step of the goal names its row. */
export function isStray(run: Run, intent: Intent, isNamed: boolean): boolean {
  const { op, row, value } = intent;
  const { task } = run;
  if (!row) {
    const answer = op === 'DIALOG' ? textEntered(intent) : undefined;
    const mayWrite = isOpenEnded(task.plan) || !pairsOf(task.plan).every(isSpelledOut);
    return Boolean(answer && !mayWrite && !isUsersText(run, answer));
  }
  if (op === 'TYPE_TEXT' || op === 'SELECT') {
    return value !== row.value && !isAskedValue(run, intent, row, value ?? '');
  }
  const isClick = op === 'CLICK' || op === 'DOUBLE_CLICK';
  const key = op === 'PRESS' ? (value ?? '').trim() : undefined;
  if (isTickable(row) && (isClick || key === '' || /^space/i.test(key ?? ''))) {
    const isNeeded = mentionsField(task, row) || hasState(row, 'required') || row.role === 'radio';
    return !isNamed && !(isOpenEnded(task.plan) && isNeeded);
  }
  if (isClick) {
    const isChosen = isNamed || isOpenEnded(task.plan) || isUsersText(run, row.name, row);
    return row.role === 'option' && !isChosen;
  }
  return (
    key !== undefined &&
    isInput(row) &&
    !ONLY_MOVES.test(key) &&
    !(isTextField(row) && row.role !== 'spinbutton' && MOVES_CARET.test(key)) &&
    !asksForKey(task, key)
  );
}
