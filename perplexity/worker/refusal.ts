import type { Readers } from '../page/readers';
import type { Turn } from '../protocol/shapes';
import { stopAt } from './gate-error';
import { CHALLENGE_MS } from './open';
import type { SiteCall } from './site-call';

const NOTICE_MS = 1000;

export type Progress = ReturnType<Readers['progress']>;

/** Stops at a wall that came after the send, unless it passes. Returns the latest look. */
export async function checkRefusal(
  siteCall: SiteCall,
  turn: Turn,
  seen: Progress,
): Promise<Progress> {
  const isChallenge = ({ wall }: Progress) => wall?.error_code === 'site.challenge';
  const look = () => siteCall.progress(turn);
  // A notice is ignored while an answer is being written, and an answer may start just after one.
  const isClear = (now: Progress) => !now.wall || now.generating;
  const last = isClear(seen)
    ? seen
    : await siteCall.until(look, isClear, isChallenge(seen) ? CHALLENGE_MS : NOTICE_MS);
  if (isClear(last)) {
    return last;
  }
  // Neither a challenge nor a notice beside an unanswered turn proves that the question was not
  // sent.
  siteCall.gateState.unsent =
    !isChallenge(last) && (last.found ? last.chars > 0 : siteCall.gateState.gate === 'submit');
  stopAt(last.wall);
  return last;
}

/** For a question that got no answer, with a notice in words that we do not know. */
export async function stopIfSpent(siteCall: SiteCall, turn: Turn): Promise<void> {
  stopAt(await siteCall.read('spent', turn.mode === 'deep_research' ? 'research' : 'pro'));
}
