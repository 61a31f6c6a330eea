import { ONLY_LOOKS } from '../policy/intent';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { ProblemArgs } from '../wording/problem';
import { explain } from '../wording/word-problem';
import { pauseForUser } from './ask-user';
import { isInput, settle, shownEffect, stepInDoubt } from './doubt';
import { loopProposal, pauseInDoubt, recordNote } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';
import { verifyDone } from './verify';

/** Checks what the run remembers against the page, after a step was cut off or the tab was lost. */
export async function reconcile(run: Run, observation: Observation): Promise<RunEnd | undefined> {
  const { state } = run;
  if (observation.dialog) {
    return undefined;
  }
  const step = stepInDoubt(state);
  const effect = step && shownEffect(step, observation);
  if (step && effect) {
    settle(state, step, effect);
    await recordNote(
      run,
      observation,
      `The page shows that step ${step.receipt.step} took effect.`,
    );
  } else if (step && ONLY_LOOKS.has(step.receipt.op)) {
    settle(state, step, 'void');
  }
  return state.reopened && afterReopening(run, observation, state.reopened.wasAt);
}

async function afterReopening(run: Run, observation: Observation, wasAt: string | undefined) {
  const { state, options } = run;
  if (options.expect.length + options.expect_url.length > 0) {
    const claim = loopProposal(run, 'DONE', observation, needs('run.needs-user/reopened'));
    const verified = await verifyDone(run, claim);
    if ('status' in verified) {
      return verified;
    }
  }
  const step = stepInDoubt(state);
  if (step) {
    return pauseInDoubt(run, observation, step);
  }
  if (wasAt !== undefined && wasAt !== observation.url) {
    state.reopened = {};
    return pauseForUser(run, observation, needs('run.needs-user/tab-lost', { url: wasAt }));
  }
  state.reopened = undefined;
  const lost = lostSteps(state.steps, observation);
  if (!lost.every(leftNoTrace)) {
    return pauseForUser(run, observation, needs('run.needs-user/entries-lost'));
  }
  for (const each of lost) {
    settle(state, each, 'void');
  }
  if (lost.length > 0) {
    // A flow would go on from where it was, past the fields that are empty again.
    state.replay = undefined;
    await recordNote(run, observation, 'What had been entered was lost with the tab.');
  }
  return undefined;
}

/** The acts from the first input that had not been sent and that the page no longer shows. */
function lostSteps(steps: readonly StepRecord[], page: Observation): StepRecord[] {
  const acts = steps.filter(({ receipt }) => receipt.rung !== 0);
  const sent = acts.findLastIndex(({ once, before }) => once || before.url !== page.url);
  const unsent = acts.slice(sent + 1);
  const first = unsent.findIndex((step) => isInput(step) && !shownEffect(step, page));
  return first < 0 ? [] : unsent.slice(first);
}

function leftNoTrace(step: StepRecord): boolean {
  const { op, result, effects } = step.receipt;
  const staysInPage = !effects.includes('request') && !effects.includes('navigation');
  return ONLY_LOOKS.has(op) || (isInput(step) && result === 'ok' && staysInPage);
}

function needs(...args: ProblemArgs): Obstacle {
  return { reason: 'blocked', ...explain(...args) };
}
