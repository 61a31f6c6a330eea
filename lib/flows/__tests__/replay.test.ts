import { expect, test } from 'vitest';
import { localDecider } from '../../decide/local';
import { fillVariables } from '../../goal/variables';
import { decision, fakeRun, inTurn, OK } from '../../loop/__tests__/fake-run';
import { page, row } from '../../safety/__tests__/pages';
import { recordSteps } from '../record';

/** The page shows "Finished" after `acts` acts. */
function runOf({ goal, vars = {}, rows, acts = 1, script = [decision('BLOCKED')], ...rest }) {
  const run = fakeRun({
    goal: fillVariables(goal, vars),
    expect: ['Finished'],
    look: (seen) =>
      page(rows, {
        digest: `${seen.acts.length}`,
        text: seen.acts.length >= acts ? 'Finished' : '',
      }),
    decide: inTurn(...script),
    ...rest,
  });
  run.setup.task.vars = vars;
  return run;
}

async function teach(given) {
  const { goal, vars = {}, script } = given;
  const run = runOf({ ...given, acts: script.length, script: [...script, decision('DONE')] });
  expect(await run.go()).toMatchObject({ status: 'done' });
  const taught = recordSteps({ goal, vars, secretNames: [], ...run.state });
  return taught && { goal, ...taught };
}

async function replay(flow, given, decider?) {
  const run = runOf({ goal: flow.goal, ...given });
  run.state.replay = { ...flow };
  run.setup.decider = decider ?? run.setup.decider;
  const { status } = await run.go();
  const acted = run.state.steps.filter(({ row }) => row);
  return { ...run, status, made: acted.map((step) => [step.receipt.source, step.row.idx]) };
}

const save = row('button', 'Save');
const news = row('checkbox', 'News');
const ticked = { ...news, state: ['checked'] };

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
