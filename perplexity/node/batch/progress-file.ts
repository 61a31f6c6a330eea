import { appendFileSync } from 'node:fs';
import { Journal, type Keyed, rowKey } from '../../../lib/batch/journal';
import { parseJson } from '../../../lib/parse-json';
import { z } from '../../../lib/protocol/zod';
import { modeSchema, turnSchema } from '../../protocol';
import { appendLine, readIfThere } from '../files/durable';
import { isRecord } from '../files/read-json';
import { badFile } from '../files/read-text';

export const FORMAT_VERSION = 1;
const ENTRY_START = '{"v":';

const entrySchema = z.object({
  v: z.literal(FORMAT_VERSION),
  query: z.string(),
  mode: modeSchema,
  /** Records that the question may have been sent. Null records proof that it was not. */
  turn: turnSchema.nullable().optional(),
  result: z.record(z.string(), z.unknown()).optional(),
});
export type Entry = Omit<z.infer<typeof entrySchema>, 'v'>;

export function keyOf({ query, mode }: { query?: unknown; mode?: unknown }): string {
  return rowKey([mode ?? 'search', query]);
}

/** The progress file: JSON lines that are only ever added, after any lines of the Python tool. */
export class ProgressFile {
  readonly #path: string;
  readonly #journal: Journal<Entry & Keyed>;
  #plainLines = '\n';

  constructor(path: string) {
    this.#path = path;
    const text = readIfThere(path) ?? '';
    const earlier = text.split(/\r?\n/).flatMap((line, index) => this.#read(line, index + 1));
    this.#journal = new Journal(earlier, ({ key: _, ...entry }) =>
      appendLine(path, { v: FORMAT_VERSION, ...entry }),
    );
    // This also proves the file writable, and ends a line that a crash cut short.
    appendFileSync(path, text === '' || text.endsWith('\n') ? '' : '\n');
  }

  get(key: string): Entry | undefined {
    return this.#journal.get(key);
  }

  /** The Python tool listed each question that it had tried, with no mode and no outcome. */
  listsPlainly(query: string): boolean {
    return this.#plainLines.includes(`\n${query}\n`);
  }

  add(entry: Entry): void {
    this.#journal.add({ ...entry, key: keyOf(entry) });
  }

  /** A line cut short by a crash is skipped. Nothing was sent after writing it. */
  #read(line: string, number: number): (Entry & Keyed)[] {
    const value = line.startsWith(ENTRY_START) ? parseJson(line) : undefined;
    if (!isRecord(value)) {
      this.#plainLines += `${line.trim()}\n`;
      return [];
    }
    const { data } = entrySchema.safeParse(value);
    if (!data) {
      const cure = 'Resume with the version of jevw that wrote it.';
      throw badFile(this.#path, `line ${number} is not in format ${FORMAT_VERSION}. ${cure}`);
    }
    return [{ ...data, key: keyOf(data) }];
  }
}
