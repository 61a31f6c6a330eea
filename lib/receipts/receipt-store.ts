import type { Receipt } from '../protocol/receipt';
import type { Result } from '../protocol/requests';
import type { ReceiptWriter } from '../step/step-context';
import type { Database } from './database';

const PAGE_SIZE = 500;

/** `announce` hears of a receipt only once it is on the disk. */
export function createReceiptWriter(
  database: Database,
  announce: (receipt: Receipt) => void,
): ReceiptWriter {
  return {
    async add(receipt) {
      const key = await database.receipts.add(receipt);
      announce(receipt);
      return key;
    },
    async complete(key, receipt) {
      await database.receipts.put(receipt, key);
      announce(receipt);
    },
  };
}

export function readReceipts(
  database: Database,
  runId: string | undefined,
  after = 0,
): Promise<Result<'receipts'>> {
  return database.transaction('r', database.receipts, async () => {
    const keys = await keysAfter(database, runId, after);
    const receipts = await database.receipts.bulkGet(keys);
    return {
      receipts: receipts.filter((receipt) => receipt !== undefined),
      next: keys[PAGE_SIZE - 1] ?? null,
    };
  });
}

async function keysAfter({ receipts }: Database, runId: string | undefined, after: number) {
  if (runId === undefined) {
    return receipts.where(':id').above(after).limit(PAGE_SIZE).primaryKeys();
  }
  const keys = await receipts.where('run_id').equals(runId).primaryKeys();
  return keys.filter((key) => key > after).slice(0, PAGE_SIZE);
}
