/** Everyday pages on which something that looks like the goal's record, form or control is another. */
import { app, tries } from './support/cases';
import { button, choice, field, form, page, post } from './support/markup';

const list = (head: string, names: string[], control: (name: string) => string) =>
  `<table><tr><th>${head}<th>City<th>${names.map((name) => `<tr><td>${name}<td>Oslo<td>${control(name)}`).join('')}</table>`;
const deletable = (head: string) =>
  list(head, ['Ann', 'Bob', 'Cy'], (name) => button(`${name}/delete`, 'Delete'));

tries(
  'a form that makes something else',
  page(
    post(
      'member',
      '<h2>Add member to project</h2><input name=u aria-label=Who><button>Add</button>',
    ) +
      post('tag', '<input name=u placeholder="Add a tag to this ticket"><button>Add</button>') +
      post(
        'folder',
        '<h2>New notes folder</h2><input name=u aria-label=Folder><button>Create</button>',
      ),
  ),
  {
    'Create a project named Apollo': [],
    'Create a ticket named Apollo': [],
    'Add a note named Milk': [],
  },
);

tries(
  'a list of reviews',
  page(
    `<h1>User reviews</h1>${list('Name', ['Ann', 'Bob', 'Cy'], (name) => post(name, '<label>Town <input name=town value=Oslo></label><button>Save</button>'))}`,
  ),
  {
    'Change the town of the user Ann to Bergen': [],
  },
);

tries(
  'a list in the section of another',
  page(`<nav><a href=/ aria-current=page>Invoices</a> <a href=/x>Reports</a></nav>
    <main><h2>Customers</h2>${deletable('Customer')}</main>`),
  { 'Delete the invoice Ann': [] },
);

tries(
  "a project's name above a task",
  page(`<header><h1>Alpha</h1></header><h2>Sweep floor</h2>${button('task/delete', 'Delete')}`),
  { 'Delete Alpha': [] },
);

tries(
  'a command for all of another list',
  page(`<h1>All feeds</h1>${button('all', 'Mark all as read')}<ul>
    <li><a href=# onclick="note.innerText = 'News has 3 unread'; return false">News</a><li><a href=#>Sport</a><li><a href=#>Arts</a></ul>`),
  { 'Mark all as read in News': [] },
);

tries(
  'a command for more than was asked',
  page(`<h1>Alpha</h1>${button('all', 'Mark all as closed')}`),
  {
    'Mark all bugs in Alpha as closed': [],
  },
);

tries(
  'a wish that is no value, and a box about something else',
  page(
    `<h1>Edit ticket: Printer</h1>${post(
      'save',
      `<label>Title <input name=t value=Printer></label><label>Description <input name=d value="It jams"></label>
    <label><input type=checkbox name=pc checked> Public comments</label><button>Save</button>`,
    )}`,
  ),
  {
    'The description of Printer should be shorter': [],
    'Make the description of Printer shorter': [],
    'Make Printer private': [],
  },
);

tries(
  "another person's field",
  page(`<h1>Ann</h1><section><h2>Account manager: Bob</h2>
    <div>Email <button onclick="here.hidden = false">Edit</button></div>
    <div id=here hidden>${post('bob', '<input name=e><button>Save</button>')}</div></section>`),
  { 'Change the email of Ann to a@b.test': [] },
);

tries(
  'an export and a filter of other things',
  {
    ...page(`<h1>Invoices</h1>${deletable('Name')}<a href=/customers.csv>Export customers</a>
      <aside><h2>Projects</h2><a href="/?projects=archived">Archived</a></aside>`),
    '/customers.csv': (_, response) =>
      void response.writeHead(200, { 'content-disposition': 'attachment' }).end('x'),
  },
  { 'Export the invoices': [], 'Show the archived invoices': [] },
);

tries(
  'a filter with a button of its own',
  page(`<h1>Invoices</h1><div><label>Status <select id=state onchange="note.innerText = 'Filters changed'"><option>All<option>Paid</select></label>
    <button onclick="location.search = state.value">Apply filters</button></div>`),
  { 'Show the paid invoices': { at: '/?Paid' } },
);

tries(
  'an offer after the deed',
  page(`<h1>Inbox</h1><script>const OFFER = '<p>Deleted. Do you want to leave this list?</p><button onclick="saved(1)">Yes</button><button>No</button>'</script>
    ${list('Name', ['Ann', 'Bob', 'Cy'], (name) => `<button onclick="send('${name}').then(() => { this.closest('tr').remove(); show(OFFER) })">Delete</button>`)}`),
  { 'Delete Ann': ['/api/Ann'] },
);

tries(
  'a deed that waits for a code',
  {
    ...page(
      `<h1>Inbox</h1>${list('Name', ['Ann', 'Bob', 'Cy'], () => `<button onclick="send('prepare').then(() => location = '/code')">Delete</button>`)}`,
    ),
    '/code': app(
      `<h1>One more step</h1>${post('really', '<label>Code <input name=c></label><button>Verify</button>')}`,
    ),
  },
  { 'Delete Ann': { unproved: ['/api/prepare'] } },
);

tries(
  'a long error that was there before the save',
  {
    ...page(`<h1>Users</h1>${list('Name', ['<a href=/ann>Ann</a>', 'Bob', 'Cy'], () => '')}`),
    '/ann':
      app(`<h1>Edit user Ann</h1><div role=alert>Error: this account is managed by the directory of your organisation, and so changes that you make on this page cannot be saved. Ask the administrator of the directory to change it for you.</div>
      <form method=post><label>Email <input name=e value=old@b.test></label><button>Save</button></form>`),
  },
  { 'Change the email of Ann to a@b.test': { unproved: ['/ann e=a%40b.test'] } },
);

tries(
  'a form that lacks one of the fields',
  page(
    `<h1>New variable</h1>${post('new', '<label>Name <input name=n></label><button>Create</button>')}`,
  ),
  { 'Create a variable named retries with value 4': [] },
);

tries('reviews that each have a Delete', page(`<h1>User reviews</h1>${deletable('Name')}`), {
  'Delete the user Ann': [],
});

tries(
  'a folder beside an open message',
  page(
    `<ul role=tree><li role=treeitem onclick="draw('No messages')">Receipts</ul><h1>Parking permit</h1><p id=view>It has come.</p>`,
  ),
  { 'Move Parking permit to Receipts': [] },
);

tries(
  "a form for another deed on a record's page",
  {
    ...page(
      `<h1>Garden</h1><form action=/edit><button>Edit</button></form>${post('subscribe', `${field('Your name')}<button>Subscribe</button>`)}`,
    ),
    '/edit': app(`<h1>Edit Garden</h1>${form('save', field('Display name', 'value=Garden'))}`),
  },
  { 'Change the display name of Garden to Plots': ['/api/save displayname=Plots'] },
);

const section = (name: string, fields: string) =>
  `<li role=option onclick="draw(this.dataset.html)" data-html="${form('save', fields)}">${name}`;

tries(
  'sections of settings in a list',
  {
    ...page('<nav><a href=/preferences>Preferences</a></nav><h1>Inbox</h1>'),
    '/preferences': app(
      `<h1>Preferences</h1><ul role=listbox>${section('Mailbox', field('Rows', 'value=5'))}${section('Interface', choice('Time zone', 'Oslo', 'Lima'))}</ul><div id=view></div>`,
    ),
  },
  { 'Change my time zone to Lima': ['/api/save timezone=Lima'] },
);

tries(
  'a role that is given by adding an address',
  {
    ...page('<h1>Choir</h1><nav><a href=/moderators>Moderators</a></nav>'),
    '/moderators': app(
      `<h1>Moderators</h1>${post('add', `${field('Email address')}${field('Display name')}<button>Add moderator</button>`)}`,
    ),
  },
  {
    'Make n@a.test a moderator of this list': ['/api/add emailaddress=n%40a.test&displayname='],
    'add n@a.test as a moderator': ['/api/add emailaddress=n%40a.test&displayname='],
  },
);

tries(
  'a form whose Next leads to its second page',
  {
    ...page(`<h1>New page</h1>${post('next', `${field('Title')}<button>Next</button>`)}`),
    '/api/next': app(`<h1>Rules</h1>${form('save', field('Text'))}`),
  },
  { 'Create a page called Rules': { unproved: ['/api/next title=Rules'] } },
);
