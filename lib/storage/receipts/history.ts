import type { Entry, HistoryCursor, HistoryFilter } from '../../protocol/history';
import { BY_TIME, cursorOf, type Database } from './database';
import { matcherOf } from './entries';
import { receiptsOf } from './receipt-store';

/** A read holds up the writing of receipts, so a long search is made of many short ones. */
const MOST_SCANNED = 1000;

/** Newest first. A page may be short, or empty, although `next` leads to more. */
export async function readEntries(
  { entries }: Database,
  filter: HistoryFilter,
  limit: number,
  before?: HistoryCursor,
): Promise<{ entries: Entry[]; next: HistoryCursor | null }> {
  if (filter.run_id !== undefined) {
    const entry = await entries.get(filter.run_id);
    return { entries: entry ? [entry] : [], next: null };
  }
  const size = Object.values(filter).some((part) => part !== '' && part !== undefined)
    ? MOST_SCANNED
    : limit;
  const older = before ? entries.where(BY_TIME).below(before) : entries.orderBy(BY_TIME);
  const scanned = await older.reverse().limit(size).toArray();
  const found = scanned.filter(matcherOf(filter)).slice(0, limit);
  const last = found[limit - 1] ?? scanned[size - 1];
  return { entries: found, next: last ? cursorOf(last) : null };
}

/** Removes all that is stored under these ids, or nothing. Returns how many receipts went. */
export function deleteRuns(database: Database, runIds: string[]): Promise<number> {
  const tables = [database.entries, database.shots, database.table('runs')];
  const journal = database.table('journal');
  return database.transaction('rw', [database.receipts, journal, ...tables], async () => {
    await journal.filter(({ run_id }) => runIds.includes(run_id)).delete();
    const keys = await Promise.all(runIds.map((id) => receiptsOf(database, id).primaryKeys()));
    await database.receipts.bulkDelete(keys.flat());
    await Promise.all(tables.map((table) => table.bulkDelete(runIds)));
    return keys.flat().length;
  });
}
