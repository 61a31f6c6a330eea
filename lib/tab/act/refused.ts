import { JevwError } from '../../protocol/errors';
import type { Refusal } from '../../protocol/frame';

/** Ends an act with a known outcome: not done, and why. */
export class Refused extends JevwError {}

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === 'object' && answer !== null && 'refused' in answer;
}

/** Returns a frame's answer, unless it is a refusal. */
export function accepted<T>(answer: T | Refusal): T {
  if (isRefusal(answer)) {
    throw new Refused(answer.refused, answer.detail);
  }
  return answer;
}

export function cutShort(): Refused {
  return new Refused(
    'act.stale',
    'Its row came to stand for another record as the button went down, so the click was stopped there. Look at the page before trying again.',
  );
}
