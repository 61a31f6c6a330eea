import type { Problem } from '../protocol/errors';
import type { PageText } from '../protocol/page-driver';
import type { Observation } from '../protocol/snapshot';
import { recordStep } from '../step/record-step';
import type { Proposal } from '../step/step-context';
import { checkDone, unmetExpectation } from '../verify/check-done';
import { observe } from './look';
import { buildPayload } from './payload';
import type { Run, RunEnd } from './run';

const NOTICE_TIMEOUT_MS = 20_000;

/** The only way to `done`: reads the page afresh, and returns the end or why there is none yet. */
export async function verifyDone(run: Run, proposal: Proposal): Promise<RunEnd | Problem> {
  const { context, state, task, options, signal } = run;
  const seen = await observe(run);
  // A spinner that came with the page says nothing of our acts. One that an act set off does.
  const observation = state.alwaysBusy?.sinceLoad ? { ...seen, busy: false } : seen;
  // A page that shows a dialog is frozen, and cannot be read.
  const text: PageText = seen.dialog
    ? { all: '', main: '', siteChecks: {} }
    : await context.page.readText(signal);
  const check = checkDone({ task, observation, text, steps: state.steps }, options);
  if (!check.done) {
    return check.problem;
  }
  const { answer, verifiedBy } = check;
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
  const heldAtStart = !unmetExpectation(options, state.steps[0]?.before ?? now);
  return !heldAtStart || !task.plan.parts.some(({ certainty }) => certainty === 'sure');
}

/** `done_verify` lets a command log or audit the answer. Neither its reply nor its failure counts. */
async function showAnswer(run: Run, observation: Observation, answer: string): Promise<void> {
  const detail = 'The DONE check passed with this answer.';
  const payload = await buildPayload(run, observation, { reason: 'done_verify', detail, answer });
  const signal = AbortSignal.any([run.signal, AbortSignal.timeout(NOTICE_TIMEOUT_MS)]);
  run.state.escalations++;
  await run.responders.escalate(payload, signal).catch(() => undefined);
}
