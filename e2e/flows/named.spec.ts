import { expect, test } from '../support/fixtures';

const FORM = (city = '', error = '') =>
  `<p>${error}</p><form method="post" action="/save"><label>City <input name="city" value="${city}"></label><button>Save</button></form>`;

test('a flow runs by its name, is proved, and is not done when the form comes back', async ({
  site,
  client,
}) => {
  const cities = [];
  site.serve({
    '/': FORM(),
    '/list': () => `<h1>Cities</h1>${cities.map((city) => `<p>${city}</p>`).join('')}`,
    '/save': ({ form }, response) => {
      if (cities.includes(form.city)) {
        return FORM(form.city, 'We have that one.');
      }
      cities.push(form.city);
      response.writeHead(302, { location: '/list' }).end();
    },
  });
  const { origin } = new URL(site.url());
  const flow = {
    v: 1,
    id: '',
    name: 'Add a city',
    recorded: true,
    goal: 'Add a city',
    url: site.url(),
    vars: { city: 'Oslo' },
    fixed: [],
    needs_caller: false,
    checks: { expect: [], expect_url: [], pause_before: [], allow_site: [] },
    steps: [
      {
        op: 'TYPE_TEXT',
        target: { role: 'textbox', name: 'City', origin },
        value: '{city}',
        effects: [],
      },
      {
        op: 'CLICK',
        target: { role: 'button', name: 'Save', origin },
        wrote: { method: 'POST', status: 302 },
        effects: ['navigation'],
      },
    ],
    whole: true,
    repairs: 0,
    used_at: new Date().toISOString(),
    in_doubt: false,
  };
  await client.call('import_flow', { flow });
  const run = (vars) => client.call('run', { goal: '', flow: 'add a city', vars });

  expect(await run({ city: 'Porto' })).toMatchObject({ status: 'done', proof: 'stored' });
  expect(await run({ city: 'Porto' })).toMatchObject({
    status: 'blocked',
    problem: { code: 'run.blocked/turned-down' },
    reason: expect.stringContaining('We have that one.'),
  });
  await expect(run({})).rejects.toThrow('needs a value for city');
  expect(await run({ city: 'Faro' })).toMatchObject({ status: 'done' });
  expect(cities).toEqual(['Porto', 'Faro']);
  await client.call('remove_flow', { id: 'Add a city' });
});
