import { expect, test } from 'vitest';
import { explainEnd } from '../../wording/word-problem';
import { judgeRow } from '../verdict';

const shown = (name, wrote) => ({ op: 'CLICK', target: { name }, wrote });
const RECORDED = { steps: [shown('Add'), shown('Save', { status: 302 }), shown('Send', {})] };
const TAUGHT = { steps: [shown('Add'), shown('Save')] };

const click = (name, result, ...sent) => ({
  once: true,
  receipt: { op: 'CLICK', name, result },
  traffic: result === 'unknown' ? undefined : { sent, dropped: [] },
});
const typing = { once: false, receipt: { op: 'TYPE_TEXT', name: 'City', result: 'unknown' } };
const reply = (status, outcome = status < 400 ? 'accepted' : 'bad-status') => ({ status, outcome });
const save = (...sent) => click('Save', 'ok', ...sent);

const ENDINGS = {
  died: { status: 'blocked', ...explainEnd('run.interrupted/browser') },
  stuck: { status: 'blocked', error_code: 'run.blocked', reason: 'Stuck.' },
  turnedDown: {
    status: 'blocked',
    error_code: 'run.blocked',
    problem: { code: 'run.blocked/turned-down', params: {} },
  },
};

test.each([
  ['died while typing', 'died', [click('Add', 'ok'), typing], 'left'],
  ['died in a click that only opens the form', 'died', [click('Add', 'unknown')], 'left'],
  ['died in the commit', 'died', [click('Save', 'unknown')], 'unknown'],
  ['died before the commit was seen to send', 'died', [save()], 'unknown'],
  ['died before the proof', 'died', [save(reply(302))], 'unknown'],
  ['died, and its steps are lost', 'died', undefined, 'unknown'],
  ['the page kept the form back', 'stuck', [save()], 'failed'],
  ['the server refused it', 'stuck', [save(reply(422))], 'failed'],
  ['the form came back', 'turnedDown', [save(reply(200))], 'failed'],
  ['the server broke', 'turnedDown', [save(reply(502))], 'unknown'],
  ['no reply came', 'stuck', [save(reply(null, 'cut-off'))], 'unknown'],
  ['it was taken, and not proved', 'stuck', [save(reply(200))], 'unknown'],
  ['it passed for an autosave', 'stuck', [save({ ...reply(200), incidental: true })], 'unknown'],
  ['half was taken', 'turnedDown', [save(reply(302)), click('Send', 'ok', reply(200))], 'unknown'],
  ['it was sent to sign in', 'stuck', [save(reply(302, 'sign-in'))], 'unknown'],
  ['its sign-in had run out', 'stuck', [save(reply(401, 'sign-in'))], 'left'],
  ['it was created, with a complaint', 'turnedDown', [save(reply(201, 'bad-body'))], 'unknown'],
  ['it was created, and the form stayed', 'turnedDown', [save(reply(201))], 'unknown'],
  ['the body turned it down', 'turnedDown', [save(reply(200, 'bad-body'))], 'failed'],
  [
    'the body says that the server broke',
    'turnedDown',
    [save({ ...reply(200, 'bad-body'), said: '{"code":500}' })],
    'unknown',
  ],
])('%s', (_, ending, steps, status) => {
  expect(judgeRow(RECORDED, { ending: ENDINGS[ending], steps, vars: {} }).status).toBe(status);
});

test('where no write was ever seen, any commit may have stored the row', () => {
  const run = { ending: ENDINGS.stuck, steps: [click('Add', 'ok')], vars: {} };
  expect(judgeRow(TAUGHT, run).status).toBe('unknown');
});
