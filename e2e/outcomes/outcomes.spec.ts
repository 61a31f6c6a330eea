import { expect, test } from '../support/fixtures';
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
  'Delete the member ann': ['members/1/gone=true'],
  'Delete the June van': ['vans/1/gone=true'],
  'Mark the van Blue van as washed': ['vans/2/state=Washed'],
  'Add a van named Red van with seats 3': ['added/1/name=Red van', 'added/1/seats=3'],
  'Change the site motto to Always on time': ['settings/1/motto=Always on time'],
  'Turn off sounds': ['settings/1/sounds=off'],
  'Close the ticket Door sticks, then deactivate the member bob': [
    'tickets/1/status=Closed',
    'members/3/active=off',
  ],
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
    /looked for on these pages: Home.*Tickets.*nearest are \d+ "Lamp flickers"/,
  // The only Delete on its page is that of an attachment.
  'Delete the ticket Door sticks': /Nothing on the page fits/,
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
