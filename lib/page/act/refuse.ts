import type { Refusal } from '../../protocol/frame';
import { type ProblemArgs, problem } from '../../wording/problem';

export function refuse(...args: ProblemArgs): Refusal {
  return { refused: problem(...args) };
}
