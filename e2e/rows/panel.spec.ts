import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { RUN_TO_SHOW } from '../../lib/protocol/identity';
import { readTable } from '../../lib/sheet/read-table';
import { writeTable } from '../../lib/sheet/write-table';
import { press, review } from '../ui/support/popup-page';
import { openFlow } from './support/panel';
import { expect, servePeople, test } from './support/people';

test('a batch is checked, approved, paused and finished in the panel', {
  tag: '@slow',
}, async ({ site, client, attached, folder }) => {
  const people = await servePeople(site, client, { button: 'Pay now' });
  const panel = await openFlow(attached, people.flow);
  const rows = panel.getByRole('region', { name: 'Run it for every row' });
  const look = async (state: string) => {
    await rows.scrollIntoViewIfNeeded();
    await (process.env.POPUP_SHOTS || /ready|ended/.test(state) ? review(panel, state) : undefined);
  };
  await look('rows-none');
  // The note makes the results too large to be packed at one go.
  const lines = ['Ana,Porto', 'Bo,Atlantis', 'Cy,Rome', 'Di,Faro', 'Ed,Oslo', 'Flo,Bern'].map(
    (line) => [...line.split(','), line + 'x'.repeat(30_000)],
  );
  const file = join(folder, 'people.xlsx');
  writeFileSync(file, await writeTable([['Name', 'Town', 'Note'], ...lines], 'xlsx'));
  await rows.locator('[type=file]').setInputFiles(file);
  await expect(rows.getByRole('alert')).toContainText('no column is headed "city"');
  await look('rows-missing');
  await rows.getByLabel('Column for city').selectOption('Town');
  await expect(rows.getByRole('button', { name: 'Enter 6 rows' })).toBeEnabled();
  await look('rows-ready');

  await press(panel, 'Enter 6 rows');
  await expect(rows.getByRole('alert')).toContainText(/Pay now.*6 rows/);
  await look('rows-approval');
  expect(people.saved).toEqual([]);
  people.onSave = async (name) => {
    if (name === 'Cy') {
      await look('rows-running');
      await press(panel, 'Pause');
      await expect(rows).toContainText('Finishing this row');
    }
  };
  await press(panel, 'Approve for 6 rows');
  await expect(rows.getByRole('status')).toContainText('2 done, 1 failed, 3 left', {
    timeout: 60_000,
  });
  await look('rows-paused');
  await press(panel, 'Go on');
  await press(panel, 'Approve for 4 rows');
  await expect(rows.getByRole('status')).toContainText('3 done, 2 done before, 1 failed', {
    timeout: 60_000,
  });
  await expect(rows.getByRole('listitem')).toContainText('There is no such city');
  await look('rows-ended');
  expect(people.saved.map((person) => person.split(',')[0])).toEqual([
    'Ana',
    'Cy',
    'Di',
    'Ed',
    'Flo',
  ]);

  const download = panel.waitForEvent('download');
  await press(panel, 'Save the results');
  const bytes = readFileSync(await (await download).path());
  const table = await readTable(bytes, { name: 'results', wanted: ['name'] });
  expect(table.rows.map(({ cells }) => cells[3]).join()).toBe('done,failed,done,done,done,done');
});

test('pasted cells are rehearsed, and a row in doubt waits for the user', {
  tag: '@slow',
}, async ({ site, client, attached }) => {
  const people = await servePeople(site, client);
  const panel = await openFlow(attached, people.flow);
  const rows = panel.getByRole('region', { name: 'Run it for every row' });
  await press(panel, 'Paste cells');
  await rows.getByRole('textbox').fill('Name\tCity\nAna\tBroken\nBo\tOslo');
  await press(panel, 'Use these cells');
  await press(panel, 'Rehearse the first');
  await expect(rows.getByRole('status')).toContainText(/Nothing was sent.*Ana/);
  await (process.env.POPUP_SHOTS && review(panel, 'rows-rehearsed'));
  expect(site.requestsTo('/save')).toEqual([]);
  await press(panel, 'Enter 2 rows');
  await expect(rows.getByRole('status')).toContainText('1 done, 1 in doubt', { timeout: 60_000 });
  await review(panel, 'rows-doubt');
  await press(panel, 'It is there');
  await expect(rows.getByRole('status')).toContainText('2 done');
  expect(people.saved).toEqual(['Ana, Broken', 'Bo, Oslo']);
});

test("a panel's batch outlives the panel and the worker, and its notice leads to its flow", {
  tag: '@slow',
}, async ({ site, client, attached, devtools, sheet, jevw }) => {
  const people = await servePeople(site, client);
  const panel = await openFlow(attached, people.flow);
  const url = panel.url();
  await panel.locator('.flow-rows [type=file]').setInputFiles(sheet('Ana,Porto', 'Bo,Oslo'));
  await panel.getByLabel('Pace').selectOption('A minute between rows');
  await press(panel, 'Enter 2 rows');
  await panel.getByRole('tab', { name: 'Goal' }).click();
  await expect(panel.locator('.batch')).toContainText('1 done, 1 left', { timeout: 45_000 });
  await (process.env.POPUP_SHOTS && review(panel, 'rows-elsewhere'));
  await panel.close();
  await devtools.stopWorker();
  await jevw(['tabs']);
  const notice = `rows:${(await client.call('flow', { id: people.flow })).id}`;
  const notices = () =>
    devtools.inWorker(async () => Object.keys(await chrome.notifications.getAll()));
  await expect.poll(notices, { timeout: 45_000 }).toContain(notice);
  expect(people.saved).toEqual(['Ana, Porto', 'Bo, Oslo']);

  await devtools.inWorker((item) => chrome.storage.session.set(item), { [RUN_TO_SHOW]: notice });
  const again = await attached.newPage();
  await again.goto(url);
  await expect(again.locator('.flow-rows')).toContainText('2 done');
});
