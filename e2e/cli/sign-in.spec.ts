import { readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { LOOPBACK_ONLY } from '../support/browser';
import { runCli, spawnCli } from '../support/cli';
import { startDisplay } from '../support/display';
import { expect, test } from '../support/fixtures';

test('a sign-in by hand shows no automation, and the separate browser keeps it', {
  tag: '@slow',
}, async ({ folder, site }) => {
  test.skip(process.platform !== 'linux', "It reads the profile's lock.");
  const url = site.page(({ headers }, response) => {
    response.setHeader('set-cookie', 'user=ann; Max-Age=3600');
    return `<h1>${headers.cookie}</h1><script>fetch('/driven?is=' + navigator.webdriver)</script>`;
  });
  const driven = () => site.requestsTo('/driven').map(({ query }) => query.is);
  const display = await startDisplay();
  // The usual test browser has a debugging port, which announces automation too.
  const JEVW_BROWSER_ARGS = `'${LOOPBACK_ONLY}' --no-proxy-server`;
  const env = { JEVW_HOME: folder, JEVW_BROWSER_ARGS, ...display.env };
  try {
    const { finished } = spawnCli(['browser', 'sign-in', url], { env });
    try {
      await expect.poll(driven, { timeout: 60_000 }).toEqual(['false']);
    } finally {
      const lock = readlinkSync(join(folder, 'profile/SingletonLock'));
      process.kill(Number(lock.split('-').at(-1)), 'SIGINT');
    }
    expect((await finished).code).toBe(0);

    await runCli(['browser', 'start', '--headless'], { env });
    expect((await runCli(['open', url], { env })).stdout).toContain('user=ann');
    await expect.poll(driven).toEqual(['false', 'true']);
    expect((await runCli(['browser', 'sign-in'], { env })).stderr).toContain('jevw browser stop');
  } finally {
    await runCli(['browser', 'stop'], { env });
    display.stop();
  }
});
