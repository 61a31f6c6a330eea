import { expect, test } from '../support/fixtures';

const GOAL = 'set Email to new@example.com, City to Oslo and click Save';
const PROFILE = `<title>Profile</title><form method=post action=/profile>
  <label>Email <input name=email value=old@example.com></label>
  <label>City <input name=city></label><button>Save</button></form>`;
const signInForm = (fields) =>
  `<title>Sign in</title><form method=post action=/login>${fields}<button>Continue</button></form>`;
const EMAIL = '<label>Email <input name=email oninput="report(value)"></label>';
const PASSWORD = '<label>Password <input type=password name=password></label>';

/** A site that lands on its dashboard after a sign-in. The session ends at the first save if `expires`. */
function serveAccount(
  site,
  { fields = EMAIL + PASSWORD, page = signInForm(fields), expires = false },
) {
  const account = { isSignedIn: expires, expires, saved: [] };
  const redirect = (response, location) => void response.writeHead(303, { location }).end();
  site.serve({
    '/dashboard': '<h1>Dashboard</h1><p>You have signed in successfully.</p>',
    '/login': ({ method }, response) => {
      account.isSignedIn = method === 'POST';
      return account.isSignedIn ? redirect(response, '/dashboard') : page;
    },
    '/profile': ({ method, form }, response) => {
      if (!account.isSignedIn || (method === 'POST' && account.expires)) {
        account.expires = false;
        return redirect(response, '/login');
      }
      account.saved.push(...(method === 'POST' ? [form] : []));
      return method === 'POST' ? '<p>Your profile was saved.</p>' : PROFILE;
    },
  });
  return account;
}

const CASES = {
  'at the start': {},
  'that asks for the name first': { fields: EMAIL },
  'that says so in no word': {
    page: `<form method=post>${EMAIL}<label>Kennwort <input type=password></label><button>Continue</button></form>`,
  },
  'that answers the save': { expires: true },
};

for (const [name, how] of Object.entries(CASES)) {
  test(`a sign-in ${name} is not the goal's form, and the goal is then done whole`, async ({
    client,
    site,
    devtools,
  }) => {
    const account = serveAccount(site, how);
    const paused = await client.call('run', { url: site.url('/profile'), goal: GOAL });
    expect(paused).toMatchObject({ status: 'blocked', error_code: 'run.needs-user' });
    const resume = () => client.call('resume', { run_id: paused.run_id });
    expect((await resume()).reason).toContain('You are still signed out');

    await devtools.evaluate(site.url('/login'), 'document.forms[0].submit()');
    await devtools.evaluate(site.url('/dashboard'), 'true');
    const { status, reason } = await resume();
    expect(status, reason).toBe('done');
    expect(account.saved).toEqual([{ email: 'new@example.com', city: 'Oslo' }]);
    expect(site.reports).toEqual([]);
  });
}

test('a save that a request for the password alone held up is not sent again', async ({
  client,
  site,
  devtools,
}) => {
  const account = serveAccount(site, { fields: PASSWORD, expires: true });
  const { run_id } = await client.call('run', { url: site.url('/profile'), goal: GOAL });
  await devtools.evaluate(site.url('/login'), 'document.forms[0].submit()');
  await devtools.evaluate(site.url('/dashboard'), 'true');
  expect(await client.call('resume', { run_id })).toMatchObject({ status: 'blocked' });
  expect(account.saved).toEqual([]);
});

test('a comment that the site itself sent on after the sign-in is not sent again', async ({
  client,
  site,
  devtools,
}) => {
  const redirect = (location) => (_, response) => void response.writeHead(303, { location }).end();
  site.serve({
    '/comments': redirect('/login'),
    '/login': (request, response) =>
      request.method === 'POST'
        ? redirect('/thread')(request, response)
        : signInForm(EMAIL + PASSWORD),
    '/thread': '<ul><li>Lovely</ul>',
  });
  const url = site.page(
    '<form method=post action=/comments><label>Comment <input name=c></label><button>Send</button></form>',
  );
  const { run_id } = await client.call('run', {
    url,
    goal: 'type Lovely in Comment and click Send',
  });
  await devtools.evaluate(site.url('/login'), 'document.forms[0].submit()');
  await devtools.evaluate(site.url('/thread'), 'true');
  expect(await client.call('resume', { run_id })).toMatchObject({ status: 'blocked' });
  expect(site.requestsTo('/comments')).toHaveLength(1);
});
