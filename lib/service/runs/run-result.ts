import type { ErrorCode } from '../../protocol/error-codes';
import { JevwError } from '../../protocol/errors';
import type { RunResult, RunSummary } from '../../protocol/run';
import type { RunEnd, RunState } from '../../run/run';
import { disruptionError } from '../../tab/disruptions';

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
  const reason = `${cause.message} To go on, run \`jevw resume ${runId}\`.`;
  return { status: 'blocked', error_code: cause.code, reason, awaits: 'answer' };
}

export function toResult(end: RunEnd, state: RunState, { run_id, session }: RunSummary): RunResult {
  const isDone = end.status === 'done';
  const decider = state.outage?.includes('(llm.') ? 'A model' : 'Jev';
  const isTold = !isDone && /^(?:jev|llm)\./.test(end.error_code);
  const outage = state.outage && !isTold && `${decider} was unavailable: ${state.outage}`;
  const reason = [isDone ? undefined : end.reason, outage].filter(Boolean).join(' ');
  return {
    status: end.status,
    answer: isDone ? end.answer : null,
    cycles: state.cycles,
    turns: { escalations: state.escalations, model_calls: state.modelCalls },
    wall_ms: Math.round(state.wallMs),
    session,
    site_checks: isDone ? end.siteChecks : {},
    sources: isDone ? end.sources : undefined,
    run_id,
    url: state.url,
    verified_by: isDone ? end.verifiedBy : null,
    downloads: state.downloads,
    error_code: isDone ? undefined : end.error_code,
    reason: reason || undefined,
  };
}
