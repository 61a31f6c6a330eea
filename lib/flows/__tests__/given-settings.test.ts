import { expect, test } from 'vitest';
import { form, row } from '../../policy/__tests__/pages';
import { decision } from '../../run/__tests__/fake-run';
import { replay, teach } from './lessons';

const on = (box) => ({ ...box, state: ['checked'] });
const inForm = (role, name) => row(role, name, { form: form() });

test.each([
  ['in a form', { form: form() }, { form: form() }],
  ['in a bare list', {}, {}],
  ['near a field', {}, { form: form({ native: false }) }],
])('a second ticked item %s is not sent along', async (_, facts, buttonFacts) => {
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((context) =>
    row('checkbox', 'Select', facts, { context }),
  );
  const send = row('button', 'Send', buttonFacts);
  const script = [decision('CLICK', ann), decision('CLICK', send)];
  const flow = await teach({ goal: 'send to Ann', rows: [ann, bob, cy, send], script });
  const clicked = async (rows, acts) =>
    (await replay(flow, { rows: [...rows, send], acts })).made.map(([, idx]) => idx);
  expect(await clicked([ann, bob, cy], 2)).toEqual([ann.idx, send.idx]);
  expect(await clicked([on(ann), bob, cy], 1)).toEqual([send.idx]);
  expect(await clicked([ann, on(bob), cy], 2)).toEqual([ann.idx]);
  expect(await clicked([on(ann), on(bob), cy], 1)).toEqual([]);
});

test('a form is not sent with a new box that is ticked', async () => {
  const send = row('button', 'Send', { form: form() });
  const offers = row('checkbox', 'Offers', { form: form() });
  const flow = await teach({ goal: 'send it', rows: [send], script: [decision('CLICK', send)] });
  expect((await replay(flow, { rows: [offers, send] })).made).toHaveLength(1);
  expect((await replay(flow, { rows: [on(offers), send] })).made).toEqual([]);
});

test("nor with the box of an earlier run's value", async () => {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => inForm('checkbox', name));
  const send = inForm('button', 'Send');
  const script = [decision('CLICK', ann), decision('CLICK', send)];
  const rows = [ann, bob, send];
  const flow = await teach({ goal: 'send to {who}', vars: { who: 'Ann' }, rows, script });
  const made = async (rows, acts) =>
    (await replay(flow, { rows, acts, vars: { who: 'Bob' } })).made.map(([, idx]) => idx);
  expect(await made([on(ann), bob, send], 2)).toEqual([bob.idx]);
  expect(await made([ann, on(bob), send], 1)).toEqual([send.idx]);
});

test('a tick that a later step wants does not excuse one now', async () => {
  const [ann, bob] = ['Ann', 'Bob'].map((name) => inForm('checkbox', name));
  const [send, post] = ['Send', 'Post'].map((name) => inForm('button', name));
  const script = [ann, send, bob, post].map((each) => decision('CLICK', each));
  const goal = 'send to Ann, and post to Bob';
  const flow = await teach({ goal, rows: [ann, bob, send, post], script });
  const { made } = await replay(flow, { rows: [ann, on(bob), send, post], acts: 4 });
  expect(made).toEqual([['replay', ann.idx]]);
});

test('a box that is unticked later, or named after the value, holds nothing back', async () => {
  const [to, send] = [inForm('textbox', 'To'), inForm('button', 'Send')];
  const notify = on(inForm('checkbox', 'Notify'));
  const sending = (who) => ({
    vars: { who },
    rows: [to, notify, on(inForm('checkbox', `Email ${who} a copy`)), send],
  });
  const script = [
    decision('TYPE_TEXT', to, 'Ann'),
    decision('PRESS', to, 'Tab'),
    decision('CLICK', notify),
    decision('CLICK', send),
  ];
  const flow = await teach({ goal: 'send to {who}, untick Notify', ...sending('Ann'), script });
  expect((await replay(flow, { ...sending('Bob'), acts: 4 })).made).toHaveLength(4);
});

test("an item's own button does not mind that another item is ticked", async () => {
  const [milk, tea] = ['milk', 'tea'].map((context) => row('checkbox', 'Done', {}, { context }));
  const send = row('button', 'Send', {}, { context: 'milk' });
  const script = [decision('CLICK', send)];
  const flow = await teach({ goal: 'send milk', rows: [milk, tea, send], script });
  expect((await replay(flow, { rows: [milk, on(tea), send] })).made).toHaveLength(1);
});
