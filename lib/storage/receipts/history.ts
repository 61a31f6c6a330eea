import type { Entry, HistoryCursor, HistoryFilter } from '../../protocol/history';
import type { RunSummary } from '../../protocol/run';
import { isLive } from '../../wording/run-state';
import { BY_STEP, BY_TIME, cursorOf, type Database } from './database';
import { entryOfRun, matcherOf } from './entries';
import { receiptsOf } from './receipt-store';

/** A read holds up the writing of receipts, so a long search is made of many short ones. */
const MOST_SCANNED = 1000;
const MOST_PAGES = 50;
const MOST_STEPS_READ = 500;

/** Lists a goal as it now stands. Its address changes as it goes, so the earlier ones are kept beside it. */
export function listRun(database: Database, run: RunSummary): Promise<void> {
  const { entries, receipts } = database;
  return database.transaction('rw', entries, receipts, async () => {
    const known = await entries.get(run.run_id);
    const isUpToDate = isLive(run) && (!known || known.pages);
    const steps = isUpToDate
      ? []
      : await receiptsOf(database, run.run_id).limit(MOST_STEPS_READ).toArray();
    const visited = [...(known?.pages ?? []), ...steps.map(({ url }) => url), run.url];
    const pages = [...new Set(visited.filter(Boolean))].slice(0, MOST_PAGES);
    await entries.put({ ...entryOfRun(run), pages });
  });
}

/** An older version kept only where a goal ended. Its first receipt tells where it began. */
function withPages({ receipts }: Database, entries: Entry[]): Promise<Entry[]> {
  const complete = async (entry: Entry) => {
    if (entry.kind !== 'run' || entry.pages) {
      return entry;
    }
    const first = await receipts.where(BY_STEP).equals([entry.run_id, 0]).first();
    return { ...entry, pages: [first?.url ?? entry.url] };
  };
  return Promise.all(entries.map(complete));
}

/** Newest first. A page may be short, or empty, although `next` leads to more. */
export async function readEntries(
  database: Database,
  filter: HistoryFilter,
  limit: number,
  before?: HistoryCursor,
): Promise<{ entries: Entry[]; next: HistoryCursor | null }> {
  const { entries } = database;
  if (filter.run_id !== undefined) {
    const entry = await entries.get(filter.run_id);
    return { entries: await withPages(database, entry ? [entry] : []), next: null };
  }
  const size = Object.values(filter).some((part) => part !== '' && part !== undefined)
    ? MOST_SCANNED
    : limit;
  const older = before ? entries.where(BY_TIME).below(before) : entries.orderBy(BY_TIME);
  const scanned = await withPages(database, await older.reverse().limit(size).toArray());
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
