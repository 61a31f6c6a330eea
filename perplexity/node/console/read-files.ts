import { readFileSync, statSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import mime from 'mime';
import { messageOf } from '../../../lib/protocol/errors';
import type { UploadFile } from '../../../lib/protocol/run';
import { MAX_FILE_BYTES } from '../../protocol';
import { failAt } from '../failures';

/** As base64, all of a turn's files must fit in one of Chrome's 64 MiB extension messages. */
const MAX_TOTAL_BYTES = 5 * MAX_FILE_BYTES;

export function readFiles(given: string[]): UploadFile[] {
  const paths = [...new Set(given.map((path) => resolve(path)))];
  const sizes = paths.map(sizeOf);
  const large = paths[sizes.findIndex((size) => size > MAX_FILE_BYTES)];
  if (large || sizes.reduce((sum, size) => sum + size, 0) > MAX_TOTAL_BYTES) {
    const what = large ? `${large} is over 8 MiB` : 'Together the files are over 40 MiB';
    throw failAt('files', 'file.too-large', `${what}. Attach less.`);
  }
  const names = paths.map((path) => basename(path));
  const twin = names.find((name, index) => names.indexOf(name) !== index);
  if (twin) {
    const error = `Two files are called ${twin}, so their chips cannot be told apart. Rename one.`;
    throw failAt('files', 'file.inject-failed', error);
  }
  return paths.map((path) => ({
    path,
    name: basename(path),
    mime: mime.getType(path) ?? 'application/octet-stream',
    base64: orNotFound(path, () => readFileSync(path, 'base64')),
  }));
}

function sizeOf(path: string): number {
  return orNotFound(path, () => {
    const stats = statSync(path);
    if (!stats.isFile()) {
      throw new Error('it is not a file');
    }
    return stats.size;
  });
}

function orNotFound<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const error = `${path} cannot be read (${messageOf(cause)}). Check the path.`;
    throw failAt('files', 'file.not-found', error);
  }
}
