import { appendFileSync } from 'node:fs';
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
  return JSON.stringify([mode ?? 'search', query]);
}

/** The progress file: JSON lines that are only ever added, after any lines of the Python tool. */
export class Journal {
  readonly #path: string;
  readonly #entries = new Map<string, Entry>();
  #plainLines = '\n';

  constructor(path: string) {
    this.#path = path;
    const text = readIfThere(path) ?? '';
    for (const [index, line] of text.split(/\r?\n/).entries()) {
      this.#read(line, index + 1);
    }
    // This also proves the file writable, and ends a line that a crash cut short.
    appendFileSync(path, text === '' || text.endsWith('\n') ? '' : '\n');
  }

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  /** The Python tool listed each question that it had tried, with no mode and no outcome. */
  listsPlainly(query: string): boolean {
    return this.#plainLines.includes(`\n${query}\n`);
  }

  add(entry: Entry): void {
    appendLine(this.#path, { v: FORMAT_VERSION, ...entry });
    this.#merge(entry);
  }

  #merge(entry: Entry): void {
    this.#entries.set(keyOf(entry), { ...this.get(keyOf(entry)), ...entry });
  }

  /** A line cut short by a crash is skipped. Nothing was sent after writing it. */
  #read(line: string, number: number): void {
    const value = line.startsWith(ENTRY_START) ? parseJson(line) : undefined;
    if (!isRecord(value)) {
      this.#plainLines += `${line.trim()}\n`;
      return;
    }
    const { data } = entrySchema.safeParse(value);
    if (!data) {
      const cure = 'Resume with the version of jevw that wrote it.';
      throw badFile(this.#path, `line ${number} is not in format ${FORMAT_VERSION}. ${cure}`);
    }
    this.#merge(data);
  }
}
