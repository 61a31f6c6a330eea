import fc from 'fast-check';
import { expect, test } from 'vitest';
import { form, page, row } from '../../policy/__tests__/pages';
import { OPS } from '../../protocol/ops';
import { decision, fakeRun, inTurn, OK } from './fake-run';
import { finish, useVirtualTime } from './virtual-time';

useVirtualTime();

const more = row('button', 'More');
const send = row('button', 'Send');
const pay = row('button', 'Pay', { submits: true, form: form(), rowText: '$5' });
const amount = row('textbox', 'Amount', { form: form({ submitName: 'Pay' }) });
const away = row('link', 'Partner', { href: 'https://other.test/' });
const framed = row('textbox', 'Token', { origin: 'https://ads.test' });
const rows = [more, send, pay, amount, away, framed];
const look = ({ acts }) => page(rows, { digest: `${acts.length}` });
const BLOCKED = decision('BLOCKED');
const click = (target) => decision('CLICK', target);
const withSignals = (signals, confidence = 1) => ({
  kind: 'decision',
  decision: { ...click(more), confidence },
  signals,
});

test.each([
  ['stuck', withSignals({ stuck: 0.9 }, 0.1)],
  ['low_confidence', withSignals({}, 0.5)],
  ['low_confidence', withSignals({ targetConfidence: 0.4 })],
  ['ambiguous_target', withSignals({ topProbability: 0.5, runnerUp: 0.45 })],
  ['destructive', withSignals({ destructive: 0.5 })],
  ['destructive', { ...withSignals({ destructive: 0 }), decision: click(pay) }],
  ['invalid_target', click(999)],
  ['unsupported_op', decision('TYPE_TEXT', more, 'x')],
  ['unasked_commit', click(send)],
  ['pause', click(more), { pauseBefore: ['more'], allowDestructive: true }],
  ['blocked', click(away), { allowSites: ['shop.test'] }],
  ['blocked', decision('UPLOAD', more, '/home/ada/private.txt')],
  ['blocked', decision('TYPE_TEXT', framed, '{PW}'), { secrets: { PW: 'hunter2' } }],
])(
  '%s keeps a decision from the page, and in pre_gate (%#)',
  async (reason, verdict, policy = {}) => {
    const run = fakeRun({ look, decide: () => verdict, answer: () => BLOCKED, policy });
    expect(await finish(run)).toMatchObject({ status: 'blocked' });
    expect(run.acts).toEqual([]);
    expect([run.payloads[0].reason, run.stored[0].pre_gate.reason]).toEqual([reason, reason]);
  },
);

test('a threshold can be set', async () => {
  const run = fakeRun({
    look,
    decide: inTurn(withSignals({}, 0.5), BLOCKED),
    thresholds: { action: 0.4 },
  });
  await finish(run);
  expect(run.acts).toHaveLength(1);
});

test('an answer can confirm an unasked commit, but not an act that a model feared', async () => {
  const agree = ({ proposed }) => proposed;
  const commit = fakeRun({ look, decide: inTurn(click(send), BLOCKED), answer: agree });
  await finish(commit);
  expect(commit.acts).toMatchObject([{ once: true, receipt: { escalated: true } }]);

  const feared = fakeRun({
    look,
    decide: () => withSignals({ destructive: 0.9 }, 0.3),
    answer: agree,
  });
  expect(await finish(feared)).toMatchObject({ error_code: 'gate.needs-approval', awaits: 'user' });
  expect(feared.acts).toEqual([]);
});

test('the clock stops for a person, whose approval is used once', async () => {
  const person = () => new Promise((resolve) => setTimeout(resolve, 60_000, true));
  const run = fakeRun({ look, decide: () => click(pay), person, max_wall_s: 5 });
  expect(await finish(run)).toMatchObject({ error_code: 'gate.repeat' });
  expect([run.acts.length, run.needs.length, run.state.wallMs]).toEqual([1, 1, 0]);
});

test('an approval does not hold for a target that changed meanwhile', async () => {
  const dearer = { ...pay, facts: { ...pay.facts, rowText: '$500' } };
  const run = fakeRun({
    look: ({ needs }) => page([needs.length ? dearer : pay]),
    decide: () => click(pay),
    person: inTurn(true, false),
  });
  expect(await finish(run)).toMatchObject({ error_code: 'gate.refused' });
  expect(run.needs.map(({ message }) => /\$\d+/.exec(message)[0])).toEqual(['$5', '$500']);
  expect(run.acts).toEqual([]);
});

test.each([
  ['sign-in', page([row('textbox', 'Password', { secret: 'password' })], { title: 'Sign in' })],
  ['code', page([row('textbox', 'Code', { secret: 'code' })])],
  ['challenge', page([row('checkbox', "I'm not a robot")])],
])('a %s is left to the user, even by a decider that would try it', async (need, wall) => {
  const [target] = wall.rows;
  for (const tries of [BLOCKED, decision(target.ops[0], target, '123456')]) {
    const run = fakeRun({ look: () => wall, decide: () => tries, person: () => false });
    await finish(run);
    expect([run.needs[0].need, run.acts]).toEqual([need, []]);
  }
});

test('whatever is decided: budgets hold, receipts come first, and nothing is paid', async () => {
  const anyDecision = fc.record({
    op: fc.constantFrom(...OPS, 'CLICK', 'CLICK', 'PRESS'),
    target: fc.constantFrom(null, 999, ...rows.map(({ idx }) => idx)),
    value: fc.constantFrom(null, 'Enter', 'Space', 'accept', 'text', `${pay.idx}`),
    confidence: fc.constantFrom(0.1, 1, 1),
  });
  const anyAnswer = fc.oneof(
    { weight: 9, arbitrary: anyDecision },
    fc.constant({ kind: 'failure', message: 'x' }),
    fc.constant({ kind: 'person', proceed: true }),
  );
  const some = (item) => fc.array(item, { minLength: 1, maxLength: 30, size: 'max' });
  let acted = 0;
  const property = fc.asyncProperty(
    some(anyDecision),
    some(anyAnswer),
    some(fc.boolean()),
    async (decisions, answers, effects) => {
      const hasEffect = inTurn(...effects);
      const run = fakeRun({
        goal: 'pay the bill and send it',
        look: (seen) => ({ ...look(seen), focused: amount.idx }),
        decide: inTurn(...decisions),
        answer: inTurn(...answers),
        perform: () => (hasEffect() ? OK : { ok: false, rung: 3, effects: [], settleMs: 0 }),
        max_cycles: 12,
        max_wall_s: 40,
      });
      expect((await finish(run)).status).not.toBe('done');
      expect(run.state.cycles).toBeLessThanOrEqual(12);
      expect(run.acts.length).toBeLessThanOrEqual(run.state.cycles);
      expect(run.state.wallMs).toBeLessThanOrEqual(40_000);
      expect(JSON.parse(JSON.stringify(run.state))).toEqual(run.state);
      for (const { op, row: target, value, receipt } of run.acts) {
        expect(receipt).toMatchObject({ op, result: 'unknown' });
        const activates =
          /CLICK|SELECT|UPLOAD/.test(op.replace('RIGHT_CLICK', '')) ||
          (op === 'PRESS' && /Enter|Space/.test(value));
        expect(target === pay && activates).toBe(false);
        expect((target ?? amount) === amount && op === 'PRESS' && value === 'Enter').toBe(false);
      }
      acted += run.acts.length;
    },
  );
  await fc.assert(property, { seed: 4, numRuns: 300 });
  expect(acted).toBeGreaterThan(300);
}, 60_000);
