import 'fake-indexeddb/auto';
import Dexie from 'dexie';
import { expect, test } from 'vitest';
import { openDatabase } from '../database';
import { entryAfter } from '../entries';
import { listRun, readEntries } from '../history';
import { createReceiptWriter, readReceipts } from '../receipt-store';
import { enforceRetention } from '../retention';
import { receipt } from './sample';

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000).toISOString();
const fresh = () => openDatabase(crypto.randomUUID());

async function store(database, runId: string, steps: number, ts: string) {
  const writer = createReceiptWriter(database, () => {});
  for (let step = 0; step < steps; step++) {
    await writer.add(receipt(runId, { step, ts }));
  }
  await database.shots.put({ run_id: runId, taken_at: ts, base64: '' });
}

async function listed(database, filter = {}, limit = 50) {
  const ids = [];
  let before: [string, string] | undefined;
  do {
    const { entries, next } = await readEntries(database, filter, limit, before);
    ids.push(...entries.map(({ run_id }) => run_id));
    before = next;
  } while (before);
  return ids;
}

test('a version 1 database opens, with its runs and single steps listed', async () => {
  const old = new Dexie('first');
  old.version(1).stores({ receipts: '++, run_id', runs: 'summary.run_id, summary.started_at' });
  const receipts = [receipt('goal'), receipt('goal', { step: 1 }), receipt('single')];
  await old.table('receipts').bulkAdd(receipts);
  const summary = { run_id: 'goal', goal: 'Save it', url: '', started_at: '2026-01-01' };
  await old.table('runs').put({ summary: { ...summary, result: { status: 'done' } } });
  old.close();

  const database = openDatabase('first');
  expect((await readEntries(database, {}, 9)).entries).toMatchObject([
    { run_id: 'single', kind: 'step', title: 'Click Save', state: 'done' },
    { run_id: 'goal', kind: 'run', title: 'Save it', state: 'done' },
  ]);
  expect((await readReceipts(database, 'goal')).receipts).toEqual(receipts.slice(0, 2));
});

test('pages hold each match once, newest first, though all began at one instant', async () => {
  const database = fresh();
  const ids = Array.from({ length: 1100 }, (_, at) => `r${String(at).padStart(4, '0')}`);
  const result = (at: number) => (at % 1050 === 3 ? 'error' : 'ok');
  await database.entries.bulkAdd(
    ids.map((id, at) => entryAfter(receipt(id, { result: result(at) }), 'step')),
  );
  expect(await listed(database, {}, 500)).toEqual(ids.toReversed());
  expect(await listed(database, { done: false }, 1)).toEqual(['r1053', 'r0003']);
  expect(await listed(database, { text: 'SAVE r0007' })).toEqual(['r0007']);
}, 30_000);

test('retention deletes whole runs, oldest first, and spares one in progress', async () => {
  const database = fresh();
  await store(database, 'running', 2, daysAgo(40));
  await store(database, 'expired', 1, daysAgo(31));
  await store(database, 'older', 3, daysAgo(2));
  await store(database, 'newer', 3, daysAgo(1));
  const enforce = (receipts: number) =>
    enforceRetention(database, { days: 30, receipts }, (id) => id === 'running');

  expect(await enforce(9)).toEqual(['expired']);
  expect(await enforce(8)).toEqual([]);
  expect(await enforce(7)).toEqual(['older']);
  expect(await listed(database)).toEqual(['newer', 'running']);
  expect(await database.receipts.count()).toBe(5);
  expect(await database.shots.toCollection().primaryKeys()).toEqual(['newer', 'running']);
});

test('retention goes on past one batch, and keeps the newest 200 pictures', async () => {
  const database = fresh();
  for (let at = 0; at < 350; at++) {
    await store(database, `r${at}`, 1, daysAgo(5 - at / 100));
  }
  const deleted = await enforceRetention(database, { days: 30, receipts: 220 }, () => false);
  expect(deleted).toHaveLength(130);
  expect(await database.shots.count()).toBe(200);
  expect(await database.shots.get('r349')).toBeDefined();
}, 30_000);

test('a goal is found by any page that it was on, and one of an older version by its first', async () => {
  const database = fresh();
  const run = { run_id: 'new', goal: 'Go', started_at: daysAgo(1), phase: 'working' };
  await listRun(database, { ...run, url: 'https://a.test/start' });
  await database.receipts.add(receipt('new', { url: 'https://a.test/caf%C3%A9' }));
  await listRun(database, { ...run, phase: 'ended', url: 'https://a.test/end' });
  const old = { run_id: 'old', kind: 'run', title: 'Go', started_at: daysAgo(2), state: 'done' };
  await database.entries.put({ ...old, url: 'https://a.test/end' });
  await database.receipts.add(receipt('old', { url: 'https://a.test/start' }));

  const found = ['/start', 'café', '/end'].map((text) => listed(database, { text }));
  expect(await Promise.all(found)).toEqual([['new', 'old'], ['new'], ['new', 'old']]);
});
