import { mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

export function jevwHome(): string {
  return resolve(process.env.JEVW_HOME || join(homedir(), '.jevw'));
}

/** Makes a folder, and those above it, that only the user can enter. */
export function privateFolder(...parts: string[]): string {
  const folder = join(...parts);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}
