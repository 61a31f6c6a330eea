import { basename, parse } from 'node:path';
import { utcTime } from '../files/durable';
import type { Desk } from './desk';
import { closeTurn, draftOf, taskOf } from './ledger';
import { readFiles } from './read-files';
import { ensureTab } from './tab';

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
