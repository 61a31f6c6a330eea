import { startsAnother } from '../language/controls';
import { dialogAnswerIn, isNegative } from '../language/labels';
import { begins, contains, says } from '../language/lexicon';
import { commandsSame, meansSame } from '../language/likeness';
import { pagesTurned } from '../language/places';
import { agreesOnPage } from '../language/questions';
import { namesakesOf } from '../language/synonyms';
import { keyOf, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { fileFor } from '../language/values';
import type { DoStep, FileStep, Step, Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  inModal,
  isInput,
  isSameRow,
  isTextField,
  isTickable,
  isTicked,
} from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { type Evidence, isChosenFor } from './evidence';
import { inOtherWords } from './in-other-words';
import { addedWords, FIT, fitOf, isSeries, positionAsked } from './means';
import { isOnRecord, saysVerb } from './on-record';
import { brings } from './states';

type Known = Pick<Evidence, 'task' | 'observation' | 'acts' | 'downloads'>;

const isEnter = (act: StepRecord) => did(act, 'PRESS') && act.value === 'Enter';

/** What a click or Enter activated. Enter in a field stands for its form's button. */
function activatedBy(act: StepRecord): ObservedRow | undefined {
  const row = did(act, 'CLICK') || isEnter(act) ? act.row : undefined;
  if (!row || !isEnter(act) || !isTextField(row)) {
    return row;
  }
  const [name, facts] = [row.facts.form?.submitName, { ...row.facts, placeholder: '', hints: '' }];
  return name ? { ...row, role: 'button', name, ops: [], facts } : undefined;
}

export function isAtPosition(target: Target, act: StepRecord, { acts }: Known): boolean {
  const asked = act.row && positionAsked(target, act.row);
  const turned = pagesTurned(acts.slice(0, acts.indexOf(act)));
  // A table's row may lack the control, and still counts.
  const countsRows = act.row?.facts.column && contains('row', `${target.words} ${target.within}`);
  const isThere = ({ place, of = 0 }: { place: number; of?: number }) =>
    asked === -1
      ? place === of
      : asked === place || asked === place + turned * of || (countsRows && place < Number(asked));
  return !asked || (act.before.positions?.some(isThere) ?? true);
}

/** The row means the target, and no row that was there at the time, and still is, means it better. */
function isOn(target: Target, row: ObservedRow, act: StepRecord, known: Known): boolean {
  const { rows, url, modal } = known.observation;
  const fit = fitOf(target, row);
  const isSamePage = act.before.url === url && act.before.modal === modal;
  const isStill = isSamePage && rows.some((each) => isSameRow(each, row));
  const wasThere = ({ role, name }: ObservedRow) =>
    role === row.role && act.before.text.includes(name);
  const isRival = (other: ObservedRow) => wasThere(other) && fitOf(target, other) >= FIT.exact;
  const isSecondBest = fit < FIT.exact && isStill && !isSeries(target, row) && rows.some(isRival);
  const isInPlace = row === act.dropOn || isAtPosition(target, act, known);
  return fit > FIT.none && !isSecondBest && isInPlace;
}

/** A click on a box does the opposite of a verb if it takes the tick away, or if the label says so. */
function undoes(target: Target, row: ObservedRow): boolean {
  const added = addedWords(inOtherWords(target, row) ?? target, row.name);
  return isTickable(row) && (isTicked(row) || isNegative(added));
}

function sendsForm({ kind, verb, after }: DoStep, act: StepRecord, known: Known): boolean {
  const [{ row }, { acts, task, observation }] = [act, known];
  if (!row || !did(act, 'CLICK')) {
    return row !== undefined && isEnter(act) && isTextField(row);
  }
  const earlier = acts.slice(0, acts.indexOf(act));
  const filled = earlier.findLast((each) => each.row && isInput(each.row))?.row?.facts.form;
  const { form, hints = '', submits } = row.facts;
  const words = [keyOf(row.name), ...terms(`${row.name} ${hints}`)];
  const hasVerb = [keyOf(verb), ...namesakesOf(keyOf(verb))].some((each) => words.includes(each));
  const isOtherForm = filled?.native && form?.native && form.id !== filled.id;
  const sends =
    hasVerb ||
    meansSame(verb, row.name, row.facts) ||
    (!isOtherForm &&
      (submits ||
        begins('sendsForm', row.name) ||
        (after === 'written' && begins('keepsChanges', row.name))));
  const entry = earlier.findLast((each) => each.row && isInput(each.row))?.row;
  const raisedForm = (each: StepRecord) =>
    isSameRow(each.row, row) && entry && each.before.fields?.every(({ idx }) => idx !== entry.idx);
  const isDraft =
    (kind === 'create' || after === 'written') &&
    says('savesDraft', row.name) &&
    begins('keepsOnly', verb) &&
    !contains('publishes', task.goal);
  const reopens = earlier.some(raisedForm) && !act.traffic?.sent.length && form?.id !== filled?.id;
  const isAnothers = kind === 'create' && startsAnother(row, observation.rows);
  return (
    sends &&
    !reopens &&
    !isAnothers &&
    !isInput(row) &&
    (isDraft || !contains('turnsAway', row.name))
  );
}

function uploads({ file }: FileStep, act: StepRecord, { task }: Known): boolean {
  const path = fileFor(textOf(file.words), task.files);
  // A model knows a file by its bare name.
  const names = path === undefined ? [] : [path, path.split(/[\\/]/).at(-1)];
  return did(act, 'UPLOAD') && names.includes(act.value ?? '');
}

function answersDialog(wanted: string | undefined, act: StepRecord, { acts }: Known): boolean {
  const { row, value } = act;
  if (did(act, 'DIALOG') || !wanted) {
    return wanted !== undefined && `${value}:`.startsWith(`${wanted}:`);
  }
  const turnsDown = begins('dismisses', row?.name ?? '');
  const accepts = inModal(row, act.before) && row?.role === 'button' && !turnsDown;
  const agrees = !!row && agreesOnPage(row, acts[acts.indexOf(act) - 1], act.before.text);
  return did(act, 'CLICK') && (wanted === 'dismiss' ? turnsDown : accepts || agrees);
}

/** Whether an act is the one that the step asks for. */
export function carriesOut(act: StepRecord, step: Step, known: Known): boolean {
  if (isChosenFor(act, step)) {
    return true;
  }
  if (!isOnRecord(act, step, known.acts)) {
    return false;
  }
  const { target } = step;
  const on = (row: ObservedRow | undefined, at = target) =>
    !at || (!!row && isOn(at, row, act, known));
  const control = activatedBy(act);
  if (did(act, 'DIALOG') && (step.kind === 'do' || step.kind === 'press') && target) {
    return answersDialog(dialogAnswerIn(target.words), act, known);
  }
  switch (step.kind) {
    case 'go':
      return did(act, step.op);
    case 'set':
      return step.by === 'uploading' ? uploads(step, act, known) && on(act.row) : brings(act, step);
    case 'open': {
      if (step.record) {
        return did(act, 'CLICK') && act.row?.facts.submits !== true && !act.once;
      }
      const opens = did(act, 'DOUBLE_CLICK') || (did(act, 'HOVER') && step.state === 'expanded');
      return on(opens ? act.row : control);
    }
    case 'create':
    case 'do': {
      const verb = control ? fitOf({ words: step.verb }, { ...control, role: 'generic' }) : 0;
      const isMeant = control && target && !undoes(target, control) && on(control);
      const isSaid = step.record !== undefined && saysVerb(act, step, known);
      const isAlike = isMeant && commandsSame(target.words, control.name, control.facts.lang);
      return target
        ? isSaid || ((verb >= FIT.named || !!isAlike) && !!isMeant && step.format === undefined)
        : sendsForm(step, act, known);
    }
    case 'press': {
      const wanted = step.value && textOf(step.value.words);
      const isValue = wanted === undefined || act.value?.toLowerCase() === wanted.toLowerCase();
      const isSameOp =
        did(act, step.op) && isValue && on(act.row) && (!step.onto || on(act.dropOn, step.onto));
      const isByEnter = step.op === 'CLICK' && did(act, 'PRESS') && on(control);
      return step.op === 'DIALOG' ? answersDialog(wanted, act, known) : isSameOp || isByEnter;
    }
    default:
      return false;
  }
}
