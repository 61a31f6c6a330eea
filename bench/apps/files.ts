import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Facts } from './app';
import { run } from './install';

/** The text of every file under `folder`, as `PREFIX/its/path`. */
export function fileFacts(prefix: string, folder: string): Facts {
  const paths = existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' })
    : [];
  return Object.fromEntries(
    paths
      .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
      .map((path) => [`${prefix}/${path}`, readFileSync(join(folder, path), 'utf8')]),
  );
}

/** Makes `to` a copy of a file or folder, with its owners and times, which Node's own copy drops. */
export async function replaceWithCopy(from: string, to: string) {
  rmSync(to, { recursive: true, force: true, maxRetries: 10 });
  await run(['cp', '-a', from, to]);
}
