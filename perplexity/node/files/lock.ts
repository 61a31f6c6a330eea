import fs from 'node:fs';
import lockfile from 'proper-lockfile';
import { JevwError } from '../../../lib/protocol/errors';

/** A holder renews its lock every second. One that is this old was left by a dead process. */
const STALE_MS = 5_000;
/** A new lock is dated up to a second ahead. */
const TAKEOVER_MS = STALE_MS + 1_500;

export type Unlock = () => Promise<void>;

export interface LockOptions {
  /** How long to wait for a living holder. */
  patienceMs: number;
  onWait?(): void;
}

/** Holds `path` against other processes, through the folder `PATH.lock`. */
export async function lock(path: string, { patienceMs, onWait }: LockOptions): Promise<Unlock> {
  const options: lockfile.LockOptions = {
    realpath: false,
    stale: STALE_MS,
    update: 1_000,
    // jevw 0.1.0 kept a file in the folder.
    fs: {
      ...fs,
      rmdir: (folder: string, done: fs.NoParamCallback) => fs.rm(folder, { recursive: true }, done),
    },
    // Nothing catches this, so the command ends before it writes over the new holder's work.
    onCompromised: () => {
      throw new JevwError(
        'session.busy',
        `Another command took over ${path} while this one was suspended. Run this one again when that has ended.`,
      );
    },
  };
  const attempt = (retries?: lockfile.LockOptions['retries']) =>
    lockfile.lock(path, { ...options, retries }).catch((error) => {
      if (error.code !== 'ELOCKED') {
        throw error;
      }
    });
  let unlock = await attempt(0);
  if (!unlock) {
    onWait?.();
    unlock = await attempt({
      forever: true,
      factor: 1,
      minTimeout: 100,
      maxRetryTime: patienceMs + TAKEOVER_MS,
    });
  }
  if (!unlock) {
    throw new JevwError(
      'session.busy',
      `Another perplexity command is using ${path}. Wait for it, or stop it.`,
    );
  }
  return unlock;
}
