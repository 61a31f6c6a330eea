import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { openDatabase } from '../database';
import { createReceiptWriter, readReceipts } from '../receipt-store';
import { receipt } from './sample';

test('a write asks for strict durability, and the outcome replaces the intent', async () => {
  const database = openDatabase('strict');
  const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
  const heard = [];
  const writer = createReceiptWriter(database, ({ result }) => heard.push(result));
  const key = await writer.add(receipt('a', { result: 'unknown' }));
  expect(transaction.mock.lastCall.slice(1)).toEqual(['readwrite', { durability: 'strict' }]);
  await writer.complete(key, receipt('a'));
  expect(await readReceipts(database, 'a')).toEqual({
    receipts: [receipt('a')],
    next: null,
  });
  expect(heard).toEqual(['unknown', 'ok']);
});

test.each([undefined, 'even'])(
  'pages of run %s hold every receipt once, in order',
  async (runId) => {
    const database = openDatabase(`pages-${runId}`);
    const all = Array.from({ length: 1002 }, (_, step) => ({
      run_id: step % 2 ? 'odd' : 'even',
      step,
    }));
    await database.receipts.bulkAdd(all);
    const read = [];
    for (let after = 0; after !== null; ) {
      const { receipts, next } = await readReceipts(database, runId, after);
      read.push(...receipts);
      after = next;
    }
    expect(read).toEqual(all.filter(({ run_id }) => !runId || run_id === runId));
  },
);

test('calls that share a run id get steps of their own', async () => {
  const database = openDatabase('shared');
  const [first, second] = [1, 2].map(() => createReceiptWriter(database, () => {}));
  const key = await first.add(receipt('a', { result: 'unknown' }));
  await second.add(receipt('a', { name: 'Send' }));
  await first.complete(key, receipt('a'));
  expect((await readReceipts(database, 'a')).receipts).toEqual([
    receipt('a'),
    receipt('a', { step: 1, name: 'Send' }),
  ]);
});
