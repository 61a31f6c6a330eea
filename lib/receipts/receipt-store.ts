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
  const { receipts, entries } = database;
  const store = async (receipt: Receipt, write: () => Promise<number>) => {
    // A goal's entry follows its summary instead.
    const key = await (kind === 'run'
      ? write()
      : database.transaction('rw', receipts, entries, async () => {
          const [written, known] = await Promise.all([write(), entries.get(receipt.run_id)]);
          await entries.put(entryAfter(receipt, kind, known));
          return written;
        }));
    announce(receipt);
    return key;
  };
  return {
    add: (receipt) => store(receipt, () => receipts.add(receipt)),
    async complete(key, receipt) {
      await store(receipt, () => receipts.put(receipt, key));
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
