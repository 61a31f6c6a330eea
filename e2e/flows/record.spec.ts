import { expect, test } from '../support/fixtures';
import { serveContacts } from './support/contacts';
import { recordFlow } from './support/recording';

test('a job done by hand runs with other values', async ({ site, client, attached }) => {
  const contacts = serveContacts(site);
  const start = { url: site.url(), name: 'Add a contact' };
  const flow = await recordFlow({ client, context: attached }, start, async (hands) => {
    const { page, click, type, choose } = hands;
    await click(page.getByText('New contact'));
    await click(page.locator('#intro'));
    await type(page.getByLabel('Full name'), 'Eva Brown');
    await type(page.getByLabel('Notes'), 'One\nTwo');
    await type(page.getByLabel('Full name'), 'Eva Braun');
    await choose(page.getByLabel('Kind'), 'Charity');
    await click(page.getByText('Small'));
    await click(page.getByText('Newsletter'));
    await click(page.getByText('Pick one'));
    await click(page.getByText('Portugal'));
    await click(page.getByLabel('Since'));
    await click(page.getByText('15'));
    await click(page.getByText('Save'));
    await click(page.getByRole('row', { name: 'Ann Lee' }).getByText('Star'));
  });
  expect(flow.vars).toEqual([
    'notes',
    'full_name',
    'kind',
    'size',
    'newsletter',
    'country',
    'since',
    'name',
  ]);

  const values = {
    notes: 'A\nB',
    kind: 'Company',
    size: 'Large',
    country: 'Spain',
    since: '2027-01-02',
  };
  const vars = { ...values, full_name: 'Acme', name: 'Bob' };
  const run = () => client.call('run', { goal: '', flow: flow.name, vars });
  expect(await run()).toMatchObject({ status: 'done' });
  expect(contacts.at(-1)).toEqual({
    ...values,
    name: 'Acme',
    notes: 'A\r\nB',
    size: 'l',
    news: 'on',
  });
  expect(contacts.filter(({ star }) => star).map(({ name }) => name)).toEqual(['Ann Lee', 'Bob']);

  expect((await run()).problem?.code).toBe('run.blocked/turned-down');
  expect(site.requestsTo('/star')).toHaveLength(2);
});
