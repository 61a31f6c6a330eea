import { hasWord, nameWords } from '../language/request-words';
import { singular } from '../language/terms';
import type { DroppedWrite } from '../protocol/writes';
import type { Origin } from './cause';
import { pathNames } from './find-harm';
import { isHarm, type RequestKind } from './judge-request';
import type { ReadRequest } from './read-request';

/** A request that may write, with all that is known of where it comes from. */
export interface Suspect extends Origin {
  request: ReadRequest;
  kind: Exclude<RequestKind, 'read'>;
  isBeacon: boolean;
  /** It replaces a whole page. */
  navigates: boolean;
  /** The page has sent its like with no act of ours. */
  isRoutine: boolean;
  /** It holds text that we entered. */
  carriesText: boolean;
  isReadOnly: boolean;
  /** A person approved this very request, and that approval is not yet spent. */
  isApproved: boolean;
  /** They approved another request of the same act. */
  followsApproved: boolean;
  /** The page is trying again what was dropped, or what an approval has let out. */
  isRetry: boolean;
  /** An earlier request of the same act was dropped, and why. */
  after?: DroppedWrite['why'];
}

export interface Verdict {
  /** `silently`: it is the page's own, or of no consequence, so nobody is told. */
  drop?: DroppedWrite['why'] | 'silently';
  /** It is listed among the act's writes. */
  counts: boolean;
  incidental: boolean;
}

/** A plain POST to another site, with no verb and nothing of ours in it, is likeliest a tracker's. */
function mayBeNoise({ request, kind, isBeacon, navigates, carriesText }: Suspect): boolean {
  const names = [pathNames(request)[0] ?? [], ...request.operations.map(nameWords)];
  const isPlain = request.method === 'POST' && !names.some((name) => hasWord(name, 'writes'));
  const isAside = isBeacon || (request.isForeign && !navigates && !carriesText);
  return (
    kind === 'background' ||
    kind === 'telemetry' ||
    (isPlain && !request.graphql && isAside === true)
  );
}

/** Once a save has left, an editor throws away the draft that it kept of it. */
function tidiesUp({ request, kind, cause, carriesText }: Suspect): boolean {
  const isDraft = hasWord(pathNames(request)[0]?.map(singular) ?? [], 'draft');
  const isSave = cause.facts.commits && cause.hasWritten;
  return kind === 'deletes' && isDraft && isSave === true && !carriesText;
}

/** Whether a request may leave, and whether it is the act's own. */
export function verdictOn(suspect: Suspect): Verdict {
  const { kind, cause, link, isRoutine, carriesText, navigates, after } = suspect;
  const { permit, commits = false, types = false, sets = false } = cause.facts;
  const isHarmful = isHarm(kind);
  const isNoise = !isHarmful && mayBeNoise(suspect);
  const isDuring = !cause.isOver && !cause.isLoading;
  const isCaused = link !== 'none' && (!isRoutine || carriesText);
  const mayBeCaused = isCaused || navigates || (isDuring && !isRoutine);
  const mayBeTheSave = commits || (sets && link === 'prompt' && !suspect.isReadOnly);
  // An application may be about metrics itself.
  const savesOurs =
    commits && carriesText && suspect.request.isForeign === false && !suspect.isBeacon;
  const counts =
    (kind !== 'telemetry' || savesOurs) &&
    (isHarmful || (isNoise && !mayBeTheSave ? carriesText : mayBeCaused || carriesText));
  const verdict = { counts, incidental: isNoise || types };
  if (suspect.isReadOnly) {
    const isAttempt = counts || (kind === 'write' && isCaused);
    const isTracker = isNoise && suspect.isBeacon && suspect.request.isForeign;
    return { ...verdict, drop: isAttempt && !isTracker ? 'read-only' : 'silently' };
  }
  if (suspect.isRetry && (link !== 'prompt' || suspect.followsApproved) && !suspect.isApproved) {
    return { ...verdict, drop: 'silently' };
  }
  if (isHarmful && isRoutine && link !== 'prompt') {
    return { ...verdict, counts: false };
  }
  if (tidiesUp(suspect)) {
    return { ...verdict, incidental: true };
  }
  if (isHarmful) {
    const isCovered = permit.mayHarm && (kind === 'deletes' || !permit.onlyDeletes);
    return isCovered || suspect.isApproved ? verdict : { ...verdict, drop: kind };
  }
  // With the rest of its writes dropped too, the act can be made again as a whole.
  if (after && isCaused && counts) {
    return { ...verdict, drop: after };
  }
  const isUnasked = !permit.mayWrite && isCaused && counts && !verdict.incidental && !isRoutine;
  return isUnasked && !suspect.isApproved && !suspect.followsApproved
    ? { ...verdict, drop: 'unasked' }
    : verdict;
}
