import type { Page } from '@playwright/test';
import { test as base, expect } from '../support/model-fixtures';
import { OPTIONS_URL, openWide, save, writeTo } from './support/options-page';
import { review, startGoal, status } from './support/popup-page';

const test = base.extend<{ options: Page }>({
  options: async ({ attached, devtools }, use) => {
    await use(await openWide(attached, OPTIONS_URL));
    await devtools.inWorker(writeTo, ['settings', 'clear']);
  },
});

const NEXT = '<a href="/next">Next</a>';
const CLICK_NEXT = [
  { action: 'click', click_target: '"Next"' },
  { action: 'done', goal_done: 0.99 },
];
const keysSentTo = (server) => [...new Set(server.requests.map((r) => r.headers.authorization))];

test('bad values are named and not saved, and good ones last', async ({ options }) => {
  await expect(options.getByLabel('Days to keep')).toHaveValue('90');
  await review(options, 'settings');
  const bad = { 'models.jev.url': 'ftp://x', 'sites.never': 'a b', 'thresholds.stuck': 'high' };
  await save(options, { ...bad, 'retention.days': '7' }, 'Not saved. Mend the marked fields.');
  await expect(options.getByRole('alert')).toContainText([
    "Jev's address must be an address",
    '"a b" is not a site',
    'from 0 to 1',
  ]);
  await expect(options.getByLabel('Address').first()).toBeFocused();
  await review(options, 'settings-faults');

  await save(options, { 'models.jev.url': '', 'sites.never': 'b.test', 'thresholds.stuck': '.7' });
  await options.reload();
  await expect(options.getByLabel('Days to keep')).toHaveValue('7');
  await expect(options.getByLabel('Stuck', { exact: true })).toHaveValue('0.7');
});

test('unreadable settings stop all work until they are saved again', async ({
  options,
  client,
  site,
}) => {
  const url = site.page(NEXT);
  await expect(options.getByLabel('Days to keep')).toBeVisible();
  await options.evaluate(writeTo, ['settings', 'put', { v: 2 }, 'settings']);
  await expect(client.call('open', { url })).rejects.toMatchObject({ code: 'settings.unreadable' });
  await options.reload();
  await expect(options.getByRole('alert')).toContainText('another version');
  await save(options, {});
  expect((await client.call('open', { url })).url).toBe(url);
});

test("the test buttons try the typed key, and a popup's run uses the saved one", async ({
  options,
  attached,
  jev,
  chat,
  site,
}) => {
  for (const [name, server] of [
    ['Jev', jev],
    ['Language model', chat],
  ]) {
    const section = options.getByRole('region', { name });
    await section.getByLabel('Address').fill(server.settings.url);
    await section.getByLabel('Model name').fill(server.settings.model ?? '');
    for (const [key, verdict] of [
      ['a-wrong-key', /refused.*Check (Jev|the language model)'s key/],
      [server.key, /answers to the key/],
    ]) {
      await section.getByLabel('Key').fill(key);
      await section.getByRole('button', { name: 'Test' }).click();
      await expect(section.getByRole('status')).toHaveText(verdict);
    }
  }
  await save(options, {});
  await review(options, 'settings-tested');

  jev.minds = CLICK_NEXT;
  site.serve({ '/next': '<h1>The end</h1>' });
  await expect(status(await startGoal(attached, 'Click Next', site.page(NEXT)))).toHaveText('Done');
  expect(jev.requests.at(-1)).toMatchObject({
    path: '/v1/systemone',
    headers: { authorization: `Bearer ${jev.key}` },
  });
});

test("a saved key reaches no caller, no caller's server and no content script", async ({
  options,
  client,
  devtools,
  jev,
  chat: callersServer,
  site,
}) => {
  await save(options, { 'models.jev.url': jev.url, 'models.jev.key': jev.key });
  site.serve({ '/next': '<h1>The end</h1>' });
  const run = { goal: 'Click Next', url: site.page(NEXT), decider: 'jev', session: 'keys' };
  const heard = [];
  const call = async (params) => heard.push(await client.call('run', params, (e) => heard.push(e)));

  await call({ ...run, models: { jev: { url: callersServer.url } } });
  expect([keysSentTo(callersServer), jev.requests]).toEqual([['Bearer none'], []]);
  // This server's refusal quotes the key.
  const { key } = jev;
  jev.key = 'another';
  await call(run);
  expect(keysSentTo(jev)).toEqual([`Bearer ${key}`]);
  heard.push(await client.call('history', {}), await client.call('receipts', {}));
  expect(JSON.stringify(heard)).toContain('refused the key');
  expect(JSON.stringify(heard)).not.toContain(key);

  const { id } = (await client.call('tabs', {})).tabs.find(({ session }) => session === 'keys');
  const reached = await devtools.inWorker(async (tabId) => {
    const func = async () => ({
      isOurWorld: 'jevwRegistry' in globalThis,
      databases: await indexedDB.databases(),
      stored: await Promise.all(
        ['local', 'sync', 'session'].map((area) => chrome.storage[area].get().catch(() => null)),
      ),
    });
    return (await chrome.scripting.executeScript({ target: { tabId }, func }))[0].result;
  }, id);
  expect(reached).toMatchObject({ isOurWorld: true, databases: [] });
  expect(JSON.stringify(reached)).not.toContain(key);
});

test('a saved threshold holds for a caller that gives none', async ({
  options,
  client,
  jev,
  site,
}) => {
  await save(options, { 'thresholds.goal_done': '0' });
  const url = site.page(`<p>Ready</p>${NEXT}`);
  const run = { goal: 'Get ready', url, expect: ['Ready'], models: { jev: jev.settings } };
  jev.minds = [{ ...CLICK_NEXT[0], goal_done: 0.1 }];
  expect((await client.call('run', run)).status).toBe('done');
  expect(site.requestsTo('/next')).toEqual([]);
  await client.call('run', { ...run, thresholds: { goal_done: 0.9 }, max_cycles: 1 });
  expect(site.requestsTo('/next')).toHaveLength(1);
});

for (const rule of [{ 'sites.never': 'b.test' }, { 'sites.only': 'a.test' }]) {
  test(`${Object.keys(rule)} holds for runs and single steps, whatever a caller allows`, async ({
    options,
    client,
    site,
  }) => {
    const barred = site.url('/barred', 'www.b.test');
    site.serve({
      '/barred': '<button onclick="report(1)">Touch</button>',
      '/away': (_, response) => void response.writeHead(302, { location: barred }).end(),
    });
    const url = site.page(`<a href="${barred}">Direct</a> <a href="/away">Detour</a>
      <button onclick="window.open('${barred}')">Window</button>`);
    const before = await client.call('open', { session: 'there', url: barred });
    await save(options, rule);

    const refusal = { code: 'gate.site' };
    const there = { session: 'there' };
    await expect(client.call('open', { url: barred })).rejects.toMatchObject(refusal);
    await expect(client.call('read', there)).rejects.toMatchObject(refusal);
    const touch = { ...there, op: 'CLICK', target: before.rows[0].idx, yes: true };
    await expect(client.call('act', touch)).rejects.toMatchObject(refusal);
    for (const goal of ['Click Direct', 'Click Detour', 'Click Window']) {
      const ended = await client.call('run', { goal, url, allow_site: ['a.test', 'b.test'] });
      expect(ended.error_code, goal).toBe('gate.site');
    }
    expect([site.requestsTo('/barred').length, site.reports]).toEqual([1, []]);
  });
}

test('a saved pause word holds a run and a single step', async ({ options, client, site }) => {
  await save(options, { pause_before: 'wave' });
  const url = site.page('<button onclick="report(1)">Wave</button>');
  const session = 'pause';
  const ended = await client.call('run', { goal: 'Click Wave', url, session });
  const [{ idx }] = (await client.call('snapshot', { session })).rows;
  const act = { session, op: 'CLICK', target: idx };
  const held = [ended, await client.call('act', act)].map(({ error_code }) => error_code);
  expect([held, site.reports]).toEqual([['gate.needs-approval', 'gate.needs-approval'], []]);
  await client.call('act', { ...act, yes: true });
  await expect.poll(() => site.reports).toEqual([1]);
});

test('sites can be made read-only or rehearsed, for every caller', async ({
  options,
  client,
  site,
}) => {
  await save(options, { 'sites.read_only': 'a.test', 'sites.rehearse': 'b.test' });
  const form = (action) => `<form method=post action=${action}><button>Go</button></form>`;
  site.serve({ '/': form('/notes'), '/across': form(site.url('/notes')), '/notes': 'Thank you' });
  const go = async (path, host) => {
    const url = site.url(path, host);
    const { status, error_code } = await client.call('run', {
      url,
      goal: 'click Go',
      allow_destructive: true,
    });
    return error_code ?? status;
  };
  expect([await go('/', 'a.test'), await go('/', 'b.test'), await go('/across', 'c.test')]).toEqual(
    ['gate.read-only', 'rehearsed', 'gate.read-only'],
  );
  expect(site.requestsTo('/notes')).toEqual([]);
  expect(await go('/', 'c.test')).toBe('done');
});
