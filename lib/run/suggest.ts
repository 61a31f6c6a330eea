import type { Decision } from '../protocol/decision';
import type { Problem } from '../protocol/errors';
import type { Observation } from '../protocol/snapshot';
import { candidatesFor, nearestOf } from '../resolve/candidates';
import { causeOf, isProblem } from '../wording/problem';
import { explain } from '../wording/word-problem';
import type { Obstacle, Run } from './run';

/** Rows are listed by rank, and each text costs the model some milliseconds. */
const MOST_COMPARED = 200;

function isAbsence(problem: Problem | undefined): boolean {
  const cause = problem?.params.cause;
  return (
    isProblem(problem, 'run.blocked/nothing-fits') ||
    (typeof cause === 'object' && isAbsence(cause as Problem))
  );
}

/**
 * Adds the acts that the user's model finds nearest to a step that nothing fits. They are only put to
 * whoever is asked: the gates and the proof never hear of them, and none is made unless it is chosen.
 */
export async function withSuggestions(run: Run, { rows }: Observation, obstacle: Obstacle) {
  const step =
    isAbsence(obstacle.problem) && !obstacle.suggested ? obstacle.stuckAt?.step : undefined;
  const candidates = step && run.compare ? candidatesFor(step, rows).slice(0, MOST_COMPARED) : [];
  const pairs = candidates.map(({ words, text }) => ({ words, text }));
  const scores = pairs.length > 0 && (await run.compare?.(pairs, run.signal));
  run.signal.throwIfAborted();
  const nearest = scores ? nearestOf(candidates, scores, run.task.plan, rows) : [];
  if (nearest.length === 0) {
    return obstacle;
  }
  const named = nearest.map(
    ({ row, text }) => `${row.idx} "${row.name}"${text === row.name ? '' : `: "${text}"`}`,
  );
  const suggested = nearest.map(
    ({ op, row, value = null }): Decision => ({ op, target: row.idx, confidence: 1, value }),
  );
  return {
    ...obstacle,
    ...explain('note/nearest-meaning', { cause: causeOf(obstacle), named }),
    suggested,
  };
}
