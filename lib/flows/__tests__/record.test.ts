import { expect, test } from 'vitest';
import { row } from '../../policy/__tests__/pages';
import { decision, OK } from '../../run/__tests__/fake-run';
import { steadyPart } from '../afresh';
import { teach } from './lessons';

test.each(['the latest', 'the cheapest', 'the first', "tomorrow's", 'every'])(
  'what follows "%s" is decided afresh',
  async (words) => {
    const rows = [row('link', 'Trips'), row('link', 'Lisbon')];
    const script = rows.map((each) => decision('CLICK', each));
    const flow = await teach({ goal: `open Trips, then open ${words} trip`, rows, script });
    expect(flow).toMatchObject({ whole: false, steps: [{ target: { name: 'Trips' } }] });
  },
);

test('neither text from the page nor a literal password is kept', async () => {
  const plain = row('textbox', 'Total');
  const hidden = row('textbox', 'Word', { secret: 'password' });
  for (const field of [plain, hidden]) {
    const script = [decision('TYPE_TEXT', field, field === plain ? '41.50' : 'hunter2')];
    expect(
      await teach({ goal: 'enter the sum, or hunter2', rows: [field], script }),
    ).toBeUndefined();
  }
});

test('a variable that shows in no step is fixed', async () => {
  const rows = [row('button', 'L')];
  const script = [decision('CLICK', rows[0])];
  const flow = await teach({ goal: 'pick {size}', vars: { size: 'large' }, rows, script });
  expect(flow.fixed).toEqual(['size']);
});

test.each([
  ['click Renew, if it costs under 50', ''],
  ['click Renew. Only if it is due', ''],
  ['open Plans, then tick Gold and click Renew unless it is paid', 'open Plans'],
  ['open Plans. If it is due, click Renew', 'open Plans'],
  ['click Edit, on the heaviest parcel', ''],
  ['open Parcels and edit the heaviest', 'open Parcels'],
  ['type "every day" in First name', undefined],
])('of %j, the steady part is %j', (goal, steady) => {
  expect(steadyPart(goal, {})).toBe(steady);
});

test.each([
  ['pick {day}', { day: 'tomorrow at noon' }],
  ['pick "tomorrow"', {}],
])('%s is relative when the step clicked on a number', async (goal, vars) => {
  const rows = [row('button', '26')];
  expect(await teach({ goal, vars, rows, script: [decision('CLICK', rows[0])] })).toBeUndefined();
});

test('the first result is decided afresh even if it bears the words searched for', async () => {
  const rows = [row('textbox', 'Query'), row('link', 'Oslo')];
  const flow = await teach({
    goal: 'look up {city}, then open the first result',
    vars: { city: 'Oslo' },
    rows,
    script: [decision('TYPE_TEXT', rows[0], 'Oslo'), decision('CLICK', rows[1])],
  });
  expect(flow.steps).toMatchObject([{ op: 'TYPE_TEXT' }]);
});

test.each([
  [{ a: '2', b: 'Oslo' }, ['a']],
  [{ a: 'Oslo', b: 'oslo' }, ['a', 'b']],
  [{ a: '', b: 'Oslo' }, ['a']],
  [{ a: 'Lin', b: 'Lin Wei' }, []],
])('typed into "Line 2" and "Town", %j leaves %j fixed', async (vars, fixed) => {
  const rows = [row('textbox', 'Line 2'), row('textbox', 'Town')];
  const script = [decision('TYPE_TEXT', rows[0], vars.a), decision('TYPE_TEXT', rows[1], vars.b)];
  expect((await teach({ goal: 'enter {a} and {b}', vars, rows, script })).fixed).toEqual(fixed);
});

test('a commit that was turned down and sent again is not kept', async () => {
  const rows = [row('textbox', 'Name'), row('button', 'Save')];
  const [name, save] = rows;
  const script = ['Ann', 'Anna'].flatMap((text) => [
    decision('TYPE_TEXT', name, text),
    decision('CLICK', save),
  ]);
  const lesson = { goal: 'save Ann or Anna', rows, script };
  const shows = (acts) => ({ text: acts > 1 ? 'That name is already taken' : '' });
  expect((await teach({ ...lesson, shows })).steps).toHaveLength(1);
  expect((await teach(lesson)).steps).toHaveLength(4);
});

test.each([
  ['enter {db_password}', { db_password: 'hunter2' }, {}, false],
  ['enter {apiKey} with {PW}', { apiKey: 'k-123' }, { PW: 'hunter2' }, false],
  ['use password {PW} and token k-123', {}, { PW: 'hunter2' }, false],
  ['enter {n}', { n: '4111 1111 1111 1111' }, {}, false],
  ['use password {PW}', {}, { PW: 'hunter2' }, true],
  ['pin the issue', {}, {}, true],
])('%s, with %j and the secrets %j, is kept: %s', async (goal, vars, secrets, isKept) => {
  const rows = [row('link', 'Go')];
  const flow = await teach({ goal, vars, secrets, rows, script: [decision('CLICK', rows[0])] });
  expect(flow !== undefined).toBe(isKept);
});

test("a token in a link's address or a row's text is not kept", async () => {
  const address = 'https://shop.test/join?csrf_token=s3cret';
  const rows = [
    row('link', 'Team', { href: address }),
    row('button', 'Copy', { rowText: address }),
  ];
  const script = rows.map((each) => decision('CLICK', each));
  const flow = await teach({ goal: 'open Team and copy the link', rows, script });
  expect(flow).toMatchObject({ whole: false, steps: [{ target: { name: 'Team' } }] });
  expect(JSON.stringify(flow)).not.toContain('s3cret');
});

test.each([
  ['sign in with {PW}, then set API key to sk.live-1', 'Value', 'sk.live-1', false],
  ['set the token to {PW} and webhook secret to abc123', 'Value', 'abc123', false],
  ['sign in with {PW}, then set the secret to x7;Qp,2', 'Value', 'x7;Qp,2', false],
  ['sign in with {PW}, then open API key, enter abc123', 'Value', 'abc123', false],
  ['sign in with {PW}, then enter abc123', 'API key', 'abc123', false],
  ['sign in as ann with password {PW}', 'User', 'ann', true],
])('%s, typed into %j as %j, is kept: %s', async (goal, name, value, isKept) => {
  const rows = [row('textbox', name)];
  const script = [decision('TYPE_TEXT', rows[0], value)];
  const flow = await teach({ goal, secrets: { PW: 'hunter2' }, rows, script });
  expect(flow !== undefined).toBe(isKept);
});

test.each([
  ['generic', ['Open'], false],
  ['textbox', ['Open', 'Send'], true],
  ['radio', ['Open', 'Send'], true],
])('after a click on a %s that showed no effect, the steps are %j', async (role, names, whole) => {
  const state = role === 'radio' ? ['checked'] : undefined;
  const rows = [row('link', 'Open'), row(role, 'Express', {}, { state }), row('button', 'Send')];
  const flow = await teach({
    goal: 'click Open, Express and Send',
    rows,
    script: rows.map((each) => decision('CLICK', each)),
    perform: (act) => (act.row === rows[1] ? { ...OK, ok: false, effects: [] } : OK),
  });
  expect(flow).toMatchObject({ whole, steps: names.map((name) => ({ target: { name } })) });
});

test('a key that showed no effect is not passed over for another key', async () => {
  const rows = [row('textbox', 'City')];
  const script = ['ArrowDown', 'Enter'].map((key) => decision('PRESS', rows[0], key));
  const perform = ({ value }) => (value === 'Enter' ? OK : { ...OK, ok: false, effects: [] });
  expect(await teach({ goal: 'submit the city', rows, script, perform })).toBeUndefined();
});
