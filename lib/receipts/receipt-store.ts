import type { Entry } from '../protocol/history';
import type { Receipt } from '../protocol/receipt';
import type { Result } from '../protocol/requests';
import type { ReceiptWriter } from '../step/step-context';
import { BY_STEP, type Database } from './database';
import { entryAfter } from './entries';

const PAGE_SIZE = 500;

/** `announce` hears of a receipt only once it is on the disk. `kind` is how the viewer lists it. */
export function createReceiptWriter(
  database: Database,
  announce: (receipt: Receipt) => void,
  kind: Entry['kind'] = 'call',
): ReceiptWriter {
  const steps = new Map<number, number>();
  const put = async (receipt: Receipt, key?: number) => {
    const stored = await (key === undefined
      ? database.receipts.add(receipt)
      : database.receipts.put(receipt, key));
    return { key: stored, receipt };
  };
  // Several calls may share a `run_id`, and each counts its own steps from 0.
  const putListed = (given: Receipt, key?: number) =>
    database.transaction('rw', database.receipts, database.entries, async () => {
      const [known, last] = await Promise.all([
        database.entries.get(given.run_id),
        receiptsOf(database, given.run_id).last(),
      ]);
      const step = (key === undefined ? undefined : steps.get(key)) ?? (last ? last.step + 1 : 0);
      const [written] = await Promise.all([
        put({ ...given, step }, key),
        database.entries.put(entryAfter(given, kind, known)),
      ]);
      steps.set(written.key, step);
      return written;
    });
  const store = async (given: Receipt, key?: number) => {
    const written = await putListed(given, key);
    announce(written.receipt);
    return written.key;
  };
  return {
    add: (receipt) => store(receipt),
    async complete(key, receipt) {
      await store(receipt, key);
    },
  };
}

/** A page costs the same wherever it starts, so reading them all takes linear time. */
export async function readReceipts(
  database: Database,
  runId: string | undefined,
  after = 0,
  limit = PAGE_SIZE,
): Promise<Result<'receipts'>> {
  if (runId !== undefined) {
    const receipts = await receiptsOf(database, runId, after).limit(limit).toArray();
    const last = receipts[limit - 1];
    return { receipts, next: last ? last.step + 1 : null };
  }
  const page = () => database.receipts.where(':id').above(after).limit(limit);
  const [receipts, keys] = await database.transaction('r', database.receipts, () =>
    Promise.all([page().toArray(), page().primaryKeys()]),
  );
  return { receipts, next: keys[limit - 1] ?? null };
}

export function receiptsOf({ receipts }: Database, runId: string, fromStep = 0) {
  return receipts.where(BY_STEP).between([runId, fromStep], [runId, Number.POSITIVE_INFINITY]);
}
