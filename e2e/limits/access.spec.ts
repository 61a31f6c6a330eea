import { EXTENSION_ID, NATIVE_HOST_NAME, UI_PORT_NAME } from '../../lib/protocol/identity';
import { expect, test } from '../support/fixtures';
import { INSERT_FRAME, OTHER_EXTENSION } from '../support/other-extension';
import { writeTo } from '../ui/support/options-page';

test.use(OTHER_EXTENSION);

const OURS = `chrome-extension://${EXTENSION_ID}`;
const KEY = 'sk-kept-in-the-extension';

/** Runs in any world: sends each request by every route there, and returns all that it could read. */
async function knock({ id, portName, host, requests }) {
  const attempt = (work) =>
    Promise.resolve()
      .then(work)
      .catch(() => undefined);
  const overPort = (open) =>
    new Promise((resolve) => {
      const port = open();
      port.onMessage.addListener(resolve);
      port.onDisconnect.addListener(() => resolve(void chrome.runtime.lastError));
      for (const request of requests) {
        port.postMessage(request);
      }
    });
  const routes = {
    port: () => overPort(() => chrome.runtime.connect(id, { name: portName })),
    message: () => chrome.runtime.sendMessage(id, requests[0]),
    host: () => overPort(() => chrome.runtime.connectNative(host)),
    window: () => void requests.map((request) => postMessage(request, '*')),
    local: () => chrome.storage.local.get(),
    session: () => chrome.storage.session.get(),
    database: async () => (await indexedDB.databases()).find(({ name }) => name === 'jevw'),
  };
  const got = await Promise.all(
    Object.entries(routes).map(async ([name, route]) => [name, await attempt(route)]),
  );
  return Object.fromEntries(got.filter(([, value]) => value !== undefined));
}

test('only our own pages can start, approve or read', async ({
  site,
  client,
  devtools,
  attached,
}) => {
  site.serve({
    '/': '<form method="post" action="/pay"><button>Pay now</button></form>',
    '/pay': 'Paid',
    '/started': 'Started',
    '/visitor': `<iframe src="${OURS}/popup.html"></iframe><iframe src="${OURS}/options.html"></iframe>`,
  });
  const settings = { v: 1, models: { jev: { key: KEY, url: site.url('/jev') } } };
  await client.call('hello', {});
  await client.call('receipts', {});
  await devtools.inWorker(writeTo, ['settings', 'put', settings, 'settings']);
  const pay = { goal: 'click Pay now', url: site.url(), decider: 'local' } as const;
  const { run_id, session, error_code } = await client.call('run', pay);
  expect(error_code).toBe('gate.needs-approval');
  const requests = [
    { id: '1', method: 'resume', params: { run_id, yes: true } },
    { id: '2', method: 'run', params: { ...pay, url: site.url('/started'), session: 'new' } },
    { id: '3', method: 'receipts', params: {} },
  ];
  const given = { id: EXTENSION_ID, portName: UI_PORT_NAME, host: NATIVE_HOST_NAME, requests };

  await test.step('a web page', async () => {
    expect(await devtools.evaluate(site.url(), knock, given)).toEqual({});
    const page = await attached.newPage();
    await page.goto(site.url('/visitor', 'b.test'));
    expect(page.frames().filter((frame) => frame.url().startsWith(OURS))).toEqual([]);
    const read = (url) =>
      fetch(url).then(
        ({ ok }) => ok,
        () => false,
      );
    expect(await page.evaluate(read, `${OURS}/background.js`)).toBe(false);
    await page.evaluate(INSERT_FRAME);
  });
  await test.step('another extension', async () => {
    expect(await devtools.evaluate('/menu.html', 'typeof chrome.runtime.connect')).toBe('function');
    expect(await devtools.evaluate('/menu.html', knock, given)).toEqual({});
  });
  await test.step('our content script', async () => {
    const tab = (await client.call('tabs', {})).tabs.find((each) => each.session === session);
    const script = `{ target: { tabId: ${tab.id} }, func: ${knock}, args: [${JSON.stringify(given)}] }`;
    const [{ result }] = await devtools.inWorker(`chrome.scripting.executeScript(${script})`);
    expect(result).toEqual({});
  });
  expect([...site.requestsTo('/pay'), ...site.requestsTo('/started')]).toEqual([]);

  await test.step('the same requests work from a page of ours', async () => {
    const page = await attached.newPage();
    await page.goto(`${OURS}/options.html`);
    // A port to the host would start a second one.
    const got = await page.evaluate(knock, { ...given, host: 'none' });
    expect(Object.keys(got)).toEqual(['port', 'local', 'session', 'database']);
    await expect.poll(() => site.requestsTo('/pay').length).toBe(1);
    await expect.poll(() => site.requestsTo('/started').length).toBe(1);
  });
  await devtools.inWorker(writeTo, ['settings', 'clear']);
});
