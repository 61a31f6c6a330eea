import type { Recording } from '../../flows/task-of-recording';
import { toFailure } from '../../protocol/errors';
import type { Receipt } from '../../protocol/receipt';
import { type RunOptions, type RunSummary, withPhase } from '../../protocol/run';
import type { ReceiptWriter, StepRecord } from '../../protocol/step-record';
import { applySettled } from '../../run/doubt';
import type { RunState } from '../../run/run';
import { transition } from '../../run/state-machine';
import type { Database } from '../../storage/receipts/database';
import { createWriteQueue } from '../../storage/receipts/write-queue';
import { ProblemError } from '../../wording/word-problem';

/** What `resume` needs. Keys, the values of secrets and the contents of files are left out. */
export interface Checkpoint {
  options: Omit<RunOptions, 'secrets' | 'files' | 'caller' | 'models'>;
  secretNames: string[];
  secretHome: string;
  state: RunState;
  /** The recorded flow that takes the place of a goal. */
  recording?: Recording;
  /** The address that the run was told to open, and what its tab showed before. */
  start?: { url: string; from: string };
}

export interface StoredRun {
  summary: RunSummary;
  checkpoint?: Checkpoint;
  /** The request that last started or resumed the run. */
  attempt?: {
    request: string;
    firstStep: number;
    boot: string;
    /** No caller will come back for it, and it has nothing that only a caller could send again. */
    isUnattended: boolean;
  };
  /** Indexed, so that a new worker finds what the last one left. A boolean cannot be a key. */
  live?: 1;
}

/** What a step adds to its run's checkpoint. Its size does not depend on the run's length. */
interface JournalEntry {
  run_id: string;
  step: number;
  record: StepRecord;
  rest: Omit<RunState, 'steps'>;
}

interface Write extends Pick<JournalEntry, 'rest'> {
  receipt: Receipt;
  record?: StepRecord;
  /** Of the receipt that it completes. */
  key?: number;
}

export function storedRuns(database: Database) {
  return database.table<StoredRun, string>('runs');
}

/** The last release stored no phase, and called the attempt `leg`. */
export function upToDate({ leg, ...run }: StoredRun & { leg?: StoredRun['attempt'] }): StoredRun {
  return { attempt: leg, ...run, summary: withPhase(run.summary) };
}

export function loadRun(database: Database, runId: string): Promise<StoredRun | undefined> {
  return storedRuns(database).get(runId, (run) => run && upToDate(run));
}

/** The summary of a run that is not active. If it is stored as working, its ending was lost. */
export function inactiveSummary({ summary, checkpoint }: StoredRun): RunSummary {
  if (summary.phase !== 'working') {
    return summary;
  }
  const failure = toFailure(new ProblemError('run.interrupted/ending-lost'));
  return transition(summary, checkpoint ? 'interrupt' : 'finish', { failure });
}

function journal(database: Database) {
  return database.table<JournalEntry, [string, number]>('journal');
}

function journalOf(database: Database, runId: string) {
  return journal(database).where(':id').between([runId, 0], [runId, Number.POSITIVE_INFINITY]);
}

/** Also deletes the run's journal, because the checkpoint now holds its steps. */
export function storeRun(database: Database, run: StoredRun): Promise<unknown> {
  return database.transaction('rw', storedRuns(database), journal(database), () =>
    Promise.all([storedRuns(database).put(run), journalOf(database, run.summary.run_id).delete()]),
  );
}

/** Stores each receipt and the run's state in one transaction, so that neither is ever ahead. */
export function createJournalWriter(
  database: Database,
  currentState: () => RunState,
  announce: (receipt: Receipt) => void,
): ReceiptWriter {
  const { receipts } = database;
  const toWrite = (receipt: Receipt, record?: StepRecord, key?: number): Write => {
    const { steps: _, ...rest } = currentState();
    return { receipt, record, key, rest };
  };
  const put = async ({ receipt, record, key, rest }: Write) => {
    const { run_id, step } = receipt;
    const [stored] = await Promise.all([
      key === undefined ? receipts.add(receipt) : receipts.put(receipt, key),
      record && journal(database).put({ run_id, step, record, rest }),
    ]);
    return stored;
  };
  const { store, storeSoon, flush } = createWriteQueue(async (writes: Write[]) => {
    const keys = await database.transaction('rw', receipts, journal(database), () =>
      Promise.all(writes.map(put)),
    );
    for (const { receipt } of writes) {
      announce(receipt);
    }
    return keys.at(-1) ?? 0;
  });
  return {
    add: (receipt, record) => store(toWrite(receipt, record)),
    async complete(key, receipt, record) {
      await store(toWrite(receipt, record, key));
    },
    completeSoon: (key, record) => storeSoon(toWrite(record.receipt, record, key)),
    flush,
  };
}

/** The state as of the last receipt. An approval does not outlast a pause or a crash. */
export async function readState(
  database: Database,
  runId: string,
  { state }: Checkpoint,
): Promise<RunState> {
  const entries = await journalOf(database, runId).toArray();
  const last = entries.at(-1);
  const rest = last?.rest ?? state;
  // A step's cycle is counted after its receipt is written.
  const cycles = rest.cycles + (last && last.record.receipt.op !== 'WAIT' ? 1 : 0);
  const steps = [...state.steps, ...entries.map(({ record }) => record)];
  const read = { ...rest, steps, cycles, approved: false, remaking: undefined };
  applySettled(read);
  return read;
}
