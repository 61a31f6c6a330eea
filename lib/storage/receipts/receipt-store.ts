import type { Entry } from '../../protocol/history';
import type { Receipt } from '../../protocol/receipt';
import type { Result } from '../../protocol/requests';
import { BY_STEP, type Database } from './database';
import { entryAfter } from './entries';
import { createWriteQueue } from './write-queue';

const PAGE_SIZE = 500;

type Write = { receipt: Receipt; key?: number };

/** `announce` hears of a receipt only once it is on the disk. `kind` is how the viewer lists it. */
export function createReceiptWriter(
  database: Database,
  announce: (receipt: Receipt) => void,
  kind: Entry['kind'] = 'call',
) {
  const { receipts, entries } = database;
  const steps = new Map<number, number>();
  // Several calls may share a `run_id`, and each counts its own steps from 0.
  const nextStep = async (runId: string) =>
    ((await receiptsOf(database, runId).last())?.step ?? -1) + 1;
  const put = async ({ receipt: given, key }: Write) => {
    const [known, step] = await Promise.all([
      entries.get(given.run_id),
      (key === undefined ? undefined : steps.get(key)) ?? nextStep(given.run_id),
    ]);
    const numbered = { ...given, step };
    return Promise.all([
      key === undefined ? receipts.add(numbered) : receipts.put(numbered, key),
      numbered,
      entries.put(entryAfter(given, kind, known)),
    ]);
  };
  const { store, storeSoon, flush } = createWriteQueue(async (writes: Write[]) => {
    const stored = await database.transaction('rw', receipts, entries, () =>
      Promise.all(writes.map(put)),
    );
    for (const [key, receipt] of stored) {
      steps.set(key, receipt.step);
      announce(receipt);
    }
    return stored.at(-1)?.[0] ?? 0;
  });
  return {
    add: (receipt: Receipt) => store({ receipt }),
    async complete(key: number, receipt: Receipt) {
      await store({ receipt, key });
    },
    /** The outcome goes to the disk with the next intent, or after a moment, or at `flush`. */
    completeLater: (key: number, receipt: Receipt) => storeSoon({ receipt, key }),
    flush,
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
