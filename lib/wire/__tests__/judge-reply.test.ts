import { expect, test } from 'vitest';
import { failureInBody, judgeError, leadsToSignIn } from '../judge-reply';

test.each([
  [{ ok: false }, '{"ok":false}'],
  [{ success: false, message: 'Name vergeben' }, 'Name vergeben'],
  [{ success: 0 }, '{"success":0}'],
  [{ status: 'error', msg: 'No' }, 'No'],
  [{ code: 403, message: 'No' }, 'No'],
  [{ error: 'Quota' }, 'Quota'],
  [{ errors: { name: ['is taken'] } }, '{"errors":{"name":["is taken"]}}'],
  [{ data: null, errors: [{ message: 'Denied' }] }, 'Denied'],
  [{ data: { save: { userErrors: [{ message: 'Too long' }] } } }, 'Too long'],
  [{ data: { save: { success: false } } }, '{"success":false}'],
  [[{ jsonrpc: '2.0', id: 1, error: { code: -1, message: 'No' } }], 'No'],
  [{ success: 'false' }, '{"success":"false"}'],
  [{ code: -1, msg: 'No' }, 'No'],
  [{ type: 'error', message: 'No' }, 'No'],
  [{ validationErrors: ['No'] }, 'No'],
  [{ error_description: 'No' }, 'No'],
  [{ d: { Success: false, Message: 'No' } }, 'No'],
  [{ data: { save: { __typename: 'ValidationError', message: 'No' } } }, 'No'],
])('%j reports a failure', (body, said) => {
  expect(failureInBody(JSON.stringify(body))).toBe(said);
});

test.each([
  { ok: true, errors: [] },
  { error: null, result: 0 },
  { error: false, status: 0 },
  { id: 3, name: 'Nightly', status: 'failed', branch: 'main' },
  { data: { save: { userErrors: [], job: { status: 'failed' } } } },
  'An error occurred',
  { errors: { name: [] } },
  { errcode: 0, errmsg: '保存成功' },
  { id: 3, type: 'error', error_code: 7, response: { status: 500 } },
])('%j reports none', (body) => {
  expect(failureInBody(JSON.stringify(body))).toBeUndefined();
});

test('a failure is read from XML and from plain text, and not from a page', () => {
  const bodies = [
    '<?xml version="1.0"?><methodResponse><fault><value>No</value></fault></methodResponse>',
    'ERROR: no rights',
    'Error pages were saved',
    '<p>error: a log line</p>',
  ];
  expect(bodies.map((body) => failureInBody(body))).toEqual([
    'No',
    bodies[1],
    undefined,
    undefined,
  ]);
});

test('a write that is sent on to a sign-in has failed, unless it signs in or out', () => {
  const from = 'https://app.test/profile';
  expect(leadsToSignIn(from, '/users/sign_in?next=/profile')).toBe(true);
  expect(leadsToSignIn(from, '/anmelden', '<input name=kennwort type="password">')).toBe(true);
  expect(leadsToSignIn(from, '/index.php?r=site/login')).toBe(true);
  expect(leadsToSignIn(from, 'https://id.test/auth?response_type=code')).toBe(true);
  expect(leadsToSignIn(from, '/profile?from=login')).toBe(false);
  expect(leadsToSignIn(from, '/pages/fix-login-bug')).toBe(false);
  expect(leadsToSignIn('https://app.test/settings/sso', '/settings/sso')).toBe(false);
  expect(leadsToSignIn('https://app.test/logout', '/login')).toBe(false);
});

test('only an error before any connection proves that a write did not arrive', () => {
  const errors = [
    'net::ERR_CONNECTION_REFUSED',
    'NameNotResolved',
    'net::ERR_EMPTY_RESPONSE',
    'ConnectionReset',
  ];
  expect(errors.map((error) => judgeError(error).outcome)).toEqual([
    'unreached',
    'unreached',
    'cut-off',
    'cut-off',
  ]);
});
