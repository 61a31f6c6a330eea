import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base } from '../../support/fixtures';

export { expect } from '../../support/fixtures';

const form = (button: string, { name = '', city = '', error = '' } = {}) => `<p>${error}</p>
  <form method="post" action="/save"><label>Name <input name="name" value="${name}"></label>
  <label>City <input name="city" value="${city}"></label><button>${button}</button></form>`;
const SIGN_IN = `<h1>Sign in</h1><form method="post"><label>User <input name="user"></label>
  <label>Password <input type="password" name="password"></label><button>Sign in</button></form>`;

/** A form that takes any person who is not from Atlantis, twice if asked, and a flow that fills it. */
export async function servePeople(site, client, { button = 'Save', more = {} } = {}) {
  const people = {
    saved: [] as string[],
    isSignedIn: true,
    /** Called once a person is stored. The reply waits for it. */
    onSave: (_name: string): unknown => undefined,
    flow: `Add a person ${crypto.randomUUID().slice(0, 4)}`,
  };
  const redirect = (response, location) => void response.writeHead(302, { location }).end();
  site.serve({
    '/': (_, response) => (people.isSignedIn ? form(button) : redirect(response, '/login')),
    '/login': SIGN_IN,
    '/person': ({ query }) =>
      `<h1>${people.saved[query.id]}</h1><dl><dt>Number</dt><dd>P-${query.id}</dd></dl>`,
    '/save': async ({ form: sent }, response) => {
      if (sent.city === 'Atlantis') {
        return form(button, { ...sent, error: 'There is no such city.' });
      }
      const id = people.saved.push(`${sent.name}, ${sent.city}`) - 1;
      await people.onSave(sent.name);
      if (sent.city === 'Broken') {
        return void response.writeHead(502).end('Bad gateway');
      }
      redirect(response, `/person?id=${id}`);
    },
  });
  const { origin } = new URL(site.url());
  const type = (name: string) => ({
    op: 'TYPE_TEXT',
    target: { role: 'textbox', name, origin },
    value: `{${name.toLowerCase()}}`,
    effects: [],
  });
  const send = {
    op: 'CLICK',
    target: { role: 'button', name: button, origin },
    wrote: { method: 'POST', status: 302 },
    effects: ['navigation'],
  };
  const flow = {
    v: 1,
    id: '',
    name: people.flow,
    recorded: true,
    goal: people.flow,
    url: site.url(),
    vars: { name: 'Eva', city: 'Oslo' },
    fixed: [],
    needs_caller: false,
    checks: { expect: [], expect_url: [], pause_before: [], allow_site: [] },
    steps: [type('Name'), type('City'), send],
    whole: true,
    repairs: 0,
    used_at: new Date().toISOString(),
    in_doubt: false,
    ...more,
  };
  await client.call('import_flow', { flow });
  return people;
}

export const test = base.extend({
  /** Writes these lines below the header, and gives the file's path. */
  sheet: async ({ folder }, use) => {
    await use((...lines: string[]) => {
      const path = join(folder, 'people.csv');
      writeFileSync(path, ['Name,City,Note', ...lines].join('\n'));
      return path;
    });
  },
});
