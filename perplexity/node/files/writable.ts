import { existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { messageOf } from '../../../lib/protocol/errors';
import { realPath } from './durable';
import { badFile } from './read-text';

/** Makes the folder of a file that is to be written, and gives the file's real path. */
export function writable(path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path) && !statSync(path).isFile()) {
      throw new Error('it is not an ordinary file');
    }
    return realPath(path);
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

export function cannotWrite(path: string, error: unknown) {
  return badFile(path, `it cannot be written (${messageOf(error)}). Choose another path.`);
}
