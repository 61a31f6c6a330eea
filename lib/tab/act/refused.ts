import type { Refusal } from '../../protocol/frame';
import { ProblemError } from '../../wording/word-problem';

/** Ends an act with a known outcome: not done, and why. */
export class Refused extends ProblemError {}

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === 'object' && answer !== null && 'refused' in answer;
}

/** Returns a frame's answer, unless it is a refusal. */
export function accepted<T>(answer: T | Refusal): T {
  if (isRefusal(answer)) {
    throw new Refused(answer.refused);
  }
  return answer;
}
