import { begins, contains, says } from '../../language/lexicon';
import { speaksOf } from '../../language/records';
import type { DoStep } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import {
  hasState,
  inSameForm,
  isBareIcon,
  isInput,
  isSameRow,
  rowsOfForm,
} from '../../protocol/row-kinds';
import { submitScore } from '../../resolve/find-control';
import { isSiteWide } from '../../resolve/record-items';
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
  // The button that brought the form up would only bring up an empty one.
  const isOpener = (row: ObservedRow) =>
    !inSameForm(row, field) &&
    scene.acts.some(
      (act) =>
        isSameRow(act.row, row) &&
        !act.traffic?.sent.length &&
        !act.before.fields?.some((each) => isSameRow(each, field)),
    );
  // "Save and add another" has the verb, and is not the plain way to save.
  const hasPlain = all.some((row) => says('saveButton', row.name) && inSameForm(row, field));
  const isVariant = (row: ObservedRow) =>
    (hasPlain && step.kind === 'create' && contains('variant', row.name)) ||
    (step.after === 'written' && contains('savesCopy', row.name));
  // A plus beside a field adds to that field, and is not the form's Add.
  const isAside = (row: ObservedRow) =>
    (isBareIcon(row) || row.facts.icon !== undefined) &&
    !row.facts.submits &&
    !begins('saveButton', row.name) &&
    all.some(({ name, facts }) => says('saveButton', name) && name !== facts.icon);
  // Beside a plain Create, "Add picture" and "Choose columns" are for a part of the new thing.
  const hasCreate =
    step.kind === 'create' &&
    all.some(
      (row) =>
        row.role === 'button' &&
        says('newThing', row.name) &&
        !row.facts.popup &&
        !isOpener(row) &&
        (inSameForm(row, field) || !(row.facts.form?.native || isSiteWide(row))),
    );
  const isForPart = ({ name, facts }: ObservedRow) =>
    hasCreate &&
    !(facts.submits && facts.form?.method === 'post') &&
    (begins('newThing', name) || !begins('sendsForm', name)) &&
    !says('sendsForm', name) &&
    !speaksOf(name, step.noun ?? '');
  const scores = all.map((row) =>
    isOpener(row) || isAside(row) || isVariant(row) || isForPart(row)
      ? 0
      : submitScore(step, row, field, scene.page.heading),
  );
  const best = Math.max(0, ...scores);
  const scored = all.filter((_, at) => best > 0 && scores[at] === best);
  // A dialog keeps its Save outside the form, in which any icon counts as a submit button.
  const saves = all.filter((row) => row.role === 'button' && says('sendsForm', row.name));
  const isIcon = ({ facts }: ObservedRow) => facts.submits && facts.form?.submitName === '';
  const likeliest = scene.page.modal && saves[0] && scored.some(isIcon) ? saves : scored;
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
