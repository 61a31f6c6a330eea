import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { handsOn } from '../flows/support/recording';
import { cleanEnv, JEVW } from '../support/cli';
import { missTimes } from './support/miss-times';
import { expect, servePeople, test } from './support/people';

const CLIENT = new URL('../../dist/client.js', import.meta.url).href;

async function startAgent(chrome) {
  const agent = new Client({ name: 'test', version: '1' });
  const env = { ...cleanEnv(), ...chrome.env };
  await agent.connect(
    new StdioClientTransport({ command: process.execPath, args: [JEVW, 'mcp'], env }),
  );
  const call = async (args) =>
    (await agent.callTool({ name: 'flows', arguments: { wait_s: 55, ...args } })).structuredContent;
  return { agent, call };
}

test('a program enters rows in several tabs, and gets the values that were read', async ({
  site,
  client,
  chrome,
}) => {
  const looks = [{ after: 3, words: 'Number', into: 'number' }];
  const { flow, saved } = await servePeople(site, client, { more: { looks } });
  const { Jevw } = await import(CLIENT);
  const { flows } = new Jevw({ home: chrome.home });
  const rows = ['Ana', 'Bo', 'Cy', 'Di'].map((name) => ({ name }));
  const { done, results } = await flows.runRows(flow, { rows, vars: { city: 'Oslo' }, tabs: 3 });
  expect([done, saved.length]).toEqual([4, 4]);
  expect(results.map(({ values }) => saved[values.number.slice(2)])).toEqual(
    rows.map(({ name }) => `${name}, Oslo`),
  );
  expect(await flows.forgetRows(flow)).toBe(4);
});

test('an agent runs a flow for rows, and can neither approve nor read any file', {
  tag: '@slow',
}, async ({ site, client, chrome, sheet }) => {
  const { agent, call } = await startAgent(chrome);
  try {
    const rows = [{ name: 'Ana', city: 'Porto' }];
    const paying = await servePeople(site, client, { button: 'Pay now' });
    const pay = { action: 'run', flow: paying.flow, rows };
    expect(await call(pay)).toMatchObject({ status: 'blocked', error_code: 'gate.needs-approval' });
    expect(await call({ ...pay, approve: true })).toMatchObject({
      error_code: 'gate.needs-approval',
    });
    expect(await call({ ...pay, rows: sheet('Bo,Oslo') })).toMatchObject({
      error_code: 'gate.file',
    });
    expect(paying.saved).toEqual([]);

    const { flow, saved } = await servePeople(site, client);
    expect((await call({ action: 'list' })).flows[0]).toMatchObject({
      name: flow,
      vars: ['name', 'city'],
    });
    expect(await call({ action: 'run', flow, rows })).toMatchObject({ status: 'done', done: 1 });
    expect(await call({ action: 'run', flow, vars: { name: 'Bo', city: 'Oslo' } })).toMatchObject({
      status: 'done',
    });
    expect(saved).toEqual(['Ana, Porto', 'Bo, Oslo']);
  } finally {
    await agent.close();
  }
});

test('an agent has the user record a flow, and schedules it', { tag: '@slow' }, async ({
  site,
  client,
  chrome,
  attached,
  devtools,
}) => {
  const { saved } = await servePeople(site, client);
  const { agent, call } = await startAgent(chrome);
  const flow = 'Shown to an agent';
  try {
    const opened = attached.waitForEvent('page');
    expect(await call({ action: 'record', flow, url: site.url() })).toMatchObject({
      status: 'recording',
    });
    const { page, type, click, finish } = handsOn(await opened);
    await type(page.getByLabel('Name'), 'Eva');
    await type(page.getByLabel('City'), 'Oslo');
    await click(page.getByText('Save'));
    await page.getByText('Eva, Oslo').waitFor();
    await finish();
    await page.locator('jevw-bar').waitFor({ state: 'detached' });
    const { id, ...shown } = await call({ action: 'finish_recording' });
    expect(shown).toMatchObject({ name: flow, vars: ['name', 'city'] });

    const [cron, vars] = ['0 0 1 1 *', { name: 'Ana', city: 'Porto' }];
    expect(await call({ action: 'schedule', flow, cron })).toMatchObject({
      error_code: 'args.invalid',
    });
    const { next_at } = await call({ action: 'schedule', flow, cron, vars });
    expect((await call({ action: 'list' })).flows).toContainEqual(
      expect.objectContaining({ id, cron }),
    );
    const alarm = () => devtools.inWorker((name) => chrome.alarms.get(name), `schedule:${id}`);
    expect((await alarm()).scheduledTime).toBe(Date.parse(next_at));
    await devtools.inWorker(missTimes, id);
    await devtools.inWorker(
      (name) => chrome.alarms.create(name, { when: Date.now() }),
      `schedule:${id}`,
    );
    await expect.poll(() => saved, { timeout: 45_000 }).toEqual(['Eva, Oslo', 'Ana, Porto']);
    await call({ action: 'unschedule', flow });
    expect(await alarm()).toBeUndefined();
  } finally {
    await agent.close();
  }
});
