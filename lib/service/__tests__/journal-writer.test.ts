import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { receipt } from '../../storage/receipts/__tests__/sample';
import { openDatabase } from '../../storage/receipts/database';
import { createJournalWriter } from '../state/run-store';

async function withOutcomeWaiting() {
  const database = openDatabase(crypto.randomUUID());
  const writer = createJournalWriter(database, () => ({ steps: [] }), vi.fn());
  const intent = receipt('run', { step: 0, result: 'unknown' });
  writer.completeSoon(await writer.add(intent), { receipt: { ...intent, result: 'ok' } });
  const results = async () => (await database.receipts.toArray()).map(({ result }) => result);
  return { writer, results };
}

test('an outcome that waits is on the disk by the time that the next intent is', async () => {
  const { writer, results } = await withOutcomeWaiting();
  await writer.add(receipt('run', { step: 1, result: 'unknown' }));
  expect(await results()).toEqual(['ok', 'unknown']);
});

test('with no next intent, it is stored by itself', async () => {
  await expect.poll((await withOutcomeWaiting()).results).toEqual(['ok']);
});
