import { randomUUID } from 'node:crypto';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { JevwError } from '../../../lib/protocol/errors';

const CLAIM = /^(\d+)\.(\d+)\.[\w-]+$/;
const CLOCK_SLACK_S = 600;

export interface LockOptions {
  patienceMs: number;
  onWait?(pid: number): void;
}

/**
 * Each contender leaves a claim in `PATH.lock`, and holds the lock if it then sees no other living
 * one. Nobody removes a living claim, so two callers that find a dead holder cannot both win.
 * Returns the function that lets go.
 */
export async function lock(path: string, options: LockOptions): Promise<() => void> {
  const folder = `${path}.lock`;
  const own = `${process.pid}.${epochOf(process.pid)}.${randomUUID()}`;
  const deadline = Date.now() + options.patienceMs;
  const release = () => withdraw(folder, own);
  for (let round = 0; ; round++) {
    claim(folder, own);
    const rival = readdirSync(folder).find((name) => name !== own && survives(folder, name));
    if (rival === undefined) {
      return release;
    }
    release();
    const pid = Number.parseInt(rival, 10);
    if (Date.now() >= deadline && round > 2) {
      throw new JevwError(
        'session.busy',
        `Process ${pid} is using ${path}. Wait for it, or stop it. If it is no perplexity command, delete ${folder}.`,
      );
    }
    if (round === 3) {
      options.onWait?.(pid);
    }
    await sleep(20 + Math.random() * 100);
  }
}

function claim(folder: string, name: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), '');
  } catch (error) {
    // The last holder may remove the folder between the two calls.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') {
      throw error;
    }
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, name), '');
  }
}

function withdraw(folder: string, name: string): void {
  rmSync(join(folder, name), { force: true });
  try {
    rmdirSync(folder);
  } catch {
    // Another claim is in it.
  }
}

/** Clears away the claim of a process that has gone. */
function survives(folder: string, name: string): boolean {
  const [, pid, epoch] = (CLAIM.exec(name) ?? []).map(Number);
  if (!pid || epoch === undefined) {
    return false;
  }
  const slack = hasProc() ? 0 : CLOCK_SLACK_S;
  if (Math.abs(epochOf(pid) - epoch) <= slack) {
    return true;
  }
  rmSync(join(folder, name), { force: true });
  return false;
}

/**
 * Tells a process from a later one with its number: by its start where the system shows that, else
 * by the time of the boot. NaN for one that has ended.
 */
function epochOf(pid: number): number {
  try {
    if (hasProc()) {
      const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)?.split(' ');
      return fields?.[0] === 'Z' ? Number.NaN : Number(fields?.[19]);
    }
    process.kill(pid, 0);
    return Math.round(Date.now() / 1000 - uptime());
  } catch {
    return Number.NaN;
  }
}

function hasProc(): boolean {
  return existsSync('/proc/self/stat');
}
