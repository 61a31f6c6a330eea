import type { RunEnd } from '../../run/run';
import type { Session } from '../../tab/session-api';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';
import { smallShot } from './small-shot';

/** Waits for the run's end, and stores a screenshot if it failed. */
export async function withFailureShot(
  services: Services,
  run: ActiveRun,
  session: Session,
  ending: Promise<RunEnd>,
): Promise<RunEnd> {
  const { database } = services;
  const runId = run.summary.run_id;
  const keep = async () => {
    // A screenshot of an earlier pause must not be shown with this ending.
    await database.shots.delete(runId);
    const base64 = await smallShot(services, run, session);
    if (base64) {
      await database.shots.put({ run_id: runId, taken_at: new Date().toISOString(), base64 });
    }
  };
  let hasFailed = true;
  try {
    const end = await ending;
    hasFailed = 'error_code' in end && end.error_code !== 'run.stopped';
    return end;
  } finally {
    // The tab may be gone or hung. The run's result reports that, so a failure here is ignored.
    await (hasFailed ? keep().catch(() => {}) : undefined);
  }
}
