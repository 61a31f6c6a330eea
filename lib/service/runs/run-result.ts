import type { ErrorCode } from '../../protocol/error-codes';
import { JevwError, type Problem } from '../../protocol/errors';
import type { RunResult, RunSummary } from '../../protocol/run';
import { toWrite, type Unsent } from '../../protocol/writes';
import { valuesRead } from '../../run/read-step';
import type { RunEnd, RunState } from '../../run/run';
import { disruptionError } from '../../tab/disruptions';
import { problem } from '../../wording/problem';
import { explainEnd, wordProblem } from '../../wording/word-problem';

const PAUSES = new Set<ErrorCode>([
  'tab.closed',
  'tab.crashed',
  'tab.discarded',
  'tab.navigated',
  'debugger.cancelled',
  'run.interrupted',
  'run.needs-user',
]);

/** Turns an outside event, such as a closed tab, into a pause. Any other error is thrown again. */
export function pauseFor(error: unknown, runId: string): RunEnd {
  const isClosed = error instanceof JevwError && /^(?:tab\.closed|session\.none)$/.test(error.code);
  const cause = isClosed ? disruptionError('tab.closed') : error;
  if (!(cause instanceof JevwError && PAUSES.has(cause.code))) {
    throw error;
  }
  const end = explainEnd('note/resume', { cause: cause.problem ?? cause.message, runId });
  return { status: 'blocked', ...end, error_code: cause.code, awaits: 'answer' };
}

export function toResult(end: RunEnd, state: RunState, { run_id, session }: RunSummary): RunResult {
  const isDone = end.status === 'done';
  const values = valuesRead(state);
  return {
    status: end.status,
    answer: isDone ? end.answer : null,
    evidence: isDone ? end.evidence : undefined,
    values: Object.keys(values).length > 0 ? values : undefined,
    cycles: state.cycles,
    turns: { escalations: state.escalations, model_calls: state.modelCalls },
    tokens: state.tokens,
    wall_ms: Math.round(state.wallMs),
    session,
    site_checks: isDone ? end.siteChecks : {},
    sources: isDone ? end.sources : undefined,
    run_id,
    url: state.url,
    verified_by: isDone ? end.verifiedBy : null,
    proof: isDone ? end.proof : undefined,
    writes: state.steps.flatMap(({ traffic }) => traffic?.sent.map(toWrite) ?? []),
    would_send:
      end.status === 'rehearsed' ? end.wouldSend : isDone ? undefined : lastDropped(state),
    downloads: state.downloads,
    error_code: 'error_code' in end ? end.error_code : undefined,
    ...reasonOf(end, state),
  };
}

function lastDropped({ steps }: RunState): Unsent[] | undefined {
  return (
    steps.findLast(({ traffic }) => traffic)?.receipt.would_send ??
    steps.find(({ receipt }) => receipt.would_send && receipt.result !== 'stale')?.receipt
      .would_send
  );
}

/** Why the run ended, with any outage of a model that this does not already tell of. */
function reasonOf(end: RunEnd, state: RunState): Pick<RunResult, 'reason' | 'problem'> {
  const worded = (given?: Problem) => ({ reason: wordProblem('terminal', given), problem: given });
  const also =
    typeof state.outage === 'string'
      ? problem('note/outage', { cause: state.outage })
      : state.outage;
  if (end.status === 'done') {
    return worded(also);
  }
  return also && !('error_code' in end && /^(?:jev|llm)\./.test(end.error_code))
    ? worded(problem('note/both', { cause: end.problem ?? end.reason, also }))
    : { reason: end.reason, problem: end.problem };
}
