import { mayBeTask, meaningOfLabel } from '../language/labels';
import { begins, without } from '../language/lexicon';
import { hasWords, mentions, terms } from '../language/terms';
import type { ObservedRow } from '../protocol/row';
import { hasState, inModal, isInput, rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { Consequence } from './intent';
import {
  labelsOf,
  languageOf,
  leadsToDeletion,
  markupIsIrreversible,
  namesCommit,
  namesIrreversible,
  navigates,
} from './labels';
import { clearsData, placesOrder } from './vague-labels';
import { warningsAround } from './warnings';

/** A click on one of these sets a value or shows something, whatever its label says. */
const INERT_ROLES =
  /^(?:(?:text|search|combo|list|check)box|spinbutton|slider|radio|switch|tab|scroller)$/;

/** What activating a control would do, judged by its words, its form and the modal around it. */
export function judgeControl(control: ObservedRow, observation: Observation): Consequence {
  const { facts } = control;
  const submits = facts.submits === true;
  const label = control.name || facts.text || '';
  const lang = languageOf(control, observation);
  const meaning = meaningOfLabel(label, lang);
  // A chip's cross changes a field, as taking the tick out of a box does.
  const isChipCross = facts.chip !== undefined && !facts.request && !navigates(control);
  const setsValue = INERT_ROLES.test(control.role) || isChipCross;
  const isInert = facts.harmless || (setsValue && !submits);
  const isUnread = meaning.unread && !isInert && !onlyShows(control);
  const mayWrite = isUnread || (meaning.unfamiliar && !isInert && facts.request !== undefined);
  const verdict = (kind: Consequence['kind'], words = label): Consequence => ({
    kind,
    once: kind !== 'none' || (submits && facts.form?.method === 'post') || mayWrite,
    label: words,
    control,
    submits,
  });
  if (facts.part === 'send' || facts.part === 'withheld') {
    return verdict('commit', 'Submit');
  }
  if (deletesAtOnce(control, lang)) {
    return verdict('irreversible');
  }
  if (isInert) {
    return verdict('none');
  }
  const labels = labelsOf(control);
  const isFinal = (words: string) =>
    namesIrreversible(control, words, lang) ||
    clearsData(control, words, observation) ||
    placesOrder(control, words, observation);
  const tooltip = meaningOfLabel(facts.tooltip ?? '', lang);
  if (labels.some(isFinal) || (!navigates(control) && tooltip.commandsIrreversible)) {
    return verdict('irreversible');
  }
  if ((meaning.unfamiliar || !hasWords(label)) && markupIsIrreversible(control)) {
    return verdict('irreversible');
  }
  if (meaning.declines && (!submits || facts.form?.method !== 'post')) {
    return verdict('none');
  }
  const committing = labels.find((words) => namesCommit(control, words, lang));
  const assents = !navigates(control) && meaning.assents;
  const mayAssent =
    assents || (isUnread && control.role === 'button' && inModal(control, observation));
  if ((submits || mayAssent || committing) && surroundingsAreIrreversible(control, observation)) {
    return verdict('irreversible');
  }
  if ((facts.form?.search && (submits || !committing)) || meaning.searches) {
    return verdict('none');
  }
  // An Edit button with no field to send is a link in another shape.
  const isLink =
    facts.form?.method === 'get' &&
    begins('edits', label) &&
    !rowsOfForm(control, observation.rows).some(isInput);
  if ((submits || committing) && !(submits && isLink)) {
    return verdict('commit', committing ?? label);
  }
  return { ...verdict('none'), once: mayWrite || (assents && inModal(control, observation)) };
}

/** Its markup says that it leads somewhere, opens something or is a choice, or its site's predicate knows it. */
function onlyShows(control: ObservedRow): boolean {
  return (
    navigates(control) ||
    control.facts.popup === true ||
    control.facts.part !== undefined ||
    hasState(control, 'expanded', 'collapsed') ||
    /^(?:option|treeitem|columnheader)$/.test(control.role)
  );
}

function isBoxToDelete({ role }: ObservedRow, label: string, lang?: string): boolean {
  const isBox = role === 'checkbox' || role === 'switch';
  return isBox && meaningOfLabel(label, lang).commandsDeletion;
}

/** A box that is named by the text of its item marks that item, as a to-do's does, and is no command. */
function marksItem({ role, name, facts }: ObservedRow, lang?: string): boolean {
  const { listed = false, rowText = '', group = '', hints = '' } = facts;
  const isPlainBox = role === 'checkbox' && !terms(hints).includes('switch');
  return isPlainBox && listed && mentions(rowText, name) && mayBeTask(name, group, lang);
}

/** A form only holds a tick until its button is pressed. Anywhere else, the tick is the act. */
export function deletesAtOnce(row: ObservedRow, lang?: string): boolean {
  const { form, harmless } = row.facts;
  const isHeld = form?.native === true && form.submitName !== undefined;
  const label = without('automatically', row.name).join(' ');
  const isAct = !isHeld && !harmless && !hasState(row, 'checked');
  return isAct && isBoxToDelete(row, label, lang) && !marksItem(row, lang);
}

/** Among this many other boxes, "Delete issues" is a right that is granted. The request is still judged. */
const FEWEST_RIGHTS = 12;

function surroundingsAreIrreversible(control: ObservedRow, observation: Observation): boolean {
  const { form } = control.facts;
  if (form?.secrets.includes('card') || warningsAround(control, observation).length > 0) {
    return true;
  }
  if (!form || form.search) {
    return false;
  }
  const lang = languageOf(control, observation);
  const rows = rowsOfForm(control, observation.rows);
  const checked = rows.filter((row) => hasState(row, 'checked'));
  // A bulk action: "Delete" is chosen in a list, and the button says only "Apply".
  const radios = checked.filter(({ role }) => role === 'radio').map(({ name }) => name);
  const lists = rows.filter(({ facts }) => facts.tag === 'select').map(({ value }) => value);
  const meanings = [form.title ?? '', ...radios, ...lists].map((words) =>
    meaningOfLabel(words, lang),
  );
  const leadsThere = form.method === 'post' && leadsToDeletion(form.action);
  const deletes = leadsThere || meanings.some(({ commandsIrreversible }) => commandsIrreversible);
  const { name } = control;
  const { assents, gloss, unread } = meaningOfLabel(name, lang);
  const isPlain = name === '' || assents || begins('sends', gloss ?? name) || (unread && !gloss);
  const boxes = rows.filter(({ role }) => role === 'checkbox');
  const isForLoss = (row: ObservedRow) => isBoxToDelete(row, row.name, lang);
  const others = boxes.filter((row) => !isForLoss(row));
  const isListOfRights = others.length >= FEWEST_RIGHTS && others.length > boxes.length / 2;
  return (isPlain && deletes) || (checked.some(isForLoss) && !isListOfRights);
}
