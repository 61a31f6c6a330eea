import { contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import { mentions } from '../language/terms';
import { findWall, isSignInField } from '../policy/walls';
import { isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { actsOf, addedLines, did } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { onlyShows } from '../wire/judge-request';
import { explain } from '../wording/word-problem';
import { askUser } from './ask-user';
import { recordNote } from './loop-steps';
import type { Run, RunEnd } from './run';
import { forgetLost, mayHaveWritten, type WayBack, wayBack } from './way-back';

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
  const showsForm = observation.rows.some(
    (row) => isTextField(row) && isSignInField(row, observation),
  );
  const wall = findWall(observation) ?? (showsForm ? 'sign-in' : undefined);
  if (
    wall &&
    signingIn.landedAt &&
    onlyShows(signingIn.landedAt) &&
    signingIn.url === state.startUrl
  ) {
    // The start page is the sign-in itself, whoever asks for it.
    state.signingIn = undefined;
    await run.open(signingIn.landedAt, signal);
    return 'look again';
  }
  if (wall) {
    const isSame = wall === signingIn.wall;
    const why = explain(
      isSame ? `run.needs-user/still-${signingIn.wall}` : `run.needs-user/${wall}`,
    );
    return (await askUser(run, observation, { reason: 'blocked', ...why, wall })) ?? 'look again';
  }
  const last = actsOf(state.steps).at(-1);
  const way = wayBack(state, {
    wasAt: last ? undefined : state.startUrl,
    redoesRefused: signingIn.askedWho,
  });
  const hasArrived = last?.row?.facts.href === observation.url;
  const goesBack = way && !hasArrived && !mayHaveGoneThrough(run, way, observation);
  if (goesBack && way.url !== observation.url && !signingIn.landedAt) {
    signingIn.landedAt = observation.url;
    await recordNote(run, observation, 'Went back to the page that the sign-in had interrupted.');
    await run.open(way.url, signal);
    return 'look again';
  }
  state.signingIn = undefined;
  if (goesBack) {
    forgetLost(state, way);
  }
  return undefined;
}

/** The site, its page or the user may have sent again what the sign-in had turned away. */
function mayHaveGoneThrough({ context }: Run, { lost }: WayBack, page: Observation): boolean {
  const save = lost.findLast(mayHaveWritten);
  const addresses = mainWrites(save?.traffic).map(({ url }) => url);
  const typed = lost.flatMap((act) => (did(act, 'TYPE_TEXT') && act.value) || []);
  const isNews = (line: string) =>
    typed.some((text) => mentions(line, text)) ||
    (meaningOfMessage(line, page.lang).succeeds && !contains('signedIn', line));
  const wasSentAgain = context.page.sentByOthers().some(({ url }) => addresses.includes(url));
  return save !== undefined && (wasSentAgain || addedLines(save, page).some(isNews));
}
