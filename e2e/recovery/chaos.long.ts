import { expect, test } from '../support/fixtures';
import { runChaos } from './support/chaos';

const SEED = Number(process.env.CHAOS_SEED ?? 1);
/** Starting a browser is slow, so it dies least often. */
const TWENTY = `worker host tab worker caller worker host tab worker browser
  worker host tab worker caller worker host tab worker caller`.split(/\s+/);

test('200 runs, in each of which something dies', async ({ site }) => {
  const hundred = Array(5).fill(TWENTY).flat();
  const halves = await Promise.all([SEED, SEED + 1].map((seed) => runChaos(site, seed, hundred)));
  for (const seen of halves) {
    expect(seen.runs).toBe(100);
    expect(seen.unknownSteps).toBeGreaterThan(0);
  }
});
