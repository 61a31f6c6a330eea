import { expect, test } from '../support/fixtures';
import { allReceipts } from '../support/receipts';

const PAGE = `<script>window.clicks = 0</script><button onclick="this.after(++window.clicks)">More</button>`;

/** Runs in the worker: each write succeeds and then fails to commit, as it does on a full disk. */
function breakWrites() {
  const add = IDBObjectStore.prototype.add;
  IDBObjectStore.prototype.add = function (...args) {
    const request = add.apply(this, args);
    request.addEventListener('success', () => this.transaction.abort());
    return request;
  };
  globalThis.mendWrites = () => {
    IDBObjectStore.prototype.add = add;
  };
}

test('a receipt that fails to commit leaves the page untouched', async ({
  client,
  jevw,
  site,
  devtools,
}) => {
  const url = site.page(PAGE);
  const { rows } = await client.call('open', { url });
  const click = () => client.call('act', { op: 'CLICK', target: rows[0].idx });
  await devtools.inWorker(breakWrites);
  try {
    await expect(click()).rejects.toMatchObject({ code: 'receipt.write-failed' });
    const { code, stderr } = await jevw(['run', '--session', 'default', '--goal', 'click More']);
    expect([code, stderr]).toEqual([1, expect.stringContaining('page was not touched')]);
  } finally {
    await devtools.inWorker('mendWrites()');
  }
  expect(await devtools.evaluate(url, 'window.clicks')).toBe(0);
  await click();
  expect(await devtools.evaluate(url, 'window.clicks')).toBe(1);
});

test('the intent is stored by the time the server hears of the act', async ({ client, site }) => {
  const url = site.page('<form method="post" action="/send"><button>Send</button></form>');
  const heard = [];
  site.page(async () => {
    heard.push(...(await allReceipts(client)).slice(-1));
    return 'Thanks';
  }, '/send');
  const { rows } = await client.call('open', { url });
  const { run_id } = await client.call('act', { op: 'CLICK', target: rows[0].idx });
  expect(heard).toMatchObject([{ run_id, name: 'Send', result: 'unknown', rung: null }]);
  const { receipts } = await client.call('receipts', { run_id });
  expect(receipts).toMatchObject([
    { step: 0, url, result: 'ok', effects: expect.arrayContaining(['navigation']) },
  ]);
});

test('a refusal and a click with no effect are not ok, and each has a receipt', async ({
  client,
  site,
}) => {
  const { rows } = await client.call('open', { url: site.page('<button>Idle</button>') });
  for (const [target, error_code, result] of [
    [999, 'act.invalid-target', 'refused'],
    [rows[0].idx, 'act.no-effect', 'no_effect'],
  ]) {
    const acted = await client.call('act', { op: 'CLICK', target });
    expect(acted).toMatchObject({ ok: false, effects: [], error_code, snapshot: { rows } });
    expect((await client.call('receipts', { run_id: acted.run_id })).receipts).toMatchObject([
      { result },
    ]);
  }
});
