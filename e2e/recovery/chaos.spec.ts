import { expect, test } from '../support/fixtures';
import { runChaos } from './support/chaos';

test.skip(process.platform !== 'linux', 'The host is found through /proc.');

test('nothing is doubled, unreceipted or falsely done, whatever dies', { tag: '@slow' }, async ({
  site,
}) => {
  const seen = await runChaos(site, 7, ['worker', 'host', 'caller', 'tab', 'browser', 'worker']);
  expect(seen.runs).toBe(6);
});
