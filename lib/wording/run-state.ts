import type { Failure } from '../protocol/errors';
import type { Entry } from '../protocol/history';
import type { RunSummary } from '../protocol/run';
import { isProblem } from './problem';
import { wordProblem } from './word-problem';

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
  const end = result ?? failure;
  return end && wasUsersChoice(end) ? 'stopped' : (result?.status ?? 'failed');
}

/** The user stopped it, refused an approval or cancelled the site's question, so nothing went wrong. */
export function wasUsersChoice({ error_code, problem }: Partial<Failure>): boolean {
  const choices = ['declined', 'cancelled', 'done-by-hand'] as const;
  return (
    error_code === 'run.stopped' ||
    choices.some((each) => isProblem(problem, `gate.refused/${each}`))
  );
}

/** How a run ended or paused, in a sentence for the extension's pages. Empty for one that is done. */
export function reasonShown({ result, failure }: RunSummary): string {
  return (
    wordProblem('pages', (failure ?? result)?.problem) ?? failure?.message ?? result?.reason ?? ''
  );
}
