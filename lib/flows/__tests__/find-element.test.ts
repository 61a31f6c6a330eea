import { expect, test } from 'vitest';
import { form, row } from '../../policy/__tests__/pages';
import { decision } from '../../run/__tests__/fake-run';
import { replay, teach } from './lessons';

test('a variable picks the row, and a row that is gone is not guessed at', async () => {
  const [ann, bob] = ['Ann admin', 'Bob guest'].map((context) =>
    row('button', 'Edit', {}, { context }),
  );
  const rows = [ann, bob];
  const flow = await teach({
    goal: 'edit {who}',
    vars: { who: 'Ann' },
    rows,
    script: [decision('CLICK', ann)],
  });
  expect(await replay(flow, { rows, vars: { who: 'Bob' } })).toMatchObject({
    status: 'done',
    decisions: 0,
    made: [['replay', bob.idx]],
  });
  expect((await replay(flow, { rows, vars: { who: 'Bo' } })).made).toEqual([]);
});

test("the goal's own words must be in the row too", async () => {
  const [taught, other] = ['Ann, order 7', 'Bob, order 9'].map((rowText) =>
    row('button', 'Edit', { rowText }),
  );
  const script = [decision('CLICK', taught)];
  const flow = await teach({
    goal: 'edit order 7 of {who}',
    vars: { who: 'Ann' },
    rows: [taught],
    script,
  });
  expect((await replay(flow, { rows: [other], vars: { who: 'Bob' } })).made).toEqual([]);
});

/** Rows are written as the page's text has them, with a tab between cells. */
function listing(lines: string[]) {
  const rows = lines.map((line) =>
    row('button', 'Edit', { rowText: `${line.replaceAll('\t', ' ')} Edit` }),
  );
  return { rows, shows: () => ({ text: lines.map((line) => `${line}\tEdit`).join('\n') }) };
}

test.each([
  [
    'Ann',
    'Ann\tadmin',
    'Bob',
    ['Bob Smith\tadmin', 'Cy\tBob', 'Bob\tsuper user'],
    'Bob\tsuper user',
  ],
  ['Ann', 'Ann\tadmin', 'Bob', ['Bob Smith\tadmin', 'Cy\tBob'], undefined],
  ['a@x.io', 'a@x.io', 'b@x.io', ['jim.b@x.io', 'b@x.io.uk'], undefined],
  ['张三', '张三', '李四', ['李四光'], undefined],
  ['7', '#7 Crash on start', '9', ['#8 Fix 9 typos', '#9.1 Old', '#9 Typo'], '#9 Typo'],
  ['a+b (1)', 'a+b (1)', '$& {who}', ['a+b (1)', '$& {who}'], '$& {who}'],
  ['Ann', 'Ann', '', ['', 'Ann'], undefined],
])('taught with %j in %j, %j among %j picks %j', async (taught, line, who, lines, wanted) => {
  const first = listing([line]);
  const script = [decision('CLICK', first.rows[0])];
  const flow = await teach({ goal: 'edit {who}', vars: { who: taught }, ...first, script });
  const now = listing(lines);
  const { acts } = await replay(flow, { ...now, vars: { who } });
  expect(acts.map((act) => lines[now.rows.indexOf(act.row)])).toEqual(wanted ? [wanted] : []);
});

async function clicksOn(taught, rows, { goal = 'save', beside = [], vars = [{}, {}] } = {}) {
  const script = [decision('CLICK', taught)];
  const flow = await teach({ goal, vars: vars[0], rows: [taught, ...beside], script });
  return (await replay(flow, { rows, vars: vars[1] })).acts.map((act) => act.row);
}

test('an empty value does not name a control that has no label', async () => {
  const given = { goal: 'click {who}', vars: [{ who: 'Ann' }, { who: '' }] };
  expect(await clicksOn(row('button', 'Ann'), [row('button', '')], given)).toEqual([]);
});

test('a link may be recounted, unless the goal asks for it by its number', async () => {
  const [seven, eight] = [7, 8].map((n) =>
    row('link', `Order ${n}`, { href: 'https://shop.test/o' }),
  );
  expect(await clicksOn(seven, [eight], { goal: 'open the order' })).toEqual([eight]);
  expect(await clicksOn(seven, [eight], { goal: 'open order 7' })).toEqual([]);
});

test('a heading may age', async () => {
  const [now, later, other] = ['Ann wrote now', 'Ann wrote 3 days ago', 'Bob wrote now'].map(
    (group) => row('button', 'Save', { group }),
  );
  expect(await clicksOn(now, [other, later])).toEqual([later]);
});

test("a button may move within its form, and another form's or item's is not taken for it", async () => {
  const field = (name, id, rowText?) => row('textbox', name, { form: form({ id }), rowText });
  const save = (id, rowText?) =>
    row('button', 'Save', { form: form({ id }), submits: true, rowText });
  const taught = save('trip', 'Your trip City Save');
  const beside = [field('City', 'trip', 'Your trip City')];
  const moved = save('trip');
  expect(await clicksOn(taught, [moved, ...beside], { beside })).toEqual([moved]);
  expect(await clicksOn(taught, [save('trip', 'Old trip Save'), ...beside], { beside })).toEqual(
    [],
  );
  expect(await clicksOn(moved, [field('Email', 'news'), save('news')], { beside })).toEqual([]);
});

test("the goal's words count in a language with no spaces too", async () => {
  const [taught, refund, closure] = ['张三 退款申请', '李四 退款申请', '李四 销户申请'].map(
    (rowText) => row('button', '查看', { rowText }),
  );
  const given = { goal: '查看{name}的退款申请', vars: [{ name: '张三' }, { name: '李四' }] };
  expect(await clicksOn(taught, [closure], given)).toEqual([]);
  expect(await clicksOn(taught, [closure, refund], given)).toEqual([refund]);
});
