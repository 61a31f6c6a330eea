import type { Session } from '../../tab/session-api';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';

const CAPTURE_MS = 3000;
const LONGEST_SIDE = 1024;
const QUALITY = 0.6;
const MAX_BYTES = 200_000;

/** A small JPEG of the run's page, in base64. Text can be scrubbed of a secret and pixels cannot, so there is none where one may show. */
export async function smallShot({ secrets }: Services, run: ActiveRun, session: Session) {
  const page = session.lastObservation();
  const showsSecret = secrets.of(session.name).scrub(page) !== page;
  if (showsSecret || run.secretNames.length > 0 || secrets.wereGivenTo(session.name)) {
    return undefined;
  }
  if (await session.isHung()) {
    return undefined;
  }
  const shot = { format: 'jpeg', findSecrets: secrets.finder(session.name) } as const;
  return shrink(await session.viewer.screenshot(shot, AbortSignal.timeout(CAPTURE_MS)));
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
