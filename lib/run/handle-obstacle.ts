import { contains } from '../language/lexicon';
import { findWall } from '../policy/walls';
import type { Observation } from '../protocol/snapshot';
import { wallRefusal } from '../step/gate';
import { noteOpenQuestion } from './answered-elsewhere';
import { askUser } from './ask-user';
import { escalate } from './escalate';
import { loopProposal } from './loop-steps';
import type { Obstacle, Run, RunEnd } from './run';
import { withSuggestions } from './suggest';
import { expectationMayEnd, verifyDone } from './verify';

/** Gets the run past an obstacle with outside help, or ends it. */
export async function handleObstacle(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
): Promise<RunEnd | undefined> {
  const { responders } = run;
  if (!obstacle.wall && !findWall(observation)) {
    noteOpenQuestion(run, observation);
  }
  if (obstacle.wall || (obstacle.approval && (responders.hasPerson() || !responders.answerer()))) {
    return askUser(run, observation, obstacle);
  }
  if (obstacle.approval || obstacle.reason === 'decide') {
    return escalate(run, observation, obstacle);
  }
  // A decider that could not be reached has not run out of steps, so --expect cannot end the run.
  if (obstacle.reason !== 'jev_outage' && expectationMayEnd(run, observation)) {
    const verified = await verifyDone(run, loopProposal(run, 'DONE', observation, obstacle));
    if ('status' in verified) {
      return verified;
    }
  }
  const hasNoStep = obstacle.error_code === 'run.blocked' && obstacle.reason !== 'ambiguous_target';
  const wall = hasNoStep ? findWall(observation) : undefined;
  if (wall === 'challenge' || (wall && !wasGiven(run, wall))) {
    return askUser(run, observation, { ...wallRefusal(wall), proposed: obstacle.proposed });
  }
  return escalate(run, observation, await withSuggestions(run, observation, obstacle));
}

function wasGiven({ task }: Run, wall: 'sign-in' | 'code'): boolean {
  const given = [task.goal, ...task.secretNames].join(' ');
  if (wall === 'code') {
    return contains('code', given) || contains('codeField', given);
  }
  return task.secretNames.length > 0 || contains('password', given);
}
