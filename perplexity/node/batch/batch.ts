import { setTimeout as sleep } from 'node:timers/promises';
import { progressLine } from '../../../lib/wording/progress-line';
import { type Code, MODES, PerplexityError } from '../../protocol';
import { needsUser, WRONG_MODEL } from '../failures';
import { failedSearch, type Searching, search } from '../search';
import { cut, oneLine } from '../text';
import { type BatchFiles, ownerOf, resultsPath } from './batch-files';
import { FORMAT_VERSION, keyOf, ProgressFile } from './progress-file';
import type { Query } from './read-queries';
import { isAnswered, ResultsFile, type Row } from './results-file';

type Tell = (message: string) => void;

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
    this.#journal = new ProgressFile(files.progress, ownerOf(files));
    this.#results = new ResultsFile(resultsPath(files.output), tell);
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

  resultOf(query: Query): Row | undefined {
    return this.#results.resultOf(query);
  }

  /**
   * Returns the number that failed. Throws, with progress saved, when only the user can fix the
   * cause.
   */
  async run(searching: Searching, delayMs: number, onSaved: () => Promise<void>): Promise<number> {
    const total = this.#queries.length;
    const started = Date.now();
    let failed = 0;
    for (const [index, query] of this.open.entries()) {
      await sleep(index > 0 ? delayMs : 0, undefined, { signal: searching.signal });
      const msEach = index > 0 ? (Date.now() - started) / index : undefined;
      const bar = progressLine(total - this.open.length + index, total, msEach);
      this.#tell(`${bar}  ${cut(oneLine(query.query), 60)}`);
      const result = { ...(await this.#ask(query, searching)), v: FORMAT_VERSION };
      this.#journal.add({ ...query, result });
      this.#results.put(result);
      this.#results.save();
      await onSaved();
      failed += isAnswered(result) ? 0 : 1;
    }
    this.#tell(progressLine(total, total, undefined));
    return failed;
  }

  async #ask(query: Query, searching: Searching): Promise<Row> {
    const earlier = this.#journal.get(keyOf(query))?.turn ?? undefined;
    const exclude = [
      ...this.#threadsInOtherModes(query),
      ...this.#journal.threadsOfOthers(query.query),
    ];
    try {
      return await search(
        { ...query, earlier, exclude, record: (turn) => this.#journal.add({ ...query, turn }) },
        searching,
      );
    } catch (error) {
      if (!(error instanceof PerplexityError) || stopsBatch(error.failure.error_code)) {
        throw error;
      }
      this.#tell(`  failed (${error.failure.error_code}): ${error.message}`);
      return failedSearch(error.failure, query);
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

/** The next question would fail in the same way. */
function stopsBatch(code: Code): boolean {
  return needsUser(code) || WRONG_MODEL.includes(code);
}
