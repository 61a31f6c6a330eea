import { expect, test } from 'vitest';
import { page, row } from '../../plan/__tests__/pages';
import { decision, fakeRun, inTurn } from './fake-run';

/** Whether a model's one act reaches the page. */
async function passes(goal, on, act, policy = {}) {
  const run = fakeRun({ goal, look: () => on, decide: inTurn(act, decision('BLOCKED')), policy });
  await run.go();
  return run.acts.length > 0;
}

const HOME = { url: 'https://shop.test/' };

test.each([
  ['delete the draft', 'Account', 'Delete account', false],
  ['delete the ticket Jam', 'Account', 'Delete account', false],
  ['click Remove draft', 'Account', 'Close account', false],
  ['open Settings', 'Account', 'Delete account', false],
  ['delete the draft', 'Account', 'Delete draft', true],
  ['delete my account', 'Account', 'Delete account', true],
  ['delete Jam', 'Issue Jam', 'Delete issue', true],
  ['delete this issue', 'Issue Jam', 'Delete', true],
])(
  'with --allow-destructive, "%s" on the page "%s" allows "%s": %s',
  async (goal, title, name, isAllowed) => {
    const on = page([row('button', name)], { ...HOME, title });
    expect(await passes(goal, on, decision('CLICK', 1), { allowDestructive: true })).toBe(
      isAllowed,
    );
  },
);

test.each([
  ['accept:Porto', true],
  ['accept:Faro', false],
])("a dialog's answer %s passes: %s", async (value, isAllowed) => {
  const on = page([], { ...HOME, dialog: { type: 'prompt', message: 'City?' } });
  expect(await passes('set City to Porto', on, decision('DIALOG', null, value))).toBe(isAllowed);
});

test.each([
  ['look around', 'Control+v', false],
  ['look around', 'Shift+Insert', false],
  ['press Control+v', 'Control+v', true],
  ['look around', 'Escape', true],
])('for "%s", the key %s passes: %s', async (goal, key, isAllowed) => {
  const on = page([row('textbox', 'Search')], HOME);
  expect(await passes(goal, on, decision('PRESS', 1, key))).toBe(isAllowed);
});
