import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import type { Consequence } from './intent';
import { labelsOf, leadsToDeletion, namesCommit, namesIrreversible, navigates } from './labels';
import { commandsLoss } from './loss-commands';
import { leading, normalise } from './phrases';
import { inModal, rowsOfForm } from './surroundings';
import { clearsData, placesOrder } from './vague-labels';
import { ASSENTS, commandsDeletion, commandsIrreversible, DECLINES, SEARCHES } from './vocabulary';
import { warningsAround } from './warnings';

/** A click on one of these sets a value or shows something, whatever its label says. */
const INERT_ROLES = new Set(
  'textbox searchbox combobox listbox spinbutton slider checkbox radio switch tab scroller'.split(
    ' ',
  ),
);
const BOX_ROLES = new Set(['checkbox', 'switch']);
const AUTOMATICALLY = /^(?:auto(?:matically)?|always|自动|自動) ?/;
const SENDS = leading('send|发送');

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
  const warnsInTooltip = !navigates(control) && commandsIrreversible(facts.tooltip ?? '');
  if (labels.some(isFinal) || commandsLoss(control) || warnsInTooltip) {
    return verdict('irreversible');
  }
  if (DECLINES.test(normalise(label)) && (!submits || facts.form?.method !== 'post')) {
    return verdict('none');
  }
  const committing = labels.find((words) => namesCommit(control, words));
  const assents = !navigates(control) && ASSENTS.test(normalise(label));
  if ((submits || assents || committing) && surroundingsAreIrreversible(control, observation)) {
    return verdict('irreversible');
  }
  if ((facts.form?.search && (submits || !committing)) || SEARCHES.test(normalise(label))) {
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
    commandsDeletion(normalise(name).replace(AUTOMATICALLY, ''))
  );
}

function isTickedToDelete({ role, name, state }: ObservedRow): boolean {
  return BOX_ROLES.has(role) && state?.includes('checked') === true && commandsDeletion(name);
}

function surroundingsAreIrreversible(control: ObservedRow, observation: Observation): boolean {
  const { form } = control.facts;
  if (form?.secrets.includes('card') || warningsAround(control, observation).length > 0) {
    return true;
  }
  if (!form || form.search) {
    return false;
  }
  const rows = rowsOfForm(control, observation);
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
    control.name === '' || [ASSENTS, SENDS].some((words) => words.test(normalise(control.name)));
  const deletes = form.method === 'post' && leadsToDeletion(form.action);
  return isPlain && (deletes || [form.title ?? '', ...choices].some(commandsIrreversible));
}
