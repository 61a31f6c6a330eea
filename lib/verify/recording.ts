/** The proof of a recorded flow. It reads the receipts and the page, and never asks how a row was found. */
import { squeeze } from '../language/terms';
import { holds } from '../language/values';
import { fillVariables } from '../language/variables';
import type { Problem } from '../protocol/errors';
import type { FlowStep } from '../protocol/flow';
import { type Part, type Plan, stepsOf } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isTextField } from '../protocol/row-kinds';
import { addedLines, did, type StepRecord } from '../protocol/step-record';
import { problem } from '../wording/problem';
import type { Evidence } from './evidence';
import { objection } from './objections';
import { bears, isHeld, staysTicked, wasSoAlready } from './recorded-values';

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
  // A field that saves itself did so as the person left it, and does so as soon as jevw has typed.
  const entry = acts[acts.indexOf(act) - 1];
  const savedItself =
    entry &&
    did(entry, 'TYPE_TEXT', 'SELECT') &&
    !act.row?.facts.submits &&
    (!act.once || did(act, 'PRESS'));
  const isTaken = [...own, ...(savedItself ? [entry] : [])].some(({ traffic }) =>
    traffic?.sent.some(({ outcome }) => outcome === 'accepted'),
  );
  const isBack = own.length === 1 && cameBack(act, step, evidence);
  if (!isBack && (isTaken || !step.wrote)) {
    return undefined;
  }
  const after = later[own.length]?.before ?? observation;
  const news = after.alerts.length > 0 ? after.alerts : addedLines(act, after).slice(0, 3);
  const said = squeeze(news.join(' ')).slice(0, LONGEST_QUOTE);
  const name = act.row?.name ?? '';
  return problem(isTaken ? 'run.blocked/form-came-back' : 'run.blocked/not-sent', { name, said });
}

/** Goes through the recorded steps. `unmade` is the first of the plan's parts that no act or state bears out. */
export function checkRecording(evidence: Evidence): { refusal?: Problem; unmade?: Part } {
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
      ? isEntry
        ? isHeld(act, wanted, evidence)
        : step.on === undefined || staysTicked(act, step.on, evidence)
      : wasSoAlready(step, from, evidence);
    if (!isBorneOut) {
      return { refusal: acts.at(-1)?.once ? objection(evidence) : undefined, unmade: part };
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
  return refusal ?? (unmade && problem('run.blocked/not-borne-out', { words: unmade.words }));
}
