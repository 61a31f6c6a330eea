import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Page } from '@playwright/test';
import { jsonLines } from '../support/cli';
import { expect, test } from '../support/model-fixtures';
import { entries, OPTIONS_URL, openWide, reviewNarrow, timeline } from './support/options-page';
import { press } from './support/popup-page';

const MARKUP = '</script><img src=x onerror=report(1)>';
const VIEWER_URL = `${OPTIONS_URL}#receipts`;

// A browser of its own, in which nothing has run yet.
test.use({ browserArgs: { flags: ['--window-size=1204,904'] } });

async function download(page: Page, button: string) {
  const started = page.waitForEvent('download');
  await press(page, button);
  return started;
}

test('deleting names what goes, and flows can be removed', async ({ attached, client, site }) => {
  site.serve({
    '/lobby': '<a href="/end">Garden</a>',
    '/end': '<h1>The end</h1>',
    '/form': '<label>Note <input></label>',
  });
  const viewer = await openWide(attached, VIEWER_URL);
  await expect(viewer.getByText('No receipts yet')).toBeVisible();
  const goals = [
    'Click Garden',
    'Type pears into Note',
    'Type plums into Note',
    'Type figs into Note',
  ];
  for (const goal of goals) {
    const url = site.url(goal === goals[0] ? '/lobby' : '/form');
    expect(await client.call('run', { goal, url })).toMatchObject({ status: 'done' });
  }
  const stored = async () => [
    (await client.call('history', {})).entries.map(({ title }) => title).reverse(),
    (await client.call('flows', {})).flows.map(({ goal }) => goal).reverse(),
  ];
  expect(await stored()).toEqual([goals, goals]);
  await viewer.bringToFront();
  await expect(entries(viewer)).toContainText(goals.toReversed());

  await entries(viewer).filter({ hasText: 'pears' }).click();
  await viewer.getByRole('searchbox').fill('lobby');
  await expect(entries(viewer)).toHaveText([/Click Garden/]);
  await expect(viewer.getByRole('article')).toContainText(/Click Garden.*lobby.*to.*end/);
  await press(viewer, 'Delete');
  const dialog = viewer.getByRole('dialog');
  await expect(dialog).toContainText(/this run\?Click Garden/);
  await press(viewer, 'Delete for good');
  await expect.poll(stored).toEqual([goals.slice(1), goals]);

  await viewer.getByRole('link', { name: 'Flows' }).click();
  await viewer.getByText('1 step').first().press('Enter');
  await expect(viewer.getByText('Type “figs” into “Note”')).toBeVisible();
  await reviewNarrow(viewer, 'flows');
  await viewer.getByRole('button', { name: 'Remove: Type plums' }).press('Enter');
  await expect(dialog).toContainText('Type plums into Note');
  await viewer.keyboard.press('Tab');
  await viewer.keyboard.press('Enter');
  await expect(viewer.getByRole('heading', { name: 'Saved flows' })).toBeFocused();
  expect(await stored()).toEqual([goals.slice(1), goals.toSpliced(2, 1)]);

  await viewer.getByRole('link', { name: 'Receipts' }).click();
  await press(viewer, 'Delete all');
  await expect(dialog).toContainText(/these 3 runs.*figs.*plums.*pears.*3 saved flows/);
  await reviewNarrow(viewer, 'delete-all');
  const late = 'Type dates into Note';
  await client.call('run', { goal: late, url: site.url('/form') });
  await viewer.bringToFront();
  await press(viewer, 'Delete for good');
  await expect.poll(stored).toEqual([[late], [late]]);
});

test('a question shows while it waits, and is kept when the run is stopped', async ({
  attached,
  client,
  site,
  folder,
}) => {
  const label = `Pay now ${MARKUP}`;
  const url = site.page(
    `<button onclick="report('paid')">${label.replaceAll('<', '&lt;')}</button>`,
  );
  let run_id: string;
  const running = client.call(
    'run',
    { goal: `Click "${label}"`, url, caller: { person: true } },
    ({ run }) => {
      run_id = run?.run_id ?? run_id;
    },
  );
  await expect.poll(() => run_id).toBeDefined();
  const viewer = await openWide(attached, `${VIEWER_URL}/${run_id}`);
  const question = `Click "${label}"?`;
  await expect(viewer.getByRole('region', { name: 'Waiting for' })).toContainText(question);
  await expect(viewer.getByRole('button', { name: 'Download JSONL' })).toHaveCount(0);
  await reviewNarrow(viewer, 'viewer-asking');

  await client.call('stop', { run_id });
  const kept = { error_code: 'run.stopped', problem: { code: 'run.stopped/asking' } };
  expect(await running).toMatchObject(kept);
  await expect(timeline(viewer)).toContainText([question]);
  await expect(viewer.getByRole('region', { name: 'Waiting for' })).toHaveCount(0);
  const lines = readFileSync(await (await download(viewer, 'Download JSONL')).path(), 'utf8');
  expect(jsonLines(lines)).toMatchObject([{ ...kept, detail: expect.stringContaining(question) }]);

  const path = join(folder, 'report.html');
  await (await download(viewer, 'HTML report')).saveAs(path);
  await viewer.goto(pathToFileURL(path).href);
  await expect(entries(viewer)).toHaveText([/Pay now.*Stopped/]);
  await expect(timeline(viewer)).toContainText([question]);
  await expect(viewer.getByRole('main').locator('img')).toHaveCount(0);
  expect(site.reports).toEqual([]);
});

test('a failed model call is told in plain words', async ({ attached, client, site, chat }) => {
  const url = site.page('<button>Nod</button>');
  const models = { llm: { ...chat.settings, key: 'a-wrong-key' } };
  const { run_id } = await client.call('run', { goal: 'Find the opening hours', url, models });
  const viewer = await openWide(attached, `${VIEWER_URL}/${run_id}`);
  const first = timeline(viewer).first();
  await expect(first).toContainText(/^Asked what to do next, and got no usable answer.*refused/);
  await expect(first).not.toContainText(/wait|Confidence/);
  const steps = viewer.getByRole('region', { name: 'Steps' });
  await expect(steps).not.toContainText(/escalation|rung|JEZW/i, { useInnerText: true });
  await reviewNarrow(viewer, 'viewer-model-failed');
});
