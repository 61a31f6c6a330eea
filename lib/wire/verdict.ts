import { hasWord, nameWords } from '../language/request-words';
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
  isApproved: boolean;
  /** The page is trying again what was dropped. */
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

const siteOf = (url: URL) => url.hostname.split('.').slice(-2).join('.');

/** A plain POST to another site, with no verb and nothing of ours in it, is likeliest a tracker's. */
function mayBeNoise({ request, kind, cause, isBeacon, navigates, carriesText }: Suspect): boolean {
  const names = [pathNames(request)[0] ?? [], ...request.operations.map(nameWords)];
  const isPlain = request.method === 'POST' && !names.some((name) => hasWord(name, 'writes'));
  const { url } = cause.facts;
  const isForeign = URL.canParse(url) && siteOf(new URL(url)) !== siteOf(request.url);
  const isAside = isBeacon || (isForeign && !navigates && !carriesText);
  return kind === 'background' || (isPlain && !request.graphql && isAside);
}

/** Whether a request may leave, and whether it is the act's own. */
export function verdictOn(suspect: Suspect): Verdict {
  const { kind, cause, link, isRoutine, carriesText, navigates, after } = suspect;
  const { permit, commits = false, types = false } = cause.facts;
  const isHarmful = isHarm(kind);
  const isNoise = !isHarmful && mayBeNoise(suspect);
  const isDuring = !cause.isOver && !cause.isLoading;
  const isCaused = link !== 'none' && (!isRoutine || carriesText);
  const mayBeCaused = isCaused || navigates || (isDuring && !isRoutine);
  const counts =
    kind !== 'telemetry' &&
    (isHarmful || (isNoise && !commits ? carriesText : mayBeCaused || carriesText));
  const verdict = { counts, incidental: isNoise || types };
  if (suspect.isReadOnly) {
    const isAttempt = counts || (kind === 'write' && isCaused);
    return { ...verdict, drop: isAttempt ? 'read-only' : 'silently' };
  }
  if (suspect.isRetry && link !== 'prompt' && !suspect.isApproved) {
    return { ...verdict, drop: 'silently' };
  }
  if (isHarmful && isRoutine && link !== 'prompt') {
    return { ...verdict, counts: false };
  }
  if (isHarmful) {
    return permit.mayHarm || suspect.isApproved ? verdict : { ...verdict, drop: kind };
  }
  // With the rest of its writes dropped too, the act can be made again as a whole.
  if (after && isCaused && counts) {
    return { ...verdict, drop: after };
  }
  const isUnasked = !permit.mayWrite && isCaused && counts && !verdict.incidental && !isRoutine;
  return isUnasked && !suspect.isApproved ? { ...verdict, drop: 'unasked' } : verdict;
}
