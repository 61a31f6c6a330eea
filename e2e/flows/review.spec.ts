import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/fixtures';
import { openForm, press, review } from '../ui/support/popup-page';
import { serveContacts } from './support/contacts';
import { teach } from './support/lessons';
import { handsOn } from './support/recording';

const at = { target: 'main', offsetX: 5, offsetY: 5 };

/** As Chrome's Recorder writes it. */
const recorderExport = (url: string) => {
  const city = [['aria/City'], ['#city'], ['xpath///*[@id="city"]'], ['pierce/#city']];
  const pin = [['#user_password'], ['text/hunter2']];
  const kind = [['form > select'], ['xpath//html/body/form/select']];
  const box = [['aria/Urgent'], ['label:nth-of-type(2) > input']];
  return {
    title: 'Add a city',
    steps: [
      { type: 'setViewport', width: 800, height: 600 },
      { type: 'navigate', url, assertedEvents: [{ type: 'navigation', url, title: '' }] },
      { type: 'click', selectors: [['body'], ['xpath//html/body']], ...at },
      { type: 'click', selectors: city, ...at },
      { type: 'change', selectors: city, value: 'O', ...at },
      { type: 'keyUp', key: 'o' },
      { type: 'change', selectors: city, value: 'Oslo', ...at },
      { type: 'keyDown', key: 'Tab' },
      { type: 'keyUp', key: 'Tab' },
      { type: 'change', selectors: pin, value: 'hunter2', ...at },
      { type: 'click', selectors: pin, ...at },
      { type: 'change', selectors: kind, value: 'c', ...at },
      { type: 'click', selectors: box, ...at },
      {
        type: 'click',
        selectors: [['aria/Save', 'aria/[role="generic"]'], ['button > span'], ['text/Save']],
        assertedEvents: [{ type: 'navigation', url: `${url}save`, title: '' }],
        ...at,
      },
    ],
  };
};

test('a Recorder export is imported, edited, rehearsed and run', async ({ site, jevw, folder }) => {
  site.serve({
    '/': `<form method="post" action="/save"><label>City <input id="city" name="city"></label>
      <input type="password" id="user_password" name="key">
      <select name="kind"><option value="v">Village<option value="c">Capital<option value="t">Town</select>
      <label><input type="checkbox" name="urgent"> Urgent</label><button><span>Save</span></button></form>`,
    '/save': ({ form }) =>
      `<p>Added ${form.city}</p><dl><dt>Entry number<dd>E-${site.requestsTo('/save').length}</dl>`,
  });
  const file = join(folder, 'recording.json');
  writeFileSync(file, JSON.stringify(recorderExport(site.url())));
  const { id } = (await jevw(['flows', 'import', file, '--json'])).json;
  expect((await jevw(['flows', 'export', id])).stdout).not.toContain('hunter2');

  const edits = [
    '--rename',
    'city=town',
    '--fix',
    'value=Town',
    '--delete',
    '4',
    '--check',
    'Added {town}',
  ];
  const edited = await jevw([
    'flows',
    'edit',
    'add a city',
    ...edits,
    '--read',
    'number=Entry number',
  ]);
  expect(edited.stdout.split('\n').slice(1, -1), edited.stderr).toEqual([
    '  1. Type “{town}” into “City”',
    '  2. Type “{USER_PASSWORD}” into “#user_password”',
    '  3. Type “Town” into “form > select”',
    '  4. Click “Save”',
    '  5. Check that the page shows “Added {town}”',
    '  6. Read “Entry number” as {number}',
    '  --var town  such as "Oslo"',
    '  --secret USER_PASSWORD',
  ]);
  const run = (...flags) =>
    jevw(['flows', 'run', id, '--var', 'town=Faro', '--secret', 'USER_PASSWORD', ...flags], {
      env: { USER_PASSWORD: 'swordfish' },
    });
  const rehearsed = await run('--rehearse');
  expect(rehearsed.json, rehearsed.stderr).toMatchObject({
    status: 'rehearsed',
    would_send: [{ fields: { city: 'Faro' } }],
  });
  expect((await run()).json).toMatchObject({ status: 'done', values: { number: 'E-1' } });
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([
    { city: 'Faro', key: 'swordfish', kind: 't' },
  ]);
});

test('a flow that a run taught keeps its name, and can be edited', async ({ site, client }) => {
  const { id } = await (await teach(client, site)).flow();
  const edit = (...edits) => client.call('edit_flow', { id, edits });
  await edit({ kind: 'name', name: 'Trip' });
  await client.call('run', { goal: '', flow: 'Trip', vars: { city: 'Rome' } });
  await expect(
    edit({ kind: 'rename', from: 'city', to: 'town' }, { kind: 'delete', step: 9 }),
  ).rejects.toThrow('no step 9');
  await edit({ kind: 'rename', from: 'city', to: 'town' });
  const result = await client.call('run', { goal: '', flow: 'Trip', vars: { town: 'Bern' } });
  expect([result.status, site.reports]).toEqual(['done', ['Save Oslo', 'Save Rome', 'Save Bern']]);
  await client.call('remove_flow', { id });
});

test('the panel records a job, changes it and runs it', { tag: '@slow' }, async ({
  site,
  attached,
}) => {
  test.slow();
  const contacts = serveContacts(site);
  const panel = await openForm(attached);
  const shownSteps = panel.locator('.flow-steps li > span');
  await panel.getByRole('tab', { name: 'Flows' }).click();
  await panel.getByRole('radio', { name: 'A web address' }).check();
  await panel.getByRole('textbox', { name: 'Address' }).fill(site.url('/new'));
  await press(panel, 'Record');
  await expect(panel.getByRole('alert')).toContainText('name must have');
  await review(panel, 'flows-start');
  await panel.getByLabel('Name of the job').fill('New person');
  const opened = attached.waitForEvent('page');
  await press(panel, 'Record');
  const { page, type, click, choose } = handsOn(await opened);
  await type(page.getByLabel('Full name'), 'Eva');
  await choose(page.getByLabel('Kind'), 'Charity');
  await click(page.getByText('Newsletter'));
  await click(page.getByText('Save'));
  await page.waitForURL(site.url());
  await panel.bringToFront();
  await expect(shownSteps).toHaveCount(4);
  await review(panel, 'flows-recording');
  await press(panel, 'Finish');

  await press(panel, 'Rename full_name');
  await panel.keyboard.type('kind\n');
  await expect(panel.getByRole('alert')).toContainText('has a "kind" already');
  await panel.getByLabel('New name of full_name').fill('who');
  await press(panel, 'Save');
  await panel.getByRole('textbox', { name: 'kind' }).fill('Company');
  await panel.getByLabel('Always use this value for kind').click();
  await press(panel, 'Delete step 3');
  await press(panel, 'Delete');
  await press(panel, 'Add a check');
  await panel.keyboard.type('{who}');
  await review(panel, 'flows-adding');
  await press(panel, 'Add');
  await expect(shownSteps).toHaveText([
    'Type who into “Full name *”',
    'Choose “Company” in “Kind”',
    'Click “Save”',
    'Check that the page shows who',
  ]);
  await panel.getByRole('textbox', { name: 'who' }).fill('Acme');
  await review(panel, 'flows-page');
  await press(panel, 'Run');
  await expect(panel.locator('.state')).toContainText('Done');
  expect(contacts.at(-1)).toMatchObject({ name: 'Acme', kind: 'Company' });
  expect(contacts.at(-1)?.news).toBeUndefined();
});
