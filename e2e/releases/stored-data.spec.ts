import { cpSync } from 'node:fs';
import { receiptSchema } from '../../lib/protocol/receipt';
import { parseSettings } from '../../lib/storage/settings/schema';
import { readState } from '../../perplexity/node/console/state';
import { jsonLines } from '../support/cli';
import { restoreDatabase, valuesOf } from './support/database';
import { UNFINISHED } from './support/lessons';
import { expect, test } from './support/shop';
import { BATCH, PAGES, samplesWith } from './support/story';

function runsOf(dump) {
  return valuesOf(dump, 'runs').map(({ summary }) => summary);
}

for (const { commit, folder, text, json } of samplesWith('database.json')) {
  test(`${commit}: the database opens whole, and a run resumes after a sign-in`, async ({
    site,
    client,
    devtools,
  }) => {
    const dump = json('database.json');
    await devtools.inWorker(restoreDatabase, ['jevw', dump]);
    expect((await client.call('receipts', {})).receipts).toMatchObject(valuesOf(dump, 'receipts'));
    const ids = (entries) => entries.map(({ run_id }) => run_id).sort();
    expect(ids((await client.call('history', {})).entries)).toEqual(ids(valuesOf(dump, 'entries')));
    const [settings] = valuesOf(dump, 'settings');
    expect(parseSettings(settings)).toMatchObject(settings);
    const barred = client.call('open', { url: site.url('/', 'b.test'), session: commit });
    await expect(barred).rejects.toMatchObject({ code: 'gate.site' });

    site.serve(PAGES);
    const { run_id, session } = runsOf(dump).find(({ url }) => url.endsWith('/wall'));
    await client.call('open', { session, url: site.url('/home') });
    expect(await client.call('resume', { run_id })).toMatchObject({ status: 'done', run_id });
    expect(site.requests.map(({ path }) => path)).toEqual(['/home', '/reports']);
  });

  test(`${commit}: the files open whole`, async ({ cli, perplexity }) => {
    const receipts = jsonLines(text('receipts.jsonl'));
    expect(receipts.map((each) => receiptSchema.parse(each))).toMatchObject(receipts);

    cpSync(folder, cli.cwd, { recursive: true });
    expect(readState(cli.cwd)).toMatchObject(json('state.json'));

    const results = jsonLines(text('.batch_progress')).flatMap(({ result }) => result ?? []);
    expect((await cli.run([...BATCH, '--resume'])).code).toBe(0);
    expect(cli.read('batch_results.json')).toMatchObject([results[0], results[1]]);
    expect(perplexity.sends).toEqual([]);
  });
}

for (const { commit, json } of samplesWith('flows-database.json')) {
  const dump = json('database.json');
  const runOf = ({ goal }) => runsOf(dump).find((run) => run.goal === goal);
  const { paused, interrupted } = UNFINISHED;

  test(`${commit}: a paused run still needs its approval, and repeats nothing`, async ({
    shop,
    client,
    devtools,
  }) => {
    await devtools.inWorker(restoreDatabase, ['jevw', dump]);
    const { run_id } = runOf(paused);
    shop.page('paused', paused.page());

    expect(await client.call('resume', { run_id })).toMatchObject({
      status: 'blocked',
      error_code: 'gate.needs-approval',
    });
    expect(shop.acts()).toEqual([]);
    expect(await client.call('resume', { run_id, yes: true })).toMatchObject({
      status: 'done',
      run_id,
    });
    expect(shop.acts()).toEqual(paused.after);
  });

  test(`${commit}: a run that the browser died in resumes, and repeats nothing`, async ({
    shop,
    jevw,
    devtools,
  }) => {
    await devtools.inWorker(restoreDatabase, ['jevw', dump]);
    await jevw(['browser', 'stop']);
    await jevw(['browser', 'start', '--headless']);
    shop.page('interrupted', interrupted.page(true));

    const { run_id } = runOf(interrupted);
    const { json: result, stderr } = await jevw(['resume', run_id]);
    expect(result, stderr).toMatchObject({ status: 'done', run_id });
    expect(shop.acts()).toEqual(interrupted.after);
  });
}
