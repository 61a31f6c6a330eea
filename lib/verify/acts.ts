import { isPager, isSearchBox } from '../language/controls';
import { dialogAnswerIn } from '../language/labels';
import { begins, contains } from '../language/lexicon';
import { isTitleOf, onlySelected } from '../language/places';
import { showsWords } from '../language/printed-goal';
import { synonymsOf } from '../language/synonyms';
import { keyOf, mentions, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { fileFor } from '../language/values';
import type { DoStep, Step, Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  isField,
  isSameRow,
  isTextField,
  isTickable,
  isTicked,
} from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { type Evidence, hadEffect } from './evidence';
import { FIT, fitOf, positionAsked, readTarget, rowsMeant } from './means';

const inModal = ({ before, row }: StepRecord) =>
  before.modal !== undefined || row?.facts.region === 'dialog';

/** Enter in a field stands for its form's button. */
function controlOf({ receipt, row, value }: StepRecord): ObservedRow | undefined {
  if (receipt.op !== 'PRESS' || !row) {
    return row;
  }
  const name = isTextField(row) ? row.facts.form?.submitName : row.name;
  const facts = { ...row.facts, placeholder: undefined, hints: undefined };
  return value === 'Enter' && name
    ? isTextField(row)
      ? { ...row, role: 'button', name, ops: [], facts }
      : row
    : undefined;
}

export function isAtPosition(
  target: Target,
  act: StepRecord,
  row: ObservedRow,
  { acts }: Evidence,
): boolean {
  const asked = positionAsked(target, row);
  const earlier = acts.slice(0, acts.indexOf(act));
  const turned =
    earlier.length - 1 - earlier.findLastIndex((each) => !(each.row && isPager(each.row)));
  // A table's row may lack the control, and still counts.
  const countsRows =
    row.facts.column !== undefined && contains('row', `${target.words} ${target.within}`);
  const isThere = ({ place, of = 0 }: { place: number; of?: number }) =>
    asked === -1
      ? place === of
      : asked === place || asked === place + turned * of || (countsRows && place < (asked ?? 0));
  return !asked || (act.before.positions?.some(isThere) ?? true);
}

/** The row means the target, and no row that was there at the time, and still is, means it better. */
function isOn(
  target: Target | undefined,
  act: StepRecord,
  row: ObservedRow | undefined,
  evidence: Evidence,
): boolean {
  if (!target || !row) {
    return !target;
  }
  const { rows, url, modal } = evidence.observation;
  const fit = fitOf(target, row);
  const isStill =
    act.before.url === url &&
    act.before.modal === modal &&
    rows.some((each) => isSameRow(each, row));
  const isRival = (other: ObservedRow) =>
    other.role === row.role &&
    act.before.text.includes(other.name) &&
    fitOf(target, other) === FIT.exact;
  const isSecondBest =
    fit < FIT.exact &&
    isStill &&
    !readTarget(target).every &&
    !positionAsked(target, row) &&
    rows.some(isRival);
  return fit > FIT.none && !isSecondBest && isAtPosition(target, act, row, evidence);
}

function sendsForm({ verb }: DoStep, act: StepRecord, evidence: Evidence): boolean {
  const { receipt, row, value } = act;
  if (!row || receipt.op !== 'CLICK') {
    return row !== undefined && value === 'Enter' && receipt.op === 'PRESS' && isTextField(row);
  }
  const filled = evidence.acts
    .slice(0, evidence.acts.indexOf(act))
    .findLast((each) => each.row && isField(each.row))?.row?.facts.form;
  const verbs = [keyOf(verb), ...synonymsOf(keyOf(verb))];
  const saysVerb = [keyOf(row.name), ...terms(`${row.name} ${row.facts.hints ?? ''}`)].some(
    (word) => verbs.includes(word),
  );
  const isOtherForm =
    filled?.native && row.facts.form?.native && row.facts.form.id !== filled.id && !saysVerb;
  const sends = saysVerb || row.facts.submits || begins('sendsForm', row.name);
  return (
    sends && !isOtherForm && !isField(row) && !isTickable(row) && !contains('turnsAway', row.name)
  );
}

function answersDialog(wanted: string | undefined, act: StepRecord): boolean {
  const { receipt, row, value } = act;
  if (receipt.op === 'DIALOG' || !wanted) {
    return wanted !== undefined && (value === wanted || value?.startsWith(`${wanted}:`) === true);
  }
  const turnsDown = row && (begins('refuses', row.name) || begins('closes', row.name));
  return (
    receipt.op === 'CLICK' &&
    (wanted === 'dismiss'
      ? turnsDown === true
      : inModal(act) && row?.role === 'button' && !turnsDown)
  );
}

/** Whether an act is the one that the step asks for. */
export function carriesOut(act: StepRecord, step: Step, evidence: Evidence): boolean {
  const {
    receipt: { op },
    row,
    value,
  } = act;
  const on = (target?: Target, control = row) => isOn(target, act, control, evidence);
  switch (step.kind) {
    case 'go':
      return op === step.op;
    case 'set':
      return (
        step.by === 'uploading' &&
        op === 'UPLOAD' &&
        value === fileFor(textOf(step.file.words), evidence.task.files) &&
        on(step.target)
      );
    case 'open':
      return /^(?:CLICK|DOUBLE_CLICK|PRESS)$/.test(op) ||
        (op === 'HOVER' && step.state === 'expanded')
        ? on(step.target, controlOf(act))
        : false;
    case 'create':
    case 'do':
      if (!step.target) {
        return sendsForm(step, act, evidence);
      }
      return op === 'DIALOG'
        ? answersDialog(dialogAnswerIn(step.target.words), act)
        : /^(?:CLICK|PRESS)$/.test(op) &&
            !(row && isTicked(row) && isTickable(row)) &&
            on(step.target, controlOf(act)) &&
            fitOf({ words: step.verb }, { ...(controlOf(act) as ObservedRow), role: 'generic' }) >=
              FIT.named;
    case 'press': {
      const wanted = step.value && textOf(step.value.words);
      if (step.op === 'DIALOG' || op === 'DIALOG') {
        return answersDialog(
          step.op === 'DIALOG' ? wanted : dialogAnswerIn(step.target?.words ?? ''),
          act,
        );
      }
      const isValue = wanted === undefined || value?.toLowerCase() === wanted.toLowerCase();
      return op === step.op
        ? isValue && on(step.target) && on(step.onto, act.dropOn)
        : step.op === 'CLICK' && op === 'PRESS' && on(step.target, controlOf(act));
    }
    default:
      return false;
  }
}

/** The act had an effect, or is of a kind that need not show one. */
export function wasSeen(act: StepRecord, { observation, acts }: Evidence): boolean {
  const {
    row,
    receipt: { op, result },
    value,
  } = act;
  const isPassed = result === 'ok' || act !== acts.at(-1);
  const needsNoEffect =
    op.startsWith('SCROLL') ||
    (op === 'PRESS' && value === 'Tab') ||
    // A menu that a style sheet opens changes nothing in the document.
    (op === 'HOVER' && isPassed) ||
    (op === 'CLICK' &&
      row &&
      ((row.role === 'tab' && hasState(row, 'selected')) ||
        (isField(row) && (isPassed || observation.focused === row.idx))));
  return (
    hadEffect(act) ||
    (result === 'ok' && /^(?:DIALOG|UPLOAD|BACK)$/.test(op)) ||
    (result !== 'unknown' && needsNoEffect === true)
  );
}

/** "Book the flight" is not over when its click has only brought up a question, or a form to fill in. */
function raisedMore(
  { verb }: DoStep,
  act: StepRecord,
  { rows, modal }: Evidence['observation'],
): boolean {
  const {
    row,
    before: { fields },
  } = act;
  const confirms = (each: ObservedRow) =>
    each.role === 'button' &&
    (modal !== undefined || each.facts.region === 'dialog') &&
    (begins('agrees', each.name) || terms(each.name)[0] === terms(verb)[0]);
  const hasSentForm =
    !fields ||
    row?.facts.submits ||
    act.receipt.op !== 'CLICK' ||
    fields.some((field) => field.facts.form?.id === row?.facts.form?.id && field.value);
  const isNewField = (each: ObservedRow) =>
    isTextField(each) && !isSearchBox(each) && !fields?.some(({ name }) => name === each.name);
  return (
    rows.some(confirms) ||
    (!hasSentForm &&
      !begins('onlyOpens', verb) &&
      !begins('signOut', row?.name ?? '') &&
      rows.some(isNewField))
  );
}

/** The act only began the step: there is more to scroll or to send, or what it raised was turned down. */
export function isUnfinished(
  act: StepRecord,
  step: Step,
  { acts, observation, task }: Evidence,
): boolean {
  const [next] = acts.slice(acts.indexOf(act) + 1);
  if (
    next &&
    (next.receipt.op === 'DIALOG'
      ? next.value === 'dismiss'
      : next.row && !isField(next.row) && begins('refuses', next.row.name))
  ) {
    return !contains('refuses', task.goal);
  }
  if (step.after !== 'finished') {
    return false;
  }
  if (step.kind === 'go') {
    const last = acts.findLast(({ receipt }) => receipt.op === step.op);
    return act.row
      ? last?.receipt.effects.length !== 0
      : last === acts.at(-1) && observation.canScroll[step.op === 'SCROLL_UP' ? 'up' : 'down'];
  }
  if (next || step.kind !== 'set') {
    return (
      !next &&
      ('verb' in step
        ? !inModal(act) && raisedMore(step, act, observation)
        : onlySelected(act, observation))
    );
  }
  // A file that was only chosen is not uploaded while the page offers a button for that.
  const isSender = (row: ObservedRow) =>
    row.role === 'button' &&
    row.idx !== act.row?.idx &&
    !row.ops.includes('UPLOAD') &&
    begins('startsUpload', row.name);
  return (
    !act.receipt.effects.some((effect) => /request|navigation/.test(effect)) &&
    observation.rows.some(isSender)
  );
}

/** Some steps ask for a condition of the page, which may hold with no act. */
export function holdsAlready(step: Step, { observation, task, text, acts }: Evidence): boolean {
  if (step.kind === 'find') {
    const texts = [
      text.all,
      ...(step.after === 'gone' ? [] : acts.map(({ before }) => before.text)),
    ];
    const isShown = texts.some((each) =>
      showsWords({ ...observation, text: each }, textOf(step.target?.words ?? ''), task.goal),
    );
    return step.after === 'nothing' || isShown === (step.after === 'shown');
  }
  if (step.kind === 'go') {
    return (
      step.op !== 'BACK' &&
      !step.target &&
      !observation.canScroll[step.op === 'SCROLL_UP' ? 'up' : 'down']
    );
  }
  const rows =
    (step.kind === 'open' || step.kind === 'do') && step.target
      ? rowsMeant(step.target, observation.rows).filter(
          (row) => fitOf(step.target as Target, row) >= FIT.named,
        )
      : [];
  if (step.kind !== 'open') {
    return (
      rows.length > 0 &&
      rows.every(
        (row) =>
          isTickable(row) &&
          isTicked(row) &&
          mentions(textOf(('target' in step && step.target?.words) || ''), row.name),
      )
    );
  }
  const isSo = (row: ObservedRow) =>
    step.state ? hasState(row, step.state) : hasState(row, 'expanded', 'selected', 'current');
  return (
    (rows.length > 0 && rows.every(isSo)) ||
    (!step.state && isTitleOf(observation, step.target.words))
  );
}
