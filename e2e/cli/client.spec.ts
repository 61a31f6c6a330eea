import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, connect as dialSocket } from 'node:net';
import { listBrowserRecords, newBrowserRecord } from '../../host/browser-records';
import { expect, test } from '../support/fixtures';

const CLIENT = new URL('../../dist/client.js', import.meta.url).href;
const built = () => import(CLIENT);

test('a program runs a goal, answers its escalation, and reads on in the same tab', async ({
  chrome,
  site,
  devtools: _,
}) => {
  const { Jevw } = await built();
  const jevw = new Jevw({ home: chrome.home });
  const url = site.page(
    `<button onclick="report('opened'); this.after('All quiet')">Overview</button>`,
  );
  const steps = [];
  const result = await jevw.run(
    { url, goal: 'see how things stand', expect: ['All quiet'], models: {} },
    {
      onStep: ({ op }) => steps.push(op),
      onEscalation: ({ rows }) => ({ op: 'CLICK', target: rows[0].idx }),
    },
  );
  expect([result.status, steps]).toEqual(['done', ['CLICK', 'DONE']]);
  await expect.poll(() => site.reports).toEqual(['opened']);
  expect((await jevw.page(result.session).read()).markdown).toContain('All quiet');
  const sources = [];
  for await (const { source } of jevw.receipts(result.run_id)) {
    sources.push(source);
  }
  expect(sources[0]).toBe('escalation');
});

test('a failure is a JevwError with its code', async ({ folder }) => {
  const { Jevw, JevwError } = await built();
  const error = await new Jevw({ home: folder }).tabs().catch((thrown) => thrown);
  expect([error instanceof JevwError, error.code]).toEqual([true, 'browser.none']);
});

test('steps share a connection, yet notice a browser that comes or goes', async ({
  chrome,
  site,
  folder,
  devtools: _,
}) => {
  // A second home, whose browsers are ways through to the real one.
  const host = readFileSync(listBrowserRecords(chrome.home)[0].path, 'utf8');
  const callers = [];
  const addBrowser = async () => {
    const record = newBrowserRecord(folder, 'user');
    const server = createServer((caller) => {
      callers.push(caller.on('error', () => {}));
      caller.pipe(dialSocket(host).on('error', () => {})).pipe(caller);
    });
    await once(server.listen(`${record}.sock`), 'listening');
    writeFileSync(record, `${record}.sock`);
    return server;
  };
  const { Jevw } = await built();
  const page = new Jevw({ home: folder }).page('shared');
  const outcome = () =>
    page.snapshot().then(
      ({ text }) => text,
      ({ code }) => code,
    );

  const first = await addBrowser();
  await page.open(site.page('<p>Here'));
  expect([await outcome(), await outcome(), callers.length]).toEqual(['Here', 'Here', 1]);
  const second = await addBrowser();
  expect(await outcome()).toBe('browser.ambiguous');
  second.close();
  expect([await outcome(), await outcome()]).toEqual(['Here', 'Here']);
  first.close();
  for (const caller of callers) {
    caller.destroy();
  }
  expect(await outcome()).toBe('browser.none');
});

test('a program that never calls close still ends', ({ chrome }) => {
  const program = `import { Jevw } from '${CLIENT}';
    console.log(await new Jevw().page('unused').close());`;
  const { status, stdout } = spawnSync(process.execPath, ['--input-type=module', '-e', program], {
    env: chrome.env,
    encoding: 'utf8',
    timeout: 15_000,
  });
  expect([status, stdout]).toEqual([0, 'false\n']);
});
