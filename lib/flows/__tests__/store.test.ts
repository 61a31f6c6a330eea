import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { flowSchema, MOST_FLOWS } from '../../protocol/flow';
import { loadFlows, requireFlow, saveFlow } from '../store';

const usedOnDay = (id: string, day: number) =>
  flowSchema.parse({
    v: 1,
    id,
    goal: 'go back',
    url: 'https://shop.test/',
    vars: {},
    fixed: [],
    needs_caller: false,
    checks: { expect: [], expect_url: [], pause_before: [], allow_site: [] },
    steps: [{ op: 'BACK', effects: [] }],
    whole: true,
    repairs: 0,
    used_at: new Date(Date.UTC(2026, 0, day)).toISOString(),
    in_doubt: false,
  });

test('at the cap, the flow that was used longest ago makes room', async () => {
  for (let day = 1; day <= MOST_FLOWS; day++) {
    await saveFlow(usedOnDay(`${day}`, day));
  }
  await saveFlow(usedOnDay('1', MOST_FLOWS + 1));
  await saveFlow(usedOnDay('new', MOST_FLOWS + 2));
  const ids = (await loadFlows()).map(({ id }) => id);
  expect([ids.length, ids[0], ids[1], ids.at(-1)]).toEqual([200, 'new', '1', '3']);
});

test('a flow with a name is never dropped, and takes no place', async () => {
  await saveFlow({ ...usedOnDay('old', 0), name: 'Add a City' });
  await saveFlow(usedOnDay('newer', MOST_FLOWS + 3));
  expect((await loadFlows()).length).toBe(MOST_FLOWS + 1);
  expect((await requireFlow('add a city')).id).toBe('old');
});
