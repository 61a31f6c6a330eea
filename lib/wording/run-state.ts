import type { Entry } from '../protocol/history';
import type { RunSummary } from '../protocol/run';

const SHOWN_PHASES = {
  queued: 'running',
  working: 'running',
  asking: 'asking',
  blocked: 'paused',
} as const;

export const RUN_STATE_LABELS: Record<Entry['state'], string> = {
  running: 'Running',
  asking: 'Needs you',
  paused: 'Paused',
  done: 'Done',
  rehearsed: 'Rehearsed',
  stopped: 'Stopped',
  blocked: 'Blocked',
  exhausted: 'Out of budget',
  failed: 'Failed',
  no_effect: 'No effect',
  unknown: 'Not known',
};

export function isLive({ phase }: RunSummary): boolean {
  return phase !== 'blocked' && phase !== 'ended';
}

/** What a list shows of a run: its phase or, once it has ended, how it ended. */
export function shownState({ phase, result, failure }: RunSummary): Entry['state'] {
  if (phase !== 'ended') {
    return SHOWN_PHASES[phase];
  }
  const wasStopped = (result ?? failure)?.error_code === 'run.stopped';
  return wasStopped ? 'stopped' : (result?.status ?? 'failed');
}
