import { contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { findWall } from '../policy/walls';
import type { Observation } from '../protocol/snapshot';
import { actsOf, addedLines } from '../protocol/step-record';
import { explain } from '../wording/word-problem';
import { askUser } from './ask-user';
import { recordNote } from './loop-steps';
import type { Run, RunEnd } from './run';
import { forgetLost, wayBack } from './way-back';

/**
 * Takes up the work once the user has said that they have signed in: goes back to where it was, and
 * forgets what the sign-in lost. Returns nothing if the run may go on from this very page.
 */
export async function afterSignIn(
  run: Run,
  observation: Observation,
): Promise<RunEnd | 'look again' | undefined> {
  const { state, signal } = run;
  const { signingIn } = state;
  if (!signingIn || observation.dialog) {
    return undefined;
  }
  const wall = findWall(observation);
  if (wall) {
    const isSame = wall === signingIn.wall;
    const why = explain(
      isSame ? `run.needs-user/still-${signingIn.wall}` : `run.needs-user/${wall}`,
    );
    return (await askUser(run, observation, { reason: 'blocked', ...why, wall })) ?? 'look again';
  }
  state.signingIn = undefined;
  const last = actsOf(state.steps).at(-1);
  const hasArrived = last?.row?.facts.href === observation.url;
  const wentThrough =
    last?.once &&
    addedLines(last, observation).some(
      (line) => meaningOfMessage(line, observation.lang).succeeds && !contains('signedIn', line),
    );
  const way = wayBack(state, {
    wasAt: last ? undefined : state.startUrl,
    redoesRefused: signingIn.askedWho,
  });
  if (!way || hasArrived || wentThrough) {
    return undefined;
  }
  forgetLost(state, way);
  if (way.url === observation.url) {
    return undefined;
  }
  await recordNote(run, observation, 'Went back to the page that the sign-in had interrupted.');
  await run.open(way.url, signal);
  return 'look again';
}
