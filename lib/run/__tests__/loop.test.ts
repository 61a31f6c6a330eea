import { expect, test } from 'vitest';
import { form, page, row } from '../../policy/__tests__/pages';
import { JevwError } from '../../protocol/errors';
import { decision, fakeRun, inTurn, OK } from './fake-run';
import { finish, useVirtualTime } from './virtual-time';

useVirtualTime();

const more = row('button', 'More');
const send = row('button', 'Send', { submits: true, form: form() });
const message = row('textbox', 'Message', { form: form({ submitName: 'Send' }) });
const rows = [more, send, message];
const still = () => page(rows);
const changing = ({ acts }) =>
  page(rows, { digest: `${acts.length}`, text: `${acts.length} acts` });
const [DONE, WAIT, BLOCKED] = ['DONE', 'WAIT', 'BLOCKED'].map((op) => decision(op));
const UNSURE = { kind: 'abstain', reason: 'low_confidence', detail: 'Unsure.' };

test('the intent is stored before the act, and the outcome completes the same record', async () => {
  const run = fakeRun({
    look: changing,
    decide: inTurn(decision('CLICK', more), DONE),
    expect: ['1 acts'],
  });
  expect(await finish(run)).toMatchObject({ status: 'done' });
  expect(run.acts[0].receipt).toMatchObject({
    step: 0,
    op: 'CLICK',
    result: 'unknown',
    rung: null,
  });
  expect(run.stored).toMatchObject([
    { step: 0, result: 'ok', rung: 1, effects: ['dom'] },
    { step: 1, op: 'DONE', rung: 0 },
  ]);
});

test('a receipt that cannot be written leaves the page untouched', async () => {
  const run = fakeRun({ look: still, decide: () => decision('CLICK', more) });
  run.setup.context.receipts.add = () => Promise.reject(new Error('disk full'));
  await expect(finish(run)).rejects.toMatchObject({ code: 'receipt.write-failed' });
  expect(run.acts).toEqual([]);
});

test('WAIT spends no cycle', async () => {
  const decide = inTurn(...Array(8).fill(WAIT), DONE);
  const run = fakeRun({
    look: () => page([], { text: 'ready' }),
    decide,
    expect: ['ready'],
    max_cycles: 1,
  });
  expect(await finish(run)).toMatchObject({ status: 'done' });
});

test('a page that its predicate calls busy is waited for, unasked, until the wall clock ends', async () => {
  const run = fakeRun({
    look: () => page(rows, { busy: true }),
    decide: () => DONE,
    trustsBusy: true,
    max_wall_s: 200,
  });
  expect(await finish(run)).toMatchObject({ status: 'exhausted', error_code: 'run.max-wall' });
  expect([run.decisions, run.state.cycles, run.stored.length]).toEqual([0, 0, 1]);
});

test('a spinner that never stops holds the run up once', async () => {
  const look = (seen) => ({ ...changing(seen), busy: true });
  const decide = inTurn(decision('CLICK', more), decision('CLICK', more), DONE);
  const run = fakeRun({ look, decide, expect: ['2 acts'] });
  expect(await finish(run)).toMatchObject({ status: 'done' });
  expect(run.state.wallMs).toBe(10_000);
});

test('the wall clock cuts an escalation, and so does a stop, and both keep the question', async () => {
  const answer = (_, signal) =>
    new Promise((_, reject) => signal.addEventListener('abort', reject));
  const hanging = () => fakeRun({ look: still, decide: () => UNSURE, answer });
  const [late, stopped] = [hanging(), hanging()];
  expect(await finish(late)).toMatchObject({ error_code: 'run.max-wall' });
  const stop = new AbortController();
  setTimeout(() => stop.abort(), 5);
  expect(await finish(stopped, stop.signal)).toMatchObject({
    status: 'blocked',
    error_code: 'run.stopped',
    reason: 'The run was stopped while it waited for an answer: Unsure.',
  });
  const kept = { op: 'BLOCKED', reason: 'low_confidence', detail: expect.stringMatching(/Unsure/) };
  expect([late.stored, stopped.stored]).toMatchObject([
    [{ ...kept, error_code: 'run.max-wall' }],
    [{ ...kept, error_code: 'run.stopped' }],
  ]);
});

test('nobody certifies DONE: not the decider, its signal or an escalation', async () => {
  const sure = { kind: 'decision', decision: WAIT, signals: { goalDone: 1 } };
  for (const verdict of [DONE, sure]) {
    const run = fakeRun({ look: still, decide: () => verdict, answer: () => DONE });
    expect(await finish(run)).toMatchObject({ status: 'blocked' });
    expect(run.stored.map(({ op, result }) => `${op} ${result}`)).toEqual(
      Array(3).fill('DONE refused'),
    );
  }
});

test('a page that changes while it settles is decided on again', async () => {
  const run = fakeRun({
    look: changing,
    decide: inTurn(UNSURE, decision('CLICK', more), DONE),
    quiet: inTurn(true, false),
    expect: ['1 acts'],
  });
  expect(await finish(run)).toMatchObject({ status: 'done' });
});

test('expectations that hold when the decider is at a loss are enough', async () => {
  const run = fakeRun({
    look: changing,
    decide: inTurn(decision('CLICK', more), UNSURE),
    expect: ['1 acts'],
  });
  expect(await finish(run)).toMatchObject({ status: 'done' });
});

test('two BLOCKED running end the run', async () => {
  const run = fakeRun({ look: still, decide: () => BLOCKED, answer: () => BLOCKED });
  expect(await finish(run)).toMatchObject({ status: 'blocked', error_code: 'run.blocked' });
  expect(run.payloads.map(({ reason }) => reason)).toEqual(['blocked']);
});

test('three failed escalations running end the run with the message', async () => {
  const run = fakeRun({
    look: still,
    decide: () => UNSURE,
    answer: () => ({ kind: 'failure', message: 'no key' }),
  });
  expect(await finish(run)).toMatchObject({
    error_code: 'escalation.failed',
    reason: expect.stringContaining('no key'),
  });
  expect([run.payloads.length, run.state.cycles]).toEqual([3, 0]);
});

const hang = () => Promise.reject(new JevwError('page.unresponsive', 'No answer.'));

test.each([
  ['unknown', hang],
  ['no_effect', () => ({ ok: false, rung: 3, effects: [], settleMs: 0 })],
  ['ok', () => OK],
])('a commit that ended %s is not repeated, by a click or by Enter', async (result, perform) => {
  const answer = () => decision('PRESS', message, 'Enter');
  const run = fakeRun({
    goal: 'send it',
    look: changing,
    decide: () => decision('CLICK', send),
    answer,
    perform,
  });
  await finish(run);
  expect(run.acts).toMatchObject([{ once: true }]);
  expect(run.stored[0].result).toBe(result);
  expect(run.stored[1]).toMatchObject({ result: 'refused', error_code: 'gate.repeat' });
});

test.each([
  ['other text', 'send a, then b', ['a', 'b'], 2],
  ['the same text', 'send a', ['a', 'a'], 1],
  ['the same text when asked', 'send a twice', ['a', 'a', 'a'], 2],
])('sending %s', async (_, goal, texts, sends) => {
  const steps = texts.flatMap((text) => [
    decision('TYPE_TEXT', message, text),
    decision('CLICK', send),
  ]);
  const run = fakeRun({ goal, look: changing, decide: inTurn(...steps, BLOCKED) });
  await finish(run);
  expect(run.acts.filter(({ op }) => op === 'CLICK')).toHaveLength(sends);
});

test('a commit that changes the text around its button is still the same commit', async () => {
  const look = (seen) => ({
    ...changing(seen),
    rows: [{ ...send, facts: { ...send.facts, rowText: `Sent ${seen.acts.length}` } }],
  });
  const run = fakeRun({ goal: 'send it', look, decide: () => decision('CLICK', send) });
  await finish(run);
  expect(run.acts).toHaveLength(1);
});

test('twins in different rows are different commits', async () => {
  const twins = ['Invoice 1', 'Invoice 10'].map((rowText) =>
    row('button', 'Send', { rowText }, { context: rowText }),
  );
  const decide = inTurn(...[...twins, ...twins].map((twin) => decision('CLICK', twin)));
  const run = fakeRun({
    goal: 'send both',
    look: (seen) => ({ ...changing(seen), rows: twins }),
    decide,
  });
  await finish(run);
  expect(run.acts.map((act) => act.row)).toEqual(twins);
});

test.each([
  ['a page that stays the same', () => 'a', 2],
  ['A-B-A-B', (count) => 'ab'[count % 2], 4],
])('stuck: %s, though its clock ticks', async (_, digestAfter, acts) => {
  const look = (seen) => ({ ...changing(seen), digest: digestAfter(seen.acts.length) });
  const run = fakeRun({ look, decide: () => decision('CLICK', more) });
  await finish(run);
  expect(run.acts).toHaveLength(acts);
  expect(run.stored.at(-1).pre_gate).toMatchObject({ op: 'CLICK', reason: 'stuck' });
});
