import fc from 'fast-check';
import { expect, test } from 'vitest';
import { page, row } from '../../plan/__tests__/pages';
import { deciderOn, startJev } from './servers';

const CLICK = { action: 'click', click_target: '"Needle"' };

function hugePage(unit) {
  const text = unit.repeat(160).slice(0, 161);
  const options = Array.from({ length: 300 }, (_, at) => `${at}${text.slice(0, 21)}`);
  const rows = Array.from({ length: 300 }, (_, at) =>
    row(['link', 'textbox', 'combobox'][at % 3], text, { value: text, context: text, options }),
  );
  const rest = {
    title: text,
    modal: text,
    url: `http://a.test/${text}`,
    text: `${text}\n`.repeat(50),
  };
  return page([...rows, row('link', 'Needle')], rest);
}

test.each(['word ', '漢字', '👩‍👩‍👧', '\ud83d', '7,1;', '"\\', `<image:${'a1'.repeat(16)}>`])(
  'a huge page of %j fits at the first try, and keeps the row that the goal names',
  async (unit) => {
    const jev = await startJev(CLICK);
    const goal = `drag or hover or click Needle ${unit.repeat(3000)}`;
    const verdict = await deciderOn('jev', { jev: jev.settings })(goal, hugePage(unit));
    expect(jev.statuses).toEqual([200]);
    expect(verdict.decision).toMatchObject({ op: 'CLICK', target: 301 });
  },
  30_000,
);

test('an ordinary page is sent whole, up to 250 rows', async () => {
  const jev = await startJev();
  const rows = Array.from({ length: 260 }, (_, at) =>
    row('link', `Release notes for version ${at}`),
  );
  await deciderOn('jev', { jev: jev.settings })(
    'look around',
    page([row('textbox', 'Search'), ...rows]),
  );
  expect(jev.bodies[0].state.rows).toHaveLength(250);
});

test('any text makes a request that the server takes', async () => {
  const jev = await startJev();
  const ask = deciderOn('jev', { jev: jev.settings });
  const unit = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 3 }),
    fc.constantFrom('\ud83d', '\udc00', '"', ' '),
  );
  const text = fc.string({ unit, maxLength: 150, size: 'max' });
  const property = fc.asyncProperty(text, text, async (goal, name) => {
    await ask(
      goal,
      page([row('textbox', name), row('combobox', name, { options: [name] })], { text: name }),
    );
    expect(jev.statuses.at(-1)).toBe(200);
  });
  await fc.assert(property, { seed: 4, numRuns: 40 });
}, 30_000);

test.each([
  ['max_tokens_exceeded', { tokens: 2500 }],
  ['413', { options: 100, optionsStatus: 413 }],
])('it shrinks on %s, and stays small for the next step', async (_, limits) => {
  const jev = await startJev(CLICK);
  Object.assign(jev.limits, limits);
  const rows = Array.from({ length: 240 }, (_, at) => row('link', `Chapter ${at}`));
  const ask = () => decide('open Needle', page([...rows, row('link', 'Needle')]));
  const decide = deciderOn('jev', { jev: jev.settings });
  const first = await ask();
  expect(first).toMatchObject({ decision: { target: 241 }, modelCalls: jev.requests.length });
  expect(first.modelCalls).toBeGreaterThan(1);
  expect(await ask()).toMatchObject({ decision: { target: 241 }, modelCalls: 1 });
});

test('a request that cannot shrink enough is an outage', async () => {
  const jev = await startJev();
  jev.limits.tokens = 10;
  const verdict = await deciderOn('jev', { jev: jev.settings })('go', page([row('link', 'A')]));
  expect(verdict).toMatchObject({ reason: 'jev_outage', error_code: 'jev.too-long' });
});
