import type Dexie from 'dexie';
import type { Table, Transaction } from 'dexie';
import type { Entry, HistoryCursor } from '../../protocol/history';
import type { Receipt } from '../../protocol/receipt';
import { type RunSummary, withPhase } from '../../protocol/run';
import { durableDatabase } from '../durable-database';
import { entryAfter, entryOfRun } from './entries';

export const BY_STEP = '[run_id+step]';
export const BY_TIME = '[started_at+run_id]';

export type Database = Dexie & {
  /** Keyed by a counter kept outside the record, so key order is the order of writing. */
  receipts: Table<Receipt, number>;
  entries: Table<Entry, string>;
  shots: Table<{ run_id: string; taken_at: string; base64: string }, string>;
  /** Unparsed: go through `loadSettings`. */
  settings: Table<unknown, string>;
};

/** A version that has shipped is never edited. A change is a new one, with its upgrade. */
export function openDatabase(name = 'jevw'): Database {
  const database = durableDatabase(name);
  database
    .version(1)
    .stores({ receipts: '++, run_id', runs: 'summary.run_id, summary.started_at' });
  database
    .version(2)
    .stores({
      receipts: `++, ${BY_STEP}`,
      entries: `run_id, ${BY_TIME}`,
      shots: 'run_id, taken_at',
      settings: '',
    })
    .upgrade(listEntries);
  database
    .version(3)
    .stores({ runs: 'summary.run_id, summary.started_at, live', journal: BY_STEP });
  return database as Database;
}

export function cursorOf({ started_at, run_id }: Entry): HistoryCursor {
  return [started_at, run_id];
}

async function listEntries(transaction: Transaction): Promise<void> {
  const entries = new Map<string, Entry>();
  await transaction.table<Receipt>('receipts').each((receipt) => {
    entries.set(receipt.run_id, entryAfter(receipt, 'step', entries.get(receipt.run_id)));
  });
  await transaction.table<{ summary: RunSummary }>('runs').each(({ summary }) => {
    entries.set(summary.run_id, entryOfRun(withPhase(summary)));
  });
  await transaction.table('entries').bulkPut([...entries.values()]);
}
