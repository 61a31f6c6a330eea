import type { Problem } from '../../lib/protocol/errors';
import { wordProblem } from '../../lib/wording/word-problem';

/** The same data, with the sentence in `field` worded for an agent: tools, not flags. */
export function forAgent<T extends { problem?: Problem }>(data: T, field: keyof T): T {
  const sentence = wordProblem('mcp', data.problem);
  return sentence === undefined ? data : { ...data, [field]: sentence };
}
