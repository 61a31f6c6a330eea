import { outcomeOf, type RowEntry, rowsToTry, tallyOf } from '../../batch/entry';
import type { BatchRow } from '../../batch/read-rows';
import { haltOf } from '../../batch/verdict';
import { type BatchStatus, rowsSession } from '../../protocol/batch';
import type { Params } from '../../protocol/requests';
import { announce } from '../../storage/changes';
import { Waiter } from '../../tab/waiter';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { ActiveRun } from '../state/active-runs';
import type { Services } from '../state/services';
import { Approvals } from './approvals';
import { type Entering, enterRow, settleBegun } from './enter-row';
import { nameOf, type OpenRows } from './open-rows';

const MOST_FAILURES_RUNNING = 5;
/** The time left is estimated from so many of the latest rows. */
const ROWS_TIMED = 20;

/** Takes a table's rows in turn, and says how far it is. */
export class ActiveBatch {
  readonly approvals: Approvals;
  readonly #entering: Entering;
  readonly #waiter = new Waiter();
  /** The indexes of the rows that have yet to begin. */
  #turns: number[] = [];
  #toGo = 0;
  #line: number | undefined;
  #failures = 0;
  /** When the latest rows ended, the latest first. */
  #ends: number[] = [];
  #stoppedBy: unknown;

  constructor(
    services: Services,
    readonly open: OpenRows,
    readonly given: Params<'run_rows'>,
    readonly call: Call,
  ) {
    this.approvals = new Approvals({ hasPerson: given.caller.person || call.peer.kind === 'ui' });
    const takesQuestion = (run: ActiveRun) => this.#takesQuestion(run);
    this.#entering = { ...open, services, given, request: call.id, takesQuestion };
  }

  get entries(): (RowEntry | undefined)[] {
    return this.open.rows.map(({ key }) => this.open.journal.get(key));
  }

  get status(): BatchStatus {
    const [latest = 0, ...earlier] = this.#ends;
    const oldest = earlier.at(-1);
    return {
      flow: this.open.flow.id,
      name: nameOf(this.open.flow),
      file: this.given.file_name,
      phase: this.#stoppedBy ? 'stopping' : 'running',
      tally: tallyOf(this.entries, this.call.id),
      line: this.#line,
      to_go: this.#toGo,
      ms_each: oldest === undefined ? undefined : (latest - oldest) / earlier.length,
      approval: this.approvals.asked,
    };
  }

  /** The rows at hand are finished first, so a stop leaves none in doubt. */
  stop(cause: unknown = new ProblemError('run.stopped/rows')): void {
    this.#stoppedBy ??= cause;
    this.approvals.answer(false);
    this.#waiter.notify();
    this.tell();
  }

  tell(): void {
    this.call.emit({ type: 'batch', batch: this.status });
    announce(['batches']);
  }

  tellOutcomes(): void {
    this.call.emit({ type: 'outcomes', outcomes: this.entries.map(outcomeOf) });
  }

  /** Throws what stopped it before its last row. */
  async run(): Promise<void> {
    await settleBegun(this.#entering);
    this.tellOutcomes();
    this.#turns = rowsToTry(this.entries, this.call.id, this.given.limit);
    this.#toGo = this.#turns.length;
    this.#ends = [performance.now()];
    const sessions = Array.from({ length: this.given.tabs }, (_, tab) =>
      rowsSession(this.open.flow.id, tab),
    );
    // The first row goes alone, so that a wall or an approval is met once.
    await this.#work(rowsSession(this.open.flow.id), 1);
    await Promise.all(sessions.map((session) => this.#work(session)));
    if (this.#stoppedBy && this.#toGo > 0) {
      throw this.#stoppedBy;
    }
  }

  async #work(session: string, most = Number.POSITIVE_INFINITY): Promise<void> {
    const isOver = () => this.#stoppedBy !== undefined || this.#turns.length === 0;
    for (let count = 0; count < most; count++) {
      const delayMs = this.#line === undefined ? 0 : this.given.delay_s * 1000;
      await this.#waiter.until(isOver, delayMs, new AbortController().signal);
      const index = isOver() ? undefined : this.#turns.shift();
      if (index === undefined) {
        return;
      }
      await this.#enter(index, session).catch((error) => this.stop(error));
    }
  }

  async #enter(index: number, session: string): Promise<void> {
    const row = this.open.rows[index] as BatchRow;
    const hadFailed = this.open.journal.get(row.key)?.status === 'failed';
    this.#line = row.line;
    this.tell();
    const { outcome, haltedBy } = await enterRow(this.#entering, row, { session });
    this.approvals.forget(outcome.run_id);
    this.call.emit({ type: 'row', index, outcome });
    if (haltedBy) {
      throw haltOf(haltedBy, this.approvals.withheld);
    }
    this.#toGo--;
    this.#ends = [performance.now(), ...this.#ends.slice(0, ROWS_TIMED)];
    // Otherwise the next row would tell of it, which may be a long pause away.
    if (this.given.delay_s > 0) {
      this.tell();
    }
    const isNews = outcome.status !== 'done' && !(hadFailed && outcome.status === 'failed');
    this.#failures = isNews ? this.#failures + 1 : 0;
    if (this.#failures >= MOST_FAILURES_RUNNING) {
      throw new ProblemError('run.blocked/rows-failing', { count: this.#failures });
    }
  }

  #takesQuestion(run: ActiveRun): boolean {
    const isTaken = this.approvals.take(run, Math.max(1, this.#toGo));
    if (this.approvals.asked && this.#stoppedBy) {
      this.approvals.answer(false);
    } else if (this.approvals.asked) {
      this.tell();
      this.#entering.services.notifier.tellOfBatch(this.status);
    }
    return isTaken;
  }
}
