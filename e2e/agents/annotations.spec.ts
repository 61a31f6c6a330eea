import { agentFixture } from '../support/agent';
import { test as base, expect } from '../support/fixtures';

const test = base.extend({ agent: agentFixture });

test('a tool that says it only reads sends no write, even where the pager would', {
  tag: '@slow',
}, async ({ agent, site }) => {
  site.serve({ '/orders/archive': 'ok', '/orders/7/delete': 'ok' });
  const rows = [1, 2, 3].map((n) => `<tr><td>Order ${n}<td>Porto`).join('');
  const url = site.page(`<table><tr><th>Name<th>City${rows}</table>
    <button onclick="fetch('/orders/archive', {method: 'POST', body: 'state=done'})">Load more</button>
    <button onclick="report('deleted')">Delete account</button>`);
  const { client, call, settled } = await agent(['--allow-user-tabs']);
  const { run_id } = await settled('run', { url, goal: 'click Delete account' });
  const elsewhere = { session: 'list' };
  await call('open', { url, ...elsewhere });
  const calls = {
    poll: { run_id },
    receipts: { run_id },
    snapshot: { all: true, ...elsewhere },
    wait: { text: 'Order 3', ...elsewhere },
    read: { tables: true, ...elsewhere },
    logs: elsewhere,
    screenshot: { marks: true, ...elsewhere },
    tabs: {},
    extract: { all_pages: true, ...elsewhere },
  };
  const { tools } = await client.listTools();
  const readers = tools.filter(({ annotations }) => annotations.readOnlyHint);
  expect(readers.map(({ name }) => name).sort()).toEqual(Object.keys(calls).sort());
  for (const [name, args] of Object.entries(calls)) {
    const { isError, content } = await call(name, args);
    expect(isError, `${name}: ${content[0].text}`).toBeFalsy();
  }
  const acting = { url: site.url('/orders/7/delete'), ...elsewhere };
  expect((await call('extract', acting)).error_code).toBe('gate.read-only');
  const written = ['/orders/archive', '/orders/7/delete'].flatMap((path) => site.requestsTo(path));
  expect([written, site.reports]).toEqual([[], []]);
});
