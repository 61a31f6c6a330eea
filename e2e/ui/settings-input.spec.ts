import type { Page } from '@playwright/test';
import { test as base, expect } from '../support/model-fixtures';
import { OPTIONS_URL, openWide, reviewNarrow, save, writeTo } from './support/options-page';

const test = base.extend<{ options: Page }>({
  options: async ({ attached, devtools }, use) => {
    await use(await openWide(attached, OPTIONS_URL));
    await devtools.inWorker(writeTo, ['settings', 'clear']);
  },
});

const BUTTONS =
  '<button onclick="report(1)">Wave</button> <button onclick="report(2)">Nod</button>';
const understood = (page: Page, name: string) => page.locator(`[id="${name}-understood"] li`);

test('lists are read as typed: on the page, from an older store and from the command line', async ({
  options,
  client,
  jevw,
  site,
}) => {
  const url = site.page(BUTTONS);
  site.serve({ '/form': '<form method=post action=/sent><button>Go</button></form>' });
  const ending = async (run) => {
    const { error_code, status } = await client.call('run', { goal: 'Click Nod', url, ...run });
    return error_code ?? status;
  };
  const isBarred = (host) =>
    expect(client.call('open', { url: site.url('/', host) })).rejects.toMatchObject({
      code: 'gate.site',
    });

  const flags = ['--pause-before', 'wave, nod', '--allow-site', 'x.test, http://a.test/shop'];
  const { json, stderr } = await jevw(['run', '--url', url, '--goal', 'Click Nod', ...flags]);
  expect(json.error_code).toBe('gate.needs-approval');
  expect(stderr).toContain('"/shop" is left out');
  await expect(ending({ allow_site: ['my shop'] })).rejects.toThrow('"my shop" is not a site');

  const older = { v: 1, pause_before: ['wave, nod'], sites: { never: ['https://www.e.test/'] } };
  await options.evaluate(writeTo, ['settings', 'put', older, 'settings']);
  expect(await ending({})).toBe('gate.needs-approval');
  await isBarred('e.test');

  // The tab has not seen the older values, so a save adds to them.
  await save(options, {
    'sites.never': 'https://www.b.test/, c.test:8443/login',
    'sites.rehearse': 'x.test; www.d.test',
    pause_before: 'place order; nod',
    'retention.receipts': '1,000',
    'thresholds.stuck': '0,7',
  });
  await expect(understood(options, 'sites.never')).toHaveText([
    'e.test and its subdomains.',
    'b.test and its subdomains.',
    /^c.test and its subdomains. ":8443\/login" is left out/,
  ]);
  await expect(understood(options, 'pause_before')).toHaveText([
    'wave',
    /^place order as one/,
    'nod',
  ]);
  await expect(options.getByLabel('Most receipts')).toHaveValue('1000');
  await expect(options.getByLabel('Stuck', { exact: true })).toHaveValue('0.7');
  await options.getByLabel('Pause before').focus();
  await reviewNarrow(options, 'settings-understood');

  await isBarred('b.test');
  await isBarred('c.test');
  expect(await ending({})).toBe('gate.needs-approval');
  expect(await ending({ goal: 'Click Go', url: site.url('/form', 'd.test') })).toBe('rehearsed');
  const hosts = new Set(site.requests.map(({ host }) => host));
  expect([[...hosts], site.reports, site.requestsTo('/sent')]).toEqual([
    ['a.test', 'd.test'],
    [],
    [],
  ]);
});

test('two tabs keep the changes of both', async ({ options, attached, client, site }) => {
  const second = await openWide(attached, OPTIONS_URL);
  await second.getByLabel('Never act on').fill('c.test');
  await second.getByLabel('Days to keep').fill('30');
  await save(options, { 'sites.never': 'b.test', 'retention.days': '60', pause_before: 'nod' });
  await expect(second.getByLabel('Pause before')).toHaveValue('nod');
  await expect(second.getByLabel('Days to keep')).toHaveAccessibleDescription(/Another tab/);

  // A write that no tab hears of is found as Save reads the store.
  const unheard = { v: 1, sites: { never: ['b.test', 'd.test'] } };
  await options.evaluate(writeTo, ['settings', 'put', unheard, 'settings']);
  await save(second, {});
  await expect(options.getByLabel('Days to keep')).toHaveValue('30');
  for (const host of ['b.test', 'c.test', 'd.test']) {
    const opening = client.call('open', { url: site.url('/', host) });
    await expect(opening).rejects.toMatchObject({ code: 'gate.site' });
  }
  expect(site.requests).toEqual([]);
});

test('Test passes only a model that answers, and a server that needs no key is used', async ({
  options,
  client,
  jev,
  chat,
  site,
}) => {
  const home = '<h1>An ordinary site</h1>';
  site.serve({ '/v1/systemone': home, '/v1/chat/completions': home, '/v1/models': home });
  const website = site.url('', '127.0.0.1');
  jev.key = undefined;
  for (const [name, address, model, key, verdict] of [
    ['Language model', website, '', 'nonsense', /sent no chat completion/],
    ['Language model', chat.url, 'smal-model', chat.key, /smal-model does not exist/],
    ['Jev', website, '', 'nonsense', /holds no answers/],
    ['Jev', jev.url, 'jve-latest', '', /Unknown model/],
    ['Jev', jev.url, '', '', /answers, as "jev-1.14.0"/],
  ]) {
    const section = options.getByRole('region', { name });
    await section.getByLabel('Address').fill(address);
    await section.getByLabel('Model name').fill(model);
    await section.getByLabel('Key').fill(key);
    await expect(section.getByRole('status')).toBeEmpty();
    await section.getByRole('button', { name: 'Test' }).press('Enter');
    await expect(section.getByRole('status')).toHaveText(verdict);
  }
  expect([site, chat, jev].map(({ requests }) => requests.length)).toEqual([2, 1, 2]);

  await save(options, {});
  await expect(options.getByText('answers, as')).toBeVisible();
  jev.minds = [{ action: 'click', click_target: '"Wave"' }];
  await client.call('run', { goal: 'Greet them', url: site.page(BUTTONS), max_cycles: 1 });
  await expect.poll(() => site.reports).toEqual([1]);
});
