import type { Entry } from '../../protocol/history';
import type { Receipt } from '../../protocol/receipt';
import type { Result } from '../../protocol/requests';
import type { ReceiptWriter } from '../../protocol/step-record';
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
  const steps = new Map<number, number>();
  // Several calls may share a `run_id`, and each counts its own steps from 0.
  const nextStep = async (runId: string) =>
    ((await receiptsOf(database, runId).last())?.step ?? -1) + 1;
  const store = async (given: Receipt, key?: number) => {
    const [stored, receipt] = await database.transaction('rw', receipts, entries, async () => {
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
    });
    steps.set(stored, receipt.step);
    announce(receipt);
    return stored;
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
