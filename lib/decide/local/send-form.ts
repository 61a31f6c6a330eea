import { begins, contains, says } from '../../language/lexicon';
import { narrow } from '../../language/values';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inSameForm, isInput, isSameRow, rowsOfForm } from '../../protocol/row-kinds';
import { findSubmit } from '../../resolve/find-submit';
import { finish, type Move, prepare, type Scene } from './move';
import { clickOne } from './twins';

/** Sends what was just filled in, by the form's button or else by Enter. */
export function sendForm(step: DoStep, scene: Scene): Move {
  const all = scene.page.rows;
  const last = scene.acts.findLast(({ row }) => row && isInput(row));
  // A page may draw a form anew when one of its fields is set.
  const isRedrawn = (row: ObservedRow) =>
    row.name === last?.row?.name && isInput(row) && inSameForm(row, last.row);
  const field = all.find((row) => isSameRow(row, last?.row)) ?? all.find(isRedrawn);
  // A new password is asked for twice.
  const typed = scene.acts.findLast(({ row, value }) => row?.facts.secret === 'password' && value);
  const passwords = all.filter(
    (row) => row.facts.secret === 'password' && inSameForm(row, typed?.row),
  );
  const again = passwords[passwords.findIndex((row) => isSameRow(row, typed?.row)) + 1];
  if (typed?.value && again && !hasState(again, 'filled') && contains('repeatFields', again.name)) {
    return prepare('TYPE_TEXT', again, typed.value);
  }
  const found = findSubmit(step, all, { field, page: scene.whole ?? scene.page, acts: scene.acts });
  // Each section may have a Save of its own.
  const likeliest = narrow(
    narrow(found, (row) => !hasState(row, 'disabled')),
    (row) => !inSameForm(row, field) && row.facts.group === field?.facts.group,
  );
  // To make or change a thing is not to publish it, where it can be kept as a draft.
  const drafts = all.filter((row) => says('savesDraft', row.name) && inSameForm(row, field));
  const isUnasked =
    likeliest.every(({ name }) => begins('publishes', name)) &&
    !contains('publishes', scene.task.goal);
  const rows =
    drafts[0] &&
    isUnasked &&
    (step.kind === 'create' || step.after === 'written') &&
    begins('keepsOnly', step.verb)
      ? drafts
      : likeliest;
  // Where a search form has several buttons, Enter does what its makers think plainest.
  const submits = field ? rowsOfForm(field, all).filter(({ facts }) => facts.submits) : [];
  const hasOneButton = rows.length === 1 && rows[0]?.role !== 'link' && submits.length < 2;
  const isLine = field?.ops.includes('TYPE_TEXT') && !/textarea|body/.test(field.facts.tag);
  const hasNoButton = rows.length === 0 && isLine && !field?.facts.form?.submitName;
  const byEnter = field && (says('search', step.verb) ? !hasOneButton : hasNoButton);
  const what = `a button to ${step.verb}`;
  return byEnter ? finish('PRESS', field, 'Enter') : clickOne(rows, what, scene);
}
