import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import mime from 'mime';
import { messageOf } from '../lib/protocol/errors';
import { LIMITS } from '../lib/protocol/limits';
import type { UploadFile } from '../lib/protocol/run';
import { checkFileSizes } from '../lib/validate/limits';
import { ProblemError } from '../lib/wording/word-problem';

/** Stops reading at the file that passes the limit. */
export function readUploads(paths: string[]): UploadFile[] {
  const sizes: number[] = [];
  return paths.map((path) => {
    const file = readUpload(path);
    sizes.push(Buffer.byteLength(file.base64, 'base64'));
    checkFileSizes(sizes);
    return file;
  });
}

export function readUpload(given: string): UploadFile {
  const path = resolve(given);
  try {
    const stats = statSync(path);
    if (!stats.isFile()) {
      throw new Error('it is not a file');
    }
    if (stats.size > LIMITS.fileBytes) {
      throw new Error('it is too large');
    }
    const type = mime.getType(path) ?? 'application/octet-stream';
    return { path, name: basename(path), mime: type, base64: readFileSync(path, 'base64') };
  } catch (error) {
    throw new ProblemError('args.file/not-uploadable', { path: given, cause: messageOf(error) });
  }
}
