import { fillVariables } from '../language/variables';
import type { RowOutcome } from '../protocol/batch';
import { type Failure, JevwError, type Problem } from '../protocol/errors';
import type { Flow } from '../protocol/flow';
import type { RunResult } from '../protocol/run';
import { reachedPage, type StepRecord } from '../protocol/step-record';
import { mainWrites, type SentWrite } from '../protocol/writes';
import { type Cause, isProblem } from '../wording/problem';
import { explain, ProblemError } from '../wording/word-problem';

/** How a row's run ended. With no `steps`, what it did is no longer known. */
export interface RowRun {
  ending: RunResult | Failure;
  steps?: readonly StepRecord[];
  vars: Record<string, string>;
}

/** These say nothing of the row, and would befall the next one too. */
const HALTING =
  /^(?:site|tab|debugger|receipt|session|settings|args)\.|^gate\.(?!repeat)|^page\.(?:unreachable|restricted)|^run\.(?:needs-user|stopped|interrupted|queue-full)/;
const ENTERS_OR_LOOKS = /^(?:TYPE_TEXT|SCROLL_UP|SCROLL_DOWN|HOVER|WAIT)$/;

/** A row is `failed` or `left` only if nothing of it can have been stored. */
export function judgeRow(flow: Flow, run: RowRun): RowOutcome & { halts?: boolean } {
  const { ending, steps } = run;
  if ('status' in ending && ending.status === 'done') {
    return { status: 'done', proof: ending.proof, values: ending.values };
  }
  const failure = failureOf(ending);
  const writes = steps?.flatMap(({ traffic }) => mainWrites(traffic)) ?? [];
  const halts =
    HALTING.test(failure.error_code) || writes.some(({ outcome }) => outcome === 'sign-in');
  if (!mayHaveStored(flow, run)) {
    return { status: halts ? 'left' : 'failed', failure, halts };
  }
  const doubt = explain('run.in-doubt/row', { cause: failure.problem ?? failure.message });
  const { error_code, detail: message, problem } = doubt;
  return { status: 'unknown', failure: { error_code, message, problem }, halts };
}

/** Why a batch stops at a row that `halts`. `withheld` is an approval that was not given. */
export function haltOf(
  ending: RowRun['ending'],
  withheld?: { act: string; rows: number },
): JevwError {
  const { error_code, message, problem: cause = message } = failureOf(ending);
  if (withheld && error_code === 'gate.needs-approval') {
    return new ProblemError('gate.needs-approval/rows', { act: withheld.act, rows: withheld.rows });
  }
  const { detail, problem } = explain('note/rows-wait', { cause });
  return new JevwError(error_code, detail, { problem });
}

/** Why a run did not end done, without the advice to resume it: a row is never resumed by itself. */
export function failureOf(ending: RunResult | Failure): Failure {
  const { error_code = 'run.blocked', problem } = ending;
  const message = 'status' in ending ? (ending.reason ?? '') : ending.message;
  const cause = problem && withoutAdvice(problem);
  return typeof cause === 'object'
    ? { error_code, message: explain(cause).detail, problem: cause }
    : { error_code, message: cause ?? message };
}

function withoutAdvice(given: Problem | string): Cause {
  const advises = /^note\/(?:resume|approve-run|start-again|unanswered)/;
  const isWrapped = typeof given === 'object' && advises.test(given.code) && given.params.cause;
  return isWrapped ? withoutAdvice(given.params.cause as Cause) : given;
}

function mayHaveStored(flow: Flow, { ending, steps, vars }: RowRun): boolean {
  if (!steps) {
    return true;
  }
  const wasCutOff =
    /^(?:run\.(?:interrupted|stopped|max-wall)|tab\.|debugger\.|page\.|receipt\.|internal)/.test(
      ending.error_code ?? '',
    );
  const acts = steps.filter(reachedPage);
  const lastWriter = acts.findLast(({ traffic }) => mainWrites(traffic).length > 0);
  const cause = failureOf(ending).problem;
  const isTurnedDown = (step: StepRecord) =>
    step === lastWriter && isProblem(cause, 'run.blocked/turned-down');
  return acts.some((step) => {
    const wrote = wroteWhenShown(flow, step, vars);
    const main = mainWrites(step.traffic);
    // What looks like an autosave is the save, if that is all that this step is known to send.
    const writes = main.length === 0 && wrote ? (step.traffic?.sent ?? []) : main;
    if (writes.length > 0) {
      return !writes.every((write) => isRefused(write) || (isTurnedDown(step) && isReply(write)));
    }
    if (step.receipt.result === 'unknown') {
      const { op } = step.receipt;
      const staysPut = ENTERS_OR_LOOKS.test(op) || op === 'SELECT' || step.row?.role === 'link';
      return wrote ?? (step.once || !staysPut);
    }
    // A run that went on to its end would have seen the request that this step is known to make.
    return wrote === undefined ? step.once : wrote && (wasCutOff || !step.traffic);
  });
}

/** After a 5xx, or a redirect to what looks like a sign-in, the server may have stored the row first. */
function isRefused({ outcome, status }: SentWrite): boolean {
  return outcome === 'unreached' || (Number(status) >= 400 && Number(status) < 500);
}

/** A reply that can turn values down. "Created" and "Accepted" cannot, whatever the page then shows. */
function isReply({ status, said = '' }: SentWrite): boolean {
  return (
    status !== null &&
    status < 500 &&
    status !== 201 &&
    status !== 202 &&
    !/"\w*(?:code|status)":"?5\d\d/i.test(said)
  );
}

/** Whether the step wrote when a person showed it. Unknown if no write of the flow was seen then. */
function wroteWhenShown({ steps }: Flow, { receipt }: StepRecord, vars: Record<string, string>) {
  const shown = steps.filter(
    ({ op, target }) =>
      op === receipt.op && fillVariables(target?.name ?? '', vars) === (receipt.name ?? ''),
  );
  const isKnown = shown.length > 0 && steps.some(({ wrote }) => wrote);
  return isKnown ? shown.some(({ wrote }) => wrote) : undefined;
}
