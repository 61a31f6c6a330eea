/** Whether the fields and boxes of a recorded flow had their values as they were sent. */
import { mentions, squeeze } from '../language/terms';
import { holds } from '../language/values';
import { fillVariables } from '../language/variables';
import type { FlowStep } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { hasState, isField, isTickable, isTicked } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import type { Evidence } from './evidence';

/** A count in a label changes from day to day. A value's digits do not. */
export function bears(
  row: ObservedRow | undefined,
  { target }: FlowStep,
  { task }: Evidence,
): boolean {
  const letters = (text: string) => text.toLowerCase().replace(/\P{L}+/gu, '');
  if (!target || !row) {
    return !target;
  }
  const values = Object.entries(task.vars).flatMap(([name, value]) =>
    [target.name, ...(target.near ?? [])].some((text) => text.includes(`{${name}}`)) ? value : [],
  );
  const around = [row.name, row.context, row.facts.rowText].join('\n');
  const isMarked = target.selectors?.some((each) => row.facts.selectors?.includes(each)) === true;
  const isNamed =
    [row.name, row.facts.text ?? row.name]
      .map(letters)
      .includes(letters(fillVariables(target.name, task.vars))) ||
    (isMarked && (isField(row) || target.role === ''));
  return isNamed && values.every((value) => mentions(around, value));
}

/** The page as the next commit sent it, or else as it is now. */
function pageSent(from: number, { acts, observation }: Evidence) {
  const sending = acts.slice(from).find(({ once, row }) => once || row?.facts.submits)?.before;
  return { fields: sending?.fields ?? observation.rows, text: (sending ?? observation).text };
}

/** Whether a field still had its value as it was sent. One that had left the page by then cannot tell. */
export function isHeld(act: StepRecord, wanted: string, evidence: Evidence): boolean {
  const { row, readBack = wanted } = act;
  const later = evidence.acts.slice(evidence.acts.indexOf(act) + 1);
  const { fields, text } = pageSent(evidence.acts.indexOf(act) + 1, evidence);
  const isOwn = (each?: ObservedRow) => each?.idx === row?.idx;
  const field = fields.find(isOwn);
  const isSetAgain = later.some((each) => isOwn(each.row) && did(each, 'TYPE_TEXT', 'SELECT'));
  const hasActed =
    act.once || (act.traffic?.sent.length ?? 0) > 0 || later.some((each) => isOwn(each.row));
  if (!field || isSetAgain || (field.value === '' && hasActed)) {
    return true;
  }
  if (field.facts.secret) {
    return hasState(field, 'filled');
  }
  const isCut =
    field.value.endsWith('…') && squeeze(wanted).startsWith(squeeze(field.value.slice(0, -1)));
  // Chips, and the choices of some lists, are drawn beside their field.
  const isBeside =
    (did(act, 'SELECT') || readBack !== wanted) &&
    field.facts.tag !== 'select' &&
    mentions(`${field.value}\n${text}`, wanted);
  return isCut || isBeside || [wanted, readBack].some((each) => holds(field, field.value, each));
}

/** Whether a box that was clicked had the state wanted as it was sent, unless it was clicked again. */
export function staysTicked(act: StepRecord, on: boolean, evidence: Evidence): boolean {
  const from = evidence.acts.indexOf(act) + 1;
  const box = pageSent(from, evidence).fields.find(({ idx }) => idx === act.row?.idx);
  const isChangedLater = evidence.acts
    .slice(from)
    .some(
      ({ row }) =>
        row?.idx === box?.idx || (row?.role === 'radio' && row.facts.hints === box?.facts.hints),
    );
  const hasActed = act.once || (act.traffic?.sent.length ?? 0) > 0;
  return !box || !isTickable(box) || isChangedLater || hasActed || isTicked(box) === on;
}

/** Whether a step needed no act, as the page showed when it was passed over. */
export function wasSoAlready(step: FlowStep, from: number, evidence: Evidence): boolean {
  const { op, on, target, value = '' } = step;
  const { acts, observation, task } = evidence;
  const shown = acts[from]?.before.fields ?? observation.rows;
  // A calendar takes several clicks, so a field is judged as it was sent.
  const moments = on === undefined ? [pageSent(from, evidence).fields, shown] : [shown];
  const fields =
    moments
      .map((rows) => rows.filter((row) => bears(row, step, evidence)))
      .find(({ length }) => length > 0) ?? [];
  const wanted = fillVariables(value, task.vars);
  if (on !== undefined) {
    const isLeftBlank = target?.name !== '' && fillVariables(target?.name ?? '', task.vars) === '';
    // Of the page before an act, only fields and boxes are kept.
    const isBox = /(?:checkbox|radio|switch)$/.test(target?.role ?? '');
    return isLeftBlank || !isBox || fields.some((box) => isTicked(box) === on);
  }
  const isEntry = op === 'TYPE_TEXT' || op === 'SELECT';
  const isLeftBlank =
    wanted === '' &&
    (op === 'SELECT' ||
      op === 'UPLOAD' ||
      fields.some(({ facts }) => isEntry && facts.tag === 'select'));
  // These only lead to the next step, which has its own proof.
  const isOnTheWay = op === 'HOVER' || op === 'BACK';
  return (
    isLeftBlank || isOnTheWay || (isEntry && fields.some((row) => holds(row, row.value, wanted)))
  );
}
