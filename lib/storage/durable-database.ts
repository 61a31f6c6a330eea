import Dexie from 'dexie';
import { announceChanges } from './changes';

/** A database whose writes are on the disk when they return. It has no versions yet. */
export function durableDatabase(name: string): Dexie {
  // Chrome's default is to report a commit before it has reached the disk.
  const database = new Dexie(name, { chromeTransactionDurability: 'strict' });
  // Nothing uses live queries, for which every write would be tracked and broadcast.
  database
    .unuse({ stack: 'dbcore', name: 'Cache' })
    .unuse({ stack: 'dbcore', name: 'Observability' });
  announceChanges(database);
  return database;
}
