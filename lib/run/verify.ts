import type { Instruction } from '../goal/action';
import { parseGoal } from '../goal/parse-goal';
import { squeeze } from '../goal/words';
import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import type { Proposal } from '../step/step-context';
import { checkDone } from '../verify/check-done';
import { dialogText } from '../wording/describe-dialog';
import { observe } from './look';
import { buildPayload } from './payload';
import type { Run, RunEnd } from './run';

const NOTICE_TIMEOUT_MS = 20_000;

/** The only way to `done`: reads the page afresh, and returns the end or why there is none yet. */
export async function verifyDone(run: Run, proposal: Proposal): Promise<RunEnd | string> {
  const { context, state, task, options, signal } = run;
  const seen = await observe(run);
  if (seen.dialog) {
    return `The dialog "${dialogText(seen.dialog)}" is still open.`;
  }
  // A spinner that came with the page says nothing of our acts. One that an act set off does.
  const observation = state.alwaysBusy?.sinceLoad ? { ...seen, busy: false } : seen;
  const text = await context.page.readText(signal);
  const check = checkDone({
    task,
    observation,
    text,
    steps: state.steps,
    expect: options.expect,
    expectUrl: options.expect_url,
  });
  if (!check.done) {
    return check.reason;
  }
  const { answer, verifiedBy } = check;
  const cutOff = state.steps.find(({ receipt }) => receipt.result === 'unknown');
  // The goal's words are often on the page before anything is done. Only an answer proves its question.
  if (cutOff && verifiedBy === 'keywords' && !task.isQuestion) {
    return `Step ${cutOff.receipt.step} was cut off, and nothing on the page proves that it took effect.`;
  }
  state.downloads.push(...(await context.page.takeDownloads(signal)));
  await recordStep(context, { ...proposal, observation }, { result: 'ok', detail: verifiedBy });
  state.cycles++;
  if (answer !== null && run.responders.answerer() === 'command') {
    await showAnswer(run, observation, answer);
  }
  return { status: 'done', answer, verifiedBy, sources: text.sources, siteChecks: text.siteChecks };
}

/**
 * Whether `--expect` may end a run whose decider can go no further. What held before the run began
 * says nothing of an action that the goal asks for and that could not be carried out.
 */
export function expectationMayEnd({ options, state, task }: Run, now: Observation): boolean {
  const { expect, expect_url } = options;
  if (expect.length + expect_url.length === 0) {
    return false;
  }
  const first = state.steps[0]?.before ?? now;
  const shown = squeeze(first.text).toLowerCase();
  const heldAtStart =
    expect.every((text) => shown.includes(squeeze(text).toLowerCase())) &&
    expect_url.every((part) => first.url.includes(part));
  const isAction = (instruction: Instruction) =>
    instruction.readings.length > 0 && !instruction.loose;
  return !heldAtStart || !parseGoal(task).instructions.some(isAction);
}

/** `done_verify` lets a command log or audit the answer. Neither its reply nor its failure counts. */
async function showAnswer(run: Run, observation: Observation, answer: string): Promise<void> {
  const detail = 'The DONE check passed with this answer.';
  const payload = await buildPayload(run, observation, { reason: 'done_verify', detail, answer });
  const signal = AbortSignal.any([run.signal, AbortSignal.timeout(NOTICE_TIMEOUT_MS)]);
  run.state.escalations++;
  await run.responders.escalate(payload, signal).catch(() => undefined);
}
