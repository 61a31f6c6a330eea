import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../support/hands';

test.use({ headed: true });

const attachment = (text: string) => (_, response) => {
  response.writeHead(200, { 'content-disposition': `attachment; filename=${text}.txt` }).end(text);
};

test('a dialog is shown, blocks other acts, and is answered as told', async ({ hands }) => {
  await hands.open(`<button onclick="hits.push(confirm('Carry on?'))">Ask</button>
    <button onclick="hits.push(prompt('Name?'))">Name</button>`);
  const [ask, name] = [hands.idx('Ask'), hands.idx('Name')];
  const asked = await hands.click(ask);
  expect(asked.snapshot.dialog).toEqual({ type: 'confirm', message: 'Carry on?' });
  expect((await hands.click(name)).ok).toBe(false);
  await hands.act('DIALOG', undefined, { value: 'dismiss' });
  await hands.click(name);
  await hands.act('DIALOG', undefined, { value: 'accept:Ada: 1' });
  expect(await hands.page('hits')).toEqual([false, 'Ada: 1']);
  expect((await hands.act('DIALOG', undefined, { value: 'accept' })).ok).toBe(false);
});

test('a form held up by a dialog is sent once, and waited for', async ({ hands, site }) => {
  site.serve({ '/save': 'Saved' });
  await hands.open(
    `<form method=post action=/save onsubmit="return confirm('Sure?')"><button>Save</button></form>`,
  );
  await hands.click('Save');
  expect((await hands.act('DIALOG', undefined, { value: 'accept' })).snapshot.text).toBe('Saved');
  expect(site.requestsTo('/save')).toHaveLength(1);
});

test('an alert while the page loads does not hang a run', async ({ site, client }) => {
  const url = site.page(
    `<script>alert('Welcome')</script><button onclick="report('in'); this.remove()">Start</button>`,
  );
  expect((await client.call('run', { url, goal: 'click Start' })).status).toBe('done');
  await expect.poll(() => site.reports).toEqual(['in']);
});

const UNSAVED = `<a href=/away>Away</a><button onclick="hits.push(1); this.after('.')">Stay</button>
  <script>onbeforeunload = (e) => e.preventDefault()</script>`;

test('after a leave-page prompt is dismissed, the page works and can still be left', async ({
  hands,
  site,
}) => {
  site.serve({ '/away': 'Gone' });
  await hands.open(UNSAVED);
  expect((await hands.click('Away')).snapshot.dialog?.type).toBe('beforeunload');
  await hands.act('DIALOG', undefined, { value: 'dismiss' });
  await hands.click('Stay');
  expect([await hands.page('hits'), site.requestsTo('/away')]).toEqual([[1], []]);
  await hands.click('Away');
  expect((await hands.act('DIALOG', undefined, { value: 'accept', yes: true })).snapshot.text).toBe(
    'Gone',
  );
});

test('a leave-page prompt holds up neither open nor close', async ({
  hands,
  client,
  devtools,
  site,
}) => {
  await hands.open(UNSAVED);
  await hands.click('Stay');
  expect((await hands.open(`<p>Second</p>${UNSAVED}`)).text).toContain('Second');
  await hands.click('Stay');
  await client.call('close', { session: hands.session });
  await expect
    .poll(async () => (await devtools.targets()).map(({ url }) => url))
    .not.toContain(site.url());
});

test('several downloads in a row are completed and reported', async ({ hands, site }) => {
  site.serve({ '/one': attachment('one'), '/two': attachment('two'), '/four': attachment('four') });
  await hands.open(`<a href=/one>one</a> <a href=/two download>two</a> <a href=/four target=_blank>four</a>
    <button onclick="Object.assign(document.createElement('a'),
      { href: window.URL.createObjectURL(new Blob(['three'])), download: 'three.txt' }).click()">three</button>`);
  for (const name of ['one', 'two', 'three', 'four']) {
    const { ok, downloads = [], snapshot } = await hands.click(name);
    expect([ok, snapshot.url]).toEqual([true, site.url()]);
    expect(downloads.map(({ path, bytes }) => [readFileSync(path, 'utf8'), bytes])).toEqual([
      [name, name.length],
    ]);
  }
  expect(site.requests.map(({ path }) => path)).toEqual(['/', '/one', '/two', '/four']);
});

const PDF = `%PDF-1.1
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj
2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj
trailer<</Root 1 0 R>>`;

test("a PDF in Chrome's viewer can be entered and left", async ({ hands, site }) => {
  site.serve({
    '/a.pdf': (_, response) =>
      void response.writeHead(200, { 'content-type': 'application/pdf' }).end(PDF),
  });
  await hands.open(
    `<a href=/a.pdf>Invoice</a><button onclick="hits.push(event.isTrusted); this.remove()">Send</button>`,
  );
  expect(await hands.click('Invoice')).toMatchObject({
    ok: true,
    snapshot: { url: site.url('/a.pdf') },
  });
  expect((await hands.act('BACK')).snapshot.url).toBe(site.url());
  await hands.click('Send');
  expect(await hands.page('hits.length')).toBe(1);
});

test('BACK retraces our steps, from an error page too, and stops at the first page', async ({
  hands,
  site,
}) => {
  site.serve({ '/two': '<a href="http://nowhere.invalid/">Broken</a>' });
  await hands.open('<a href=/two>Two</a>');
  await hands.click('Two');
  expect((await hands.click('Broken')).error_code).toBe('page.unreachable');
  expect((await hands.act('BACK')).snapshot.url).toBe(site.url('/two'));
  expect((await hands.act('BACK')).snapshot.url).toBe(site.url());
  expect(await hands.act('BACK')).toMatchObject({ ok: false, snapshot: { url: site.url() } });
});

test("a session follows a tab that it opens, and back, without taking the user's", async ({
  hands,
  site,
  client,
}) => {
  const active = async () =>
    (await client.call('tabs', {})).tabs.filter((tab) => tab.active).map(({ id }) => id);
  const users = await active();
  site.serve({
    '/help': 'Help text',
    '/login': '<button onclick="opener.hits.push(1); window.close()">Allow</button>',
  });
  await hands.open(
    `<a href=/help target=_blank>Help</a><button onclick="window.open('/login')">Connect</button>`,
  );
  expect(await hands.click('Help')).toMatchObject({ snapshot: { text: 'Help text' } });
  await expect.poll(active).toEqual(users);
  expect((await hands.act('BACK')).snapshot.url).toBe(site.url());
  await hands.click('Connect');
  expect(await hands.click('Allow')).toMatchObject({ ok: true, snapshot: { url: site.url() } });
  expect([await hands.page('hits'), site.requestsTo('/login').length]).toEqual([[1], 1]);
  await expect.poll(active).toEqual(users);
  expect(
    await hands.worker(
      '(await chrome.tabGroups.get((await chrome.tabs.get(tabId)).groupId)).title',
    ),
  ).toBe('jevw');
});

test("a tab of the user's is worked in and left open; no other tab runs our code", async ({
  client,
  site,
  devtools,
}) => {
  site.serve({
    '/mine': `<button onclick="report('mine'); this.remove()">Start</button>`,
    '/other': 'Other',
  });
  const create = (url) =>
    devtools.inWorker((url) => chrome.tabs.create({ url, active: false }), url);
  const [mine, other] = [await create(site.url('/mine')), await create(site.url('/other'))];
  const isServed = (tabId) =>
    devtools.inWorker(
      async (tabId) =>
        (
          await chrome.scripting.executeScript({
            target: { tabId },
            func: () => 'jevwRegistry' in globalThis,
          })
        )[0].result,
      tabId,
    );
  await expect.poll(() => site.requests).toHaveLength(2);
  const run = await client.call('run', { tab: mine.id, goal: 'click Start', session: 'lent' });
  expect(await client.call('close', { session: 'lent' })).toEqual({ closed: false });
  expect([run.status, await isServed(mine.id), await isServed(other.id)]).toEqual([
    'done',
    true,
    false,
  ]);
  await expect.poll(() => site.reports).toEqual(['mine']);
});

test('a discarded tab elsewhere holds nothing up', async ({ hands, site, devtools }) => {
  site.serve({ '/idle': 'Idle' });
  const { id } = await devtools.inWorker(
    (url) => chrome.tabs.create({ url, active: false }),
    site.url('/idle'),
  );
  await expect
    .poll(() => devtools.inWorker(async (id) => (await chrome.tabs.get(id)).status, id))
    .toBe('complete');
  const idle = await devtools.inWorker((id) => chrome.tabs.discard(id), id);
  await hands.open(`<button onclick="hits.push(1); this.remove()">Send</button>`);
  await hands.click('Send');
  expect(await hands.page('hits')).toEqual([1]);
  expect(
    await devtools.inWorker(async (id) => (await chrome.tabs.get(id)).discarded, idle.id),
  ).toBe(true);
  await devtools.inWorker((id) => chrome.tabs.remove(id), idle.id);
});

test('a debugger that is attached already is used as it is', async ({
  hands,
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<button onclick="report(event.isTrusted); this.remove()">Send</button>`);
  const { id } = await devtools.inWorker((url) => chrome.tabs.create({ url, active: false }), url);
  await expect.poll(() => site.requests).toHaveLength(1);
  await devtools.inWorker((tabId) => chrome.debugger.attach({ tabId }, '1.3'), id);
  hands.seen = await client.call('snapshot', { session: hands.session, tab: id });
  await hands.click('Send');
  await expect.poll(() => site.reports).toEqual([true]);
});

test('a tab that was never shown draws frames and can be photographed', async ({
  hands,
  client,
}) => {
  await hands.open(`<body style="background: teal"><button id=b hidden onclick="hits.push(1); this.remove()">Send</button>
    <script>requestAnimationFrame(() => requestAnimationFrame(() => { b.hidden = false; }))</script>`);
  await expect.poll(async () => (await hands.snapshot()).rows).toHaveLength(1);
  await hands.click('Send');
  const { base64 } = await client.call('screenshot', { session: hands.session });
  const corner = await hands.page(`(async () => {
    const picture = await createImageBitmap(await (await fetch('data:image/png;base64,${base64}')).blob());
    const canvas = new OffscreenCanvas(1, 1).getContext('2d'); canvas.drawImage(picture, 0, 0);
    return [...canvas.getImageData(0, 0, 1, 1).data]; })()`);
  expect([await hands.page('hits'), corner]).toEqual([[1], [0, 128, 128, 255]]);
  expect(await hands.worker('(await chrome.tabs.get(tabId)).active')).toBe(false);
});

test("a tab of the user's that warns of unsaved work is not left", async ({
  hands,
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<script>window.hits = []</script>${UNSAVED}`);
  const { id } = await devtools.inWorker((url) => chrome.tabs.create({ url, active: false }), url);
  await expect.poll(() => hands.page('document.readyState')).toBe('complete');
  hands.seen = await client.call('snapshot', { session: hands.session, tab: id });
  await hands.click('Stay');
  const opening = client.call('open', { session: hands.session, url: site.url('/away') });
  await expect(opening).rejects.toThrow('unsaved work');
  expect(await hands.page('onbeforeunload = null, hits')).toEqual([1]);
});

test('no input is sent to a page that is being left, where the next page would get it', async ({
  hands,
  site,
}) => {
  const button = `<button onclick="report(location.pathname)">Send</button>`;
  site.serve({ '/next': () => delay(800, button) });
  await hands.open(button);
  await hands.page("location.href = '/next'");
  await expect.poll(() => site.requestsTo('/next')).toHaveLength(1);
  expect(await hands.click('Send')).toMatchObject({ rung: 0, error_code: 'act.stale' });
  expect(site.reports).toEqual([]);
});

test('a box that was ticked already counts, though the form has since been sent', async ({
  site,
  client,
}) => {
  site.serve({ '/save': 'Thank you' });
  const url = site.page(
    '<form method=post action=/save><label><input type=checkbox name=news checked> News</label><button>Save</button></form>',
  );
  expect((await client.call('run', { url, goal: 'tick News and click Save' })).status).toBe('done');
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ news: 'on' }]);
});

test("a click never opens the system's file chooser, and says what to do instead", async ({
  hands,
}) => {
  await hands.open(
    `<button onclick="hits.push(1); Object.assign(document.createElement('input'), { type: 'file' }).click()">Browse</button>`,
  );
  expect(await hands.click('Browse')).toMatchObject({
    ok: false,
    reason: expect.stringContaining('UPLOAD'),
  });
  expect(await hands.page('hits')).toEqual([1]);
});
