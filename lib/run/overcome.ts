import { findWall } from '../policy/walls';
import type { Observation } from '../protocol/snapshot';
import { wallRefusal } from '../step/gate';
import { escalate } from './escalate';
import { ownProposal } from './give-up';
import { needUser } from './need-user';
import type { Run, RunEnd } from './run';
import type { Obstacle } from './run-state';
import { expectationMayEnd, verifyDone } from './verify';

/** Gets the run past an obstacle with outside help, or ends it. */
export async function overcome(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd | undefined> {
  const { audience } = run;
  if (obstacle.wall || (obstacle.approval && (audience.hasPerson() || !audience.answerer()))) {
    return needUser(run, observation, obstacle);
  }
  if (obstacle.approval || obstacle.reason === 'decide') {
    return escalate(run, observation, obstacle);
  }
  // With an outage, the decider has not found that it can go no further: it has not been heard.
  if (obstacle.reason !== 'jev_outage' && expectationMayEnd(run, observation)) {
    const verified = await verifyDone(run, ownProposal(run, 'DONE', observation, obstacle));
    if (typeof verified !== 'string') {
      return verified;
    }
  }
  const isAtALoss = obstacle.error_code === 'run.blocked' && obstacle.reason !== 'ambiguous_target';
  const wall = isAtALoss ? findWall(observation) : undefined;
  if (wall === 'challenge' || (wall && !wasGiven(run, wall))) {
    return needUser(run, observation, { ...wallRefusal(wall), proposed: obstacle.proposed });
  }
  return escalate(run, observation, obstacle);
}

function wasGiven({ task }: Run, wall: 'sign-in' | 'code'): boolean {
  const given = [task.goal, ...task.secretNames].join(' ');
  if (wall === 'code') {
    return /code|otp|2fa|验证码/i.test(given);
  }
  return task.secretNames.length > 0 || /password|passphrase|密码/i.test(given);
}
