import { toFailure } from '../protocol/errors';
import type { Extraction, RecordBatch } from '../protocol/extraction';
import { isProblem, problem } from '../wording/problem';
import { explainEnd } from '../wording/word-problem';

/** The result of an extraction that an error ended after the batch `last`. */
export function cutOff(last: RecordBatch, error: unknown): Extraction {
  const failure = toFailure(error);
  const why = isProblem(failure.problem, 'run.stopped/hung-up')
    ? problem('extract.incomplete/interrupted')
    : problem('extract.incomplete/stopped', { cause: failure.problem ?? failure.message });
  return { ...last, complete: false, ...explainEnd(why), lists: [] };
}
