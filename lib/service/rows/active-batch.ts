import { outcomeOf, type RowEntry, rowsToTry, tallyOf } from '../../batch/entry';
import type { BatchRow } from '../../batch/read-rows';
import { haltOf, judgeRow } from '../../batch/verdict';
import { type BatchStatus, type RowOutcome, rowsSession } from '../../protocol/batch';
import type { Params } from '../../protocol/requests';
import { announce } from '../../storage/changes';
import { Waiter } from '../../tab/waiter';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import { dismissRun } from '../methods/popup';
import type { ActiveRun } from '../state/active-runs';
import { bootId } from '../state/boot-id';
import type { Services } from '../state/services';
import { Approvals } from './approvals';
import { nameOf, type OpenRows, settled } from './open-rows';
import { optionsOfRow, runUnattended, storedRun } from './row-run';

const MOST_FAILURES_RUNNING = 5;
/** The time left is estimated from so many of the latest rows. */
const ROWS_TIMED = 20;

/** Enters a table's rows one by one. Each is in the journal before its first act. */
export class ActiveBatch {
  readonly approvals: Approvals;
  readonly #waiter = new Waiter();
  #isStopping = false;
  #line: number | undefined;
  #toGo = 0;
  #times: number[] = [];

  constructor(
    private readonly services: Services,
    readonly open: OpenRows,
    readonly given: Params<'run_rows'>,
    readonly call: Call,
  ) {
    this.approvals = new Approvals({ hasPerson: given.caller.person || call.peer.kind === 'ui' });
  }

  get entries(): (RowEntry | undefined)[] {
    return this.open.rows.map(({ key }) => this.open.journal.get(key));
  }

  get status(): BatchStatus {
    const times = this.#times;
    return {
      flow: this.open.flow.id,
      name: nameOf(this.open.flow),
      file: this.given.file_name,
      phase: this.#isStopping ? 'stopping' : 'running',
      tally: tallyOf(this.entries, this.call.id),
      line: this.#line,
      to_go: this.#toGo,
      ms_each: times.length > 0 ? times.reduce((sum, ms) => sum + ms) / times.length : undefined,
      approval: this.approvals.asked,
    };
  }

  /** The row at hand is finished first, so a stop leaves none in doubt. */
  stop(): void {
    this.#isStopping = true;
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
    const { rows, journal } = this.open;
    await this.#settleBegun();
    this.tellOutcomes();
    const turns = rowsToTry(this.entries, this.call.id, this.given.limit);
    let failures = 0;
    for (const [turn, index] of turns.entries()) {
      const row = rows[index] as BatchRow;
      const delayMs = this.given.delay_s * 1000;
      if (turn > 0 && delayMs > 0) {
        await this.#waiter.until(() => this.#isStopping, delayMs, new AbortController().signal);
      }
      if (this.#isStopping) {
        throw new ProblemError('run.stopped/rows');
      }
      if (failures === MOST_FAILURES_RUNNING) {
        throw new ProblemError('run.blocked/rows-failing', { count: failures });
      }
      [this.#line, this.#toGo] = [row.line, turns.length - turn];
      this.tell();
      const hadFailed = journal.get(row.key)?.status === 'failed';
      const started = performance.now();
      const { outcome, halt } = await this.#enter(row, crypto.randomUUID());
      this.#times = [performance.now() - started + delayMs, ...this.#times].slice(0, ROWS_TIMED);
      this.call.emit({ type: 'row', index, outcome });
      if (halt) {
        throw halt;
      }
      failures =
        outcome.status === 'done' || (hadFailed && outcome.status === 'failed') ? 0 : failures + 1;
    }
  }

  /** A row that was cut off after its commit may yet be proved, if its tab is still there. */
  async #settleBegun(): Promise<void> {
    const { flow, rows, journal } = this.open;
    await this.services.recovered;
    for (const entry of journal.entries().filter(({ status }) => status === 'begun')) {
      const runId = entry.run_id ?? '';
      if (this.services.runs.find(runId)) {
        throw new ProblemError('session.busy/rows', { flow: nameOf(flow) });
      }
      const known = await settled(this.services, flow, entry);
      const row = rows.find(({ key }) => key === entry.key);
      const hasTab = (await storedRun(this.services, runId))?.boot === (await bootId());
      if (known.status === 'unknown' && row && hasTab) {
        await this.#enter(row, runId);
      } else {
        await journal.add(known);
        await this.#tidy(runId, { keepsTab: false });
      }
    }
  }

  async #enter(row: BatchRow, run_id: string) {
    const { flow, journal } = this.open;
    const { key, content, place } = row;
    const record = (outcome: Omit<RowOutcome, 'status'> & Pick<RowEntry, 'status'>) => {
      const blank = { proof: undefined, failure: undefined, values: undefined };
      const at = Date.now();
      return journal.add({
        ...blank,
        ...outcome,
        key,
        content,
        place,
        run_id,
        request: this.call.id,
        at,
      });
    };
    const caller = { escalations: 'none', person: true } as const;
    const options = optionsOfRow(flow, row, { ...this.given, caller });
    const run = await runUnattended(this.services, run_id, options, {
      beforeActs: () => record({ status: 'begun' }),
      takesQuestion: (active) => this.#takesQuestion(active),
    });
    this.approvals.asked = undefined;
    const { halts, ...outcome } = judgeRow(flow, run);
    await record(outcome);
    if (outcome.status !== 'done') {
      await this.#tidy(run_id, { keepsTab: halts === true });
    }
    const { withheld } = this.approvals;
    return { outcome: { ...outcome, run_id }, halt: halts && haltOf(run.ending, withheld) };
  }

  #takesQuestion(run: ActiveRun): boolean {
    const isTaken = this.approvals.take(run, Math.max(1, this.#toGo));
    const { asked } = this.approvals;
    if (asked && this.#isStopping) {
      this.approvals.answer(false);
    } else if (asked) {
      this.tell();
      this.services.notifier.tellOfBatch(this.status);
    }
    return isTaken;
  }

  /** A paused run could be resumed, and enter its row again. A half-filled form would spoil the next row. */
  async #tidy(run_id: string, { keepsTab }: { keepsTab: boolean }): Promise<void> {
    await dismissRun(this.services, { run_id });
    if (!keepsTab) {
      await this.services.sessions.close(rowsSession(this.open.flow.id));
    }
  }
}
