import { expect, test } from '../support/fixtures';

/** A run on the second page of its tab's history, which waits for its caller to decide. */
async function waitingRun(client, site) {
  await client.call('open', { url: site.page('<button>First</button>', '/first') });
  await client.call('open', { url: site.page('<button>Second</button>', '/second') });
  let summary: { run_id: string; question?: unknown };
  const params = { goal: 'Wait', session: 'default', decider: 'caller' };
  const ending = client.call(
    'run',
    { ...params, caller: { escalations: 'program' } },
    ({ run }) => {
      summary = run ?? summary;
    },
  );
  await expect.poll(() => summary?.question).toBeDefined();
  return { ending, stop: () => client.call('stop', { run_id: summary.run_id }) };
}

test("the user's Back pauses a run", async ({ client, site, devtools }) => {
  const { ending } = await waitingRun(client, site);
  const { entries } = await devtools.send('/second', 'Page.getNavigationHistory');
  await devtools.send('/second', 'Page.navigateToHistoryEntry', { entryId: entries.at(-2).id });
  expect((await ending).error_code).toBe('tab.navigated');
});

for (const script of ['history.back()', 'location.href = "/first"']) {
  test(`the page's own ${script} does not`, async ({ client, site, devtools }) => {
    const { ending, stop } = await waitingRun(client, site);
    await devtools.evaluate('/second', `void setTimeout(() => ${script})`);
    const isBack = async () =>
      (await client.call('tabs', {})).tabs.some(({ url }) => url === site.url('/first'));
    await expect.poll(isBack).toBe(true);
    await stop();
    expect((await ending).error_code).toBe('run.stopped');
  });
}

test('a dialog that is open as the worker dies can still be answered', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<button onclick="report(confirm('Sure?'))">Ask</button>`);
  const { rows } = await client.call('open', { url });
  await client.call('act', { op: 'CLICK', target: rows[0].idx });
  await devtools.stopWorker();
  expect((await client.call('snapshot', {})).dialog?.message).toBe('Sure?');
  await client.call('act', { op: 'DIALOG', value: 'accept' });
  await expect.poll(() => site.reports).toEqual([true]);
});

test('a row that changed while the worker was down is not acted on', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(`<ul><li><b>Plums</b> <button onclick="report(1)">Pick</button>
    <li>Figs <button>Pick</button></ul>`);
  const { rows } = await client.call('open', { url });
  await devtools.stopWorker();
  await devtools.evaluate(url, `document.querySelector('b').textContent = 'Pears'`);
  const { ok, rung } = await client.call('act', { op: 'CLICK', target: rows[0].idx });
  expect([ok, rung, site.reports]).toEqual([false, 0, []]);
});
