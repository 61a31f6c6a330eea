import type { RunEvent } from '../../protocol/messages';

/**
 * Resolves with the run's id as soon as it has started. A failure before that is the caller's to
 * show; a later one is part of the run's summary.
 */
export function untilStarted(
  call: (onEvent: (event: RunEvent) => void) => Promise<{ run_id: string }>,
): Promise<string> {
  return new Promise((resolve, reject) => {
    call((event) => {
      if (event.type === 'run') {
        resolve(event.run.run_id);
      }
    }).then((result) => resolve(result.run_id), reject);
  });
}
