import { expect, test } from '../support/fixtures';
import { adminPage, formPage, labelsAt, layout, servePlanner, visit } from './support/planner';

const LONG_WAY = ['/', '/admin', '/admin/labels', '/admin/labels/new'];

test.beforeEach(({ site }) => servePlanner(site));

test('the second goal goes straight to its form, its list or its setting', async ({
  client,
  site,
}) => {
  expect(await visit(client, site, 'Create a label called Urgent')).toEqual({
    status: 'done',
    loads: LONG_WAY,
    writes: ['/admin/labels/new name=Urgent'],
  });
  expect(await visit(client, site, 'Add a label named Later')).toEqual({
    status: 'done',
    loads: ['/', '/admin/labels/new'],
    writes: ['/admin/labels/new name=Later'],
  });
  // No run has been to this list, but one saw the link to it.
  expect(await visit(client, site, 'Set the capacity of the kennel Oak to 6')).toEqual({
    status: 'done',
    loads: ['/', '/admin/kennels', '/admin/kennels/7'],
    writes: ['/admin/kennels/7 name=Oak&capacity=6'],
  });
  const first = await visit(client, site, 'Change the sender name to Robot');
  expect(first.loads.length).toBeGreaterThan(2);
  expect(await visit(client, site, 'Set the sender name to Helper')).toEqual({
    status: 'done',
    loads: ['/', '/admin/mail'],
    writes: ['/admin/mail name=Helper'],
  });
});

test('a way that was learnt in one project serves in another, and never leads into the first', {
  tag: '@slow',
}, async ({ client, site }) => {
  await visit(client, site, 'Create a milestone called June', { at: '/projects/apollo' });
  const form = '/projects/borealis/settings/milestones/new';
  expect(
    await visit(client, site, 'Create a milestone called July', { at: '/projects/borealis' }),
  ).toEqual({ status: 'done', loads: ['/projects/borealis', form], writes: [`${form} name=July`] });
  const outside = { at: '/admin', read_only: true };
  const { loads } = await visit(client, site, 'Create a milestone called May', outside);
  expect(loads.join()).not.toContain('/milestones');
});

const redirect = (location: string) => (_, response) =>
  void response.writeHead(302, { location }).end();
const CHANGES = {
  'is gone': () => (_, response) => void response.writeHead(404).end('No such page'),
  'leads to another form with the same field': () => redirect('/admin/kennels/7'),
  'leads to another site': (site) => redirect(site.url('/admin/kennels/7', 'b.test')),
  'has other fields': () => formPage('Imports', { Source: '' }),
};

for (const [change, route] of Object.entries(CHANGES)) {
  test(`a page that ${change} is forgotten, and the run explores`, { tag: '@slow' }, async ({
    client,
    site,
  }) => {
    await visit(client, site, 'Create a label called Urgent');
    site.serve({
      '/admin': adminPage('/admin/ticket/labels'),
      ...labelsAt('/admin/ticket/labels'),
      '/admin/labels/new': route(site),
    });
    const form = '/admin/ticket/labels/new';
    const misled = await visit(client, site, 'Create a label called Later');
    expect(misled).toMatchObject({ status: 'done', writes: [`${form} name=Later`] });
    expect(misled.loads[1]).toBe('/admin/labels/new');
    expect(JSON.stringify(await client.call('sites', { origin: site.url() }))).not.toContain(
      '/admin/labels/new',
    );
    expect((await visit(client, site, 'Create a label called Soon')).loads).toEqual(['/', form]);
  });
}

test('a record is searched for where the search box was', { tag: '@slow' }, async ({
  client,
  site,
}) => {
  const box = '<form role="search" action="/search"><input type="search" name="q"></form>';
  site.serve({
    '/': layout('Home', '<a href="/help">Help</a>'),
    '/help': layout('Help', '<a href="/search">Search</a>'),
    '/search': ({ query }) =>
      layout('Search', box + (query.q ? '<p><a href="/runs/9">Maple</a></p>' : '')),
    '/runs/9': formPage('Maple', { Capacity: '2' }),
  });
  await visit(client, site, 'click Help, then click Search');
  expect(await visit(client, site, 'Set the capacity of "Maple" to 3')).toEqual({
    status: 'done',
    loads: ['/', '/search', '/search', '/runs/9'],
    writes: ['/runs/9 capacity=3'],
  });
  expect(JSON.stringify(await client.call('sites', {}))).not.toMatch(/maple/i);
});

test('with no replay, the memory is neither used nor added to', { tag: '@slow' }, async ({
  client,
  site,
}) => {
  await visit(client, site, 'Create a label called Urgent', { no_replay: true });
  expect((await client.call('sites', { origin: site.url() })).sites).toEqual([]);
  await visit(client, site, 'Create a label called Later');
  const { loads } = await visit(client, site, 'Create a label called Soon', { no_replay: true });
  expect(loads).toEqual(LONG_WAY);
});

test('it holds no value, no name of a record and no token', { tag: '@slow' }, async ({
  client,
  site,
}) => {
  await visit(client, site, 'Create a milestone called June', { at: '/projects/apollo' });
  await visit(client, site, 'Create a label called Urgent');
  await visit(client, site, 'Change the sender name to Robot');
  await visit(client, site, 'Set the capacity of the kennel Oak to 6');
  const stored = JSON.stringify((await client.call('sites', { origin: site.url() })).sites);
  expect(stored).toContain('"/projects/*/settings/milestones/new"');
  expect(stored).toContain('["Sender name"]');
  expect(stored).not.toMatch(
    /june|urgent|robot|oak|apollo|borealis|adler|bob|cleo|overdue|zephyr|postmistress|k3ep|logout/i,
  );
});
