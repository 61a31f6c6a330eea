import { appendFileSync } from 'node:fs';
import { Journal, type Keyed, rowKey } from '../../../lib/batch/journal';
import { parseJson } from '../../../lib/parse-json';
import { z } from '../../../lib/protocol/zod';
import { modeSchema, turnSchema } from '../../protocol';
import { appendLine, keepCopy, readIfThere, replaceFile } from '../files/durable';
import { isRecord } from '../files/read-json';
import { badFile } from '../files/read-text';

export const FORMAT_VERSION = 1;
const ENTRY_START = '{"v":';

const entrySchema = z.object({
  v: z.literal(FORMAT_VERSION),
  /** Its batch's name. jevw 0.1.0 wrote none. */
  batch: z.string().optional(),
  query: z.string(),
  mode: modeSchema,
  /** Records that the question may have been sent. Null records proof that it was not. */
  turn: turnSchema.nullable().optional(),
  result: z.record(z.string(), z.unknown()).optional(),
});
export type Entry = Omit<z.infer<typeof entrySchema>, 'v'>;

/** The batch that is reading. Batches share the file, and each heeds only its own lines. */
export interface Owner {
  name: string;
  /** Its output has this result, so the lines that it came with are its own, under any name. */
  holds(result: Record<string, unknown>): boolean;
  /** Its output is damaged or gone, and cannot show that lines with no name are its own. */
  isBereft: boolean;
}

export function keyOf({ query, mode }: { query?: unknown; mode?: unknown }): string {
  return rowKey([mode ?? 'search', query]);
}

/** The progress file: JSON lines that a running batch only adds to, and any of the Python tool. */
export class ProgressFile {
  readonly #journal: Journal<Entry & Keyed>;
  readonly #others: Entry[];
  readonly #plainLines: string;

  constructor(path: string, owner: Owner) {
    const text = readIfThere(path) ?? '';
    const lines = readLines(path, text, owner);
    const own = lines.flatMap(({ entry, isOwn }) => (entry && isOwn ? entry : []));
    this.#others = lines.flatMap(({ entry, isOwn }) => (entry && !isOwn ? entry : []));
    this.#plainLines = `\n${lines.map(({ entry, line }) => (entry ? '' : `${line}\n`)).join('')}`;
    this.#journal = new Journal(own, ({ key: _, ...entry }) =>
      appendLine(path, { v: FORMAT_VERSION, ...entry, batch: owner.name }),
    );
    // This also proves the file writable, and ends a line that a crash cut short.
    appendFileSync(path, text === '' || text.endsWith('\n') ? '' : '\n');
  }

  get(key: string): Entry | undefined {
    return this.#journal.get(key);
  }

  /** The threads in which other batches asked the same. */
  threadsOfOthers(query: string): string[] {
    return this.#others.flatMap((entry) => (entry.query === query && entry.turn?.url) || []);
  }

  /** The Python tool listed each question that it had tried, with no mode and no outcome. */
  listsPlainly(query: string): boolean {
    return this.#plainLines.includes(`\n${query}\n`);
  }

  add(entry: Entry): void {
    this.#journal.add({ ...entry, key: keyOf(entry) });
  }
}

/** Drops what the batch knew of these questions, and no more. Gives the name of the copy, if it made one. */
export function forget(path: string, owner: Owner, queries: Entry[]): string | undefined {
  const keys = new Set(queries.map(keyOf));
  const plain = new Set(queries.flatMap(({ query }) => query.split('\n')));
  const lines = readLines(path, readIfThere(path) ?? '', owner).filter(({ line }) => line !== '');
  const kept = lines.filter(({ line, entry, isOwn }) =>
    entry ? !isOwn || !keys.has(entry.key) : !plain.has(line),
  );
  // The output that shows old lines to be its own is about to be moved aside.
  const isProven = lines.some(({ entry, isOwn }) => isOwn && !entry?.batch && entry?.result);
  const texts = kept.map(({ line, entry }) =>
    isProven && entry && !entry.batch
      ? JSON.stringify({ ...JSON.parse(line), batch: owner.name })
      : line,
  );
  const copy = kept.length < lines.length ? keepCopy(path, 'previous') : undefined;
  if (copy || isProven) {
    replaceFile(path, texts.map((text) => `${text}\n`).join(''));
  }
  return copy;
}

function readLines(path: string, text: string, owner: Owner) {
  const lines = text
    .split(/\r?\n/)
    .map((line, index) => ({ line: line.trim(), entry: readEntry(path, line, index + 1) }));
  const finished = lines.flatMap(({ entry }) => (entry?.result ? entry : []));
  const names = new Set([
    owner.name,
    ...finished.filter(({ result = {} }) => owner.holds(result)).map(({ batch }) => batch),
    // Lines with no result have no answer to lend, and may keep a question from being sent twice.
    ...(owner.isBereft || finished.every(({ batch }) => batch) ? [undefined] : []),
  ]);
  return lines.map((one) => ({ ...one, isOwn: one.entry && names.has(one.entry.batch) }));
}

/** A line cut short by a crash is no entry. Nothing was sent after writing it. */
function readEntry(path: string, line: string, number: number): (Entry & Keyed) | undefined {
  const value = line.startsWith(ENTRY_START) ? parseJson(line) : undefined;
  if (!isRecord(value)) {
    return undefined;
  }
  const { data } = entrySchema.safeParse(value);
  if (!data) {
    const cure = 'Resume with the version of jevw that wrote it, or give another --progress.';
    throw badFile(path, `line ${number} is not in format ${FORMAT_VERSION}. ${cure}`);
  }
  return { ...data, key: keyOf(data) };
}
