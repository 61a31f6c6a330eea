import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser } from '../../host/launch/find-browser.mjs';
import { LOOPBACK_ONLY, launchEnv } from '../support/browser';
import { cleanEnv, runCli, spawnCli } from '../support/cli';
import { test as base, expect } from '../support/fixtures';

const MANIFEST = 'NativeMessagingHosts/dev.jevw.host.json';

const test = base.extend({
  user: async ({ folder }, use) => {
    const home = join(folder, "o'neill $HOME");
    const account = { HOME: folder, XDG_CONFIG_HOME: undefined, CHROME_PATH: findBrowser() };
    const env = { ...launchEnv(home), ...account };
    const userData = join(folder, '.config/chromium');
    mkdirSync(userData, { recursive: true });
    const jevw = (...args) => runCli(args, { env });
    let quit = async () => {};

    /** As from the desktop, with no JEVW_HOME. The pipe stands in for "Load unpacked". */
    function openBrowser() {
      const flags = [
        '--headless',
        ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
        '--disable-background-networking',
        LOOPBACK_ONLY,
      ];
      const pipe = ['--remote-debugging-pipe', '--enable-unsafe-extension-debugging'];
      const browser = spawn(
        account.CHROME_PATH,
        [...flags, ...pipe, `--user-data-dir=${userData}`],
        {
          env: { ...cleanEnv(), ...account },
          stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
        },
      );
      const params = { path: join(home, 'extension') };
      const load = { id: 1, method: 'Extensions.loadUnpacked', params };
      browser.stdio[3].write(`${JSON.stringify(load)}\0`);
      const exited = once(browser, 'exit');
      quit = () => browser.stdio[3].end() && exited;
    }

    await use({ home, env, userData, jevw, openBrowser });
    await jevw('browser', 'stop');
    await quit();
  },
});

test.skip(process.platform !== 'linux', 'Only on Linux does HOME move every registration.');

const brokenLinks = async (user) =>
  (await user.jevw('doctor', '--json')).json.checks.filter(({ status }) => status === 'broken');

test("setup connects the user's own browser, which a name tells from another", {
  tag: '@slow',
}, async ({ user }) => {
  const setup = spawnCli(['setup', '--wait', '60'], { env: user.env });
  await expect.poll(() => setup.output.stdout).toContain(join(user.home, 'extension'));
  user.openBrowser();
  const name = /Connected to "(.+)"/.exec((await setup.finished).stdout)[1];
  expect(await user.jevw('doctor', '--json')).toMatchObject({ code: 0, json: { ok: true } });

  await user.jevw('browser', 'start');
  const unnamed = await user.jevw('tabs', '--json');
  expect(unnamed.json.error_code).toBe('browser.ambiguous');
  expect(unnamed.stderr).toContain(name);
  const tabsOf = async (browser) => (await user.jevw('tabs', '--json', '--browser', browser)).json;
  expect((await tabsOf(name)).tabs[0].id).not.toBe((await tabsOf('launched')).tabs[0].id);
  expect((await tabsOf('other')).error_code).toBe('browser.none');
});

test('doctor reports an extension of another version', async ({ user }) => {
  await user.jevw('setup', '--wait', '0');
  const file = join(user.home, 'extension/manifest.json');
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  writeFileSync(file, JSON.stringify({ ...manifest, version: '0.0.1' }));
  user.openBrowser();
  await expect
    .poll(async () => (await user.jevw('doctor')).stdout, { timeout: 60_000 })
    .toMatch(/broken +connection .* has extension 0\.0\.1.*\n +Run `jevw setup`/);
});

test('doctor names each broken link, and --remove undoes setup', async ({ user }) => {
  await user.jevw('setup', '--wait', '0');
  expect(await brokenLinks(user)).toMatchObject([{ name: 'connection' }]);
  rmSync(join(user.userData, MANIFEST));
  rmSync(join(user.home, 'host/host.mjs'));
  writeFileSync(join(user.home, 'extension/content-scripts/content.js'), '// an older build');
  expect(await brokenLinks(user)).toMatchObject(
    ['registration', 'host', 'extension', 'connection'].map((name) => ({
      name,
      cure: expect.any(String),
    })),
  );

  await user.jevw('setup', '--wait', '0');
  const otherHome = { ...user.env, JEVW_HOME: join(user.home, 'other') };
  await runCli(['setup', '--remove'], { env: otherHome });
  expect(existsSync(join(user.userData, MANIFEST))).toBe(true);
  await user.jevw('setup', '--remove');
  expect(existsSync(join(user.userData, MANIFEST))).toBe(false);
  expect(existsSync(join(user.home, 'extension'))).toBe(false);
});
