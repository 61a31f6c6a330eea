import { expect, test } from 'vitest';
import { foldWaits, mergeReceipts, mergeRuns, runToOpenOn } from '../run-book';

test('an outcome wins over its intent, in either order', () => {
  const intent = { step: 1, result: 'unknown' };
  const outcome = { step: 1, result: 'ok' };
  const first = { step: 0, result: 'unknown' };
  expect(mergeReceipts([intent], [outcome])).toEqual([outcome]);
  expect(mergeReceipts([outcome], [first, intent])).toEqual([first, outcome]);
  const lost = { ...intent, error_code: 'tab.closed' };
  expect(mergeReceipts([intent], [lost])).toEqual([lost]);
});

test('runs are listed once each, newest first', () => {
  const old = { run_id: 'a', started_at: '2026-01-01' };
  const recent = { run_id: 'b', started_at: '2026-01-02' };
  const ended = { ...old, result: {} };
  expect(mergeRuns([old], [recent, ended])).toEqual([recent, ended]);
});

test('the popup opens on the run that most needs attention', () => {
  const ended = { run_id: 'ended', phase: 'ended' };
  const running = { run_id: 'running', phase: 'working' };
  const asking = { run_id: 'asking', phase: 'asking' };
  expect(runToOpenOn([ended, running, asking], null)).toBe(asking);
  expect(runToOpenOn([ended, running], null)).toBe(running);
  expect(runToOpenOn([ended], null)).toBe(ended);
  expect(runToOpenOn([ended], 'ended')).toBeUndefined();
});

test('waits in a row fold into one', () => {
  const steps = ['WAIT', 'WAIT', 'CLICK', 'CLICK', 'WAIT'].map((op) => ({ op }));
  expect(foldWaits(steps).map(({ op }) => op)).toEqual(['WAIT', 'CLICK', 'CLICK', 'WAIT']);
});
