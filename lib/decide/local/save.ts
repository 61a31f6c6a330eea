import { hasOwnButton, leavesForm } from '../../language/controls';
import { begins, contains, says, wordFor } from '../../language/lexicon';
import { addressWords } from '../../language/records';
import { narrow } from '../../language/values';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inSameForm, isInput, isSameRow, isTextField } from '../../protocol/row-kinds';
import { autosavesOf, did, lastEntry } from '../../protocol/step-record';
import { confirmWrite } from './confirm';
import { among } from './holders';
import { absent, advance, MET, type Move, prepare, type Scene } from './move';
import { sendForm } from './send-form';
import { clickOne } from './twins';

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
    addressWords(page.url),
    entry.row?.facts.form?.title,
    entry.row?.facts.group,
  ].join(' ');
  const first = since.find(({ row, isLook }) => row && !isLook && isInput(row));
  const wasFilledIn = first?.before.fields?.some(
    (row) => isTextField(row) && row.value && inSameForm(row, entry.row),
  );
  const isSettings =
    (wasFilledIn && entry.row?.facts.form?.method === 'post') ||
    (['siteSettings', 'ownSettings', 'edits'] as const).some((each) => contains(each, about));
  const saves = page.rows.filter(
    ({ name }) => (isOwed || isSettings) && begins('saveButton', name),
  );
  const isOwn = (row: ObservedRow) =>
    saves.includes(row) || (isSettings && row.facts.submits && says('keepsChanges', row.name));
  const hasOwn = inForm.some(isOwn);
  const isNeeded = (row: ObservedRow) => hasOwn && (isOwn(row) || isInput(row));
  const rows = isOwed
    ? narrow(inForm, (row) => step.verb === wordFor('saveButton') && isNeeded(row))
    : inForm.filter(isNeeded);
  // A dialog's buttons often stand outside its form, and may have its verb: Rename, OK.
  const inDialog = page.rows.filter(
    ({ role, name }) => isOwed && page.modal && role === 'button' && begins('keepsChanges', name),
  );
  const isSaved =
    hasButton &&
    inForm.some(
      ({ name, facts }) =>
        facts.submits && (begins('keepsChanges', name) || begins('sendsForm', name)),
    );
  if (!isSaved && inDialog.length === 1) {
    return clickOne(inDialog, 'a button to save the change', scene, advance);
  }
  // "Post history" only begins like a button that saves.
  const maySave = (row: ObservedRow) =>
    isInput(row) ||
    row.facts.submits ||
    says('sendsForm', row.name) ||
    step.verb !== wordFor('saveButton') ||
    !begins('showsPage', row.name);
  const move = (hasButton ? [rows] : [saves, rows])
    .filter((each) => each.length > 0)
    .map((each) => sendForm(step, among(each.filter(maySave), scene)))
    .find(({ kind }) => kind !== 'absent');
  // A form that shows no button of its own may have its OK in a bar above it.
  const outside = mayBe.filter(
    ({ role, name, facts }) =>
      isOwed &&
      role === 'button' &&
      !facts.form?.native &&
      !facts.column &&
      says('keepsChanges', name),
  );
  if (!move && outside.length === 1 && !inForm.some(({ facts }) => facts.submits)) {
    return clickOne(outside, 'a button to save the change', scene, advance);
  }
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
  return move ?? (isKept ? MET : absent('a button to save the change'));
}
