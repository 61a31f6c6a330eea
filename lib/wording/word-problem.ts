import type { ErrorCode } from '../protocol/error-codes';
import { JevwError, type Problem, toFailure } from '../protocol/errors';
import type { ProblemArgs } from './problem';
import { PROBLEMS } from './problems';
import type { Edge, Words } from './problems/entry';

const ENTRIES = new Map(Object.entries(PROBLEMS)) as Map<
  string,
  (params: object, edge: Edge) => Words
>;

/** Undefined for a code that this version does not know, such as one from a newer extension. */
export function causeAndCure(edge: Edge, problem: Problem | undefined) {
  const entry = problem && ENTRIES.get(problem.code);
  const nested = (given: unknown = '') =>
    typeof given === 'string' ? given : wordProblem(edge, given as Problem);
  const inner = { cause: nested(problem?.params.cause), also: nested(problem?.params.also) };
  if (!entry || inner.cause === undefined || inner.also === undefined) {
    return undefined;
  }
  const words = entry({ ...problem.params, ...inner }, edge);
  const [cause, cure] = typeof words === 'string' ? [words, ''] : words;
  return { cause, cure: typeof cure === 'string' ? cure : cure[edge] };
}

/** Callers fall back on the sentence that came with it: what an older version stored has no more. */
export function wordProblem(edge: Edge, problem: Problem | undefined): string | undefined {
  const words = causeAndCure(edge, problem);
  return words && `${words.cause} ${words.cure}`.trim();
}

export function wordError(edge: Edge, error: unknown): string {
  const { problem, message } = toFailure(error);
  return wordProblem(edge, problem) ?? message;
}

function errorCodeOf({ code, params: { cause } }: Problem): ErrorCode {
  const [prefix] = code.split('/');
  if (prefix !== 'note') {
    return prefix as ErrorCode;
  }
  return typeof cause === 'object' ? errorCodeOf(cause as Problem) : 'run.blocked';
}

/** The fields of a receipt or a refusal for this problem. Its `detail` is worded for a terminal. */
export function explain(...[given, params = {}]: ProblemArgs | [Problem, undefined?]) {
  const problem = typeof given === 'string' ? { code: given, params } : given;
  return {
    error_code: errorCodeOf(problem),
    detail: wordProblem('terminal', problem) ?? problem.code,
    problem,
  };
}

/** The same as `explain`, under the names that a result uses. */
export function explainEnd(...args: ProblemArgs | [Problem]) {
  const { detail: reason, ...rest } = explain(...args);
  return { ...rest, reason };
}

/** @example throw new ProblemError('tab.not-found/no-such-tab', { tab: '7' }); */
export class ProblemError extends JevwError {
  declare readonly problem: Problem;

  constructor(...args: ProblemArgs | [Problem]) {
    const { error_code, detail, problem } = explain(...args);
    super(error_code, detail, { problem });
  }
}
