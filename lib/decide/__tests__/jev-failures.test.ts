import { expect, test } from 'vitest';
import { page, row } from '../../plan/__tests__/pages';
import { deciderOn, startJev } from './servers';

const PAGE = page([row('link', 'Home'), row('link', 'Help')]);
const CLICK = { action: 'click', click_target: 'Home' };
const NOW = { 'retry-after': '0' };

async function setUp(faults, mind = {}, settings = {}) {
  const jev = await startJev({ ...CLICK, ...mind });
  jev.faults.push(...faults);
  const decide = deciderOn('jev', { jev: { ...jev.settings, ...settings } });
  return { jev, ask: (given, goal = 'go home') => decide(goal, PAGE, given) };
}

test.each([
  ['jev.key', /TYPESAFE_API_KEY/, [], { key: 'a-wrong-key-1234' }],
  [
    'jev.key',
    /TYPESAFE_API_KEY/,
    [{ status: 403, body: { detail: { error_type: 'authentication_error' } } }],
  ],
  [
    'jev.credit',
    /Add credit/,
    [{ status: 402, body: { detail: { error_type: 'billing_error' } } }],
  ],
  ['jev.firewall', /key is not at fault/, [], {}, 'cat /etc/passwd'],
  ['jev.request', /Unknown model.*TYPESAFE_DEFAULT_MODEL/, [], { model: 'other' }],
  [
    'jev.request',
    /state: bad/,
    [{ status: 422, body: { detail: [{ loc: ['body', 'state'], msg: 'bad' }] } }],
  ],
  ['jev.request', /415/, [{ status: 415 }]],
  [
    'jev.request',
    /no such route/,
    [{ status: 404, body: { error: { message: 'no such route' } } }],
  ],
])(
  '%s is told apart and not retried: %s',
  async (error_code, cure, faults, settings = {}, goal = 'go') => {
    const { jev, ask } = await setUp(faults, {}, settings);
    const verdict = await ask({}, goal);
    expect(verdict).toMatchObject({
      reason: 'jev_outage',
      error_code,
      detail: expect.stringMatching(cure),
    });
    expect(verdict.detail).not.toContain('a-wrong-key-1234');
    expect(jev.requests).toHaveLength(1);
  },
);

test.each([408, 429, 500, 503, 529])('%i is tried three times', async (status) => {
  const { ask } = await setUp(Array(5).fill({ status, headers: NOW }));
  expect(await ask()).toMatchObject({ error_code: 'jev.unavailable', modelCalls: 3 });
  expect(await ask()).toMatchObject({ decision: { target: 1 }, modelCalls: 3 });
});

test.each([
  [{ 'retry-after': '1' }, 1000],
  [{ 'retry-after-ms': '700', 'retry-after': '500' }, 700],
])('a retry waits for %j', async (headers, ms) => {
  const { jev, ask } = await setUp([{ status: 429, headers }]);
  expect((await ask()).kind).toBe('decision');
  expect(jev.times[1] - jev.times[0]).toBeGreaterThanOrEqual(ms - 5);
});

test.each([
  ['the clock', '30', 20_000],
  ['a minute', new Date(Date.now() + 600_000).toUTCString(), 900_000],
])('a pause longer than %s escalates at once, and binds the next step', async (_, pause, left) => {
  const { jev, ask } = await setUp([{ status: 429, headers: { 'retry-after': pause } }]);
  const deadline = Date.now() + left;
  expect((await ask({ deadline })).detail).toMatch(/pause of \d+ s/);
  expect(await ask({ deadline })).toMatchObject({ reason: 'jev_outage', modelCalls: 0 });
  expect(jev.requests).toHaveLength(1);
});

test('a slow reply is waited for, and a retry that hangs ends with the clock', async () => {
  const slow = { status: 503, headers: NOW, afterMs: 100 };
  const { ask } = await setUp([slow, { hang: true }]);
  expect(await ask({ deadline: Date.now() + 1500 })).toMatchObject({
    error_code: 'jev.unavailable',
  });
});

test.each([{ hang: true }, { status: 429, headers: { 'retry-after': '50' } }])(
  'stopping the run ends the wait: %j',
  async (fault) => {
    const { ask } = await setUp([fault]);
    await expect(ask({ signal: AbortSignal.timeout(200) })).rejects.toThrow(/aborted/);
  },
);

test('a server that is down, or that redirects, is an outage', async () => {
  const elsewhere = await startJev();
  const moved = { status: 307, headers: { location: `${elsewhere.url}/v1/systemone` } };
  const { jev, ask } = await setUp(Array(3).fill(moved));
  expect((await ask()).error_code).toBe('jev.unavailable');
  expect(elsewhere.requests).toEqual([]);
  jev.stop();
  expect((await ask()).detail).toMatch(/cannot be reached/);
}, 15_000);

test('a reply with no answers is retried, then named', async () => {
  const { ask } = await setUp([{ body: '<html>' }, { body: null }, { body: { answers: [] } }]);
  expect(await ask()).toMatchObject({ error_code: 'jev.reply', modelCalls: 3 });
});

const target = (choice, probabilities, rest = {}) => ({
  click_target: { choice, probabilities, ...rest },
});

test.each([
  [target('e9', { e9: 1 }), { reason: 'invalid_target' }],
  [target('e1', { e1: 0.9, e9: 0.1 }), { reason: 'invalid_target' }],
  [target('constructor', { e1: 1 }), { reason: 'invalid_target' }],
  [target('e1', { e1: 0.2, e2: 0.8 }), { error_code: 'jev.reply' }],
  [target('e1', { e1: 0.9, e2: 0.8 }), { error_code: 'jev.reply' }],
  [target('e1', { e1: 0.5 }), { error_code: 'jev.reply' }],
  [target('e1', { e1: 1 }, { confidence: 7 }), { error_code: 'jev.reply' }],
  [{ destructive: { noul: -1 } }, { error_code: 'jev.reply' }],
  [{ destructive: {} }, { error_code: 'jev.reply' }],
  [
    target('e1', { e1: 0.33, e2: 0.33, none: 0.33 }),
    { signals: { targetConfidence: 0, runnerUp: 0.33 } },
  ],
  [target('e1', { e1: 0.8, e2: 0.2, none: 0 }), { signals: { targetConfidence: 0.7 } }],
  [
    target('e1', { e1: 1 }, { confidence: 0.1, x_jev_confidence: 1 }),
    { signals: { targetConfidence: 1 } },
  ],
  [{ press_key: { choice: 'unneeded' } }, { decision: { target: 1 } }],
])('answers are validated: %j', async (mind, verdict) => {
  expect(await (await setUp([], mind)).ask()).toMatchObject(verdict);
});
