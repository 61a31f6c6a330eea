import { meaningOfLabel } from '../../language/labels';
import { begins, contains, says } from '../../language/lexicon';
import { meaningOfMessage } from '../../language/messages';
import { commands } from '../../language/records';
import { mentions } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { narrow, theOnly } from '../../language/values';
import type { DoStep } from '../../protocol/plan';
import { inModal, inSameForm, isList, isSameRow, isTextField } from '../../protocol/row-kinds';
import type { Observation } from '../../protocol/snapshot';
import { addedLines, did, type StepRecord } from '../../protocol/step-record';
import { mainWrites } from '../../protocol/writes';
import { advance, MET, type Move, prepare, type Scene } from './move';

function asksBack(page: Observation, last?: StepRecord): boolean {
  return (
    last !== undefined &&
    addedLines(last, page).some((line) => meaningOfMessage(line, page.lang).question !== '')
  );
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
  const isOver = writes.length > 0 && !page.modal && !asksBack(page, last);
  if (!last || again || isOver || since.some((act) => did(act, 'DIALOG'))) {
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
  const answers = offered.filter(
    ({ name, role, facts }) =>
      (role === 'button' || (page.modal !== undefined && role === 'link')) &&
      (!facts.column || facts.submits || says('asksAgain', name)) &&
      (begins('agrees', name) ||
        says('asksAgain', name) ||
        ((writes.length === 0 || !facts.rowText || facts.submits) &&
          commands(name, verb, record, page))),
  );
  const button = theOnly(narrow(answers, ({ facts }) => facts.submits));
  // A site may ask for the record's name, to be sure which one is meant.
  const field = offered.find((row) => isTextField(row) && inSameForm(row, button) && !row.value);
  const name = record
    .map(({ words = '' }) => textOf(words))
    .find((each) => mentions(page.text, each));
  if (button && field && name && contains('nameFields', field.name) && tried.at(-1) === last) {
    return prepare('TYPE_TEXT', field, name);
  }
  // A form with choices to make is no plain question, unless it is about a loss and asks only why.
  const hasChoices = offered.some(
    (row) => (isList(row) || row.role === 'radio') && inSameForm(row, button),
  );
  if (hasChoices && !meaningOfLabel(last.row?.name ?? verb).irreversible) {
    return MET;
  }
  return button ? advance('CLICK', button) : MET;
}
