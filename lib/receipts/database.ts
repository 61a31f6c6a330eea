import Dexie, { type Table } from 'dexie';
import type { Receipt } from '../protocol/receipt';

export type Database = Dexie & {
  /** Keyed by a counter kept outside the record, so key order is the order of writing. */
  receipts: Table<Receipt, number>;
};

export function openDatabase(name = 'jevw'): Database {
  // Chrome's default is to report a commit before it has reached the disk.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict' });
  database
    .version(1)
    .stores({ receipts: '++, run_id', runs: 'summary.run_id, summary.started_at' });
  return database as Database;
}
