import { expect, test } from '../../e2e/support/fixtures';
import { storeSampleReceipts } from '../receipts/sample-receipts';
import { median, printTable } from './figures';
import { wizard } from './pages';

const BASE = { items: 25, steps: 20, receipts: 10_000 };
const CASES = {
  'As in the wizard': BASE,
  'Ten times the page': { ...BASE, items: BASE.items * 10 },
  'Ten times the steps': { ...BASE, steps: BASE.steps * 10 },
  'Ten times the receipts': { ...BASE, receipts: BASE.receipts * 10 },
};
const ROUNDS = 3;

test('growth', async ({ client, site, devtools }) => {
  const heapOf = async (target: string) => {
    await devtools.send(target, 'HeapProfiler.collectGarbage');
    return (await devtools.send(target, 'Runtime.getHeapUsage')).usedSize / 1e6;
  };
  const table = [['Case', 'ms a step', "The worker's heap, MB", "The page's heap, MB"]];
  let stored = 0;
  for (const [name, { items, steps, receipts }] of Object.entries(CASES)) {
    await storeSampleReceipts(devtools, stored, receipts);
    stored = receipts;
    const url = site.page(wizard({ items, steps }));
    const goal = Array(steps / BASE.steps)
      .fill(`click Next ${BASE.steps} times`)
      .join(', then ');
    const options = { url, goal, session: 'bench', max_cycles: steps + 5, no_replay: true };
    const times = [];
    for (let round = 0; round < ROUNDS; round++) {
      const { status, reason, wall_ms } = await client.call('run', options);
      expect(status, reason).toBe('done');
      times.push(wall_ms / steps);
    }
    // A run holds most as it ends, so one more is measured at its last step.
    let heaps: Promise<number[]>;
    await client.call('run', options, ({ receipt }) => {
      heaps ??=
        receipt?.step === steps - 1 ? Promise.all(['/background.js', url].map(heapOf)) : undefined;
    });
    table.push([name, ...[median(times), ...(await heaps)].map((each) => each.toFixed(1))]);
  }
  printTable('A whole run of the wizard, loading and proof included', table);
});
