import { actOn, names } from './see-support/rows';
import { expect, test } from './support/fixtures';

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1)).join('');

test('caps the rows, viewport first, and counts those left out', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(times(400, (n) => `<p><a href="/${n}" id=a${n}>Link ${n}</a></p>`));
  await client.call('open', { url });
  await devtools.evaluate(url, 'a300.scrollIntoView()');
  const page = await client.call('snapshot', {});
  expect([page.rows.length, page.omitted, page.rows[0].name]).toEqual([250, 150, 'Link 300']);
  const whole = await client.call('snapshot', { all: true });
  expect([new Set(names(whole)).size, whole.omitted]).toEqual([400, 0]);
});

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

test('finds a labelled field, a component and a frame at the end of a long page', async ({
  client,
  site,
}) => {
  site.serve({ '/inner': '<button>Framed</button>' });
  const url = site.page(`${times(3000, (n) => `<p><a href="/${n}">Link ${n}</a></p>`)}
    <div><label for=c>Coupon</label></div><div><input id=c></div>
    <div><x-y><template shadowrootmode=open><button>Shadowed</button></template></x-y></div>
    <div><iframe src=/inner></iframe></div>`);
  await client.call('open', { url });
  for (const find of ['Coupon', 'Shadowed', 'Framed']) {
    expect.soft(names(await client.call('snapshot', { find }))).toEqual([find]);
  }
});
