import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { receiptSchema } from '../../lib/protocol/receipt';
import { parseSettings } from '../../lib/storage/settings/schema';
import { readState } from '../../perplexity/node/console/state';
import { expect, test } from '../perplexity/support/fixture';
import { jsonLines } from '../support/cli';
import { writeTo } from '../ui/support/options-page';
import { restoreDatabase } from './support/database';
import { BATCH, PAGES, SAMPLES } from './support/story';

for (const sample of readdirSync(SAMPLES)) {
  const text = (name) => readFileSync(join(SAMPLES, sample, name), 'utf8');

  test(`${sample}: the database opens whole, and its run resumes`, async ({
    site,
    client,
    devtools,
  }) => {
    const dump = JSON.parse(text('database.json'));
    const stored = (store) => dump.stores.find(({ name }) => name === store).values;
    await devtools.inWorker(restoreDatabase, dump);
    try {
      expect((await client.call('receipts', {})).receipts).toMatchObject(stored('receipts'));
      const ids = (entries) => entries.map(({ run_id }) => run_id).sort();
      expect(ids((await client.call('history', {})).entries)).toEqual(ids(stored('entries')));
      expect(parseSettings(stored('settings')[0])).toMatchObject(stored('settings')[0]);
      const barred = client.call('open', { url: site.url('/', 'b.test'), session: sample });
      await expect(barred).rejects.toMatchObject({ code: 'gate.site' });

      site.serve(PAGES);
      const { run_id, session } = stored('runs').find(({ summary }) => summary.resumable).summary;
      await client.call('open', { session, url: site.url('/home') });
      expect(await client.call('resume', { run_id })).toMatchObject({ status: 'done', run_id });
      expect(site.requests.map(({ path }) => path)).toEqual(['/home', '/reports']);
    } finally {
      await devtools.inWorker(writeTo, ['settings', 'clear']);
    }
  });

  test(`${sample}: the files open whole`, async ({ cli, perplexity }) => {
    const receipts = jsonLines(text('receipts.jsonl'));
    expect(receipts.map((each) => receiptSchema.parse(each))).toMatchObject(receipts);

    cpSync(join(SAMPLES, sample), cli.cwd, { recursive: true });
    expect(readState(cli.cwd)).toMatchObject(JSON.parse(text('state.json')));

    const results = jsonLines(text('.batch_progress')).flatMap(({ result }) => result ?? []);
    expect((await cli.run([...BATCH, '--resume'])).code).toBe(0);
    expect(cli.read('batch_results.json')).toMatchObject([results[0], results[1]]);
    expect(perplexity.sends).toEqual([]);
  });
}
