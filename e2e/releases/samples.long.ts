import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../perplexity/support/fixture';
import { OPTIONS_URL, openWide, save } from '../ui/support/options-page';
import { dumpDatabase } from './support/database';
import { BATCH, PAGES, SAMPLES } from './support/story';

test('writes a sample of each format', async ({ site, jevw, cli, client, devtools, attached }) => {
  site.serve(PAGES);
  const run = (path, goal) =>
    jevw([
      'run',
      '--url',
      site.url(path),
      '--goal',
      goal,
      '--receipts',
      join(cli.cwd, 'receipts.jsonl'),
    ]);
  expect((await run('/home', 'click Reports')).json.status).toBe('done');
  expect((await run('/', 'click Next, then click Reports')).json.error_code).toBe('run.needs-user');
  expect((await cli.run(BATCH)).code).toBe(0);
  expect((await cli.console('ask', 'Three?', '--task', 'work')).ok).toBe(true);
  expect((await cli.console('fill', 'Four?', '--task', 'work')).ok).toBe(true);
  await save(await openWide(attached, OPTIONS_URL), {
    'sites.never': 'b.test',
    'thresholds.stuck': '0.7',
    // Retention must not take the sample's receipts, however old it grows.
    'retention.days': '3650',
  });

  const dump = await devtools.inWorker(dumpDatabase);
  const { version } = await client.hello();
  // Dexie stores ten times its own version number.
  const folder = join(SAMPLES, `${version}-database-${dump.version / 10}`);
  mkdirSync(SAMPLES, { recursive: true });
  mkdirSync(folder);
  writeFileSync(join(folder, 'database.json'), `${JSON.stringify(dump)}\n`);
  for (const name of ['receipts.jsonl', 'state.json', '.batch_progress']) {
    copyFileSync(join(cli.cwd, name), join(folder, name));
  }
});
