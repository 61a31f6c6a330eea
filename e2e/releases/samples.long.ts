import { copyFileSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../flows/support/lessons';
import { commandIn } from '../perplexity/support/fixture';
import { runCli } from '../support/cli';
import { OPTIONS_URL, openWide, save } from '../ui/support/options-page';
import { dumpDatabase } from './support/database';
import { LESSONS, lessonPage, UNFINISHED } from './support/lessons';
import { expect, test } from './support/shop';
import { BATCH, PAGES, SAMPLES } from './support/story';

// scripts/samples.mjs builds the commit, and sets these.
const { SAMPLES_COMMIT, SAMPLES_DIST } = process.env;
const bin = join(SAMPLES_DIST, 'jevw.cjs');
test.use({ bin });

test('writes a sample of each format', async ({
  site,
  shop,
  chrome,
  client,
  folder,
  perplexity,
  devtools,
  attached,
}) => {
  const jevw = (...args) => runCli(args, { bin, env: chrome.env, cwd: folder });
  const env = { ...chrome.env, PERPLEXITY_BASE_URL: perplexity.origin };
  const cli = commandIn(folder, env, join(SAMPLES_DIST, 'perplexity.js'));
  const files = ['receipts.jsonl', 'state.json', '.batch_progress'];
  const write = (name, text) => {
    cli.write(name, text);
    files.push(name);
  };
  const start = async (url, goal) =>
    (await jevw('run', '--url', url, '--goal', goal, '--receipts', 'receipts.jsonl')).json;

  site.serve(PAGES);
  expect((await start(site.url('/home'), 'click Reports')).status).toBe('done');
  expect((await start(site.url(), 'click Next, then click Reports')).error_code).toBe(
    'run.needs-user',
  );
  expect((await cli.run(BATCH)).code).toBe(0);
  expect((await cli.console('ask', 'Three?', '--task', 'work')).ok).toBe(true);
  expect((await cli.console('fill', 'Four?', '--task', 'work')).ok).toBe(true);
  await save(await openWide(attached, OPTIONS_URL), {
    'sites.never': 'b.test',
    'thresholds.stuck': '0.7',
    // Retention must not take the sample's receipts, however old it grows.
    'retention.days': '3650',
  });
  // Playwright would dismiss the lessons' dialogs.
  await attached.browser().close();

  for (const [name, { goal, taught, acts, script, expect: text }] of Object.entries(LESSONS)) {
    const url = shop.page(name, lessonPage(name));
    const task = { url, goal, vars: taught, expect: text ? [text] : [] };
    const result = await run(client, { ...task, decider: script ? 'caller' : 'local' }, script);
    expect([result.status, shop.acts()], JSON.stringify(result)).toEqual(['done', acts(taught)]);
    const { id } = (await client.call('flows', {})).flows.find((flow) => flow.url === url);
    write(`flow-${name}.json`, (await jevw('flows', 'export', id)).stdout);
  }

  const { paused, interrupted } = UNFINISHED;
  expect((await start(shop.page('paused', paused.page()), paused.goal)).status).toBe('blocked');
  expect(shop.acts()).toEqual(paused.before);

  // The databases are copied while this run waits, which is how a killed browser leaves them.
  const url = shop.page('interrupted', interrupted.page(false));
  await new Promise((resolve) => {
    const onEvent = ({ receipt }) => receipt?.op === 'WAIT' && resolve();
    client.call('run', { url, goal: interrupted.goal, decider: 'local' }, onEvent).catch(resolve);
  });
  expect(shop.acts()).toEqual(interrupted.before);
  for (const [file, name] of [
    ['database.json', 'jevw'],
    ['flows-database.json', 'jevw-flows'],
  ]) {
    write(file, `${JSON.stringify(await devtools.inWorker(dumpDatabase, name))}\n`);
  }

  mkdirSync(join(SAMPLES, SAMPLES_COMMIT));
  for (const name of files) {
    copyFileSync(join(folder, name), join(SAMPLES, SAMPLES_COMMIT, name));
  }
});
