// A host exits with the worker, and the browser soon starts another. In between, a marker file
// beside the host's record tells callers to wait.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { dial } from './endpoint';

const SUFFIX = '.browser';
/** A frozen host still takes connections, until Chrome kills it 2 s after its port has closed. */
const KILLED_AFTER_MS = 3000;

/** On Windows the host's parent is a shell that ends with it, so no mark there outlasts its host. */
export async function leaveMark(record: string): Promise<void> {
  const earlier = markedRecords(dirname(record)).filter((each) => pidOf(each) === process.ppid);
  writeFileSync(record + SUFFIX, String(process.ppid), { mode: 0o600 });
  await clearReplaced(earlier);
  await sleep(KILLED_AFTER_MS);
  await clearReplaced(earlier);
}

async function clearReplaced(records: string[]): Promise<void> {
  for (const each of records) {
    // One browser process serves several profiles, each with a host of its own.
    const socket = await dial(each);
    socket?.destroy();
    if (!socket) {
      removeMark(each);
    }
  }
}

/** The records, past or present, of browsers that still run. */
export function markedRecords(folder: string): string[] {
  clearEndedMarks(folder);
  return listMarks(folder);
}

export function clearEndedMarks(folder: string): void {
  listMarks(folder)
    .filter((record) => hasEnded(pidOf(record)))
    .forEach(removeMark);
}

function listMarks(folder: string): string[] {
  return (existsSync(folder) ? readdirSync(folder) : [])
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => join(folder, file.slice(0, -SUFFIX.length)));
}

export function removeMark(record: string): void {
  rmSync(record + SUFFIX, { force: true });
}

/** The process of the browser whose host wrote this record. */
export function pidOf(record: string): number | undefined {
  try {
    return Number(readFileSync(record + SUFFIX, 'utf8')) || undefined;
  } catch {
    return undefined;
  }
}

export function hasEnded(pid: number | undefined): boolean {
  try {
    return pid !== undefined && !process.kill(pid, 0);
  } catch {
    return true;
  }
}
