import {
  appendFileSync,
  closeSync,
  constants,
  copyFileSync,
  existsSync,
  fsyncSync,
  openSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';

/** One name for a file, by whichever links it is reached. Its folder must exist. */
export function realPath(path: string): string {
  const full = resolve(path);
  return existsSync(full) ? realpathSync(full) : join(realpathSync(dirname(full)), basename(full));
}

export function readIfThere(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8').replace(/^\ufeff/, '') : undefined;
}

/** A reader, or a crash, finds the old content or the new. The caller holds the file's lock. */
export function replaceFile(path: string, content: string | Uint8Array): void {
  const target = realPath(path);
  const temporary = `${target}.tmp`;
  writeThrough(temporary, 'w', content, statSync(target, { throwIfNoEntry: false })?.mode);
  renameSync(temporary, target);
  syncFolder(dirname(target));
}

/** Returns once the line is on the disk. */
export function appendLine(path: string, value: unknown): void {
  writeThrough(path, 'a', `${JSON.stringify(value)}\n`);
}

/** Copies a file to a name of its own beside it, and gives that name. */
export function keepCopy(path: string, label: string): string {
  const stem = `${path}.${label}-${compactTime()}`;
  let copy = stem;
  for (let count = 2; existsSync(copy); count++) {
    copy = `${stem}-${count}`;
  }
  copyFileSync(path, copy, constants.COPYFILE_EXCL);
  return copy;
}

/** `YYYY-MM-DDTHH:MM:SSZ` */
export function utcTime(): string {
  return new Date().toISOString().replace(/\.\d+/, '');
}

export function compactTime(): string {
  return utcTime().replace(/[-:]/g, '');
}

function writeThrough(
  path: string,
  flags: string,
  content: string | Uint8Array,
  mode?: number,
): void {
  const file = openSync(path, flags, mode);
  try {
    appendFileSync(file, content);
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function syncFolder(path: string): void {
  // Windows cannot open a folder, and commits a rename by itself.
  if (process.platform === 'win32') {
    return;
  }
  const folder = openSync(path, 'r');
  try {
    fsyncSync(folder);
  } finally {
    closeSync(folder);
  }
}
