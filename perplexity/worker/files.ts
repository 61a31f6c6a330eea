import type { UploadFile } from '../../lib/protocol/run';
import { decodedBytes } from '../../lib/validate/limits';
import type { Result } from '../protocol/methods';
import { MAX_FILE_BYTES } from '../protocol/shapes';
import { DRIFT_CURE, GateError } from './gate-error';
import type { SiteCall } from './site-call';

const CHIP_MS = 30_000;
const REMOVE_MS = 3000;
const PICTURE = /\.(?:png|jpe?g|gif|webp|heic|avif|bmp|tiff?)$/i;

/** A chip may leave out the extension, and the site converts pictures. */
function isChipOf(chip: string, name: string): boolean {
  const stem = name.replace(/(?<=.)\.[^.]+$/, '');
  return (
    chip === name || chip === stem || (PICTURE.test(name) && chip.replace(PICTURE, '') === stem)
  );
}

export async function attach(siteCall: SiteCall, files: UploadFile[]): Promise<Result<'attach'>> {
  siteCall.gateState.gate = 'files';
  const large = files.find((file) => decodedBytes(file.base64) > MAX_FILE_BYTES);
  if (large) {
    throw new GateError(
      'file.too-large',
      `${large.path} is larger than 8 MiB. Attach a smaller file.`,
    );
  }
  // Each chip stands for one file only, so two files of like names are both attached.
  const unclaimed = (await siteCall.read('state')).chips;
  const injected = [];
  for (const file of files) {
    const at = unclaimed.findIndex((chip) => isChipOf(chip, file.name));
    if (at < 0) {
      await upload(siteCall, file);
    } else {
      unclaimed.splice(at, 1);
    }
    const { name, mime } = file;
    injected.push({
      name,
      size: decodedBytes(file.base64),
      mime,
      already_attached: at >= 0 || undefined,
    });
  }
  const { chips } = await siteCall.read('state');
  siteCall.gateState.gates.files = { ok: true, injected, chips };
  return { chips };
}

async function upload(siteCall: SiteCall, file: UploadFile): Promise<void> {
  const count = (chips: string[]) => chips.filter((chip) => isChipOf(chip, file.name)).length;
  const before = count((await siteCall.read('state')).chips);
  const outcome = await siteCall.act('UPLOAD', 'attach', { file });
  if (outcome.result !== 'ok') {
    throw new GateError(
      'file.inject-failed',
      `${file.name} could not be attached. ${outcome.detail}`,
    );
  }
  const page = await siteCall.pageUntil(
    ({ chips, uploading }) => count(chips) > before && !uploading,
    CHIP_MS,
  );
  if (count(page.chips) <= before || page.uploading) {
    throw new GateError(
      'file.chip-missing',
      `The page did not show ${file.name} as attached. ${DRIFT_CURE}`,
    );
  }
}

export async function detach(siteCall: SiteCall, name: string): Promise<Result<'detach'>> {
  const { chips: before } = await siteCall.read('state');
  const chip = before.find((each) => each === name) ?? before.find((each) => isChipOf(each, name));
  if (chip === undefined) {
    const attached = before.join(', ') || 'none';
    throw new GateError(
      'file.chip-missing',
      `No file named "${name}" is attached. Attached: ${attached}.`,
    );
  }
  await siteCall.act('CLICK', `remove:${chip}`);
  const { chips } = await siteCall.pageUntil(
    (page) => page.chips.length < before.length,
    REMOVE_MS,
  );
  if (chips.length >= before.length) {
    throw new GateError('file.unexpected', `${chip} is still attached. Remove it in the tab.`);
  }
  return { detached: chip, chips };
}
