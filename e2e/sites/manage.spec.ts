import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { cleanEnv, JEVW } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { OPTIONS_URL, openWide, reviewNarrow, save } from '../ui/support/options-page';
import { servePlanner } from './support/planner';

const originsOf = ({ sites }) => sites.map(({ origin }) => origin);

test.beforeEach(async ({ client, site }) => {
  servePlanner(site);
  await client.call('clear_sites', {});
  for (const host of ['a.test', 'b.test']) {
    const goal = 'click Administration, then click Mail';
    await client.call('run', { url: site.url('/', host), goal, decider: 'local' });
  }
});

test('the command lists the sites, shows one, and clears one or all', async ({ jevw, site }) => {
  const [a, b] = [site.url(''), site.url('', 'b.test')];
  expect((await jevw(['sites'])).stdout).toBe(
    `${b}  (6 sections, 1 form)\n${a}  (6 sections, 1 form)\n`,
  );
  expect((await jevw(['sites', site.url('/admin')])).stdout).toContain(
    '  /admin/mail  "Mail"\n    A form: Sender name\n',
  );
  expect((await jevw(['sites', 'clear', 'no such thing', '--json'])).json.error_code).toBe(
    'args.url',
  );
  expect((await jevw(['sites', 'clear', ''])).code).not.toBe(0);
  expect((await jevw(['sites', 'clear', 'c.test'])).stdout).toBe(
    'Nothing is remembered of c.test.\n',
  );
  expect((await jevw(['sites', 'clear', `a.test:${site.port}`, '--json'])).json).toEqual({
    cleared: [a],
  });
  expect(originsOf((await jevw(['sites', '--json'])).json)).toEqual([b]);
  expect((await jevw(['sites', 'clear'])).stdout).toBe(`Forgot ${b}.\n`);
  expect((await jevw(['sites', 'list', '--json'])).json).toEqual({ sites: [] });
});

test('an agent must name the site, unless it may see the tabs', { tag: '@slow' }, async ({
  chrome,
  site,
}) => {
  async function callTool(flags: string[], name: string, args = {}) {
    const agent = new Client({ name: 'test', version: '1' });
    const server = { command: process.execPath, args: [JEVW, 'mcp', ...flags] };
    await agent.connect(
      new StdioClientTransport({ ...server, env: { ...cleanEnv(), ...chrome.env } }),
    );
    return agent.callTool({ name, arguments: args }).finally(() => agent.close());
  }
  const origin = site.url('');
  expect((await callTool([], 'sites')).isError).toBe(true);
  expect((await callTool([], 'clear_sites')).isError).toBe(true);
  expect(originsOf((await callTool([], 'sites', { origin })).structuredContent)).toEqual([origin]);
  expect((await callTool([], 'clear_sites', { origin })).structuredContent).toEqual({
    cleared: [origin],
  });
  expect(originsOf((await callTool(['--allow-user-tabs'], 'sites')).structuredContent)).toEqual([
    site.url('', 'b.test'),
  ]);
});

test('the options page shows what is remembered, and forgets it', { tag: '@slow' }, async ({
  attached,
  client,
  site,
}) => {
  const page = await openWide(attached, `${OPTIONS_URL}#sites`);
  await page.getByText('6 sections, 1 form').first().click();
  await expect(page.getByText('A form: Sender name')).toBeVisible();
  await reviewNarrow(page, 'sites');
  await page.getByRole('button', { name: `Forget ${site.url('')}` }).click();
  await expect(page.getByText('Forgot 1 site.')).toBeVisible();
  expect(originsOf(await client.call('sites', {}))).toEqual([site.url('', 'b.test')]);
  await page.getByRole('button', { name: 'Forget all' }).click();
  await expect(page.getByText('No sites are remembered.')).toBeVisible();
  await reviewNarrow(page, 'sites-none');
});

test('deleting all receipts clears it too', { tag: '@slow' }, async ({ attached, client }) => {
  const page = await openWide(attached, `${OPTIONS_URL}#receipts`);
  await page.getByRole('button', { name: 'Delete all' }).click();
  await expect(page.getByRole('dialog')).toContainText('What is remembered of 2 sites goes too.');
  await reviewNarrow(page, 'sites-delete-all');
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect.poll(() => client.call('sites', {})).toEqual({ sites: [] });
});

test('barring a site forgets it', { tag: '@slow' }, async ({ attached, client, site }) => {
  const page = await openWide(attached, OPTIONS_URL);
  await save(page, { 'sites.never': 'b.test' });
  try {
    await expect
      .poll(async () => originsOf(await client.call('sites', {})))
      .toEqual([site.url('')]);
  } finally {
    await save(page, { 'sites.never': '' });
  }
});
