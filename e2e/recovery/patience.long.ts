import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../support/fixtures';
import { hostOf } from './support/kills';

const PAGE = `<button onclick="report('add'); this.after('.')">Add one</button>`;

test('the first command after a minute of silence works', async ({ jevw, site }) => {
  const { json } = await jevw(['open', site.page(PAGE), '--json']);
  await delay(60_000);
  expect((await jevw(['act', 'CLICK', String(json.rows[0].idx)])).code).toBe(0);
  await expect.poll(() => site.reports).toEqual(['add']);
});

test('a frozen host is replaced, and its caller rides that out', async ({
  client,
  chrome,
  site,
}) => {
  const { rows } = await client.call('open', { url: site.page(PAGE) });
  process.kill(await hostOf(chrome.pid), 'SIGSTOP');
  expect(await client.call('act', { op: 'CLICK', target: rows[0].idx })).toMatchObject({
    ok: true,
  });
  await expect.poll(() => site.reports).toEqual(['add']);
});

test('a frozen browser gives its caller an error', async ({ jevw, chrome }) => {
  process.kill(chrome.pid, 'SIGSTOP');
  const { code, stderr } = await jevw(['tabs']).finally(() => process.kill(chrome.pid, 'SIGCONT'));
  expect([code, stderr]).toEqual([1, expect.stringContaining('does not answer')]);
});

test('a form that the server never answers is not done', async ({ site, client }) => {
  site.serve({
    '/': '<form method="post" action="/save"><input aria-label="City"><button>Save</button></form>',
    '/save': () => undefined,
  });
  const goal = 'type Porto into City and click Save';
  const result = await client.call('run', { goal, url: site.url(), max_wall_s: 50 });
  expect(result.status).not.toBe('done');
  expect(site.requestsTo('/save').length).toBe(1);
});
