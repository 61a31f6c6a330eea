import { basename, parse } from 'node:path';
import { utcTime } from '../files/durable';
import type { ConsoleContext } from './context';
import { closeTurn, draftOf, taskOf } from './pending-turn';
import { readFiles } from './read-files';
import { ensureTab } from './tab';

export async function attach(context: ConsoleContext, paths: string[]) {
  const draft = draftOf(context);
  const files = readFiles([...(draft?.file_paths ?? []), ...paths]);
  await ensureTab(context);
  const { chips } = await context.site('attach', { files });
  if (!draft) {
    closeTurn(context);
    const url = (await context.site('state', {})).page?.url;
    const task = taskOf(context);
    context.update({
      pending: { task, query: null, url, filled_at: utcTime(), status: 'attached' },
    });
  }
  listFiles(
    context,
    files.map(({ path }) => path),
    chips,
  );
  return { ok: true, gates: context.gates, pending_files: files.map(({ name }) => name) };
}

export async function files(context: ConsoleContext) {
  const { page } = await context.site('state', {});
  const { pending } = context.state;
  return {
    ok: true,
    chips: page?.chips ?? [],
    pending_files: pending?.files ?? [],
    pending_status: pending?.status ?? null,
  };
}

export async function detach(context: ConsoleContext, name: string) {
  await ensureTab(context);
  const { detached, chips } = await context.site('detach', { name });
  const paths = draftOf(context)?.file_paths;
  if (paths) {
    // A chip may lack the extension, and an image's may differ from the file's.
    const stems = [detached, parse(detached).name];
    const gone =
      paths.find((path) => basename(path) === detached) ??
      paths.find((path) => stems.includes(parse(path).name));
    listFiles(
      context,
      paths.filter((path) => path !== gone),
      chips,
    );
  }
  return { ok: true, detached, chips };
}

function listFiles(context: ConsoleContext, file_paths: string[], chips: string[]): void {
  const files = file_paths.map((path) => basename(path));
  const turn = context.state.pending?.turn;
  context.amend({ files, file_paths, turn: turn && { ...turn, files: chips } });
}
