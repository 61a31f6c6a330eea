import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { expect, test } from '../perplexity/support/fixture';
import { jsonLines } from '../support/cli';
import { entries, OPTIONS_URL, openWide, save, timeline, writeTo } from './support/options-page';
import { press, review } from './support/popup-page';

const MARKUP = '</script><img src=x onerror=report(1)>';
const SHOP = `<body style="background: #0a0"><label>Note <input></label>
  <button onclick="this.after('Added')">Add &lt;/script>&lt;img src=x onerror=report(1)></button>
  <button onclick="report('paid')">Pay now</button>`;
const VIEWER_URL = `${OPTIONS_URL}#receipts`;

// A browser of its own, in which nothing has run yet.
test.use({ browserArgs: { flags: ['--window-size=1203,903'] } });

async function downloaded(page: Page, button: string) {
  const download = page.waitForEvent('download');
  await press(page, button);
  return jsonLines(readFileSync(await (await download).path(), 'utf8'));
}

/** The viewer and the report must both pass this. */
async function checkRuns(page: Page, receipts) {
  await expect(entries(page)).toContainText([`Click Add ${MARKUP}`, 'then click Pay now', 'Type']);
  await expect(timeline(page)).toContainText([`Clicked Add ${MARKUP}`]);
  await expect(timeline(page)).toContainText([/Decided by the caller.*Rung \d.*Effects dom/]);
  await expect(page.getByRole('main').locator('img')).toHaveCount(0);

  await page.getByLabel('Kind').selectOption('Single steps');
  await expect(entries(page)).toContainText(['Click Add']);
  await expect(entries(page)).toHaveCount(1);
  await page.getByLabel('Kind').selectOption('Every kind');
  await page.getByLabel('Outcome').selectOption('Not done');
  await expect(entries(page)).toHaveText([/Pay now.*Paused/]);
  await entries(page).click();
  await expect(timeline(page)).toHaveText([
    /Typed 'gift'.*local decider.*Confidence \d+%.*observe \d.*decide \d.*act \d.*settle \d/,
    /Paused for you.*Rejected first: CLICK on row \d+, at \d+% \(destructive\)/,
  ]);
  const [red, green] = await page.getByAltText('Screenshot').evaluate(async (image) => {
    await image.decode();
    const canvas = new OffscreenCanvas(1, 1).getContext('2d');
    canvas.drawImage(image, 0, 0, 1, 1);
    return [...canvas.getImageData(0, 0, 1, 1).data];
  });
  expect(green - red, 'the picture is of the green page').toBeGreaterThan(100);
  expect(await downloaded(page, 'Download all')).toEqual(receipts);
}

test('the viewer and the report show the same runs, and the viewer deletes them', {
  tag: '@slow',
}, async ({ attached, client, site, jevw, folder }) => {
  const viewer = await openWide(attached, VIEWER_URL);
  await expect(viewer.getByText('No receipts yet')).toBeVisible();
  await review(viewer, 'viewer-empty');
  const [url, session] = [site.page(SHOP), 'shop'];
  await client.call('run', { goal: 'Type hello into Note', url, session });
  const goal = 'Type gift into Note, then click Pay now';
  const { run_id } = await client.call('run', { goal, url, session });
  const { rows } = await client.call('snapshot', { session });
  await client.call('act', { session, op: 'CLICK', target: rows[1].idx });
  const { receipts } = await client.call('receipts', {});

  const path = join(folder, 'report.html');
  expect((await jevw(['receipts', '--html', path])).stdout.trim()).toBe(path);
  const report = await openWide(attached, 'about:blank');
  const fetched = [];
  report.on('request', (request) => fetched.push(request.url()));
  await report.goto(pathToFileURL(path).href);
  await checkRuns(report, receipts);
  expect(fetched.filter((each) => !/^(data|blob):/.test(each))).toHaveLength(1);
  await review(report, 'report');
  await report.close();

  await viewer.reload();
  await checkRuns(viewer, receipts);
  await review(viewer, 'viewer-failure');
  const ofRun = receipts.filter((receipt) => receipt.run_id === run_id);
  expect(await downloaded(viewer, 'Download JSONL')).toEqual(ofRun);

  await expect(client.call('delete_runs', { run_ids: [run_id] })).rejects.toThrow('own pages');
  await press(viewer, 'Delete');
  await expect(viewer.getByRole('dialog')).toContainText(goal);
  await review(viewer, 'viewer-delete');
  await viewer.keyboard.press('Enter');
  expect((await client.call('receipts', { run_id })).receipts).toEqual(ofRun);
  await press(viewer, 'Delete');
  await press(viewer, 'Delete for good');
  await expect(viewer.getByText('Nothing matches.')).toBeVisible();
  expect((await client.call('receipts', {})).receipts).toHaveLength(receipts.length - ofRun.length);
  expect(await client.call('failure_shot', { run_id })).toEqual({ base64: null });
  await expect(client.call('resume', { run_id })).rejects.toMatchObject({ code: 'run.not-found' });

  await viewer.getByLabel('Outcome').selectOption('Any outcome');
  await viewer.getByRole('searchbox').fill('HELLO note');
  await expect(entries(viewer)).toHaveText([/Type hello/]);
  await press(viewer, 'Delete matches');
  await press(viewer, 'Delete for good');
  await expect(viewer.getByText('Nothing matches.')).toBeVisible();
  expect((await client.call('receipts', {})).receipts).toEqual(receipts.slice(-1));
});

test('no picture is kept of a session that was given a secret', async ({ client, site }) => {
  const run = { goal: 'Click Pay now', url: site.page(SHOP), session: 'secret' };
  const hasShot = async (more) => {
    const { run_id } = await client.call('run', { ...run, ...more });
    return (await client.call('failure_shot', { run_id })).base64 !== null;
  };
  const secrets = { PIN: 'open-sesame' };
  expect([await hasShot({}), await hasShot({ secrets }), await hasShot({})]).toEqual([
    true,
    false,
    false,
  ]);
});

test('a lower retention limit deletes what is past it', async ({ attached, client, site }) => {
  const run = { goal: 'Type hello into Note', url: site.page(SHOP) };
  const [old, recent] = [await client.call('run', run), await client.call('run', run)];
  const [entry] = (await client.call('history', { filter: { run_id: old.run_id } })).entries;
  const options = await openWide(attached, OPTIONS_URL);
  const started_at = new Date(Date.now() - 3 * 86_400_000).toISOString();
  await options.evaluate(writeTo, ['entries', 'put', { ...entry, started_at }]);
  await save(options, { 'retention.days': '2' }, 'Saved. 1 old run was deleted.');
  const kept = (await client.call('receipts', {})).receipts.map(({ run_id }) => run_id);
  expect([kept.includes(old.run_id), kept.includes(recent.run_id)]).toEqual([false, true]);
});

test('a Perplexity call is listed as one', async ({ attached, cli }) => {
  await cli.console('ask', 'Why is the sky blue?');
  const viewer = await openWide(attached, VIEWER_URL);
  await viewer.getByLabel('Kind').selectOption('Perplexity calls');
  await expect(entries(viewer)).toContainText([/Why is the sky blue.*Done.*Call/]);
  await entries(viewer).filter({ hasText: 'sky blue' }).click();
  await expect(timeline(viewer)).toContainText(["Typed 'Why is the sky blue?'"]);
});

test('a report that cannot be made leaves no file', async ({ jevw, folder }) => {
  const unknown = await jevw(['receipts', 'nope', '--html', join(folder, 'a.html')]);
  expect(unknown.stderr).toContain('no receipts of "nope"');
  const unwritable = await jevw(['receipts', '--html', join(folder, 'missing', 'a.html')]);
  expect(unwritable.stderr).toContain('The report cannot be written');
  expect(readdirSync(folder)).toEqual([]);
});
