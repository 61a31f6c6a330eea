/** The proof of a recorded flow. It reads the receipts and the page, and never asks how a row was found. */
import { mentions, squeeze } from '../language/terms';
import { holds } from '../language/values';
import { fillVariables } from '../language/variables';
import type { Problem } from '../protocol/errors';
import type { FlowStep } from '../protocol/flow';
import { type Part, type Plan, stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isField, isTextField, isTickable, isTicked } from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { problem } from '../wording/problem';
import type { Evidence } from './evidence';
import { objection } from './objections';

const recordedIn = (part: Part) => stepsOf(part)[0]?.recorded;
const LONGEST_QUOTE = 300;

export function isRecording({ parts }: Plan): boolean {
  return parts.some(recordedIn);
}

/** The evidence for the rest of the proof: the checks and the values to read. */
export function withoutRecorded(evidence: Evidence): Evidence {
  const { task } = evidence;
  const parts = task.plan.parts.map((part) =>
    recordedIn(part) ? { ...part, readings: [[]] } : part,
  );
  return { ...evidence, task: { ...task, plan: { ...task.plan, parts } } };
}

/** A count in a label changes from day to day. A value's digits do not. */
function bears(row: ObservedRow | undefined, { target }: FlowStep, { task }: Evidence): boolean {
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

/** The fields as the next commit sent them, or else as they are now. */
function fieldsSent(from: number, { acts, observation }: Evidence): ObservedRow[] {
  const sending = acts.slice(from).find(({ once, row }) => once || row?.facts.submits);
  return sending?.before.fields ?? observation.rows;
}

function isHeld(act: StepRecord, wanted: string, evidence: Evidence): boolean {
  const { acts } = evidence;
  const at = acts.indexOf(act);
  const isOwn = ({ idx }: ObservedRow) => idx === act.row?.idx;
  const field = fieldsSent(at + 1, evidence).find(isOwn);
  const isSetAgain = acts.slice(at + 1).some(({ row }) => row && isOwn(row));
  // A list of chips takes the text out of its field, and a secret is never read back.
  const cannotTell = !field || field.value === '' || field.facts.secret || isSetAgain;
  return cannotTell ? true : holds(field, field.value, act.readBack ?? wanted);
}

/** Whether a step needed no act, as the fields that were sent show. */
function wasSoAlready(step: FlowStep, wanted: string, from: number, evidence: Evidence): boolean {
  const fields = fieldsSent(from, evidence).filter((row) => bears(row, step, evidence));
  if (step.on !== undefined) {
    return fields.filter(isTickable).every((box) => isTicked(box) === step.on);
  }
  const isEntry = step.op === 'TYPE_TEXT' || step.op === 'SELECT';
  const isLeftBlank = /^(?:SELECT|UPLOAD)$/.test(step.op) && wanted === '';
  // These only lead to the next step, which has its own proof.
  const isOnTheWay = step.op === 'HOVER' || step.op === 'BACK';
  return (
    isLeftBlank || isOnTheWay || (isEntry && fields.some((row) => holds(row, row.value, wanted)))
  );
}

/** The form that went away when it was recorded has come back, with what was typed still in it. */
function cameBack(act: StepRecord, step: FlowStep, { acts, observation }: Evidence) {
  const next = acts[acts.indexOf(act) + 1]?.before;
  const fields = next?.fields ?? observation.rows;
  const sent = (act.before.fields ?? []).filter(
    (row) => isTextField(row) && acts.some((each) => each.row?.idx === row.idx),
  );
  const isKept = (was: ObservedRow) =>
    fields.some(({ name, value }) => name === was.name && value === was.value);
  const isRedirect = (status?: number | null) => Number(status) >= 300 && Number(status) < 400;
  const isDrawnAgain =
    isRedirect(step.wrote?.status) && !act.traffic?.sent.some(({ status }) => isRedirect(status));
  return isDrawnAgain || (step.leaves === true && sent.length > 0 && sent.every(isKept));
}

/** Why the site did not take a step that wrote when it was recorded. */
function turnedDown(act: StepRecord, step: FlowStep, evidence: Evidence): Problem | undefined {
  const { acts, observation } = evidence;
  const later = acts.slice(acts.indexOf(act));
  // The page may ask before it sends.
  const own = did(later[1], 'DIALOG') ? later.slice(0, 2) : [act];
  const isTaken = own.some(({ traffic }) =>
    traffic?.sent.some(({ outcome }) => outcome === 'accepted'),
  );
  if (!step.wrote || (isTaken && (own.length > 1 || !cameBack(act, step, evidence)))) {
    return undefined;
  }
  const after = later[own.length]?.before ?? observation;
  const news = after.alerts.length > 0 ? after.alerts : addedLines(act, after).slice(0, 3);
  const said = squeeze(news.join(' ')).slice(0, LONGEST_QUOTE);
  const name = act.row?.name ?? '';
  return problem(isTaken ? 'run.blocked/form-came-back' : 'run.blocked/not-sent', { name, said });
}

/** Goes through the recorded steps. `unmade` is the first that no act or state bears out. */
export function checkRecording(evidence: Evidence): { refusal?: Problem; unmade?: Problem } {
  const { task, acts } = evidence;
  let from = 0;
  for (const part of task.plan.parts) {
    const step = recordedIn(part);
    if (!step) {
      continue;
    }
    const wanted = fillVariables(step.value ?? '', task.vars);
    const isEntry = step.op === 'TYPE_TEXT' || step.op === 'SELECT';
    const isFor = (act: StepRecord) =>
      (did(act, step.op) || (isEntry && did(act, 'SELECT')) || act.chosenFor) &&
      (act.receipt.result === 'ok' || act.receipt.result === 'no_effect') &&
      (act.chosenFor || bears(act.row, step, evidence)) &&
      (!isEntry || !act.row || act.row.facts.secret || holds(act.row, act.value ?? '', wanted));
    // A step that needed no act must not claim that of a later one, past what has been sent since.
    const sent = acts.findIndex((each, at) => at >= from && each.once && !did(each, 'DIALOG'));
    const mayBeSkipped = isEntry || step.on !== undefined || /HOVER|BACK/.test(step.op);
    const act = acts.slice(from, mayBeSkipped && sent >= 0 ? sent + 1 : undefined).find(isFor);
    const isBorneOut = act
      ? !isEntry || isHeld(act, wanted, evidence)
      : wasSoAlready(step, wanted, from, evidence);
    if (!isBorneOut) {
      const unmade = problem('run.blocked/not-borne-out', { words: part.words });
      return { refusal: acts.at(-1)?.once ? objection(evidence) : undefined, unmade };
    }
    const refusal = act && turnedDown(act, step, evidence);
    if (refusal) {
      return { refusal: objection(evidence) ?? refusal };
    }
    from = act ? acts.indexOf(act) + 1 : from;
  }
  return { refusal: objection(evidence) };
}

/** Why a run of a recorded flow is not done, whatever else is expected of it. */
export function recordingFault(evidence: Evidence): Problem | undefined {
  const { refusal, unmade } = isRecording(evidence.task.plan) ? checkRecording(evidence) : {};
  return refusal ?? unmade;
}
