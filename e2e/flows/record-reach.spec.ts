import { spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { serveContacts } from './support/contacts';
import { handsOn, recorded, recordFlow } from './support/recording';

const slow = { tag: '@slow' };

test('no secret is stored, and a run must be given each', async ({
  site,
  client,
  attached,
  devtools,
}) => {
  const shown = ['hunter2-swordfish', '482913', '4111 1111 1111 1111'];
  site.serve({
    '/': `<form method="post" action="/in"><label>User <input name="user"></label>
      <label>Password <input type="password" name="password"></label>
      <label>Code <input name="code" autocomplete="one-time-code"></label>
      <label>Reference <input name="reference"></label><button>Continue</button></form>`,
    '/in': ({ form }) => `<h1>Welcome, ${form.password}</h1><a href="/home">Go on</a>`,
    '/home': 'Home',
  });
  let kept = '';
  const flow = await recordFlow(
    { client, context: attached },
    { url: site.url(), name: 'In' },
    async (hands) => {
      await hands.type(hands.page.getByLabel('User'), 'ann');
      for (const value of shown) {
        await hands.page.keyboard.press('Tab');
        await hands.page.keyboard.type(value);
      }
      await hands.page.keyboard.press('Enter');
      await hands.click(hands.page.getByText('Go on'));
      kept = JSON.stringify(await devtools.inWorker('chrome.storage.session.get(null)'));
    },
  );
  expect(flow).toMatchObject({ vars: ['user'], secrets: ['PASSWORD', 'CODE', 'REFERENCE'] });
  kept += JSON.stringify(await client.call('flow', { id: 'In' }));
  expect(kept).toContain('Welcome');
  expect(['hunter', '482913', '4111'].filter((part) => kept.includes(part))).toEqual([]);

  const params = { goal: '', flow: 'In', vars: { user: 'bob' } };
  await expect(client.call('run', params)).rejects.toThrow('needs the secret PASSWORD');
  const secrets = { PASSWORD: 'other-one', CODE: '777123', REFERENCE: '5555555555554444' };
  await expect(
    client.call('run', { ...params, secrets, vars: { user: '{PASSWORD}' } }),
  ).rejects.toThrow('name of a secret');
  expect(await client.call('run', { ...params, secrets })).toMatchObject({ status: 'done' });
  expect(Object.values(site.requestsTo('/in')[1].form)).toEqual(['bob', ...Object.values(secrets)]);
});

test(
  'frames, new tabs and dialogs are recorded, and other tabs are not',
  slow,
  async ({ site, client, attached }) => {
    site.serve({
      '/': `<iframe src="${site.url('/frame', 'b.test')}"></iframe><a href="/tab" target="_blank">Details</a>
      <button onclick="const note = prompt('Note?'); fetch('/save', {method: 'POST', body: 'note ' + note}).then(() => this.after('Noted'))">Add note</button>`,
      '/frame': `<input aria-label="City" onchange="fetch('/save', {method: 'POST', body: 'city ' + this.value})"><p>Elsewhere</p>`,
      '/tab': `<input aria-label="Street"><button onclick="fetch('/save', {method: 'POST', body: 'street ' + this.previousSibling.value}).then(() => this.after('Stored'))">Save</button>`,
      '/other': '<input aria-label="Diary">',
      '/save': 'ok',
    });
    const saved = () => site.requestsTo('/save').map(({ body }) => body);
    const flow = await recordFlow(
      { client, context: attached },
      { url: site.url(), name: 'Far' },
      async ({ page, click, type }) => {
        await type(page.frameLocator('iframe').getByLabel('City'), 'Oslo');
        await click(page.frameLocator('iframe').getByText('Elsewhere'));
        const other = await attached.newPage();
        await other.goto(site.url('/other'));
        await other.getByLabel('Diary').pressSequentially('private');
        await expect(other.locator('jevw-bar')).toHaveCount(0);
        const opened = attached.waitForEvent('page');
        await click(page.getByText('Details'));
        const tab = handsOn(await opened);
        await tab.type(tab.page.getByLabel('Street'), 'Elm');
        await tab.click(tab.page.getByText('Save'));
        await tab.page.getByText('Stored').waitFor();
        page.once('dialog', (dialog) => dialog.accept('first'));
        await click(page.getByText('Add note'));
        await page.getByText('Noted').waitFor();
      },
    );
    expect(flow.vars).toEqual(['city', 'street', 'note']);
    // Playwright would dismiss the dialog before jevw could answer it.
    attached.on('dialog', () => {});
    const vars = { city: 'Faro', street: 'Oak', note: 'second' };
    const result = await client.call('run', {
      goal: '',
      flow: 'Far',
      vars,
      allow_destructive: true,
    });
    expect(result.reason).toBeUndefined();
    expect(saved().slice(3)).toEqual(['city Faro', 'street Oak', 'note second']);
  },
);

test(
  'jevw record outlasts its worker, leaves out a failed try, and ends at Finish or Ctrl-C',
  slow,
  async ({ site, chrome, attached, devtools, jevw }) => {
    const contacts = serveContacts(site);
    const start = async (name) => {
      const opened = attached.waitForEvent('page');
      const command = spawnCli(['record', '--url', site.url('/new'), '--name', name], chrome);
      const hands = handsOn(await opened);
      await recorded(hands.page);
      return { ...command, ...hands };
    };
    const first = await start('Restarted');
    await first.type(first.page.getByLabel('Full name'), 'Bob');
    await first.click(first.page.getByText('Save'));
    await first.type(first.page.getByLabel('Notes'), 'Met in May');
    await devtools.stopWorker();
    await first.type(first.page.getByLabel('Full name'), 'Bo');
    await expect
      .poll(async () => (await jevw(['flows', 'list'])).code, { timeout: 30_000 })
      .toBe(0);
    await first.click(first.page.getByText('Save'));
    await first.page.waitForURL(site.url());
    await first.finish();
    expect(await first.finished).toMatchObject({
      code: 0,
      json: { name: 'Restarted', vars: ['notes', 'full_name'] },
    });
    await expect(first.page.locator('jevw-bar')).toHaveCount(0);
    const run = await jevw([
      'flows',
      'run',
      'Restarted',
      '--var',
      'notes=',
      '--var',
      'full_name=Cy',
    ]);
    expect([run.code, site.requestsTo('/save').length, contacts.at(-1)?.name]).toEqual([
      0,
      3,
      'Cy',
    ]);

    const taken = await jevw(['record', '--url', site.url(), '--name', 'restarted']);
    expect(taken.stderr).toContain('There is a flow "restarted" already');
    const empty = await start('Empty');
    await empty.click(empty.page.locator('#intro'));
    empty.child.kill('SIGINT');
    expect(await empty.finished).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('Nothing was recorded'),
    });
    const last = await start('Interrupted');
    await last.type(last.page.getByLabel('Notes'), 'x');
    last.child.kill('SIGINT');
    expect(await last.finished).toMatchObject({ code: 0, json: { vars: ['notes'] } });
  },
);
