import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import mime from 'mime';
import { JevwError, messageOf } from '../lib/protocol/errors';
import type { UploadFile } from '../lib/protocol/run';

/** As base64 it must fit, with room to spare, in one of Chrome's 64 MiB extension messages. */
const MAX_MIB = 32;

export function readUpload(given: string): UploadFile {
  const path = resolve(given);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      throw new Error('it is not a file');
    }
    if (stats.size > MAX_MIB * 2 ** 20) {
      throw new Error('it is too large');
    }
    const type = mime.getType(path) ?? 'application/octet-stream';
    return { path, name: basename(path), mime: type, base64: readFileSync(path, 'base64') };
  } catch (error) {
    throw new JevwError(
      'args.file',
      `"${given}" cannot be uploaded (${messageOf(error)}). Name a readable file of at most ${MAX_MIB} MiB.`,
    );
  }
}
