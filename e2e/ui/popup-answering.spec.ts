import { expect, test } from '../support/fixtures';
import {
  goalBox,
  openForm,
  openPopup,
  POPUP_URL,
  press,
  review,
  startGoal,
  status,
  steps,
} from './support/popup-page';

const WATCH = `<script>window.changes = 0; onload = () => new MutationObserver(() => changes++)
  .observe(document.body, { subtree: true, childList: true, attributes: true })</script>`;
const INVOICE = `<p>Invoice 7</p><a href="/">Keep</a>
  <form method="post" action="/deleted"><button>Delete</button></form>${WATCH}`;

const outlined = (devtools, url: string) =>
  devtools.evaluate(url, () =>
    [...document.querySelectorAll('a, button')]
      .filter((element) => getComputedStyle(element).outlineStyle === 'solid')
      .map((element) => element.textContent),
  );

/** The toolbar's badge, and the ids of the notifications. */
const alerts = (devtools) => () =>
  devtools.inWorker(async () => [
    await chrome.action.getBadgeText({}),
    Object.keys(await chrome.notifications.getAll()),
  ]);
function held() {
  const later = { resolve: (_page) => {} };
  const promise = new Promise((resolve) => Object.assign(later, { resolve }));
  return { ...later, promise };
}
const NO_ALERTS = ['', []];
const ONE_ALERT = ['1', [expect.any(String)]];

// A browser of its own, in which no other file's run is waiting.
test.use({ browserArgs: { flags: ['--window-size=1202,902'] } });

test('an approval outlines its target without touching the page, and a refusal clears all', async ({
  attached,
  site,
  devtools,
}) => {
  const url = site.page(INVOICE);
  const popup = await startGoal(attached, 'Click Delete', url);
  await expect(status(popup)).toHaveText('Needs you');
  await expect.poll(() => outlined(devtools, url)).toEqual(['Delete']);
  await expect.poll(alerts(devtools)).toEqual(ONE_ALERT);
  await review(popup, 'approval');

  await press(popup, 'Refuse');
  await expect(status(popup)).toHaveText('Stopped');
  expect(await outlined(devtools, url)).toEqual([]);
  expect(await devtools.evaluate(url, 'changes')).toBe(0);
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
  expect(site.requestsTo('/deleted')).toEqual([]);
});

test('going to the tab keeps the question, and the outline is no effect of the act', async ({
  attached,
  site,
  devtools,
  client,
}) => {
  const url = site.page('<button onclick="hits++">Delete</button><script>hits = 0</script>');
  const first = await startGoal(attached, 'Click Delete', url);
  await expect(status(first)).toHaveText('Needs you');
  await press(first, 'Go to tab');
  const inFront = async () => (await client.call('tabs', {})).tabs.find((tab) => tab.active).url;
  await expect.poll(inFront).toBe(url);
  await first.close();

  const popup = await openPopup(attached);
  await expect(status(popup)).toHaveText('Needs you');
  expect(await outlined(devtools, url)).toEqual(['Delete']);
  await press(popup, 'Approve');
  await expect(steps(popup).first()).toHaveText('Clicked Delete: nothing happened');
  expect(await devtools.evaluate(url, 'hits')).toBe(1);
  await press(popup, 'Stop');
  await expect(status(popup)).toHaveText('Stopped');
  expect(await outlined(devtools, url)).toEqual([]);
});

test("closing the popup pauses a caller's run that it was asked about, and approves nothing", async ({
  attached,
  site,
  devtools,
  client,
}) => {
  site.serve({ '/deleted': '<h1>Deleted</h1>' });
  const url = site.page(INVOICE);
  const first = await openForm(attached);
  const running = client.call('run', { goal: 'Click Delete', url });
  await expect.poll(() => outlined(devtools, url)).toEqual(['Delete']);
  await first.close();
  await running;
  await expect.poll(() => outlined(devtools, url)).toEqual([]);

  const popup = await openPopup(attached);
  await expect(status(popup)).toHaveText('Paused');
  await expect(popup.getByRole('main')).not.toContainText('jevw resume');
  await expect.poll(alerts(devtools)).toEqual(ONE_ALERT);
  await review(popup, 'paused');
  await press(popup, 'Continue');
  await expect(status(popup)).toHaveText('Needs you');
  expect(site.requestsTo('/deleted')).toEqual([]);
  await press(popup, 'Approve');
  await expect(status(popup)).toHaveText('Done');
  expect(site.requestsTo('/deleted')).toHaveLength(1);
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
});

test('with the popup closed, a question waits and an ending is told, until it has been seen', async ({
  attached,
  site,
  devtools,
}) => {
  const [loading, sending] = [held(), held()];
  site.serve({ '/tea': () => sending.promise });
  const url = site.page(() => loading.promise);
  const first = await startGoal(attached, 'Click Lemonade', url);
  await expect(status(first)).toHaveText('Running');
  await first.close();
  loading.resolve('<a href="/tea">Tea</a>');
  await expect.poll(alerts(devtools)).toEqual(ONE_ALERT);

  const popup = await openPopup(attached);
  await popup.getByLabel('Target').selectOption('Tea (link)');
  await press(popup, 'Do this');
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
  await popup.close();
  sending.resolve('<h1>Tea</h1>');
  await expect.poll(alerts(devtools)).toEqual(ONE_ALERT);
  await expect(status(await openPopup(attached))).toHaveText('Done');
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
});

test("an open side panel does not keep a caller's run waiting", async ({
  attached,
  site,
  client,
}) => {
  const panel = await attached.newPage();
  await panel.goto(POPUP_URL.replace('popup', 'sidepanel'));
  await expect(panel.getByRole('main').getByRole('button').first()).toBeVisible();
  const paused = await client.call('run', { goal: 'Click Delete', url: site.page(INVOICE) });
  expect(paused.error_code).toBe('gate.needs-approval');
  await client.call('close', { session: paused.session });
});

test("a caller's paused run alerts until it is given up, or its tab is closed", async ({
  attached,
  site,
  devtools,
  jevw,
  client,
}) => {
  const url = site.page(INVOICE);
  const other = await client.call('run', { goal: 'Click Delete', url, session: 'other' });
  const { json } = await jevw(['run', '--goal', 'Press Delete', '--url', url]);
  const both = expect.arrayContaining([other.run_id, json.run_id]);
  await expect.poll(alerts(devtools)).toEqual(['2', both]);
  await client.call('close', { session: 'other' });
  await expect.poll(alerts(devtools)).toEqual(['1', [json.run_id]]);

  await devtools.stopWorker();
  const popup = await openPopup(attached);
  await press(popup, 'Give up');
  await expect(status(popup)).toHaveText('Stopped');
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText('Click "Delete"');
  await expect(popup.getByRole('main')).not.toContainText('It waits for');
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
  expect(site.requestsTo('/deleted')).toEqual([]);
});

test('an escalation outlines the row that is chosen, and can be given up', async ({
  attached,
  site,
  devtools,
}) => {
  site.serve({ '/tea': '<a href="/">Home</a>' });
  const url = site.page('<a href="/coffee">Coffee</a> <a href="/tea">Tea</a>');
  const popup = await startGoal(attached, 'Click Lemonade', url);
  await popup.getByLabel('This takes the place of').uncheck();
  for (const [at, name] of ['Coffee', 'Tea'].entries()) {
    await popup.getByLabel('Target').selectOption({ index: at + 1 });
    await expect.poll(() => outlined(devtools, url)).toEqual([name]);
  }
  await expect.poll(alerts(devtools)).toEqual(ONE_ALERT);
  await review(popup, 'escalation');
  await press(popup, 'Do this');
  await expect(steps(popup).first()).toHaveText('Clicked Tea');
  // Tea is no lemonade, so the run asks again.
  await press(popup, 'Give up');
  await expect(status(popup)).toHaveText('Stopped');
  expect(site.requests.map(({ path }) => path)).toEqual(['/', '/tea']);
  await expect.poll(alerts(devtools)).toEqual(NO_ALERTS);
});

test('a goal is rehearsed, and then its request is shown, approved and proved', async ({
  attached,
  site,
}) => {
  site.serve({ '/step2': '<h1>Thank you</h1>' });
  const url =
    site.page(`<form method=post action=/step2><input type=hidden name=iban value=DE02120300000000202051>
    <input type=hidden name=pin value=4711><label>Amount <input name=amount></label><button>Next</button></form>`);
  const popup = await openForm(attached);
  await goalBox(popup).fill('type 250 in Amount and click Next');
  await popup.getByRole('radio', { name: 'A web address' }).check();
  await popup.getByRole('textbox', { name: 'Address' }).fill(url);
  await popup.getByText('More options').click();
  await popup.getByLabel('Writes').selectOption('rehearse');
  await review(popup, 'rehearse-form');
  await press(popup, 'Run');
  await expect(status(popup)).toHaveText('Rehearsed');
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText(
    'pin="[masked]", amount="250"',
  );
  await review(popup, 'rehearsed');

  await press(popup, 'Use again');
  await expect(popup.getByLabel('Writes')).toHaveValue('rehearse');
  await popup.getByLabel('Writes').selectOption('allow');
  await press(popup, 'Run');
  await expect(popup.getByRole('region', { name: 'Your approval is needed' })).toContainText(
    'a request that transfers',
  );
  await review(popup, 'request-approval');
  expect(site.requestsTo('/step2')).toEqual([]);
  await press(popup, 'Approve');
  await expect(popup.getByRole('region', { name: 'Result' })).toContainText('Proof accepted');
  await popup.getByText('1 write sent').click();
  await review(popup, 'proof');
  expect(site.requestsTo('/step2')).toHaveLength(1);
});
