import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  chmodSync,
  chownSync,
  mkdirSync,
  readFileSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { closeAll, connectAll } from '../../host/connect';
import { findBrowser } from '../../host/launch/find-browser.mjs';
import { launcherPath, writeHostFiles } from '../../host/setup/host-files';
import { LIMITS, MIB } from '../../lib/protocol/limits';
import { LOOPBACK_ONLY } from '../support/browser';
import { cleanEnv, JEVW, runCli } from '../support/cli';
import { test as base, expect } from '../support/fixtures';
import { writeTo } from '../ui/support/options-page';

const DIST = dirname(JEVW);

const test = base.extend({
  /** Opens a profile as the user's own browser, on the home `folder`. */
  openProfile: async ({ folder }, use) => {
    const quits = [];
    await use((name, url, { env = {}, beforeHost = '' }) => {
      const hosts = join(folder, name, 'NativeMessagingHosts');
      writeHostFiles(hosts, join(DIST, 'host.mjs'), folder);
      const launcher = readFileSync(launcherPath(hosts), 'utf8');
      writeFileSync(launcherPath(hosts), launcher.replace('\n', `\n${beforeHost}\n`));
      const flags = [
        ...(process.getuid() === 0 ? ['--no-sandbox'] : []),
        ...['--headless', '--disable-background-networking', '--no-proxy-server', LOOPBACK_ONLY],
        ...['--no-first-run', '--password-store=basic', '--use-mock-keychain'],
        ...['--remote-debugging-pipe', '--enable-unsafe-extension-debugging'],
      ];
      const browser = spawn(findBrowser(), [...flags, `--user-data-dir=${dirname(hosts)}`, url], {
        env: { ...cleanEnv(), ...env },
        stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
      });
      const params = { path: join(DIST, 'extension') };
      const load = { id: 1, method: 'Extensions.loadUnpacked', params };
      browser.stdio[3].write(`${JSON.stringify(load)}\0`);
      const exited = once(browser, 'exit');
      quits.push(() => browser.stdio[3].end() && exited);
    });
    await Promise.all(quits.map((quit) => quit()));
  },
});

test.skip(process.platform === 'win32', 'It has neither modes nor a shell launcher.');

test('two profiles are told apart, though text is printed as their hosts start', {
  tag: '@slow',
}, async ({ folder, site, openProfile }) => {
  site.serve({ '/c': '<title>C</title>' });
  const [noisy, printed] = [join(folder, 'noisy.cjs'), join(folder, 'printed')];
  writeFileSync(noisy, 'console.log("Tracing is on")');
  openProfile('a', 'data:text/html,<title>Payroll</title>', {
    env: { NODE_OPTIONS: `--require ${noisy}` },
  });
  // Chrome closes the port on this line. The worker must start another host.
  openProfile('b', 'data:text/html,<title>Recipes</title>', {
    beforeHost: `mkdir '${printed}' && echo "A stray line"`,
  });
  const jevw = async (...args) =>
    (await runCli([...args, '--json'], { env: { JEVW_HOME: folder } })).json;
  const shown = async () => (await jevw('browser', 'list')).browsers;
  await expect
    .poll(async () => (await shown()).flatMap(({ showing }) => showing).sort(), { timeout: 60_000 })
    .toEqual(['Payroll', 'Recipes']);

  const payroll = (await shown()).find(({ showing }) => showing.includes('Payroll'));
  expect((await jevw('tabs')).error_code).toBe('browser.ambiguous');
  expect(await jevw('browser', 'name', 'work', '--browser', payroll.name)).toEqual({
    name: 'work',
  });
  await jevw('open', site.url('/c'), '--browser', 'work');
  const connected = await connectAll(folder);
  const seen = await Promise.all(
    connected.map(async ({ connection }) => [
      (await connection.hello()).name === 'work',
      ...(await connection.call('tabs', {})).tabs.map(({ title }) => title),
    ]),
  );
  closeAll(connected);
  expect(seen.sort()).toEqual([
    [false, 'Recipes'],
    [true, 'Payroll', 'C'],
  ]);
});

test('a home that another user can write in, or owns, is refused', async ({ folder }) => {
  const sockets = join(folder, 'sockets');
  mkdirSync(sockets);
  const codeOf = async (...args) =>
    /error_code: (.+)/.exec((await runCli(args, { env: { JEVW_HOME: folder } })).stderr)[1];
  chmodSync(sockets, 0o777);
  expect(await codeOf('tabs')).toBe('home.unsafe');
  chmodSync(sockets, 0o700);
  expect(await codeOf('tabs')).toBe('browser.none');
  if (process.getuid() === 0) {
    chownSync(folder, 65_534, 65_534);
  } else {
    chmodSync(folder, 0o777);
  }
  expect(await codeOf('browser', 'start')).toBe('home.unsafe');
});

test('the command refuses what is too large before it seeks a browser', async ({ folder }) => {
  const file = join(folder, 'half.bin');
  writeFileSync(file, '');
  truncateSync(file, LIMITS.fileBytes / 2 + 1);
  const refusal = async (...args) => {
    const run = ['run', '--url', 'http://a.test/', ...args];
    const { code, stderr } = await runCli(run, { env: { JEVW_HOME: folder } });
    return `${code} ${/error_code: (.+)/.exec(stderr)[1]}`;
  };
  expect(
    await Promise.all([
      refusal('--goal', 'x'.repeat(LIMITS.goalCharacters)),
      refusal('--goal', 'x'.repeat(LIMITS.goalCharacters + 1)),
      refusal('--goal', '{V}'.repeat(200), '--var', `V=${'x'.repeat(100)}`),
      refusal('--goal', 'upload', '--file', file, '--file', file),
    ]),
  ).toEqual(['1 browser.none', '2 args.goal', '2 args.goal', '2 args.file']);
});

test('2 MB arrive whole; too much, either way, is refused', async ({ site, client, devtools }) => {
  const url = site.page(`<input type="file" aria-label="Scan"
    onchange="fetch('/got', { method: 'POST', body: this.files[0] })">`);
  const bytes = Buffer.alloc(2 * MIB, 'not all one byte ');
  const file = { path: '/a.bin', name: 'a.bin', mime: '', base64: bytes.toString('base64') };
  const { rows } = await client.call('open', { url });
  await client.call('act', { op: 'UPLOAD', target: rows[0].idx, file });
  await expect
    .poll(() => site.requestsTo('/got').map((got) => bytes.equals(got.bytes)))
    .toEqual([true]);

  const refusal = (method, params) => client.call(method, params).catch(({ code }) => code);
  const run = (more) => refusal('run', { url, goal: 'look', ...more });
  expect(await run({ goal: 'x'.repeat(LIMITS.goalCharacters + 1) })).toBe('args.goal');
  expect(await run({ text: 'x'.repeat(LIMITS.textCharacters + 1) })).toBe('args.too-large');
  expect(await run({ files: Array(LIMITS.files + 1).fill({ ...file, base64: '' }) })).toBe(
    'args.file',
  );
  expect(await refusal('hello', { x: 'x'.repeat(LIMITS.requestCharacters) })).toBe(
    'args.too-large',
  );

  const shot = `{ run_id: 'huge', taken_at: '9999', base64: 'A'.repeat(${LIMITS.replyBytes}) }`;
  await devtools.inWorker(`(${writeTo})(['shots', 'put', ${shot}])`);
  expect(await refusal('failure_shot', { run_id: 'huge' })).toBe('reply.too-large');
  await devtools.inWorker(writeTo, ['shots', 'delete', 'huge']);
  expect((await client.call('snapshot', {})).url).toBe(url);
  await client.call('close', {});
});
