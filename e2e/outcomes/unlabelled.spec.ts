import { expect, test } from '../support/fixtures';

const icon = (drawing: string) => `<svg viewBox="0 0 24 24" width=20 height=20>${drawing}</svg>`;
const DOTS = icon([5, 12, 19].map((y) => `<circle cx=12 cy=${y} r=2 />`).join(''));
const PLUS = icon('<path d="M12 4v16M4 12h16" fill=none stroke=black stroke-width=2 />');
const CROSS = icon('<path d="M4 4l16 16M4 20L20 4" fill=none stroke=black stroke-width=2 />');
const BAR = icon('<path d="M4 12h16" fill=none stroke=black stroke-width=2 />');

test('three dots and a plus are named by their shape, and nothing else is', async ({
  site,
  client,
}) => {
  const url = site.page(
    [DOTS, PLUS, CROSS, BAR].map((each) => `<p><button>${each}</button>`).join(''),
  );
  const { rows } = await client.call('open', { url });
  expect(rows.map(({ name }) => name)).toEqual(['more', 'add', '', '']);
});

test('a tag joins those that a record has, behind a menu with no label', async ({
  site,
  client,
}) => {
  const row = (name: string) =>
    `<tr><td>${name}<td><button onclick="this.nextSibling.hidden = false">${DOTS}</button><div hidden><button onclick="location = '/edit?id=${name}'">Edit</button></div>`;
  site.serve({
    '/': `<title>Recipes</title><table><tr><th>Name<th></tr>${row('Soup')}${row('Stew')}</table>`,
    '/edit': ({ query }) =>
      `<title>Edit ${query.id}</title><form method=post action=/save/${query.id}><label>Tags <input name=tags value="warm, slow"></label><button>Save</button></form>`,
    '/save/Stew': 'Saved.',
  });
  const goal = 'Add the tag winter to the recipe Stew';
  const { status, reason } = await client.call('run', { goal, url: site.url(), decider: 'local' });
  expect(status, reason).toBe('done');
  const saved = site.requests.filter(({ method }) => method === 'POST');
  expect(saved.map(({ path, form }) => [path, form.tags])).toEqual([
    ['/save/Stew', 'warm, slow, winter'],
  ]);
});

test('a page that was only looked at proves no outcome', async ({ site, client }) => {
  site.serve({
    '/': '<title>Home</title><a href=/pools>Work pools</a>',
    '/pools': `<title>Work pools</title><p>1 work pool, the nightly one</p><table><tr><th>Name<th></tr>
      <tr><td>nightly<td><input type=checkbox role=switch checked aria-label="Pause"></table>`,
  });
  const goal = 'Pause the nightly work pool';
  const { status } = await client.call('run', { goal, url: site.url(), decider: 'local' });
  expect(status).toBe('blocked');
});
