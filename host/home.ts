import { existsSync, mkdirSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { ProblemError } from '../lib/wording/word-problem';

export function jevwHome(): string {
  return resolve(process.env.JEVW_HOME || join(homedir(), '.jevw'));
}

/** Makes a folder, and those above it, that only the user can enter. */
export function privateFolder(...parts: string[]): string {
  const folder = join(...parts);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return folder;
}

/**
 * Whoever can write in one of these folders could put a socket of their own there, and be sent the
 * user's keys. Windows has no such modes.
 */
export function refuseShared(...folders: string[]): void {
  const user = process.getuid?.();
  for (const folder of folders) {
    const stats = existsSync(folder) ? statSync(folder) : undefined;
    const fault = stats?.isDirectory() && user !== undefined && sharing(stats, user);
    if (fault) {
      throw new ProblemError(`home.unsafe/${fault}`, { folder });
    }
  }
}

function sharing({ uid, gid, mode }: Stats, user: number): 'owner' | 'mode' | undefined {
  if (uid !== user) {
    return 'owner';
  }
  // Many systems give each user a group of their own, under the same number, and a umask of 002.
  const othersWrite = gid === user ? 0o002 : 0o022;
  return mode & othersWrite ? 'mode' : undefined;
}
