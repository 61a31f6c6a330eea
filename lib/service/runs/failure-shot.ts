import type { RunEnd } from '../../run/run';
import type { Session } from '../../tab/session-api';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';

const CAPTURE_MS = 3000;
const LONGEST_SIDE = 1024;
const QUALITY = 0.6;
const MAX_BYTES = 200_000;

/** Waits for the run's end, and stores a screenshot if it failed. */
export async function withFailureShot(
  { database, secrets }: Services,
  run: ActiveRun,
  session: Session,
  ending: Promise<RunEnd>,
): Promise<RunEnd> {
  const runId = run.summary.run_id;
  const keep = async () => {
    // A screenshot of an earlier pause must not be shown with this ending.
    await database.shots.delete(runId);
    // Text can be scrubbed of a secret, and pixels cannot.
    const page = session.lastObservation();
    const showsSecret = secrets.of(session.name).scrub(page) !== page;
    if (showsSecret || run.secretNames.length > 0 || secrets.wereGivenTo(session.name)) {
      return;
    }
    if (await session.isHung()) {
      return;
    }
    const shot = { format: 'jpeg', findSecrets: secrets.finder(session.name) } as const;
    const bound = AbortSignal.timeout(CAPTURE_MS);
    const base64 = await shrink(await session.viewer.screenshot(shot, bound));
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

async function shrink(base64: string): Promise<string | undefined> {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const canvas = new OffscreenCanvas(picture.width * scale, picture.height * scale);
  canvas.getContext('2d')?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  picture.close();
  const small = await canvas.convertToBlob({ type: 'image/jpeg', quality: QUALITY });
  if (small.size > MAX_BYTES) {
    return undefined;
  }
  const smallBytes = new Uint8Array(await small.arrayBuffer());
  return btoa(Array.from(smallBytes, (byte) => String.fromCharCode(byte)).join(''));
}
