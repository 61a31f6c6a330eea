import { readFileSync, statSync } from 'node:fs';
import { basename, parse, resolve } from 'node:path';
import mime from 'mime';
import { messageOf } from '../../../lib/protocol/errors';
import type { UploadFile } from '../../../lib/protocol/run';
import { MAX_FILE_BYTES } from '../../protocol';
import { failAt } from '../failures';
import { utcTime } from '../files/durable';
import type { Desk } from './desk';
import { closeTurn, isSent, isStale, taskOf } from './ledger';
import { ensureTab } from './tab';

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

/** The staged turn, while it can still be changed. */
export function draftOf({ state: { pending } }: Desk) {
  return pending && !isSent(pending) && !isStale(pending) ? pending : undefined;
}

export async function attach(desk: Desk, paths: string[]) {
  const draft = draftOf(desk);
  const files = readFiles([...(draft?.file_paths ?? []), ...paths]);
  await ensureTab(desk);
  const { chips } = await desk.site('attach', { files });
  if (!draft) {
    closeTurn(desk);
    const url = (await desk.site('state', {})).page?.url;
    const task = taskOf(desk);
    desk.update({ pending: { task, query: null, url, filled_at: utcTime(), status: 'attached' } });
  }
  listFiles(
    desk,
    files.map(({ path }) => path),
    chips,
  );
  return { ok: true, gates: desk.gates, pending_files: files.map(({ name }) => name) };
}

export async function files(desk: Desk) {
  const { page } = await desk.site('state', {});
  const { pending } = desk.state;
  return {
    ok: true,
    chips: page?.chips ?? [],
    pending_files: pending?.files ?? [],
    pending_status: pending?.status ?? null,
  };
}

export async function detach(desk: Desk, name: string) {
  await ensureTab(desk);
  const { detached, chips } = await desk.site('detach', { name });
  const paths = draftOf(desk)?.file_paths;
  if (paths) {
    // A chip may lack the extension, and an image's may differ from the file's.
    const stems = [detached, parse(detached).name];
    const gone =
      paths.find((path) => basename(path) === detached) ??
      paths.find((path) => stems.includes(parse(path).name));
    listFiles(
      desk,
      paths.filter((path) => path !== gone),
      chips,
    );
  }
  return { ok: true, detached, chips };
}

function listFiles(desk: Desk, file_paths: string[], chips: string[]): void {
  const files = file_paths.map((path) => basename(path));
  const turn = desk.state.pending?.turn;
  desk.amend({ files, file_paths, turn: turn && { ...turn, files: chips } });
}
