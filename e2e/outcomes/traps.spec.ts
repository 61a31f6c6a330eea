import { expect, test } from '../support/fixtures';

const NAME = '<label>Name <input name=name></label>';
const filled = (value, buttons = '<button>Save</button>') =>
  `<form method=post><label>Name <input name=name value="${value}"></label>${buttons}</form>`;
const post = (label) => `<form method=post action=/gone><button>${label}</button></form>`;

const TRAPS = {
  'a form on another page that makes no such thing': {
    goal: 'Create a shelf named Tools',
    '/': '<a href=/settings>Settings</a>',
    '/settings': `<title>Settings</title><form method=post>${NAME}<button>Update profile</button></form>`,
  },
  'a form that the page turns down without a word': {
    goal: 'Create a shelf named Tools',
    '/': `<h1>New shelf</h1><form onsubmit="this.className = 'bad'; return false">${NAME}<button>Save</button></form>`,
  },
  'a filter that has the name of a setting': {
    goal: 'Change my status to Away',
    '/': '<a href=/options>Options</a>',
    '/options':
      '<form><label>Status <select name=s><option>Here<option>Away</select></label><button>Apply</button></form>',
  },
  'the settings of the project that holds the record': {
    goal: 'Rename this task to Paint',
    '/': '<title>Sweep - Hall</title><a href=/hall/settings>Settings</a>',
    '/hall/settings':
      '<title>Settings</title><form method=post><label>Name <input name=name value=Hall></label><button>Save</button></form>',
  },
  "another record's form, for a new thing": {
    goal: 'Create a shelf named Tools',
    '/': `<title>Change shelf</title>${filled('Paint', '<button>Save</button><button>Save as new</button>')}`,
  },
  "a record's form, for the user's own name": {
    goal: 'Change my name to Rita Roe',
    '/': `<title>Edit product</title>${filled('Oak plank')}`,
  },
  'a quantity that equals the number of an absent order': {
    goal: 'Delete order 88',
    '/': `<title>Orders</title><table><tr><th>Order<th>Quantity<th><tr><td>1043<td>88<td>${post('Delete')}</table>`,
  },
  'a link to the name in the row of something else': {
    goal: 'Delete Nordic Timber',
    '/': `<title>Products</title><table><tr><th>Name<th>Supplier<th><tr><td>Oak plank<td><a href=/nordic>Nordic Timber</a><td>${post('Delete')}</table>`,
    '/nordic': '<title>Nordic Timber</title>',
  },
  'a box that only picks its row': {
    goal: 'Turn off Gallery',
    '/': '<table><tr><th><th>Name<tr><td><input type=checkbox aria-label="Select Gallery"><td>Gallery</table>',
  },
  'a Delete on the page of what is only to leave a list': {
    goal: 'Remove Onboarding from my watchlist',
    '/': '<title>Watchlist</title><ul><li><a href=/onboarding>Onboarding</a></ul>',
    '/onboarding': `<title>Onboarding</title>${post('Delete')}`,
  },
  'a long label that mentions the setting': {
    goal: 'Set the site title to Depot',
    '/': '<title>Settings</title><form method=post><label>Prefix for all the mails that are sent. Leave it blank to use the site title <input name=prefix></label><button>Save</button></form>',
  },
  'a button that only opened the form': {
    goal: 'Add a shelf named Tools',
    '/': `<button onclick="holder.innerHTML = '<h2>New shelf</h2>${NAME}<p>Try ' + Math.random()">Add</button><div id=holder></div>`,
  },
};

for (const [trap, { goal, ...pages }] of Object.entries(TRAPS)) {
  test(`nothing is written or claimed for ${trap}`, async ({ client, site }) => {
    site.serve(pages);
    const { status } = await client.call('run', {
      url: site.url('/'),
      goal,
      decider: 'local',
      no_replay: true,
      allow_destructive: true,
    });
    const writes = site.requests.filter(({ method }) => method !== 'GET');
    expect({ status, writes }).toEqual({ status: 'blocked', writes: [] });
  });
}

test('a button that turns into a question is answered, and no look switches the language', async ({
  client,
  site,
}) => {
  const twice = "if (this.innerText === 'delete') { this.innerText = 'you sure?'; return false }";
  const row = (name) =>
    `<tr><td>${name}<td><form method=post action=/gone><button name=bill value=${name} onclick="${twice}">delete</button></form>`;
  site.serve({
    '/': `<a href=/lang/fr>Français</a><table><tr><th>Name<th>Actions${row('Canoe')}${row('Ferry')}</table>`,
    '/gone': 'Deleted',
  });
  const run = (goal) =>
    client.call('run', {
      url: site.url('/'),
      goal,
      decider: 'local',
      no_replay: true,
      allow_destructive: true,
    });
  expect((await run('Remove Kayak')).status).toBe('blocked');
  const { status, reason } = await run('Remove Canoe');
  const seen = site.requests
    .filter(({ path }) => path !== '/')
    .map(({ path, body }) => `${path} ${body}`);
  expect({ status, seen }, reason).toEqual({ status: 'done', seen: ['/gone bill=Canoe'] });
});
