import { readFileSync } from 'node:fs';
import { jsonLines } from '../support/cli';
import { expect, test } from '../support/fixtures';
import {
  goalBox,
  openForm,
  openPopup,
  press,
  review,
  startGoal,
  status,
  steps,
} from './support/popup-page';

const TRIP_GOAL = 'Put Lisbon in Destination, untick Flexible and hit Search';
const TRIP_FORM = `<title>Trips</title><form action="/results">
  <label>Destination <input name="to"></label>
  <label><input type="checkbox" name="flexible" checked> Flexible</label>
  <button>Search</button></form>`;
/** Busy from the click on Load until the server lets /slow go. */
const SLOW_PAGE = `<main><button onclick="load(this.parentNode)">Load</button></main><script>
  async function load(main) {
    main.ariaBusy = 'true';
    main.innerHTML = '<progress></progress>';
    await fetch('/slow');
    main.ariaBusy = 'false';
    main.innerHTML = '<a href="/next">Next</a>';
  }</script>`;

function serveSlowPage(site) {
  let release = () => {};
  const held = new Promise((resolve) => {
    release = () => resolve('ready');
  });
  site.serve({ '/slow': () => held, '/next': '<h1>The end</h1>' });
  return { url: site.page(SLOW_PAGE), release };
}

test('runs a goal at an address, and saves its receipts', async ({ attached, site, jevw }) => {
  site.serve({ '/results': '<h1>3 trips to Lisbon</h1>' });
  const popup = await startGoal(attached, TRIP_GOAL, site.page(TRIP_FORM));
  await expect(status(popup)).toHaveText('Done');
  expect(site.requestsTo('/results').map(({ query }) => query)).toEqual([{ to: 'Lisbon' }]);
  await expect(steps(popup)).toContainText([
    "Typed 'Lisbon' into Destination",
    'Clicked Flexible',
    'Clicked Search',
  ]);
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText(/Verified by \w/);
  await review(popup, 'done');

  const download = popup.waitForEvent('download');
  await press(popup, 'Download receipts');
  const saved = jsonLines(readFileSync(await (await download).path(), 'utf8'));
  expect(saved).toEqual(jsonLines((await jevw(['receipts', saved[0].run_id])).stdout));

  await press(popup, 'New goal');
  await popup
    .getByRole('button', { name: `Use again: ${TRIP_GOAL}` })
    .first()
    .click();
  await expect(goalBox(popup)).toHaveValue(TRIP_GOAL);
  await expect(popup.getByRole('textbox', { name: 'Address' })).toHaveValue(/a\.test/);
});

test('can be closed and reopened in the middle of a run', async ({ attached, site }) => {
  const { url, release } = serveSlowPage(site);
  const first = await startGoal(attached, 'Click Load, then click Next', url);
  await expect.poll(() => site.requestsTo('/slow')).toHaveLength(1);
  await first.close();

  const popup = await openPopup(attached);
  await expect(status(popup)).toHaveText('Running');
  await expect(steps(popup).first()).toContainText('Load');
  release();
  await expect(status(popup)).toHaveText('Done');
  expect(site.requests.map(({ path }) => path)).toEqual(['/', '/slow', '/next']);
});

test('shows a run from the command line, and stops it', async ({ attached, site, jevw }) => {
  const { url } = serveSlowPage(site);
  const running = jevw(['run', '--goal', 'Click Load and then Next', '--url', url]);
  await expect.poll(() => site.requestsTo('/slow')).toHaveLength(1);
  const popup = await openPopup(attached);
  await expect(popup.getByRole('heading', { name: 'Click Load and then Next' })).toBeVisible();
  await press(popup, 'Stop');
  await expect(status(popup)).toHaveText('Stopped');
  expect((await running).json.error_code).toBe('run.stopped');
  await review(popup, 'stopped');
});

test('an unreachable site is named, and the goal is not lost', async ({ attached }) => {
  const popup = await startGoal(attached, 'Click Anything', 'http://127.0.0.1:1/');
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText('127.0.0.1:1');
  await expect(popup.getByText('page.unreachable')).toBeHidden();
  await review(popup, 'unreachable');
  await press(popup, 'Use again');
  await expect(goalBox(popup)).toHaveValue('Click Anything');
});

test('outlives the worker, and then runs in an open tab', async ({ attached, site, devtools }) => {
  site.serve({ '/results': '<h1>3 trips to Lisbon</h1>' });
  const tab = await attached.newPage();
  await tab.goto(site.page(TRIP_FORM));
  const popup = await openForm(attached);
  await devtools.inWorker('globalThis.isOld = true');
  await devtools.stopWorker();
  await expect.poll(() => devtools.inWorker('"isOld" in globalThis').catch(() => true)).toBe(false);
  await expect(popup.getByRole('status')).toHaveCount(0);

  await popup.getByRole('radio', { name: 'An open tab' }).check();
  await popup.getByRole('combobox', { name: 'Tab' }).selectOption(`a.test:${site.port} · Trips`);
  await goalBox(popup).fill(TRIP_GOAL);
  await goalBox(popup).press('Enter');
  await expect(status(popup)).toHaveText('Done');
  await expect(tab).toHaveURL(site.url('/results?to=Lisbon'));
});

test('the popup gives its own cure, for an error of its form and for a run from a terminal', async ({
  attached,
  site,
  jevw,
}) => {
  const url = site.page('<input aria-label="City"><input aria-label="Country">');
  const form = await startGoal(attached, 'type {CITY} in City', url);
  await expect(form.getByRole('alert')).toHaveText(
    '{CITY} has no value. Write its value into the goal.',
  );
  await review(form, 'unknown-variable');

  const goal = 'type Porto in City, then type Portugal in Country';
  const { json } = await jevw(['run', '--url', url, '--goal', goal, '--max-cycles', '1']);
  expect(json.reason).toContain('Raise --max-cycles');
  await form.getByRole('button', { name: `${goal} Out of budget` }).click();
  await expect(form.getByRole('region', { name: 'Result' })).toContainText(
    'The goal was not reached in 1 cycle. Split it into smaller goals.',
  );
  await review(form, 'out-of-cycles');
});
