import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { jsonLines, spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { startGoal } from '../ui/support/popup-page';
import { killHost } from './support/kills';

test.skip(process.platform !== 'linux', 'The host is found through /proc.');

/** "Add one" holds its page in mid-act until `meanwhile` has run, the first time. */
function shop(site, meanwhile: () => unknown) {
  site.serve({
    '/add': async () => {
      await (site.requestsTo('/add').length === 1 && meanwhile());
      return 'ok';
    },
  });
  return site.page(`<label>Name <input></label>
    <button onclick="const add = new XMLHttpRequest(); add.open('POST', '/add', false); add.send();
      this.after(' In the basket')">Add one</button>
    <button onclick="report(document.querySelector('input').value); this.after(' Thanks')">Send</button>`);
}

/** A run that stops between two steps, for as long as its page is busy. */
function waitingRun(site) {
  const url = site.page(`<main><label>Name <input></label>
    <button onclick="document.querySelector('main').ariaBusy = true; this.after('.')">Load</button>
    <button onclick="report(document.querySelector('input').value); this.after(' Thanks')">Send</button></main>`);
  return { url, goal: 'Type "Ada" into Name, click Load, then click Send' };
}

const FINISH_LOADING = `document.querySelector('main').ariaBusy = false`;
const GOAL = 'Click Add one, type "Ada" into Name, then click Send';

test('the first command works after the worker or the host has died', async ({
  jevw,
  site,
  devtools,
  chrome,
}) => {
  const { json } = await jevw(['open', shop(site, () => {}), '--json']);
  await devtools.stopWorker();
  expect((await jevw(['act', 'CLICK', String(json.rows[1].idx)])).code).toBe(0);
  await killHost(chrome.pid);
  expect((await jevw(['snapshot', '--json'])).json.text).toContain('In the basket');
  const files = readdirSync(join(chrome.home, 'sockets'));
  expect(files.filter((file) => /^launched.*address$/.test(file))).toHaveLength(1);
});

test('an act that the worker died in is not repeated until the user says so', async ({
  client,
  site,
  devtools,
}) => {
  const url = shop(site, () => devtools.stopWorker());
  const { run_id, error_code } = await client.call('run', { url, goal: GOAL });
  expect([error_code, site.requestsTo('/add').length]).toEqual(['run.in-doubt', 1]);
  const { receipts } = await client.call('receipts', { run_id });
  expect(receipts[0]).toMatchObject({ name: 'Add one', result: 'unknown' });

  expect((await client.call('resume', { run_id, yes: true })).status).toBe('done');
  expect(site.requestsTo('/add')).toHaveLength(2);
});

test('a run goes past a step in doubt on a resume, and does not claim it', async ({
  client,
  site,
  devtools,
}) => {
  const url = shop(site, () => devtools.stopWorker());
  const { run_id } = await client.call('run', { url, goal: GOAL });
  expect((await client.call('resume', { run_id })).status).toBe('blocked');
  await expect.poll(() => site.reports).toEqual(['Ada']);
  expect(site.requestsTo('/add')).toHaveLength(1);
});

for (const [victim, outcome] of [
  ['worker', 'run.in-doubt'],
  ['host', undefined],
]) {
  test(`a single act is made once though the ${victim} dies in it`, async ({
    client,
    site,
    devtools,
    chrome,
  }) => {
    const kill = () => (victim === 'host' ? killHost(chrome.pid) : devtools.stopWorker());
    const { rows } = await client.call('open', { url: shop(site, kill) });
    const { error_code } = await client.call('act', { op: 'CLICK', target: rows[1].idx });
    expect([error_code, site.requestsTo('/add').length]).toEqual([outcome, 1]);
  });
}

test('a caller hears each step once across a restart, and sends its secret again', async ({
  client,
  site,
  devtools,
}) => {
  const { url } = waitingRun(site);
  const heard = [];
  const goal = 'Click Load, type "{PW}" into Name, then click Send';
  const running = client.call('run', { url, goal, secrets: { PW: 'hunter22' } }, ({ receipt }) => {
    heard.push(...(receipt && receipt.result !== 'unknown' ? [receipt] : []));
  });
  await expect.poll(() => heard.at(-1)?.op).toBe('WAIT');
  await devtools.stopWorker();
  await devtools.evaluate(url, FINISH_LOADING);
  const { status, run_id } = await running;
  expect(status).toBe('done');
  expect(heard).toEqual((await client.call('receipts', { run_id })).receipts);
  await expect.poll(() => site.reports).toEqual(['hunter22']);
});

test('a run from the popup goes on by itself', async ({ attached, client, site, devtools }) => {
  const { url, goal } = waitingRun(site);
  const popup = await startGoal(attached, goal, url);
  const latest = async () => (await client.call('history', { filter: { text: url } })).entries[0];
  const lastOp = async () =>
    (await client.call('receipts', { run_id: (await latest())?.run_id ?? '' })).receipts.at(-1)?.op;
  await expect.poll(lastOp).toBe('WAIT');
  await popup.close();
  await devtools.stopWorker();
  await devtools.evaluate(url, FINISH_LOADING);
  await expect.poll(async () => (await latest()).state).toBe('done');
  await expect.poll(() => site.reports).toEqual(['Ada']);
});

test('a caller killed in a break leaves its intent on file, and its run goes no further', async ({
  client,
  site,
  chrome,
  folder,
}) => {
  const file = join(folder, 'receipts.jsonl');
  const url = shop(site, async () => {
    cli.child.kill('SIGSTOP');
    await killHost(chrome.pid);
    cli.child.kill('SIGKILL');
  });
  const cli = spawnCli(['run', '--url', url, '--goal', GOAL, '--receipts', file], chrome);
  await cli.finished;
  const lines = jsonLines(readFileSync(file, 'utf8'));
  expect(lines).toMatchObject([{ name: 'Add one', result: 'unknown' }]);
  const state = async () => (await client.call('history', { filter: { text: url } })).entries[0];
  await expect.poll(async () => (await state()).run.result?.error_code).toBe('run.interrupted');
  expect((await client.call('receipts', { run_id: lines[0].run_id })).receipts).toHaveLength(1);
});

const DISRUPTIONS = {
  'tab.closed': (devtools, _, id) => devtools.inWorker(`chrome.tabs.remove(${id})`),
  'tab.crashed': (devtools, url) => void devtools.send(url, 'Page.crash').catch(() => {}),
  'tab.discarded': (devtools, _, id) => devtools.inWorker(`chrome.tabs.discard(${id})`),
  'tab.navigated': (devtools, url) =>
    devtools.send(url, 'Page.navigate', { url: `${url}?away`, transitionType: 'typed' }),
  // No test can press a button of Chrome's own, so this detaches and raises the event, as the button does.
  'debugger.cancelled': (devtools, _, id) =>
    devtools.inWorker(`chrome.debugger.detach({ tabId: ${id} }).then(() =>
      chrome.debugger.onDetach.dispatch({ tabId: ${id} }, 'canceled_by_user'))`),
};

for (const [code, disrupt] of Object.entries(DISRUPTIONS)) {
  test(`${code} pauses a run, which a resume finishes`, async ({ client, site, devtools }) => {
    const url = site.page(`<label>Name <input></label>
      <button onclick="report(document.querySelector('input').value); this.after(' Thanks')">Send</button>`);
    const goal = 'Type "Ada" into Name, then click Send';
    const asked = [];
    const answering =
      (decide) =>
      ({ run }) => {
        const { id: question_id, payload } = run?.question ?? {};
        const decision = payload && decide(payload);
        asked.push(...(payload ? [payload] : []));
        const answer = { kind: 'decision', decision };
        return decision && client.call('answer', { run_id: run.run_id, question_id, answer });
      };
    const typing = ({ rows: [name] }) =>
      !name.value && { op: 'TYPE_TEXT', target: name.idx, value: 'Ada' };
    const caller = { escalations: 'program' };
    const running = client.call(
      'run',
      { url, goal, session: code, decider: 'caller', caller },
      answering(typing),
    );
    await expect.poll(() => asked.length).toBe(2);
    const tab = (await client.call('tabs', {})).tabs.find(({ session }) => session === code);
    await disrupt(devtools, url, tab.id);
    const { status, error_code, run_id } = await running;
    expect([status, error_code]).toEqual(['blocked', code]);

    const sending = ({ rows, text }) =>
      text.includes('Thanks') ? { op: 'DONE' } : { op: 'CLICK', target: rows[1].idx };
    const resumed = await client.call(
      'resume',
      { run_id, caller },
      answering((page) => typing(page) || sending(page)),
    );
    expect(resumed.status).toBe('done');
    await expect.poll(() => site.reports).toEqual(['Ada']);
  });
}

test('a full disk stops a run before the page is touched', async ({ client, site, devtools }) => {
  const url = shop(site, () => {});
  await devtools.inWorker(`globalThis.add = IDBObjectStore.prototype.add;
    IDBObjectStore.prototype.add = () => { throw new DOMException('Full', 'QuotaExceededError'); }; 0`);
  const failure = await client.call('run', { url, goal: GOAL }).catch((error) => error);
  await devtools.inWorker('IDBObjectStore.prototype.add = add; 0');
  expect([failure.code, site.requestsTo('/add')]).toEqual(['receipt.write-failed', []]);
});

test('a new site asks for nothing, and an approval that nobody sees is never a refusal', async ({
  jevw,
  site,
}) => {
  site.page(`<button onclick="report('gone'); this.after(' Gone')">Delete</button>`);
  const paused = await jevw(['run', '--url', site.url('/', 'new.test'), '--goal', 'Click Delete']);
  expect([paused.json.error_code, site.reports]).toEqual(['gate.needs-approval', []]);
  expect((await jevw(['resume', paused.json.run_id, '--yes'])).json.status).toBe('done');
  await expect.poll(() => site.reports).toEqual(['gone']);
});
