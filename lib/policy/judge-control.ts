import { meaningOfLabel } from '../language/labels';
import { begins, without } from '../language/lexicon';
import type { ObservedRow } from '../protocol/row';
import { rowsOfForm } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { Consequence } from './intent';
import { labelsOf, leadsToDeletion, namesCommit, namesIrreversible, navigates } from './labels';
import { inModal } from './surroundings';
import { clearsData, placesOrder } from './vague-labels';
import { warningsAround } from './warnings';

/** A click on one of these sets a value or shows something, whatever its label says. */
const INERT_ROLES = new Set(
  'textbox searchbox combobox listbox spinbutton slider checkbox radio switch tab scroller'.split(
    ' ',
  ),
);
const BOX_ROLES = new Set(['checkbox', 'switch']);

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
  if (facts.harmless || (INERT_ROLES.has(control.role) && !submits)) {
    return verdict('none');
  }
  const labels = labelsOf(control);
  const isFinal = (words: string) =>
    namesIrreversible(control, words) ||
    clearsData(control, words, observation) ||
    placesOrder(control, words, observation);
  const warnsInTooltip =
    !navigates(control) && meaningOfLabel(facts.tooltip ?? '').commandsIrreversible;
  if (labels.some(isFinal) || warnsInTooltip) {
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

/** A form only holds a tick until its button is pressed. Anywhere else, the tick is the act. */
export function deletesAtOnce({ role, name, state, facts }: ObservedRow): boolean {
  const isHeld = facts.form?.native === true && facts.form.submitName !== undefined;
  return (
    BOX_ROLES.has(role) &&
    !isHeld &&
    !facts.harmless &&
    !state?.includes('checked') &&
    meaningOfLabel(without('automatically', name).join(' ')).commandsDeletion
  );
}

function isTickedToDelete({ role, name, state }: ObservedRow): boolean {
  return (
    BOX_ROLES.has(role) &&
    state?.includes('checked') === true &&
    meaningOfLabel(name).commandsDeletion
  );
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
  if (rows.some(isTickedToDelete)) {
    return true;
  }
  // A bulk action: "Delete" is chosen in a list, and the button says only "Apply".
  const choices = rows.map((row) => {
    if (row.role === 'radio') {
      return row.state?.includes('checked') ? row.name : '';
    }
    return row.facts.tag === 'select' ? row.value : '';
  });
  const isPlain =
    control.name === '' || meaningOfLabel(control.name).assents || begins('sends', control.name);
  const deletes = form.method === 'post' && leadsToDeletion(form.action);
  return (
    isPlain &&
    (deletes ||
      [form.title ?? '', ...choices].some((words) => meaningOfLabel(words).commandsIrreversible))
  );
}
