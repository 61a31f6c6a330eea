import { hasOwnButton, leavesForm, standsApart } from '../../language/controls';
import { begins, contains, says, wordFor } from '../../language/lexicon';
import { addressWords } from '../../language/records';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isInput, isSameRow, isTextField } from '../../protocol/row-kinds';
import { autosavesOf, cameWithEntry, did, lastEntry } from '../../protocol/step-record';
import { confirmWrite } from './confirm';
import { among } from './holders';
import { absent, MET, type Move, prepare, type Scene } from './move';
import { sendForm } from './send-form';
import { clickOne } from './twins';

const WHAT = 'a button to save the change';

/** Presses the save of the form that was just changed, unless the page sent the change as it was made. */
export function save(step: DoStep, scene: Scene): Move {
  const { page, acts, made } = scene;
  const since = acts.slice(acts.findLastIndex(({ once, row }) => once && row && !isInput(row)) + 1);
  const entry = lastEntry(since);
  if (made.length > 0) {
    return confirmWrite(step, scene);
  }
  // A form with a button of its own may only have asked the server how to redraw itself.
  const hasButton = hasOwnButton(entry?.row) && entry?.before.url === page.url;
  if (!entry || (autosavesOf(entry).length > 0 && !hasButton)) {
    return MET;
  }
  // Outside a form or a dialog, and with no Cancel beside it, Done finishes the record and not the edit.
  const finishesRecord = ({ name, facts }: ObservedRow) =>
    says('finishes', name) &&
    !facts.form?.native &&
    !page.modal &&
    !page.rows.some((row) => leavesForm(row, page.rows));
  const mayBe = page.rows.filter((row) => !finishesRecord(row));
  const inForm = mayBe.filter((row) => inSameForm(row, entry.row));
  const isOwed = step.record !== undefined || acts.some(({ isLook }) => isLook);
  // On the start page the user may be filling in a form, unless that is one of settings or edits something.
  const about = [
    page.title,
    page.heading,
    addressWords(page.url),
    entry.row?.facts.form?.title,
    entry.row?.facts.group,
  ].join(' ');
  const first = since.find(({ row, isLook }) => row && !isLook && isInput(row));
  const wasFilledIn = first?.before.fields?.some(
    (row) => isTextField(row) && row.value && inSameForm(row, entry.row),
  );
  const wasEnabled = (row: ObservedRow) =>
    row.role === 'button' && begins('savesOnly', row.name) && cameWithEntry(row, acts);
  const isSettings =
    (wasFilledIn && (entry.row?.facts.form?.method === 'post' || mayBe.some(wasEnabled))) ||
    (['siteSettings', 'ownSettings', 'edits'] as const).some((each) => contains(each, about));
  const isSave = ({ name, facts }: ObservedRow) =>
    begins('saveButton', name) || (facts.submits && says('keepsChanges', name));
  // "Post history" only begins like a button that saves.
  const showsPage = ({ name, facts }: ObservedRow) =>
    step.verb === wordFor('saveButton') &&
    begins('showsPage', name) &&
    !(facts.submits || says('sendsForm', name));
  const maySave = (row: ObservedRow) =>
    isOwed
      ? !showsPage(row) && (inSameForm(row, entry.row) || begins('keepsChanges', row.name))
      : isSettings && isSave(row);
  const buttons = mayBe.filter((row) => !isInput(row) && maySave(row));
  const fields = inForm.filter((row) => isInput(row) && (isOwed || buttons.length > 0));
  const sent = sendForm(step, among([...fields, ...buttons], scene));
  // A form that shows no button of its own may have its OK in a bar above it.
  const others = buttons.filter(
    (row) => says('keepsChanges', row.name) && standsApart(row, entry.row, page.rows),
  );
  const move = [sent, clickOne(others.length === 1 ? others : [], WHAT, scene)].find(
    ({ kind }) => kind !== 'absent',
  );
  const isKept = !isOwed || entry.receipt.effects.includes('storage');
  // With no button, a field may be saved as it is left. One that stands alone may be given up then.
  const typed = did(entry, 'TYPE_TEXT') && page.rows.find(({ idx }) => idx === page.focused);
  const isGuess =
    !move || (move.kind === 'act' && move.op === 'PRESS' && inForm.filter(isTextField).length > 1);
  if (typed && isSameRow(typed, entry.row) && isGuess && !isKept) {
    return prepare('PRESS', typed, 'Tab');
  }
  if (move?.kind === 'act') {
    return move.purpose === 'finish' ? { ...move, purpose: 'advance' } : move;
  }
  return move ?? (isKept ? MET : absent(WHAT));
}
