import { confirmsLink, isTextArea } from '../../language/controls';
import { meaningOfLabel } from '../../language/labels';
import { begins, contains, isWord, says } from '../../language/lexicon';
import { meaningOfMessage } from '../../language/messages';
import { phraseToConfirm } from '../../language/questions';
import { commands, savesState, titlesOf } from '../../language/records';
import { mentions, terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { narrow, theOnly } from '../../language/values';
import type { DoStep, RecordName } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  inModal,
  inSameForm,
  isField,
  isInput,
  isList,
  isSameRow,
  isTextField,
  rowsOfForm,
} from '../../protocol/row-kinds';
import type { Observation } from '../../protocol/snapshot';
import { addedLines, did, type StepRecord } from '../../protocol/step-record';
import { mainWrites } from '../../protocol/writes';
import { addsDeed, doesMore, plainSave } from './extras';
import { advance, MET, type Move, prepare, type Scene } from './move';

const MOST_PAGES = 3;

function asksBack(page: Observation, last?: StepRecord): boolean {
  return (
    last !== undefined &&
    addedLines(last, page).some((line) => meaningOfMessage(line, page.lang).question !== '')
  );
}

/** The page says that it is done, or asks about something else besides. */
export function offersMore(page: Observation, last?: StepRecord): boolean {
  return (last ? addedLines(last, page) : []).some((line) => {
    const { succeeds, question } = meaningOfMessage(line, page.lang);
    return succeeds || contains('besides', question);
  });
}

/** A site may ask for a word, or for the record's name, to be sure which one is meant. A field's own label comes before the page's text. */
export function typedConfirmation(all: ObservedRow[], record: RecordName[], page: Observation) {
  const fields = all.filter(({ value, facts }) => !value && !facts.secret);
  const name = record
    .map(({ words = '' }) => textOf(words))
    .sort((a, b) => a.length - b.length)
    .find((each) => mentions(`${titlesOf(page)} ${page.text}`, each));
  const askedBy = (...lines: string[]) =>
    lines.map((line) => phraseToConfirm(line, name)).find(Boolean);
  const ofLabel = ({ name: label, facts: { placeholder = '' } }: ObservedRow) =>
    askedBy(label, placeholder) ?? (placeholder === name ? name : undefined);
  const field = fields.find(ofLabel) ?? narrow(fields, (row) => !isTextArea(row))[0];
  const typed =
    field &&
    (ofLabel(field) ??
      askedBy(...page.text.split('\n')) ??
      (contains('nameFields', field.name) && !contains('relation', field.name) && name));
  return typed ? prepare('TYPE_TEXT', field, typed) : undefined;
}

/** A dialog that bears the verb may take several pages, and word its last button at length: "Publish post, right now". */
function nextInDialog(verb: string, record: RecordName[], { page, made }: Scene): Move | undefined {
  const isAboutIt =
    page.modal !== made[0]?.before.modal && terms(page.modal ?? '')[0] === terms(verb)[0];
  const buttons = page.rows.filter(
    (row) =>
      isAboutIt &&
      row.role === 'button' &&
      inModal(row, page) &&
      !made.some((act) => act.row?.name === row.name),
  );
  const doesIt = ({ name }: ObservedRow) => {
    const [command = '', ...rest] = name.split(',');
    return (
      commands(command, verb, record, page) &&
      !contains('every', name) &&
      rest.every((each) => says('atOnce', each))
    );
  };
  const button =
    theOnly(buttons.filter(doesIt)) ??
    theOnly(buttons.filter(({ name }) => says('turnsDialog', terms(name).join(' '))));
  const hasChoices = page.rows.some((row) => inModal(row, page) && (isField(row) || addsDeed(row)));
  return button && !hasChoices ? advance('CLICK', button) : undefined;
}

/** A command that has sent nothing may have asked first: in a dialog, in place, or on a page of its own. */
export function confirmWrite({ verb, record = [] }: DoStep, scene: Scene): Move {
  const { page, made, revealed, tried } = scene;
  const [last, again] = made.filter(({ row }) => row).toReversed();
  const since = last ? tried.slice(tried.indexOf(last)) : [];
  // A link whose address says that it deletes may only have led to the question.
  const writes = since
    .flatMap(({ traffic }) => mainWrites(traffic))
    .filter(({ method, status }) => method !== 'GET' || status !== 200);
  // A list of actions may send its form, and get the question as the answer.
  const hasSaved = since.some(({ receipt }) => receipt.effects.includes('download'));
  const isAsked = page.modal !== last?.before.modal && asksBack(page, last);
  const isSameView = !page.modal || page.modal === last?.before.modal;
  const isOver =
    hasSaved ||
    (writes.length > 0 && ((isSameView && !asksBack(page, last)) || offersMore(page, last)));
  const hasWritten = made.some(({ traffic }) => mainWrites(traffic).length > 0);
  const onward = () =>
    hasWritten || made.length > MOST_PAGES ? undefined : nextInDialog(verb, record, scene);
  if (again && !isOver) {
    return onward() ?? MET;
  }
  if (!last || isOver || since.some((act) => did(act, 'DIALOG'))) {
    return MET;
  }
  const isNew = last.before.url !== page.url || last.receipt.effects.includes('navigation');
  const offered = page.rows.filter(
    (row) =>
      (isNew ||
        revealed.includes(row) ||
        (!last.before.text.includes(row.name) && says('asksAgain', row.name)) ||
        inModal(row, page)) &&
      !isSameRow(row, last.row),
  );
  const saves = offered.filter((row) => writes.length === 0 && savesState(row, verb, offered));
  const save = plainSave(saves, offered);
  if (save) {
    return advance('CLICK', save);
  }
  // "Start your trial? Continue" is no question about the command.
  const isAboutIt = addedLines(last, page).some(
    (line) => mentions(line, verb) || contains('asksIfSure', line),
  );
  const answers = offered
    .filter(({ name }) => isAboutIt || !says('carriesOn', name))
    .filter(
      ({ name, role, facts }) =>
        (role === 'button' ||
          (role === 'link' && (page.modal !== undefined || (!isNew && says('agrees', name))))) &&
        (!facts.column ||
          facts.submits ||
          says('asksAgain', name) ||
          (!isNew && says('agrees', name))) &&
        (begins('agrees', name) ||
          says('asksAgain', name) ||
          ((writes.length === 0 || (isAsked && page.modal) || !facts.rowText || facts.submits) &&
            commands(name, verb, record, page))),
    );
  // A form with fields to fill in is more than a question, and a button with a verb of its own offers something else.
  const goesAhead = (row: ObservedRow) =>
    writes.length === 0 &&
    confirmsLink(row, last) &&
    (says('bulkApply', row.name) || says('keepsChanges', row.name)) &&
    !rowsOfForm(row, page.rows).some(isField);
  const button = theOnly(
    narrow(answers[0] ? answers : offered.filter(goesAhead), ({ facts }) => facts.submits),
  );
  const fields = offered.filter(
    (row) => isTextField(row) && (page.modal || inSameForm(row, button)),
  );
  const typing = button && tried.at(-1) === last && typedConfirmation(fields, record, page);
  if (typing) {
    return typing;
  }
  // A form with choices to make is no plain question, unless it is about a loss and asks only why.
  const hasChoices = offered.some(
    (row) => (isList(row) || row.role === 'radio') && inSameForm(row, button),
  );
  if (
    hasChoices &&
    !isWord(verb, 'exportVerb') &&
    !meaningOfLabel(last.row?.name ?? verb).irreversible
  ) {
    return MET;
  }
  if (button && doesMore(button, verb, scene)) {
    return MET;
  }
  // A dialog may still be fading in.
  const mayYetAsk = writes.length === 0 && offered.length === 0 && tried.at(-1) === last;
  return button
    ? advance('CLICK', button)
    : mayYetAsk && !isInput(last.row as ObservedRow)
      ? prepare('WAIT')
      : (onward() ?? MET);
}
