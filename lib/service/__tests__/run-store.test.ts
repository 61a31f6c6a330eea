import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { settle, stepInDoubt } from '../../run/doubt';
import { newRunState } from '../../run/run';
import { openDatabase } from '../../storage/receipts/database';
import {
  createJournalWriter,
  inactiveSummary,
  loadRun,
  readState,
  storedRuns,
} from '../state/run-store';

const URL = 'https://shop.test/';
const cutOff = (step, op) => ({
  receipt: { run_id: 'r', step, op, result: 'unknown', rung: null, effects: [] },
});

test('the journal gives back the steps, what was settled, and no approval', async () => {
  const database = openDatabase('journal');
  const checkpoint = { state: newRunState(URL) };
  const state = { ...newRunState(URL), approved: true };
  const writer = createJournalWriter(
    database,
    () => state,
    () => {},
  );
  const first = cutOff(0, 'TYPE_TEXT');
  await writer.add(first.receipt, first);
  state.steps.push(first);
  settle(state, first, 'value');
  const second = cutOff(1, 'CLICK');
  await writer.add(second.receipt, second);

  const read = await readState(database, 'r', checkpoint);
  expect([read.steps[0].receipt.result, stepInDoubt(read), read.approved]).toEqual([
    'ok',
    second,
    false,
  ]);
  expect((await database.receipts.toArray())[0].result).toBe('unknown');
});

test.each([
  ['done', { result: { status: 'done' } }, undefined, 'ended'],
  ['failed', { failure: { error_code: 'internal' } }, undefined, 'ended'],
  ['paused', { result: { status: 'blocked' }, resumable: true }, {}, 'blocked'],
  ['interrupted', {}, {}, 'blocked'],
  ['interrupted with no checkpoint', {}, undefined, 'ended'],
])('a run that was stored with no phase is read: %s', async (run_id, fields, checkpoint, phase) => {
  const database = openDatabase('no phase');
  const summary = { run_id, resumable: false, ...fields };
  const leg = { request: 'first' };
  await storedRuns(database).put({ summary, checkpoint, leg });
  const stored = await loadRun(database, run_id);
  expect(stored.attempt).toEqual(leg);
  expect(inactiveSummary(stored)).toMatchObject({
    ...fields,
    phase,
    resumable: phase === 'blocked',
  });
});
