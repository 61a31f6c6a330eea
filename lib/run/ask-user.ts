import type { SiteWall } from '../protocol/frame';
import type { Observation } from '../protocol/snapshot';
import { takeStep } from '../step/take-step';
import { causeOf } from '../wording/problem';
import { explainEnd } from '../wording/word-problem';
import { keepQuestion } from './keep-question';
import { giveUp, loopProposal } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';
import { asksWho } from './way-back';

/** Asks a person, with the clock stopped. Returns nothing when the run may go on. */
export async function askUser(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd | undefined> {
  const { responders, clock, state, signal } = run;
  const { wall } = obstacle;
  if (wall === 'sign-in' || wall === 'code') {
    state.signingIn = {
      wall,
      url: observation.url,
      askedWho: state.signingIn?.askedWho || asksWho(observation),
    };
    run.context.page.leaveToUser();
  }
  if (!responders.hasPerson()) {
    return pauseForUser(run, observation, obstacle);
  }
  clock.stop();
  const need = {
    need: obstacle.wall ?? 'approval',
    message: obstacle.detail,
    url: observation.url,
    target: obstacle.wall ? undefined : (obstacle.proposed?.target ?? undefined),
  } as const;
  const asking = responders.askPerson(need, signal).finally(() => clock.start());
  const answer = await keepQuestion(run, observation, obstacle, asking);
  if (answer.kind === 'overtaken') {
    return undefined;
  }
  if (answer.kind !== 'person') {
    return pauseForUser(run, observation, obstacle);
  }
  if (!answer.proceed) {
    await (observation.dialog && dismissDialog(run, observation, obstacle));
    const declined = explainEnd('gate.refused/declined', { cause: causeOf(obstacle) });
    return giveUp(run, observation, obstacle, declined);
  }
  state.approved = obstacle.approval !== undefined;
  return undefined;
}

/** A dialog that is left open freezes the page, and could still be accepted by mistake. */
function dismissDialog(run: Run, observation: Observation, obstacle: Obstacle) {
  const decision = { op: 'DIALOG', target: null, confidence: 1, value: 'dismiss' } as const;
  const proposal = { ...loopProposal(run, 'WAIT', observation, obstacle), decision };
  return takeStep(run.context, proposal, run.signal);
}

/** A commit that the site turned away is not made again by a resume, so that run has to start anew. */
export function stopAtWall(run: Run, observation: Observation, wall: SiteWall): Promise<RunEnd> {
  const { error_code, message: detail } = wall;
  const obstacle = { reason: 'blocked', error_code, detail } as const;
  const isRefusal = error_code === 'site.quota' || error_code === 'site.signed-out';
  return isRefusal && run.state.steps.some((step) => step.once)
    ? giveUp(run, observation, obstacle, {
        ...explainEnd('note/start-again', { cause: detail }),
        error_code,
      })
    : pauseForUser(run, observation, obstacle);
}

/** Ends the run so that it can be resumed once the user has acted. */
export function pauseForUser(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd> {
  const code = obstacle.approval === undefined ? 'note/resume-after-user' : 'note/approve-run';
  return giveUp(run, observation, obstacle, {
    ...explainEnd(code, { cause: causeOf(obstacle), runId: run.context.runId }),
    error_code: obstacle.error_code,
    awaits: 'user',
  });
}
