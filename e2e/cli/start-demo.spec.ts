import { cpSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { launchEnv } from '../support/browser';
import { jsonLines, runCli } from '../support/cli';
import { test as base, expect } from '../support/fixtures';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const NOT_SOURCE = /^(\.git|\.wxt|dist|(e2e.)?node_modules|test-results)$/;

// `npm start` builds, so it gets a copy of the project: the other tests are using this one's build.
const test = base.extend({
  start: async ({ folder }, use) => {
    const copy = join(folder, 'project');
    const filter = (path) => !NOT_SOURCE.test(path.slice(ROOT.length));
    cpSync(ROOT, copy, { recursive: true, filter });
    symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
    // The dry run keeps a needless install from emptying the linked node_modules.
    const env = { ...launchEnv(join(folder, 'home')), npm_config_dry_run: 'true' };
    await use((...args) => runCli(args, { env, bin: join(copy, 'scripts/start.mjs') }));
  },
});

test('npm start carries out the goal of the demo', async ({ start }) => {
  const { code, stdout, stderr } = await start();
  expect(stderr).toContain(
    [
      "The site's own record:",
      '  Searched for Lisbon, 2 adults, exact dates',
      '  Saved Casa do Rio with the note "Tram 28 stops outside"\n\n',
    ].join('\n'),
  );
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ status: 'done' }]]);
  expect(stderr).not.toContain('Installing');
});

test("npm start -- run carries out the user's own goal", { tag: '@slow' }, async ({
  start,
  site,
}) => {
  const url = site.page('<button onclick="report(1); this.after(`Shown`)">Show more</button>');
  const { code } = await start('run', '--url', url, '--goal', 'click Show more');
  expect([code, site.reports]).toEqual([0, [1]]);
});
