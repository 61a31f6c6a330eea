import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import type { Consequence } from './intent';
import { leading, normalise } from './phrases';
import {
  ASSENTS,
  BIN,
  commandsIrreversible,
  DECLINES,
  isCommit,
  isIrreversible,
  SEARCHES,
  warnsOfIrreversible,
} from './vocabulary';

/** A click on one of these sets a value or shows something, whatever its label says. */
const INERT_ROLES = new Set(
  'textbox searchbox combobox listbox spinbutton slider checkbox radio switch tab scroller'.split(
    ' ',
  ),
);
/** These are often named by their content, such as the subject of a message. */
const CONTENT_ROLES = new Set('link option row gridcell cell treeitem listitem generic'.split(' '));
const LONGEST_COMMAND_WORDS = 5;
const COMMITTING_LINK = leading('(?:submit|send|confirm|publish|approve|unsubscribe)$');
/** These move through a page's steps, whatever stands above them. */
const MOVES_ON = leading('next|apply|go$|done|下一步');
const SENDS = leading('send|发送');
const LINES_OF_A_QUESTION = 3;
const ASKS = /[?？]|are you sure|确定|确认|是否/i;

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
  if (facts.harmless || (INERT_ROLES.has(control.role) && !submits)) {
    return verdict('none');
  }
  const labels = labelsOf(control);
  if (labels.some((words) => namesIrreversible(control, words))) {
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

/** The sentences in which the modal around a control, or the text above it, says what it is about to do. */
export function warningsAround(control: ObservedRow, observation: Observation): string[] {
  if (!inModal(control, observation)) {
    return warningsAbove(control, observation);
  }
  const headings = [observation.modal, control.facts.group, control.context];
  // A line that is the label of another button says nothing about this one.
  const isLabel = (line: string) =>
    line.includes(control.name) || observation.rows.some((row) => row.name === line);
  const warns = (line: string) =>
    warnsOfIrreversible(line) ||
    (ASKS.test(line) ? isIrreversible(line) : commandsIrreversible(line) && !isLabel(line));
  return [
    ...headings.filter((text) => text !== undefined).filter(commandsIrreversible),
    ...observation.text.split('\n').filter(warns),
  ];
}

/** A page can ask "Delete it?" with no modal. Only the last question above a Yes is the one it answers. */
function warningsAbove({ name }: ObservedRow, { text, rows }: Observation): string[] {
  if (!ASSENTS.test(normalise(name)) || MOVES_ON.test(normalise(name))) {
    return [];
  }
  const others = rows.filter((row) => row.name !== name && !DECLINES.test(normalise(row.name)));
  const isOtherControl = (line: string) =>
    others.some((row) => row.role === 'button' && row.name === line);
  const lines = text.split('\n');
  return lines.flatMap((line, at) => {
    const near = line.includes(name)
      ? lines.slice(Math.max(0, at - LINES_OF_A_QUESTION), at + 1)
      : [];
    const own = near.slice(near.findLastIndex(isOtherControl) + 1);
    const question = own.findLastIndex((each) => ASKS.test(each));
    return own
      .slice(Math.max(0, question))
      .filter((each) => warnsOfIrreversible(each) || (ASKS.test(each) && isIrreversible(each)));
  });
}

export function rowsOfForm(row: ObservedRow, observation: Observation): ObservedRow[] {
  const id = row.facts.form?.id;
  return id === undefined ? [] : observation.rows.filter((other) => other.facts.form?.id === id);
}

export function inModal({ facts }: ObservedRow, observation: Observation): boolean {
  return observation.modal !== undefined || facts.region?.endsWith('dialog') === true;
}

/** The name may say one thing to a screen reader and the face of the control another. */
function labelsOf({ role, name, facts }: ObservedRow): string[] {
  const labels = [name, facts.text ?? ''].filter((label) => label !== '');
  // An icon is named after its class, in lower case. A link that reads "Trash" opens a folder.
  if (role === 'button' ? /^(trash|bin$|del$)/i.test(name) : /^(trash|bin$)/.test(name)) {
    return [...labels, 'delete'];
  }
  if (labels.some((label) => /\p{L}{2}/u.test(label))) {
    return labels;
  }
  const hints = facts.hints ?? '';
  const showsBin = labels.join().includes('🗑') || BIN.test(normalise(hints));
  return [...labels, showsBin || leadsToDeletion(facts.href) ? 'delete' : hints];
}

function leadsToDeletion(address = ''): boolean {
  return /[/=_-](delete|destroy|remove)(\.php|\/\d+)?\/?([?&#]|$)/i.test(address);
}

function navigates({ facts: { href } }: ObservedRow): boolean {
  return href !== undefined && href !== '' && !/^javascript:|#!?$/i.test(href);
}

function namesIrreversible(control: ObservedRow, label: string): boolean {
  if (!CONTENT_ROLES.has(control.role)) {
    return isIrreversible(label);
  }
  const isShort = normalise(label).split(' ').length <= LONGEST_COMMAND_WORDS;
  if (!navigates(control)) {
    return isShort ? isIrreversible(label) : commandsIrreversible(label);
  }
  const isPlainlyMeant = /^permanently/i.test(label) || isIrreversible(control.facts.href ?? '');
  return commandsIrreversible(label) && (isShort || isPlainlyMeant);
}

function namesCommit(control: ObservedRow, label: string): boolean {
  if (navigates(control)) {
    return COMMITTING_LINK.test(normalise(label));
  }
  const isTitle =
    CONTENT_ROLES.has(control.role) && normalise(label).split(' ').length > LONGEST_COMMAND_WORDS;
  return !isTitle && !control.facts.popup && isCommit(label);
}

function surroundingsAreIrreversible(control: ObservedRow, observation: Observation): boolean {
  const { form } = control.facts;
  if (form?.secrets.includes('card') || warningsAround(control, observation).length > 0) {
    return true;
  }
  if (!form || form.search) {
    return false;
  }
  // A bulk action: "Delete" is chosen in a list, and the button says only "Apply".
  const choices = rowsOfForm(control, observation).map((row) => {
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
