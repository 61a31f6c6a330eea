import { meaningOfLabel } from '../language/labels';
import { begins, without } from '../language/lexicon';
import type { ObservedRow } from '../protocol/row';
import { hasState, inModal, rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { Consequence } from './intent';
import { labelsOf, leadsToDeletion, namesCommit, namesIrreversible, navigates } from './labels';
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
  const verdict = (kind: Consequence['kind'], words = label): Consequence => ({
    kind,
    once: kind !== 'none' || (submits && facts.form?.method === 'post'),
    label: words,
    control,
    submits,
  });
  if (facts.part === 'send' || facts.part === 'withheld') {
    return verdict('commit', 'Submit');
  }
  if (deletesAtOnce(control)) {
    return verdict('irreversible');
  }
  if (facts.harmless || (INERT_ROLES.test(control.role) && !submits)) {
    return verdict('none');
  }
  const labels = labelsOf(control);
  const isFinal = (words: string) =>
    namesIrreversible(control, words) ||
    clearsData(control, words, observation) ||
    placesOrder(control, words, observation);
  const tooltip = meaningOfLabel(facts.tooltip ?? '');
  if (labels.some(isFinal) || (!navigates(control) && tooltip.commandsIrreversible)) {
    return verdict('irreversible');
  }
  if (meaningOfLabel(label).declines && (!submits || facts.form?.method !== 'post')) {
    return verdict('none');
  }
  const committing = labels.find((words) => namesCommit(control, words));
  const assents = !navigates(control) && meaningOfLabel(label).assents;
  if ((submits || assents || committing) && surroundingsAreIrreversible(control, observation)) {
    return verdict('irreversible');
  }
  if ((facts.form?.search && (submits || !committing)) || begins('searches', label)) {
    return verdict('none');
  }
  if (submits || committing) {
    return verdict('commit', committing ?? label);
  }
  return { ...verdict('none'), once: assents && inModal(control, observation) };
}

function isBoxToDelete({ role }: ObservedRow, label: string): boolean {
  return (role === 'checkbox' || role === 'switch') && meaningOfLabel(label).commandsDeletion;
}

/** A form only holds a tick until its button is pressed. Anywhere else, the tick is the act. */
export function deletesAtOnce(row: ObservedRow): boolean {
  const { form, harmless } = row.facts;
  const isHeld = form?.native === true && form.submitName !== undefined;
  const label = without('automatically', row.name).join(' ');
  return !isHeld && !harmless && !hasState(row, 'checked') && isBoxToDelete(row, label);
}

function surroundingsAreIrreversible(control: ObservedRow, observation: Observation): boolean {
  const { form } = control.facts;
  if (form?.secrets.includes('card') || warningsAround(control, observation).length > 0) {
    return true;
  }
  if (!form || form.search) {
    return false;
  }
  const rows = rowsOfForm(control, observation.rows);
  const checked = rows.filter((row) => hasState(row, 'checked'));
  // A bulk action: "Delete" is chosen in a list, and the button says only "Apply".
  const radios = checked.filter(({ role }) => role === 'radio').map(({ name }) => name);
  const lists = rows.filter(({ facts }) => facts.tag === 'select').map(({ value }) => value);
  const meanings = [form.title ?? '', ...radios, ...lists].map((words) => meaningOfLabel(words));
  const leadsThere = form.method === 'post' && leadsToDeletion(form.action);
  const deletes = leadsThere || meanings.some(({ commandsIrreversible }) => commandsIrreversible);
  const { name } = control;
  const isPlain = name === '' || meaningOfLabel(name).assents || begins('sends', name);
  return (isPlain && deletes) || checked.some((row) => isBoxToDelete(row, row.name));
}
