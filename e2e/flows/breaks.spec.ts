import { connect } from '../../host/connect';
import { startBrowser } from '../support/browser';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { isRunning } from '../support/processes';
import { button, FIELD, run, teach, trip, UNAIDED } from './support/lessons';

test('a run that is in the middle of a commit does not put its flow in doubt', async ({
  client,
  site,
}) => {
  const { task } = await teach(client, site);
  const held = [];
  site.serve({ '/held': (_, response) => void held.push(response) });
  const post = "fetch('/held', { method: 'POST' }).then(() => this.after('Stored'))";
  site.page(trip(`${FIELD}<button onclick="${post}">Save</button>`));
  const runs = [];
  for (const city of ['Rome', 'Bern']) {
    runs.push(run(client, task(city)));
    await expect.poll(() => held).toHaveLength(runs.length);
  }
  for (const response of held) {
    response.end();
  }
  expect(await Promise.all(runs)).toMatchObject([UNAIDED, UNAIDED]);
});

test('a flow whose last run left a commit unknown is not replayed', async ({
  client,
  site,
  devtools,
}) => {
  const { task, flow } = await teach(client, site);
  site.serve({ '/hang': () => undefined });
  site.page(trip(`${FIELD}<button onclick="fetch('/hang', { method: 'POST' })">Save</button>`));
  const cut = run(client, task('Bergen'));
  await expect.poll(() => site.requestsTo('/hang')).toHaveLength(1);
  await devtools.stopWorker();
  expect((await cut).status).toBe('blocked');
  expect((await flow()).in_doubt).toBe(true);
  expect((await run(client, task('Tromsø'))).sources).not.toContain('replay');
  expect(site.requestsTo('/hang')).toHaveLength(1);
});

test('nor is it offered after the browser died in the middle of that commit', {
  tag: '@slow',
}, async ({ site }) => {
  const chrome = await startBrowser();
  try {
    const first = await connect(chrome.home);
    const { task } = await teach(first, site);
    site.serve({ '/hang': () => undefined });
    site.page(trip(`${FIELD}<button onclick="fetch('/hang', { method: 'POST' })">Save</button>`));
    const cut = run(first, task('Bergen')).catch(() => {});
    await expect.poll(() => site.requestsTo('/hang')).toHaveLength(1);
    process.kill(chrome.pid, 'SIGKILL');
    await cut;
    await expect.poll(() => isRunning(chrome.pid)).toBe(false);
    await runCli(['browser', 'stop'], chrome);
    await runCli(['browser', 'start', '--headless'], chrome);
    const { flows } = (await runCli(['flows', 'list', '--json'], chrome)).json;
    expect(flows).toMatchObject([{ in_doubt: true }]);
    const exported = await runCli(['flows', 'export', flows[0].id], chrome);
    expect(JSON.parse(exported.stdout).in_doubt).toBe(true);
  } finally {
    await chrome.stop();
  }
});

test('a replay that lost its tab does not send the emptied form', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(`${FIELD}<label>Note <input></label>${button('Save')}`);
  const goal = 'put Oslo in City, put soon in Note and click Save';
  const task = { url, goal, expect: ['Stored'] };
  expect(await client.call('run', task)).toMatchObject(UNAIDED);

  const paused = await client.call('run', { ...task, pause_before: ['Save'] });
  expect(paused.error_code).toBe('gate.needs-approval');
  const { tabs } = await client.call('tabs', {});
  const { id } = tabs.find(({ session }) => session === paused.session);
  await devtools.inWorker(`chrome.tabs.remove(${id})`);
  const resume = () => client.call('resume', { run_id: paused.run_id, yes: true });
  // The approval was for the page that was lost.
  expect((await resume()).error_code).toBe('gate.needs-approval');
  expect(await resume()).toMatchObject(UNAIDED);
  await expect.poll(() => site.reports).toEqual(['Save Oslo', 'Save Oslo']);
});
