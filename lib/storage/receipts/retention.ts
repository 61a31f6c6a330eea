import type { HistoryCursor } from '../../protocol/history';
import type { Settings } from '../settings/schema';
import { BY_TIME, cursorOf, type Database } from './database';
import { deleteRuns } from './history';
import { receiptsOf } from './receipt-store';

const MAX_SHOTS = 200;
const DAY_MS = 86_400_000;
const BATCH = 100;

/** Deletes whole runs, oldest first, until the rest are within both limits. Returns their ids. */
export async function enforceRetention(
  database: Database,
  limits: Settings['retention'],
  isRunning: (runId: string) => boolean,
): Promise<string[]> {
  const cutOff = new Date(Date.now() - limits.days * DAY_MS).toISOString();
  const deleted: string[] = [];
  let excess = await excessOver(database, limits.receipts);
  let after: HistoryCursor = ['', ''];
  for (;;) {
    const batch = await database.entries.where(BY_TIME).above(after).limit(BATCH).toArray();
    const due: string[] = [];
    for (const entry of batch) {
      if (excess <= 0 && entry.started_at >= cutOff) {
        break;
      }
      after = cursorOf(entry);
      if (!isRunning(entry.run_id)) {
        excess -= (await receiptsOf(database, entry.run_id).primaryKeys()).length;
        due.push(entry.run_id);
      }
    }
    const idle = due.filter((runId) => !isRunning(runId));
    await deleteRuns(database, idle);
    deleted.push(...idle);
    if (after[1] !== batch[BATCH - 1]?.run_id) {
      break;
    }
  }
  const shots = await database.shots.orderBy('taken_at').primaryKeys();
  await database.shots.bulkDelete(shots.slice(0, -MAX_SHOTS));
  return deleted;
}

/** Counting visits every receipt, and the span of their keys often shows that there is no need. */
async function excessOver({ receipts }: Database, limit: number): Promise<number> {
  const [[first = 0], [last = 0]] = await Promise.all([
    receipts.toCollection().limit(1).primaryKeys(),
    receipts.reverse().limit(1).primaryKeys(),
  ]);
  return last - first < limit ? 0 : (await receipts.count()) - limit;
}
