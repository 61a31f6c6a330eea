import { appendFileSync, cpSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { listBrowserRecords } from '../../host/browser-records';
import { launchEnv } from '../support/browser';
import { JEVW, runCli, spawnCli } from '../support/cli';
import { DevTools } from '../support/devtools';
import { test as base, expect } from '../support/fixtures';
import { isRunning, processGroup } from '../support/processes';

const test = base.extend({
  own: async ({ folder }, use) => {
    const home = join(folder, `it's a $long home ${'x'.repeat(110)}`);
    const env = launchEnv(home);
    await use({ home, env, jevw: (...args) => runCli(args, { env }) });
    await runCli(['browser', 'stop'], { env });
  },
});

test('a home has one browser, however often it is started', async ({ own, folder }) => {
  const starts = await Promise.all([own.jevw('browser', 'start'), own.jevw('browser', 'start')]);
  const { pid } = starts[0].json;
  expect(starts[1].json).toEqual({ pid });
  expect((await own.jevw('tabs', '--launch')).code).toBe(0);
  expect(isRunning(pid)).toBe(true);

  const socket = readFileSync(listBrowserRecords(own.home)[0].path, 'utf8');
  for (const path of [own.home, dirname(socket), socket]) {
    expect(statSync(path).mode & 0o077, path).toBe(0);
  }
  const otherHome = await runCli(['tabs', '--json'], { env: { JEVW_HOME: folder } });
  expect(otherHome.json.error_code).toBe('browser.none');

  expect((await own.jevw('browser', 'stop')).json).toEqual({ stopped: true });
  expect(isRunning(pid)).toBe(false);
  expect((await own.jevw('browser', 'stop')).json).toEqual({ stopped: false });
});

test('a killed browser leaves nothing in the way of the next', async ({ own }) => {
  test.skip(process.platform !== 'linux', 'It reads /proc.');
  const { pid } = (await own.jevw('browser', 'start')).json;
  // The supervisor's process group holds the browser and the host.
  process.kill(-processGroup(pid), 'SIGKILL');
  await expect.poll(async () => (await own.jevw('tabs')).stderr).toContain('browser.none');
  expect(listBrowserRecords(own.home)).toEqual([]);
  expect((await own.jevw('tabs', '--launch')).code).toBe(0);
  await expect.poll(() => readdirSync(join(own.home, 'sockets'))).toEqual([]);
});

test('--launch lasts for one command, and its profile beyond', async ({ own, site }) => {
  const url = site.page((_, response) => {
    response.setHeader('set-cookie', 'seen=yes; Max-Age=3600');
    return '<h1>Hello</h1>';
  });
  expect((await own.jevw('open', url, '--launch', '--headless')).stdout).toContain('Hello');
  expect((await own.jevw('tabs')).stderr).toContain('browser.none');
  await own.jevw('open', url, '--launch');
  expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([undefined, 'seen=yes']);
});

test('a launched browser goes when its command is killed', async ({ own, site }) => {
  const url = site.page(() => undefined);
  const { child } = spawnCli(['open', url, '--launch'], { env: own.env });
  await expect.poll(() => site.requests, { timeout: 60_000 }).not.toEqual([]);
  child.kill('SIGKILL');
  await expect.poll(() => readdirSync(join(own.home, 'sockets'))).toEqual([]);
});

test('a rebuilt extension is the one that runs, and keeps its data', async ({ own, folder }) => {
  const dist = join(folder, 'dist');
  cpSync(dirname(JEVW), dist, { recursive: true });
  cpSync(join(dirname(JEVW), '../package.json'), join(folder, 'package.json'));
  const start = () => runCli(['browser', 'start'], { env: own.env, bin: join(dist, 'jevw.cjs') });
  const devtools = new DevTools(own.home);
  await start();
  await devtools.inWorker('chrome.storage.local.set({ kept: 1 })');
  await own.jevw('browser', 'stop');

  appendFileSync(join(dist, 'extension/background.js'), '\n;self.rebuilt = true;');
  await start();
  expect((await own.jevw('tabs')).code).toBe(0);
  expect(await devtools.inWorker('self.rebuilt')).toBe(true);
  expect(await devtools.inWorker('chrome.storage.local.get("kept")')).toEqual({ kept: 1 });
});
