import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/hands';
import { OPTIONS_URL, openWide, save } from '../ui/support/options-page';

const slow = { tag: '@slow' };

test('wait holds when the page comes to it, and times out when not', async ({ hands, jevw }) => {
  await hands.open('<p id=p>Working</p>');
  const wait = (...flags) => jevw(['wait', '--session', hands.session, '--json', ...flags]);
  expect(await wait('--gone', 'Working', '--timeout-s', '0.1')).toMatchObject({
    code: 1,
    json: { error_code: 'page.wait-timeout' },
  });
  await hands.page(`setTimeout(() => { p.textContent = 'Ready'; location.hash = 'done' }, 500)`);
  const held = await wait('--text', 'ready', '--gone', 'Working', '--url-part', '#done');
  expect([held.code, held.json.url.endsWith('#done')]).toEqual([0, true]);
});

test('a text has not gone because a dialog hides it', slow, async ({ hands, client }) => {
  await hands.open(`<p>Working</p><button onclick="alert('Mind')">Warn</button>`);
  await hands.click('Warn');
  const wait = (wanted) => client.call('wait', { session: hands.session, ...wanted });
  await expect(wait({ gone: 'Working' })).rejects.toMatchObject({ code: 'act.dialog-open' });
  await expect(wait({})).rejects.toMatchObject({ code: 'args.invalid' });
});

test('logs span pages, and hold no secret', async ({ hands, client, site }) => {
  site.serve({
    '/next': `<script>console.warn('second', {n: 1, apiToken: 'k9'}, [2]); null.x</script><p>Next`,
    '/api': (_, response) => void response.writeHead(503).end(),
  });
  await hands.open(`<script>console.log('first')</script><a href=/next>Next</a>
    <input type=password aria-label=Password onchange="console.error('got', btoa(this.value),
      this.value, 'Bearer abc123def456'); fetch('/api?access_token=t0k3n&q=' + this.value)">`);
  await hands.act('TYPE_TEXT', 'Password', { value: 'tangerine-58' });
  await hands.click('Next');
  const logs = await client.call('logs', { session: hands.session });
  expect(logs.console).toEqual([
    { level: 'log', text: 'first' },
    { level: 'error', text: 'got {secret} {secret} Bearer [masked]' },
    { level: 'warn', text: 'second {n: 1, apiToken: [masked]} [2]' },
  ]);
  expect(logs.errors).toEqual([{ text: expect.stringContaining('Uncaught TypeError') }]);
  expect(logs.requests.map(({ status }) => status)).toEqual([200, 503, 200]);
  expect(JSON.stringify(logs)).not.toMatch(/tangerine|t0k3n/);
});

test(
  'logs are bounded, and told once after the debugger has been away',
  slow,
  async ({ hands, client }) => {
    await hands.open(
      `<script>for (let n = 0; n < 300; n++) console.log(n, 'x'.repeat(9000))</script>`,
    );
    const read = () => client.call('logs', { session: hands.session });
    const logs = await read();
    expect([logs.console.length, logs.omitted]).toEqual([200, 100]);
    expect(logs.console.at(-1).text).toMatch(/^299 x{400,500}…$/);
    await hands.worker('chrome.debugger.detach({tabId})');
    await hands.page(`console.log('meanwhile')`);
    // The first command after the loss is what tells the worker of it.
    await client.call('screenshot', { session: hands.session }).catch(() => {});
    const later = await read();
    expect([later.console.at(-1).text, later.omitted]).toEqual(['meanwhile', 101]);
  },
);

test('FORWARD goes forward, and RELOAD never sends a form again', async ({ hands, site }) => {
  site.serve({
    '/two': '<form method=post action=/sent><button>Send</button></form>',
    '/sent': ({ method }) => `<p>By ${method}`,
  });
  await hands.open('<a href=/two>Two</a>');
  await hands.click('Two');
  await hands.act('BACK');
  expect((await hands.act('FORWARD')).snapshot.url).toBe(site.url('/two'));
  const loads = site.requestsTo('/two').length;
  expect((await hands.act('RELOAD')).ok).toBe(true);
  expect(site.requestsTo('/two')).toHaveLength(loads + 1);
  await hands.click('Send');
  expect((await hands.act('RELOAD')).snapshot.text).toBe('By GET');
  expect(site.requestsTo('/sent').map(({ method }) => method)).toEqual(['POST', 'GET']);
});

test(
  'RELOAD sends no form from a page that was gone back to, or has a fragment',
  slow,
  async ({ hands, site }) => {
    site.serve({ '/sent': '<a href=/away>Away</a> <a href=#end>End</a>', '/away': '<p>Away' });
    await hands.open('<form method=post action=/sent><button>Send</button></form>');
    expect((await hands.act('FORWARD')).error_code).toBe('act.no-effect');
    await hands.click('Send');
    await hands.click('End');
    expect((await hands.act('RELOAD')).error_code).toBe('act.unsupported-op');
    await hands.click('Away');
    await hands.act('BACK');
    await hands.act('RELOAD');
    await hands.act('RELOAD');
    expect(site.requestsTo('/sent').filter(({ method }) => method === 'POST')).toHaveLength(1);
  },
);

test(
  'RELOAD does not repeat an act that was made by loading an address',
  slow,
  async ({ hands, site }) => {
    site.serve({
      '/cart': '<a href=/moved>Order now</a>',
      '/moved': (_, response) => void response.writeHead(303, { location: '/thanks' }).end(),
      '/thanks': '<p>Thanks',
    });
    await hands.open('<a href="/cart?id=3">Buy now</a>');
    await hands.click('Buy now', { yes: true });
    expect((await hands.act('RELOAD')).error_code).toBe('act.unsupported-op');
    await hands.click('Order now', { yes: true });
    expect((await hands.act('RELOAD')).ok).toBe(true);
    const counts = ['/cart', '/moved', '/thanks'].map((path) => site.requestsTo(path).length);
    expect(counts).toEqual([1, 1, 2]);
  },
);

test(
  'BACK and FORWARD do not repeat an act that was made by loading an address',
  slow,
  async ({ hands, site, devtools }) => {
    const unkept = (html) => (_, response) =>
      void response
        .writeHead(200, { 'content-type': 'text/html', 'cache-control': 'no-store' })
        .end(`${html}<script>onunload = () => {}</script>`);
    const page = unkept('<a href=/away>Away</a>');
    site.serve({ '/cart': page, '/delete': page, '/framed': page, '/away': '<p>Away' });
    const refusal = async (op) => (await hands.act(op, undefined, { yes: true })).problem?.code;
    const links = `<a href="/cart?id=3">Buy now</a> <a href="/delete?id=3">Three</a>
      <a href=/framed target=f>Pay now</a> <iframe name=f src=/away></iframe>`;
    for (const name of ['Buy now', 'Three']) {
      await hands.open(links);
      await hands.click(name, { yes: true });
      expect(await refusal('BACK')).toBeUndefined();
      expect(await refusal('FORWARD')).toBe('act.unsupported-op/history-act');
    }
    await hands.click('Buy now', { yes: true });
    await hands.click('Away');
    await devtools.stopWorker();
    await hands.snapshot();
    expect(await refusal('BACK')).toBe('act.unsupported-op/history-act');

    await hands.open(links);
    await hands.click('Pay now', { yes: true });
    await hands.click('Away');
    expect(await refusal('BACK')).toBe('act.unsupported-op/history-act');
    const counts = ['/cart', '/delete', '/framed'].map((path) => site.requestsTo(path).length);
    expect(counts).toEqual([2, 1, 1]);
  },
);

test(
  'a session lists its own tabs, and switches among them and no others',
  slow,
  async ({ hands, client, site }) => {
    site.serve({ '/help': '<title>Help</title><p>Help' });
    await client.call('open', { session: 'other', url: site.url('/help') });
    await hands.open('<title>Home</title><a href=/help target=_blank>Help</a>');
    const [home, help] = (await hands.click('Help')).snapshot.tabs;
    expect([home, help]).toMatchObject([{ current: false }, { title: 'Help', current: true }]);
    const ids = async (session) =>
      (await client.call('tabs', { session })).tabs.map(({ id }) => id);
    const switchTo = (id) => hands.act('SWITCH_TAB', undefined, { value: String(id) });
    expect((await switchTo((await ids('other'))[0])).error_code).toBe('tab.not-found');
    expect((await switchTo(home.id)).snapshot.title).toBe('Home');
    // BACK closes a tab that a page opened, and never the one that opened it.
    expect((await hands.act('BACK')).ok).toBe(false);
    expect((await ids(hands.session)).toSorted()).toEqual([home.id, help.id]);
    const there = await client.call('snapshot', { session: hands.session, tab: help.id });
    expect([there.title, there.tabs.length]).toEqual(['Help', 2]);
  },
);

test('an address that fails has its receipt, with no token in it', slow, async ({ client }) => {
  const receipts = [];
  const url = 'http://127.0.0.1:9/reset?token=abc123';
  const opening = client.call('open', { url }, ({ receipt }) => receipts.push(receipt));
  await expect(opening).rejects.toMatchObject({ code: 'page.unreachable' });
  expect(receipts.map(({ result }) => result)).toEqual(['unknown', 'error']);
  expect(JSON.stringify(receipts)).not.toContain('abc123');
});

test('pdf saves the page', slow, async ({ hands, jevw, folder }) => {
  await hands.open('<title>Invoice 7</title><p style="break-after: page">One<p>Two');
  const file = join(folder, 'invoice.pdf');
  expect((await jevw(['pdf', file, '--session', hands.session])).stdout.trim()).toBe(file);
  expect(readFileSync(file, 'latin1')).toMatch(/^%PDF.*\/Title \(Invoice 7\).*\/Count 2/s);
});

test(
  'logs leave out a site that the user has barred',
  slow,
  async ({ hands, client, site, attached }) => {
    site.serve({
      '/bank': `<script>console.log('balance')</script><a href="${site.url('/')}">Back</a>`,
    });
    await hands.open(
      `<script>console.log('shop')</script><a href="${site.url('/bank', 'b.test')}">Bank</a>`,
    );
    await hands.click('Bank');
    await hands.click('Back');
    const logs = async () => JSON.stringify(await client.call('logs', { session: hands.session }));
    expect(await logs()).toMatch(/balance.*b\.test/);
    const options = await openWide(attached, OPTIONS_URL);
    await save(options, { 'sites.never': 'b.test' });
    const barred = await logs().finally(() => save(options, { 'sites.never': '' }));
    expect([/shop/.test(barred), /balance|b\.test/.test(barred)]).toEqual([true, false]);
  },
);
