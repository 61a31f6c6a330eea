import { expect, test } from 'vitest';
import { localDecider } from '../../decide/local';
import { row } from '../../policy/__tests__/pages';
import { decision, OK } from '../../run/__tests__/fake-run';
import { replay, teach } from './lessons';

const save = row('button', 'Save');
const news = row('checkbox', 'News');
const ticked = { ...news, state: ['checked'] };

test('a toggle that is as wanted is not clicked', async () => {
  const script = [decision('CLICK', news), decision('CLICK', save)];
  const flow = await teach({ goal: 'tick News and save', rows: [news, save], script });
  expect((await replay(flow, { rows: [ticked, save] })).made).toEqual([['replay', save.idx]]);
});

test('a form is not sent while a box that needed no step now needs one', async () => {
  const script = [decision('CLICK', save)];
  const flow = await teach({ goal: 'tick News and save', rows: [ticked, save], script });
  expect((await replay(flow, { rows: [news, save] })).made).toEqual([]);
});

test('an irreversible act needs a person again', async () => {
  const rows = [row('button', 'Delete account')];
  const script = [decision('CLICK', rows[0])];
  const flow = await teach({ goal: 'delete account', rows, script, person: () => true });
  expect(await replay(flow, { rows })).toMatchObject({ status: 'blocked', acts: [] });
  expect(await replay(flow, { rows, person: () => true })).toMatchObject({
    status: 'done',
    decisions: 0,
  });
});

test('local takes over in its place when an effect differs', async () => {
  const rows = [row('button', 'Alpha'), row('button', 'Beta')];
  const script = rows.map((each) => decision('CLICK', each));
  const flow = await teach({ goal: 'click Alpha, then click Beta', rows, script });
  const perform = () => ({ ...OK, effects: ['navigation'] });
  expect((await replay(flow, { rows, acts: 2, perform }, localDecider)).made).toEqual([
    ['replay', rows[0].idx],
    ['local', rows[1].idx],
  ]);
});

test('a plain element that shows itself ticked is not clicked, and a mixed box is not guessed at', async () => {
  const plain = row('generic', 'News');
  const goal = 'tick News';
  const byClass = await teach({ goal, rows: [plain], script: [decision('CLICK', plain)] });
  expect((await replay(byClass, { rows: [{ ...plain, state: ['checked'] }] })).made).toEqual([]);

  const script = [decision('CLICK', news), decision('CLICK', save)];
  const off = await teach({ goal: 'untick News and save', rows: [ticked, save], script });
  expect((await replay(off, { rows: [{ ...news, state: ['mixed'] }, save] })).made).toEqual([]);
});

test('a field that held the value already must hold the new one', async () => {
  const from = row('textbox', 'From');
  const billing = row('textbox', 'Billing', {}, { value: 'Oslo' });
  const rows = [from, billing, save];
  const flow = await teach({
    goal: 'put {city} in From and {city} in Billing, and save',
    vars: { city: 'Oslo' },
    rows,
    script: [decision('TYPE_TEXT', from, 'Oslo'), decision('CLICK', save)],
  });
  const { made } = await replay(flow, { rows, vars: { city: 'Rome' }, acts: 2 });
  expect(made).toEqual([['replay', from.idx]]);
});

test('an option that only begins with the value is not chosen', async () => {
  const list = row('combobox', 'Colour', {}, { ops: ['SELECT'], options: ['Blue', 'Red wine'] });
  const script = [decision('SELECT', list, 'Blue')];
  const flow = await teach({ goal: 'choose {c}', vars: { c: 'Blue' }, rows: [list], script });
  expect((await replay(flow, { rows: [list], vars: { c: 'Red' } })).made).toEqual([]);
  expect((await replay(flow, { rows: [list], vars: { c: 'Red wine' } })).made).toHaveLength(1);
});

test('nothing follows a commit that the page turned down', async () => {
  const rows = [save, row('button', 'Publish')];
  const script = rows.map((each) => decision('CLICK', each));
  const flow = await teach({ goal: 'save and publish', rows, script });
  const shows = (acts) => ({ alerts: acts > 0 ? ['The draft could not be saved'] : [] });
  expect((await replay(flow, { rows, acts: 2, shows })).made).toEqual([['replay', save.idx]]);
});

const comment = row('textbox', 'Comment');
const typing = (value, op = 'TYPE_TEXT') => ({
  goal: 'use the key {KEY}, then write a comment',
  steps: [{ op, value, target: { ...comment, origin: comment.facts.origin }, effects: [] }],
  whole: true,
});

test.each([
  ['a secret where the goal does not put it', typing('{KEY}')],
  ['the whole goal, with its secret', typing(undefined)],
  ['text of its own', typing('spam')],
  ['text of its own, key by key', typing('s', 'PRESS')],
])('an imported flow cannot type %s', async (_, flow) => {
  expect((await replay(flow, { rows: [comment], secrets: { KEY: 'hunter2' } })).acts).toEqual([]);
});

test('a flow that was taught here puts a secret where it was taught to', async () => {
  const flow = { ...typing('{KEY}'), taught_here: true };
  const { acts } = await replay(flow, { rows: [comment], secrets: { KEY: 'hunter2' } });
  expect(acts).toMatchObject([{ value: 'hunter2' }]);
});

const [bug, docs] = ['Bug', 'Docs'].map((name) => row('option', name, { toggles: true }));
const chosen = (option) => ({ ...option, state: ['selected'] });

test('a list that takes several may be given another value', async () => {
  const list = row('listbox', 'Labels', {}, { ops: ['SELECT'] });
  const choosing = (label) => ({
    vars: { label },
    rows: [],
    shows: (acts) => ({
      rows: [
        list,
        ...[bug, docs].map((each) => (acts && each.name === label ? chosen(each) : each)),
        save,
      ],
    }),
  });
  const script = [decision('SELECT', list, 'Bug'), decision('CLICK', save)];
  const flow = await teach({ goal: 'choose {label} and save', ...choosing('Bug'), script });
  expect((await replay(flow, { ...choosing('Docs'), acts: 2 })).made).toHaveLength(2);
});

test('a chosen option is left to the decider unless the step says what its click did', async () => {
  const lesson = { goal: 'click Bug and save', rows: [chosen(bug), save] };
  const script = [decision('CLICK', bug), decision('CLICK', save)];
  expect(await teach({ ...lesson, script })).toBeUndefined();

  const shows = (acts) => (acts > 0 ? { rows: [bug, save] } : {});
  const flow = await teach({ ...lesson, script, shows });
  expect((await replay(flow, { ...lesson, shows, acts: 2 })).made).toHaveLength(2);
  flow.steps[0].on = undefined;
  expect((await replay(flow, lesson)).made).toEqual([]);
});

test('a full stop with no space after it still parts a secret from a field', async () => {
  const flow = { ...typing('{KEY}'), goal: 'use the key {KEY}.Write a comment' };
  expect((await replay(flow, { rows: [comment], secrets: { KEY: 'hunter2' } })).acts).toEqual([]);
});
