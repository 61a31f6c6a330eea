import { actOn, times } from '../see/support/rows';
import { expect, test } from '../support/fixtures';

test('reaches the end of a table of 30,000 rows, and lets the page run meanwhile', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<table style="table-layout:fixed;width:600px">${times(
    30_000,
    (n) => `<tr><td>Order ${n}<td><button>Open</button>`,
  )}</table>
    <script>onclick = ({ target }) => report(target.closest('tr').cells[0].textContent)</script>`);
  await client.call('open', { url });
  await devtools.evaluate(
    url,
    `window.turns = []; window.ticker = setInterval(() => turns.push(performance.now()))`,
  );
  const start = performance.now();
  const page = await client.call('snapshot', {});
  const found = await client.call('snapshot', { find: 'Order 30000' });
  expect([page.rows.length, page.omitted]).toEqual([250, 29_750]);
  expect(found.rows).toMatchObject([{ name: 'Open', context: 'Order 30000' }]);

  const run = await client.call('run', {
    session: 'default',
    goal: 'Click Open for Order 29999',
    decider: 'local',
  });
  expect(run.status, run.reason).toBe('done');
  const elapsed = performance.now() - start;
  const longest = await devtools.evaluate(
    url,
    'clearInterval(ticker); Math.max(...turns.slice(1).map((at, n) => at - turns[n]))',
  );
  expect(longest).toBeLessThan(elapsed / 3);
  await actOn(client, found, 'Open');
  await expect.poll(() => site.reports).toEqual(['Order 29999', 'Order 30000']);
});
