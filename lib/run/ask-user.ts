import type { SiteWall } from '../protocol/frame';
import type { Observation } from '../protocol/snapshot';
import { giveUp } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';

/** Asks a person, with the clock stopped. Returns nothing when the run may go on. */
export async function askUser(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd | undefined> {
  const { responders, clock, state, signal } = run;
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
  const answer = await responders.askPerson(need, signal).finally(() => clock.start());
  if (answer.kind !== 'person') {
    return pauseForUser(run, observation, obstacle);
  }
  if (!answer.proceed) {
    const reason = `You declined: ${obstacle.detail}`;
    return giveUp(run, observation, obstacle, { error_code: 'gate.refused', reason });
  }
  state.approved = obstacle.approval !== undefined;
  return undefined;
}

/** A commit that the site turned away is not made again by a resume, so that run has to start anew. */
export function stopAtWall(run: Run, observation: Observation, wall: SiteWall): Promise<RunEnd> {
  const { error_code, message: detail } = wall;
  const obstacle = { reason: 'blocked', error_code, detail } as const;
  const isRefusal = error_code === 'site.quota' || error_code === 'site.signed-out';
  return isRefusal && run.state.steps.some((step) => step.once)
    ? giveUp(run, observation, obstacle, {
        error_code,
        reason: `${detail} Then start the run again.`,
      })
    : pauseForUser(run, observation, obstacle);
}

/** Ends the run so that it can be resumed once the user has acted. */
export function pauseForUser(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd> {
  const resume = `jevw resume ${run.context.runId}`;
  const cure =
    obstacle.approval === undefined
      ? `Then run \`${resume}\`.`
      : `Only a person can approve it: run \`${resume} --yes\`.`;
  const { error_code, detail } = obstacle;
  return giveUp(run, observation, obstacle, {
    error_code,
    reason: `${detail} ${cure}`,
    awaits: 'user',
  });
}
