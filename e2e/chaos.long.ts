import { runChaos } from './durable-support/chaos';
import { expect, test } from './support/fixtures';

const SEED = Number(process.env.CHAOS_SEED ?? 1);
/** Starting a browser is slow, so it dies least often. */
const TWENTY = `worker host tab worker caller worker host tab worker browser
  worker host tab worker caller worker host tab worker caller`.split(/\s+/);

test('200 runs, in each of which something dies', async ({ site }) => {
  const seen = await runChaos(site, SEED, Array(10).fill(TWENTY).flat());
  expect(seen.runs).toBe(200);
  expect(seen.unknownSteps).toBeGreaterThan(0);
});
