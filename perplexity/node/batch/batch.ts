import { rmSync, statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { progressLine } from '../../../lib/wording/progress-line';
import { MODES, PerplexityError } from '../../protocol';
import { needsUser } from '../failures';
import { keepCopy } from '../files/durable';
import { failedSearch, type Searching, search } from '../search';
import { cut, oneLine } from '../text';
import { FORMAT_VERSION, keyOf, ProgressFile } from './progress-file';
import type { Query } from './read-queries';
import { isAnswered, ResultsFile, type Row } from './results-file';

export interface BatchFiles {
  output: string;
  progress: string;
}

type Tell = (message: string) => void;

/** Moves the files of an earlier batch aside. Nothing is removed until all of them are copied. */
export function setAside({ output, progress }: BatchFiles, tell: Tell): void {
  const used = [output, progress].filter((path) => statSync(path, { throwIfNoEntry: false })?.size);
  for (const path of used) {
    tell(
      `Starting afresh, without --resume. The earlier file is now ${keepCopy(path, 'previous')}`,
    );
  }
  for (const path of used) {
    rmSync(path);
  }
}

export class Batch {
  /** What has yet to be asked or collected. */
  readonly open: Query[];
  readonly #queries: Query[];
  readonly #journal: ProgressFile;
  readonly #results: ResultsFile;
  readonly #tell: Tell;

  constructor(queries: Query[], files: BatchFiles, tell: Tell) {
    this.#queries = queries;
    this.#tell = tell;
    this.#journal = new ProgressFile(files.progress);
    this.#results = new ResultsFile(files.output, tell);
    for (const query of queries) {
      const result = this.#journal.get(keyOf(query))?.result;
      if (result && !this.#results.hasAnswer(query)) {
        this.#results.put(result);
      }
    }
    this.#results.save();
    const unanswered = queries.filter((query) => !this.#results.hasAnswer(query));
    this.open = unanswered.filter(({ query }) => !this.#wasAskedElsewhere(query));
    const lost = unanswered.length - this.open.length;
    if (lost > 0) {
      tell(
        `${lost} questions are listed in ${files.progress} as asked, but have no result in ${files.output}. They are skipped; delete their lines to ask them again.`,
      );
    }
  }

  get answered(): number {
    return this.#queries.filter((query) => this.#results.hasAnswer(query)).length;
  }

  /**
   * Returns the number that failed. Throws, with progress saved, when only the user can fix the
   * cause.
   */
  async run(searching: Searching, delayMs: number): Promise<number> {
    const total = this.#queries.length;
    const started = Date.now();
    let failed = 0;
    for (const [index, query] of this.open.entries()) {
      await sleep(index > 0 ? delayMs : 0, undefined, { signal: searching.signal });
      const msEach = index > 0 ? (Date.now() - started) / index : undefined;
      const bar = progressLine(total - this.open.length + index, total, msEach);
      this.#tell(`${bar}  ${cut(oneLine(query.query), 60)}`);
      const result = { ...(await this.#ask(query, searching)), ...stamp(query) };
      this.#journal.add({ ...query, result });
      this.#results.put(result);
      this.#results.save();
      failed += isAnswered(result) ? 0 : 1;
    }
    this.#tell(progressLine(total, total, undefined));
    return failed;
  }

  async #ask(query: Query, searching: Searching): Promise<Row> {
    const earlier = this.#journal.get(keyOf(query))?.turn ?? undefined;
    const exclude = this.#threadsInOtherModes(query);
    try {
      return await search(
        { ...query, earlier, exclude, record: (turn) => this.#journal.add({ ...query, turn }) },
        searching,
      );
    } catch (error) {
      if (!(error instanceof PerplexityError) || needsUser(error.failure.error_code)) {
        throw error;
      }
      this.#tell(`  failed (${error.failure.error_code}): ${error.message}`);
      return failedSearch(error.failure, query.mode);
    }
  }

  #threadsInOtherModes({ query, mode }: Query): string[] {
    const rows = this.#results.about(query).filter((row) => row.mode !== mode);
    const turns = MODES.filter((other) => other !== mode).map(
      (other) => this.#journal.get(keyOf({ query, mode: other }))?.turn,
    );
    return [...rows, ...turns].flatMap((known) => (known?.url ? [String(known.url)] : []));
  }

  /** The Python tool replaced its output on each resume, so an asked question may have no row. */
  #wasAskedElsewhere(query: string): boolean {
    return this.#journal.listsPlainly(query) && this.#results.about(query).length === 0;
  }
}

/** `searched_at` is local time without a zone, as the Python tool wrote it. */
function stamp({ query }: Query) {
  const local = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
  return { query, searched_at: local.toISOString().slice(0, -1), v: FORMAT_VERSION };
}
