import type { Entry } from '../protocol/history';
import type { RunSummary } from '../protocol/run';

export type RunState = Entry['state'];

export const RUN_STATE_LABELS: Record<RunState, string> = {
  running: 'Running',
  asking: 'Needs you',
  paused: 'Paused',
  done: 'Done',
  stopped: 'Stopped',
  blocked: 'Blocked',
  exhausted: 'Out of budget',
  failed: 'Failed',
  no_effect: 'No effect',
  unknown: 'Not known',
};

export function isLive(run: RunSummary): boolean {
  return !run.result && !run.failure;
}

export function runState(run: RunSummary): RunState {
  if (isLive(run)) {
    return run.question ? 'asking' : 'running';
  }
  if ((run.result ?? run.failure)?.error_code === 'run.stopped') {
    return 'stopped';
  }
  return run.resumable ? 'paused' : (run.result?.status ?? 'failed');
}
