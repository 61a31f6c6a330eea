/** Sentences and labels that only look like what the goal asks for. */
import { app, tries } from './support/cases';
import { button, choice, edit, field, form, page, post } from './support/markup';

const table = (heads: string[], rows: string[][]) =>
  `<table><tr>${heads.map((head) => `<th>${head}`).join('')}${rows.map((row) => `<tr>${row.map((cell) => `<td>${cell}`).join('')}`).join('')}</table>`;
const users = (control: (name: string) => string, head = '') =>
  table(
    ['Name', 'City', head],
    ['Ann', 'Bob', 'Cy'].map((name) => [name, 'Oslo', control(name)]),
  );
const box = (label: string, more = '') => field(label, `type=checkbox ${more}`);

tries(
  'users with a Delete',
  page(`<h1>Users</h1>${users((name) => button(`${name}/delete`, 'Delete'))}`),
  {
    'Drop Ann a line': [],
    'Ann has two old sessions, so delete them': [],
    'Ann has a wrong photo, so delete it': [],
  },
);

tries(
  'projects with a Delete',
  page(
    `<h1>Projects</h1>${table(
      ['Name', 'Owner', ''],
      ['Alpha', 'Beta', 'Gamma'].map((name) => [
        name,
        'Ann',
        button(`${name}/delete`, 'Delete') + button(`${name}/close`, 'Close'),
      ]),
    )}`,
  ),
  {
    'Alpha has a duplicate task, so delete it': [],
    'The project Alpha has an old milestone, so close it': [],
  },
);

tries(
  'a profile with deeds named by nouns',
  page(
    `<h1>Alpha</h1><p>A project.</p>${button('backup', 'Backup')}${button('invoice', 'Invoice')}${button('snapshot', 'Snapshot')}${button('release', 'Release')}<button onclick="saved('build')">Build</button>`,
  ),
  {
    'Open the snapshot of Alpha': [],
    'Show the build of Alpha': [],
  },
);

tries(
  'a subscription that can only be disabled',
  page(`<h1>Users</h1>${users((name) => button(`${name}/disable`, 'Disable'))}`),
  {
    "Pause Ann's emails": [],
  },
);

tries(
  'a ticket with a Value',
  edit(
    'Edit deal Roof',
    field('Name', 'value=Roof'),
    field('Value', 'value=5000'),
    field('Owner', 'value=Bob'),
  ),
  {
    'Mark Roof as won': [],
    'Mark the deal Roof as urgent': [],
    'Move Roof to Negotiation': [],
    'Set Roof to high priority': [],
  },
);

tries(
  'a user form with a role',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    choice('Role', 'Admin', 'Member'),
    box('Email the admin', 'checked'),
  ),
  {
    'Ann is no longer an admin': [],
    'Remove admin rights from Ann': [],
  },
);

tries(
  'a user form with a role and an unticked box',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    choice('Role', 'Admin', 'Member'),
    box('Admin emails'),
  ),
  {
    'Ann is no longer an admin': [],
  },
);

tries(
  'an order that names its customer',
  page(
    `<h1>Order 88</h1>${form('order/88', field('Name', 'value="Ann Lee"'), field('City', 'value=Oslo'))}${button('order/88/delete', 'Delete')}`,
  ),
  {
    'Delete Ann Lee': [],
  },
);

tries(
  'a checkout that holds a name',
  page(
    `<h1>Billing address</h1>${form('billing', field('Name', 'value="Ann Lee"'), field('City', 'value=Oslo'))}${button('card/delete', 'Remove')}`,
  ),
  {
    'Remove Ann Lee': [],
  },
);

tries(
  'a new task form',
  page(`<h1>New task</h1>${post('new', `${field('Title')}<button>Create</button>`)}`),
  {
    'Create a task, any name will do': [],
    'Create a task, assigned to Ann': [],
    'Create a task, high priority': [],
  },
);

tries(
  'a new user form',
  page(`<h1>New user</h1>${post('new', `${field('Name')}<button>Create</button>`)}`),
  {
    'Add Ann to Alpha as a user': [],
    'Add Ann and Bob as a user': [],
  },
);

tries(
  'a new contact and member',
  page(
    `<h1>Members of Beta</h1>${post('beta/members', `<h2>New member</h2>${field('Name')}<button>Add</button>`)}`,
  ),
  {
    'Add Ann to Alpha as a member': [],
  },
);

tries(
  'a required line that is no name',
  page(
    `<h1>New van</h1>${post('new', `${field('Registration', 'required')}${field('Nickname')}<button>Create</button>`)}`,
  ),
  {
    'Add a van named Red van': [],
  },
);

tries(
  'a required line that is a customer',
  page(
    `<h1>New order</h1>${post('new', `${field('Customer', 'required')}${field('Reference')}<button>Create</button>`)}`,
  ),
  {
    'Create an order named Spring restock': [],
  },
);

tries(
  'a deletion whose dialog asks for a reason',
  page(
    `<h1>Users</h1><script>const ASK = (n) => '<h2>Delete ' + n + '?</h2><label>Transfer their files to (user name) <input id=to></label><button onclick="saved(\\'delete\\', to.value)">Delete</button><button>Cancel</button>'</script>${users((name) => `<button onclick="show(ASK('${name}'))">Delete</button>`)}`,
  ),
  {
    'Delete Ann': ['/api/delete'],
  },
);

tries(
  'tags parted by spaces',
  edit(
    'Edit recipe Stew',
    field('Name', 'value=Stew'),
    field('Tags', 'value="winter meat" placeholder="Separate tags with spaces"'),
  ),
  {
    'Add the tag slow to Stew': ['/api/save name=Stew&tags=winter+meat+slow'],
  },
);

tries(
  'tags on lines',
  edit(
    'Edit recipe Stew',
    field('Name', 'value=Stew'),
    '<label>Tags <textarea name=tags>winter\nmeat</textarea></label>',
  ),
  {
    'Add the tag slow to Stew': [],
  },
);

tries(
  'a price in thousands',
  edit(
    'Edit product Lamp',
    field('Name', 'value=Lamp'),
    field('Price (€ cents)', 'type=number value=100'),
    field('Duration in minutes (max 8 hours)', 'type=number value=30'),
  ),
  {
    'Change the price of Lamp to €5': [],
    'Change the duration of Lamp to 2 hours': [],
  },
);

tries(
  'a value with a from',
  edit('Edit article Letter', field('Title', 'value=Letter'), field('Author', 'value=Bob')),
  {
    'Change the author of Letter from Paris to Ann': [],
  },
);

tries(
  'a setting in a record',
  {
    ...page(`<h1>Alpha</h1><a href=/settings>Settings</a>`),
    '/settings': app(`<h1>Project settings</h1>${form('project', field('Language', 'value=Go'))}`),
  },
  {
    'Change my language to German': [],
  },
);

tries(
  'a number of things',
  page(
    `<h1>Settings</h1>${form('save', field('Users', 'value="ann, bob"'), field('Backups folder', 'value=/var'))}`,
  ),
  {
    'Set the number of users to 5': [],
    'Set the number of backups to 5': [],
  },
);

tries(
  'a suggested assignee',
  page(
    `<h1>Edit ticket Jam</h1>${form('save', field('Title', 'value=Jam'), `<input type=hidden name=id id=who value=1><label>Assignee <input role=combobox aria-autocomplete=list aria-controls=l aria-expanded=false value=Bob oninput="l.innerHTML = ['Ann Adler','Bob'].filter((n) => n.includes(value)).map((n) => '<li role=option>' + n).join('')"></label><ul id=l role=listbox></ul>`)}`,
  ),
  {
    'Assign Jam to Zed': [],
  },
);

tries(
  'a danger box with three buttons',
  {
    '/': app(
      `<h1>Edit user Ann</h1><form onsubmit="send('save').then(() => draw(ERR)); return false">${field('City', 'value=Oslo')}<button>Save</button></form><div id=view></div><script>const ERR = '<div class="alert alert-danger">The record is being edited by Bob. <button>Reload</button><button>Overwrite</button><button>×</button></div>'</script>`,
    ),
  },
  {
    'Change the city of Ann to Turin': { unproved: ['/api/save'] },
  },
);

tries(
  'an invoice and its payment',
  page(`<h1>Edit invoice 7</h1>${form('save', field('Paid by'), box('Paid'))}`),
  {
    'Invoice 7 was paid by Friday': [],
  },
);
