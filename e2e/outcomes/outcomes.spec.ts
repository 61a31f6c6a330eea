import { expect, test } from '../support/hands';
import { serveBackOffice } from './support/back-office';

const run = (client, site, goal, options = {}) =>
  client.call('run', {
    url: site.url('/'),
    goal,
    decider: 'local',
    no_replay: true,
    allow_destructive: true,
    ...options,
  });

const REACHED = {
  'Hand the printer ticket to the night shift': ['tickets/12/team=Night shift'],
  'Close the ticket Door sticks': ['tickets/1/status=Closed'],
  'Mark Lamp flickers as resolved': ['tickets/3/status=Resolved'],
  'Rename the ticket "Routine check 4" to Boiler check': ['tickets/9/title=Boiler check'],
  'Comment "Bulb ordered" on the ticket Lamp flickers': ['tickets/3/comment=Bulb ordered'],
  "Change the member ann's city to Bergen": ['members/1/city=Bergen'],
  'Set the city to Graz and the role to Editor for the member bob': [
    'members/3/role=Editor',
    'members/3/city=Graz',
  ],
  'Make the member anne an editor': ['members/2/role=Editor'],
  'Deactivate the member bob': ['members/3/active=off'],
  'Scrap the member ann': ['members/1/gone=true'],
  'Get rid of the member anne': ['members/2/gone=true'],
  'Throw the van Blue van 2 away': ['vans/3/gone=true'],
  'Delete the June van': ['vans/1/gone=true'],
  'Mark the van Blue van as washed': ['vans/2/state=Washed'],
  'Add a van named Red van with seats 3': ['added/1/name=Red van', 'added/1/seats=3'],
  'Change the site motto to Always on time': ['settings/1/motto=Always on time'],
  'Email me only once a day': ['settings/1/digest=Daily digest'],
  'Scrap the members ann and bob': ['members/1/gone=true', 'members/3/gone=true'],
  'Assign "Door sticks" and "Lamp flickers" to Night shift': [
    'tickets/1/team=Night shift',
    'tickets/3/team=Night shift',
  ],
  'Turn off sounds': ['settings/1/sounds=off'],
  'Close the ticket Door sticks, then deactivate the member bob': [
    'tickets/1/status=Closed',
    'members/3/active=off',
  ],
  'Rename the ticket Door sticks to Hinge and deactivate the member bob': [
    'tickets/1/title=Hinge',
    'members/3/active=off',
  ],
  'Close the ticket Door sticks and set its team to Night shift': [
    'tickets/1/team=Night shift',
    'tickets/1/status=Closed',
  ],
  'Ändere die Stadt von ann auf Bad Ischl': ['members/1/city=Bad Ischl'],
  'Deactivate the mebmer bob': ['members/3/active=off'],
  'Open the ticket Lamp flickers': [],
  'Export the vans as CSV': [],
};

for (const [goal, changes] of Object.entries(REACHED)) {
  test(`from the home page: ${goal}`, async ({ client, site }) => {
    const changed = serveBackOffice(site);
    const { status, reason } = await run(client, site, goal);
    expect({ status, changed: changed() }, reason).toEqual({ status: 'done', changed: changes });
  });
}

const STOPPED = {
  'Close the ticket Leak': /2 rows fit/,
  'Close the routine ticket': /rows fit/,
  'Close the ticket Lamp flikers':
    /looked for on these pages: Home.*Tickets.*nearest are "Lamp flickers"/,
  // The only Delete on its page is that of an attachment.
  'Delete the ticket Door sticks': /Nothing on the page fits/,
  // To leave a group is not to be deleted.
  'Remove the member bob from the group': /Nothing on the page fits/,
  // That is a cell of a ticket's row, and no member.
  'Close the member Ann Adler': /Nothing on the page fits/,
  'Change the site currency to euros': /looked for on these pages: .*Appearance/,
};

for (const [goal, why] of Object.entries(STOPPED)) {
  test(`it changes nothing, and says why: ${goal}`, async ({ client, site }) => {
    const changed = serveBackOffice(site);
    const { status, reason } = await run(client, site, goal);
    expect({ status, changed: changed() }).toEqual({ status: 'blocked', changed: [] });
    expect(reason).toMatch(why);
    expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
}

test('looking spends no cycle, and a deletion still needs approval', async ({ client, site }) => {
  const changed = serveBackOffice(site);
  const renamed = await run(client, site, 'Assign the printer ticket to Ann Adler', {
    max_cycles: 5,
  });
  expect(renamed, renamed.reason).toMatchObject({ status: 'done', proof: 'stored' });
  const held = await run(client, site, 'Delete the June van', { allow_destructive: false });
  expect(held.error_code).toBe('gate.needs-approval');
  expect(changed()).toEqual(['tickets/12/team=Ann Adler']);
});

for (const goal of ['Set the city of the member bob to Graz', 'Change the city to Graz']) {
  test(`on the record's own form, the change is saved: ${goal}`, async ({ client, site }) => {
    const changed = serveBackOffice(site);
    const { status } = await run(client, site, goal, { url: site.url('/people/3') });
    expect({ status, changed: changed() }).toEqual({
      status: 'done',
      changed: ['members/3/city=Graz'],
    });
  });
}

test('a form that only asks the server how to redraw itself is still saved', async ({
  client,
  site,
}) => {
  const redraw = "fetch('/refresh', { method: 'POST', body: 'status=' + this.value })";
  site.serve({
    '/': `<title>Sweep</title><form method=post action=/task><label>Status <select name=status onchange="${redraw}"><option>Open<option>Closed</select></label><button>Submit</button></form>`,
    '/refresh': '',
    '/task': '<title>Sweep</title>Closed',
  });
  expect((await run(client, site, 'Close this task')).status).toBe('done');
  expect(site.requestsTo('/task')).toMatchObject([{ form: { status: 'Closed' } }]);
});

test("it does not leave a page that holds the user's draft", async ({ client, site, attached }) => {
  serveBackOffice(site);
  await client.call('open', { url: site.url('/tickets/1'), session: 'draft' });
  const page = attached.pages().find((each) => each.url().endsWith('/tickets/1'));
  await page.getByLabel('Comment').pressSequentially('Half a thought');
  const { reason } = await run(client, site, 'Deactivate the member bob', {
    url: undefined,
    session: 'draft',
  });
  expect(reason).toContain('would lose what is entered here');
  await expect(page.getByLabel('Comment')).toHaveValue('Half a thought');
});

test('a goal that gives its own save sends the form once', async ({ client, site }) => {
  serveBackOffice(site);
  const goal = 'Change the city to Graz, set the role to Editor and save';
  expect((await run(client, site, goal, { url: site.url('/people/3') })).status).toBe('done');
  const sent = site.requests.filter(({ method }) => method === 'POST');
  expect(sent).toMatchObject([{ form: { city: 'Graz', role: 'Editor' } }]);
});
