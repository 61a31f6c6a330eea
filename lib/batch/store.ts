import type Dexie from 'dexie';
import type { Table as Store } from 'dexie';
import type { BatchOptions, Schedule } from '../protocol/batch';
import type { Failure } from '../protocol/errors';
import type { Table } from '../sheet/table';
import { durableDatabase } from '../storage/durable-database';
import type { RowEntry } from './entry';
import { Journal } from './journal';

/** A flow's latest batch. */
export interface StoredBatch {
  flow: string;
  request: string;
  options: BatchOptions;
  /** While it runs: the start of the browser, and whether it can go on with no caller. */
  live?: { boot: string; isUnattended: boolean };
  stopped_by?: Failure;
}

/** A batch's table, and its rows' keys, which a later change of the flow does not touch. */
interface Sheet {
  table: Table;
  keys: string[];
}

type Database = Dexie & {
  rows: Store<RowEntry & { flow: string }, [string, string]>;
  batches: Store<StoredBatch, string>;
  /** Apart from `batches`, which every start of the worker reads. */
  sheets: Store<Sheet & { flow: string }, string>;
  schedules: Store<Schedule, string>;
};
export type RowJournal = Journal<RowEntry, Promise<void>>;

let opened: Database | undefined;

/** A database of its own: what was entered must be known for longer than receipts are kept. */
export function batchDatabase(): Database {
  if (!opened) {
    const database = durableDatabase('jevw-batches');
    database
      .version(1)
      .stores({ rows: '[flow+key], flow', batches: 'flow', sheets: 'flow', schedules: 'flow' });
    opened = database as Database;
  }
  return opened;
}

/** One journal for a flow, whichever file its rows come from. */
export async function openJournal(flow: string): Promise<RowJournal> {
  const { rows } = batchDatabase();
  return new Journal<RowEntry, Promise<void>>(
    await rows.where({ flow }).toArray(),
    async (_, whole) => void (await rows.put({ ...whole, flow })),
  );
}

export async function saveBatch(batch: StoredBatch, sheet: Sheet): Promise<void> {
  const database = batchDatabase();
  const { batches, sheets } = database;
  await database.transaction('rw', batches, sheets, () =>
    Promise.all([batches.put(batch), sheets.put({ ...sheet, flow: batch.flow })]),
  );
}

/** Returns how many rows the journal had. */
export function deleteRows(flow: string): Promise<number> {
  const database = batchDatabase();
  const { rows, batches, sheets } = database;
  return database.transaction('rw', rows, batches, sheets, async () => {
    await Promise.all([batches.delete(flow), sheets.delete(flow)]);
    return rows.where({ flow }).delete();
  });
}
