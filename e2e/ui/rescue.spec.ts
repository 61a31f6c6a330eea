import { serveBackOffice } from '../outcomes/support/back-office';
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

const result = (popup) => popup.getByRole('region', { name: 'Result' });
const forms = (site, path) => site.requestsTo(path).map(({ form }) => form);
const CONTACT = `<form method=post action=/sent><label>Name <input name=name></label>
  <label>Municipality <input name=town></label><button>Off it goes</button></form>`;

/** The driven tab, for the user's own mouse. */
async function tabAt(attached, url) {
  await expect.poll(() => attached.pages().map((page) => page.url())).toContain(url);
  return attached.pages().find((page) => page.url() === url);
}

test("a person's choice makes the step, and the flow remembers it", async ({ attached, site }) => {
  site.serve({ '/sent': '<h1>Thank you</h1>' });
  const url = site.page(CONTACT);
  const goal = 'type Ann in Name, type Oslo in Whereabouts and click Dispatch';
  const popup = await startGoal(attached, goal, url);
  await expect(
    popup.getByLabel('This takes the place of: Type “Oslo” in “Whereabouts”'),
  ).toBeChecked();
  await expect(popup.getByLabel('Text')).toHaveValue('Oslo');
  await review(popup, 'choose-field');
  await press(popup, 'Pick on the page');
  await expect(popup.getByText('Click the control on the page')).toBeVisible();
  const tab = await tabAt(attached, url);
  await expect(async () => {
    await tab.getByText('Municipality').hover({ position: { x: 5, y: 5 } });
    await tab.mouse.move(0, 0);
    await tab.getByLabel('Municipality').hover();
    await expect(tab.getByLabel('Municipality')).toHaveCSS('outline-width', '3px', {
      timeout: 200,
    });
  }).toPass();
  await tab.getByLabel('Municipality').click();

  await expect(popup.getByLabel('This takes the place of: Click “Dispatch”')).toBeChecked();
  await popup.getByLabel('Target').selectOption('Off it goes (button)');
  await press(popup, 'Do this');
  await expect(status(popup)).toHaveText('Done');
  expect(forms(site, '/sent')).toEqual([{ name: 'Ann', town: 'Oslo' }]);

  await press(popup, 'Use again');
  await expect(popup.getByRole('textbox', { name: 'Address' })).toHaveValue(url);
  await press(popup, 'Run');
  await expect.poll(() => forms(site, '/sent')).toHaveLength(2);
  await expect(status(popup)).toHaveText('Done');
  expect(forms(site, '/sent')[1]).toEqual({ name: 'Ann', town: 'Oslo' });
});

test('a choice that only leads there does not make the step, and the rest can be reworded', async ({
  attached,
  site,
}) => {
  site.serve({ '/contact': CONTACT, '/sent': '<h1>Thank you</h1>' });
  const popup = await startGoal(
    attached,
    'click Dispatch',
    site.page('<a href=/contact>Hello</a>'),
  );
  await popup.getByLabel('Target').selectOption('Hello (link)');
  await popup.getByLabel('This takes the place of').uncheck();
  await press(popup, 'Do this');
  await expect(popup.getByLabel('Target')).toContainText('Off it goes');

  await press(popup, 'Reword the rest');
  await expect(popup.getByLabel('The rest of the goal')).toHaveValue('click Dispatch');
  await popup.getByLabel('The rest of the goal').fill('type Bo in Name and click Off it goes');
  await expect(popup.getByRole('region', { name: 'How the goal is read' })).toContainText('“Bo”');
  await review(popup, 'reword');
  await press(popup, 'Go on');
  await expect(status(popup)).toHaveText('Done');
  expect(forms(site, '/sent')).toEqual([{ name: 'Bo', town: '' }]);
});

test("after a server's error nothing is preselected to finish, and a person's word is no proof", async ({
  attached,
  site,
  client,
}) => {
  site.serve({ '/sent': (_, response) => void response.writeHead(500).end('Broken') });
  const url = site.page(`<button onclick="fetch('/sent', { method: 'POST' })">Send</button>`);
  const popup = await startGoal(attached, 'click Send', url);
  await expect(popup.getByRole('region', { name: 'What should jevw do next?' })).toContainText(
    '500',
  );
  await expect(popup.getByLabel('Action')).toHaveValue('CLICK');
  await review(popup, 'server-error');
  await press(popup, 'It is finished');
  await expect(result(popup)).toContainText('jevw has not verified that');
  await review(popup, 'on-your-word');
  const [{ run }] = (await client.call('history', { filter: { text: url } })).entries;
  expect([run.result.verified_by, run.result.proof]).toEqual(['person', undefined]);
  expect((await client.call('flows', {})).flows.filter((flow) => flow.url === url)).toEqual([]);
});

test('a program can neither reword a goal nor say that it is finished', async ({
  client,
  site,
}) => {
  const refusals = [];
  const ask = async ({ run }) => {
    if (run?.question) {
      const ids = { run_id: run.run_id, question_id: run.question.id };
      for (const answer of [{ kind: 'finished' }, { kind: 'reword', goal: 'click Pay' }]) {
        await client.call('answer', { ...ids, answer }).catch(({ code }) => refusals.push(code));
      }
      await client.call('stop', ids);
    }
  };
  const url = site.page('<a href=/>Home</a>');
  await client.call(
    'run',
    { url, goal: 'click Lemonade', caller: { escalations: 'program' } },
    ask,
  );
  expect(refusals).toEqual(['gate.needs-approval', 'gate.needs-approval']);
});

test('the form shows how a goal is read, and Use again brings back all that was given', async ({
  attached,
  site,
  jevw,
}) => {
  site.serve({ '/sent': '<h1>Thank you</h1>' });
  const url = site.page(
    `<form method=post action=/sent><ul><li>Invoice 7 <button>Archive</button>`,
  );
  const flags = ['--expect', 'Thank you', '--pause-before', 'publish'];
  await jevw(['run', '--url', url, '--goal', 'click Archive', ...flags]);
  const popup = await openForm(attached);
  await goalBox(popup).fill('set message to Can you call me please, and submit');
  const reading = popup.getByRole('region', { name: 'How the goal is read' }).getByRole('listitem');
  await expect(reading).toContainText(['Enter “Can you call me please”', 'Send the form']);
  await review(popup, 'reading');

  await popup.getByRole('button', { name: 'click Archive Done' }).click();
  await expect(steps(popup).first()).toHaveText('Clicked Archive for Invoice 7');
  await press(popup, 'Use again');
  await expect(popup.getByRole('textbox', { name: 'Address' })).toHaveValue(url);
  await expect(popup.getByLabel('Done only when')).toHaveValue('Thank you');
  await expect(popup.getByLabel('Kept from the last run')).toHaveText('Pauses before publish');
  await review(popup, 'use-again');
  await press(popup, 'Drop these');
  await popup.getByLabel('Done only when').clear();
});

test('Continue opens the page of a run whose tab is lost, and enters again what was lost', async ({
  attached,
  site,
  devtools,
}) => {
  site.serve({ '/sent': '<h1>Thank you</h1>' });
  site.page(
    '<form method=post action=/sent><label>Name <input name=name></label><button>Delete</button>',
  );
  const first = await startGoal(attached, 'type Ann in Name and click Delete', site.url('/?tab=2'));
  await expect(status(first)).toHaveText('Needs you');
  await devtools.closeTabs((tab) => tab.url === site.url('/?tab=2'));
  await expect(status(first)).toHaveText('Paused');
  await first.close();
  await devtools.inWorker('chrome.storage.session.clear()');
  await devtools.stopWorker();

  const popup = await openPopup(attached);
  await expect(popup.getByRole('main')).not.toContainText(/jevw resume|session/i);
  await press(popup, 'Continue');
  await press(popup, 'Approve');
  await expect(status(popup)).toHaveText('Done');
  expect(site.requestsTo('/sent').map(({ form }) => form)).toEqual([{ name: 'Ann' }]);
});

test.describe("the site's own question", () => {
  const remove = "fetch('/invoices/7', { method: 'DELETE' }); document.body.append('Deleted')";
  const CONFIRMING = `<button onclick="if (confirm('Delete Invoice 7 for good?')) { ${remove} }">Delete</button>`;

  async function reachBox(attached, site) {
    site.serve({ '/invoices/7': 'ok' });
    const url = site.page(CONFIRMING);
    const popup = await startGoal(attached, 'click Delete', url);
    const opening = (await tabAt(attached, url)).waitForEvent('dialog');
    await press(popup, 'Approve');
    await expect(popup.getByText('Accept the dialog')).toBeVisible();
    return { popup, url, box: await opening };
  }

  test('that the user cancels stops the run, and is not done', async ({ attached, site }) => {
    const { popup, box } = await reachBox(attached, site);
    await box.dismiss();
    await expect(status(popup)).toHaveText('Stopped');
    await expect(result(popup)).toContainText("You cancelled the site's own question");
    await review(popup, 'cancelled');
    expect(site.requestsTo('/invoices/7')).toEqual([]);
  });

  test('that the user accepts lets it finish', async ({ attached, site }) => {
    const { popup, box } = await reachBox(attached, site);
    await box.accept();
    await expect(status(popup)).toHaveText('Done');
    expect(site.requestsTo('/invoices/7')).toHaveLength(1);
  });

  test('is dismissed by Refuse, which is no error', async ({ attached, site, devtools }) => {
    const { popup, url } = await reachBox(attached, site);
    await press(popup, 'Refuse');
    await expect(status(popup)).toHaveText('Stopped');
    expect(await devtools.evaluate(url, 'document.body.innerText')).toBe('Delete');
    await expect(popup.locator('.bad')).toHaveCount(0);
    await review(popup, 'refused');
    expect(site.requestsTo('/invoices/7')).toEqual([]);
  });

  test('in a modal that the user closes is not done', async ({ attached, site }) => {
    const url = site.page(`<p>Invoice 7 <button onclick="ask.showModal()">Delete</button></p>
      <dialog id=ask>Delete Invoice 7 for good? <button onclick="${remove}">OK</button>
      <button onclick="ask.close()">Cancel</button></dialog>`);
    const popup = await startGoal(attached, 'click Delete', url);
    await press(popup, 'Approve');
    await expect(popup.getByLabel('Action')).toBeVisible();
    await (await tabAt(attached, url)).getByRole('button', { name: 'Cancel' }).click();
    await popup.getByLabel('Action').selectOption('DONE');
    await press(popup, 'Do this');
    await expect(result(popup)).toContainText('jevw cannot tell how');
  });
});

test('a person picks the record that was meant, and the goal is done to it', async ({
  attached,
  site,
}) => {
  const changed = serveBackOffice(site);
  const popup = await startGoal(attached, 'Close the ticket Lamp flikers', site.url('/'));
  await press(popup, 'Click “Lamp flickers”');
  await expect(status(popup)).toHaveText('Done');
  expect(changed()).toEqual(['tickets/3/status=Closed']);
});
