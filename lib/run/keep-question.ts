import { JevwError, type Problem } from '../protocol/errors';
import type { Observation } from '../protocol/snapshot';
import { causeOf, isProblem } from '../wording/problem';
import { explainEnd } from '../wording/word-problem';
import { giveUp } from './loop-steps';
import type { Obstacle, Run } from './run';

/** Waits for an answer. If the run is stopped or out of time first, a last receipt keeps the question. */
export async function keepQuestion<T>(
  run: Run,
  observation: Observation,
  obstacle: Obstacle,
  answer: Promise<T>,
): Promise<T> {
  try {
    return await answer;
  } catch (error) {
    // A run that lost its tab or its caller is resumed, and then asks again.
    if (run.signal.aborted && !(run.stop.reason instanceof JevwError)) {
      const code = run.stop.aborted ? 'run.stopped/asking' : 'run.max-wall/asking';
      const end = explainEnd(code, { cause: causeOf(obstacle) });
      // The run ends as it was told to, even if this cannot be stored.
      await giveUp(run, observation, obstacle, end).catch(() => {});
    }
    throw error;
  }
}

/** The stop as it was kept with its question, if that is where the run was stopped. */
export function stopAtQuestion({ state }: Run): Problem | undefined {
  const problem = state.steps.at(-1)?.receipt.problem;
  return isProblem(problem, 'run.stopped/asking') ? problem : undefined;
}
