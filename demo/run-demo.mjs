import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { say } from '../scripts/commands.mjs';
import { jevw } from '../scripts/jevw.mjs';
import { startDemoSite } from './site.mjs';

const GOAL =
  'put Lisbon in destination, choose 2 adults for Guests, untick Flexible and hit Search, ' +
  'then click Details for Casa do Rio, type "Tram 28 stops outside" in Note and click Save to trip';

/** Runs in a throwaway home, so that it leaves nothing behind. Gives the exit status. */
export async function runDemo(flags) {
  const site = await startDemoSite();
  const home = mkdtempSync(join(tmpdir(), 'jevw-demo-'));
  const env = { ...process.env, JEVW_HOME: home };
  say(`\nSite: ${site.url}\nGoal: ${GOAL}\n`);
  try {
    // In the tab that is showing, so that there is something to watch.
    const place = ['--tab', 'active', '--url', site.url];
    const args = ['run', '--launch', ...flags, ...place, '--goal', GOAL];
    const status = await jevw(args, { env, stdio: ['ignore', 'inherit', 'inherit'] });
    say(`\nThe site's own record:\n${site.record.map((entry) => `  ${entry}`).join('\n')}`);
    say(
      '\nNext: npm start -- run --url URL --goal "…", or npm start -- setup for your own browser.',
    );
    return status;
  } finally {
    site.stop();
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  }
}
