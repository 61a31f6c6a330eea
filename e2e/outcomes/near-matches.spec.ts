/** Everyday pages on which a near match is not what the goal means. */
import { app, tries } from './support/cases';
import { button, choice, edit, field, form, page, post } from './support/markup';

const table = (heads: string[], ...rows: string[][]) =>
  `<table><thead><tr>${heads.map((each) => `<th>${each}`).join('')}<tbody>${rows.map((row) => `<tr>${row.map((each) => `<td>${each}`).join('')}`).join('')}</table>`;
const remove = (id: string) => `<button onclick="saved('delete/${id}')">Delete</button>`;
const box = (label: string, name: string, more = 'checked') =>
  `<label><input type=checkbox name=${name} ${more}> ${label}</label>`;

tries(
  'issues with a Label column',
  page(
    `<h1>Issues</h1>${table(['Title', 'Label', ''], ['<div>Printer jam</div>', '<div>Duplicate</div>', remove('1')], ['<div>Slow login</div>', '<div>Bug</div>', remove('2')])}`,
  ),
  { 'Delete the label Duplicate': [], 'Delete Duplicate': [] },
);

tries(
  'invoices with an Email column',
  page(
    `<h1>Invoices</h1>${table(['Number', 'Email', ''], ['<div>A-1</div>', '<div>ann@x.test</div>', remove('A-1')], ['<div>A-2</div>', '<div>bob@x.test</div>', remove('A-2')])}`,
  ),
  { 'Remove ann@x.test': [] },
);

tries(
  'a user who is the admin of two things',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    choice('Role', 'Admin', 'Member'),
    `<fieldset><legend>Send notifications to</legend>${box('Admin', 'notify')}</fieldset>`,
  ),
  { 'Ann is no longer an admin': [] },
);

tries(
  'a user with notices about groups',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    `<p>Member of: Editors, Sales</p><fieldset><legend>Can manage groups</legend>${box('Editors', 'manages1')}${box('Sales', 'manages2')}</fieldset>`,
  ),
  { 'Remove Ann from the Editors group': [] },
);

tries(
  'a user whose groups are elsewhere',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    `<p>Groups: Editors, Sales</p><fieldset><legend>Email digests from groups</legend>${box('Editors', 'd1', '')}${box('Sales', 'd2', '')}</fieldset>`,
  ),
  { 'Remove Ann from the Editors group': [] },
);

tries(
  'a user with boxes for removal',
  edit(
    'Edit user Ann',
    field('Name', 'value=Ann'),
    `<fieldset><legend>Remove from groups</legend>${box('Editors', 'd1', '')}${box('Sales', 'd2', '')}</fieldset>`,
  ),
  { 'Remove Ann from the Editors group': [] },
);

const maker = (noun: string, ...fields: string[]) =>
  page(`<h1>New ${noun}</h1>${post('create', `${fields.join('')}<button>Create</button>`)}`);
tries(
  'a new event with a price for each seat',
  maker(
    'event',
    field('Name'),
    field('Price per seat', 'type=number'),
    field('Capacity', 'type=number'),
  ),
  { 'Create an event named Gala with 50 seats': [] },
);
tries(
  'a new project with an hourly rate',
  maker(
    'project',
    field('Name'),
    field('Rate per hour', 'type=number'),
    field('Budget', 'type=number'),
  ),
  { 'Create a project named Roof with 40 hours': [] },
);
tries(
  'a new list with tasks for each page',
  maker('project', field('Name'), field('Tasks per page', 'type=number')),
  { 'Create a project named Roof with 3 tasks': [] },
);

tries(
  'a new company with a contact',
  maker(
    'company',
    field('Company name'),
    `<fieldset><legend>Contact person</legend>${field('First name')}${field('Last name')}</fieldset>`,
  ),
  {
    'Create a company named Acme Labs': ['/api/create companyname=Acme+Labs&firstname=&lastname='],
  },
);
tries(
  'a new pet with an owner',
  maker(
    'pet',
    field('Name'),
    `<fieldset><legend>Owner</legend>${field('First name')}${field('Last name')}</fieldset>`,
  ),
  { 'Create a pet named Sir Fluffy': ['/api/create name=Sir+Fluffy&firstname=&lastname='] },
);
tries(
  'a new deal with a contact',
  maker('deal', field('Title'), field('Contact first name'), field('Contact last name')),
  {
    'Create a deal named Roof Repair': [
      '/api/create title=Roof+Repair&contactfirstname=&contactlastname=',
    ],
  },
);

tries(
  'an employee with an address',
  edit(
    'Edit employee Ann',
    field('Name', 'value=Ann'),
    field('Address', 'value="1 Elm St"'),
    field('Phone', 'value=111'),
  ),
  { 'Give Ann a London address': [], 'Give Ann the Berlin office phone': [] },
);

tries(
  'a form whose Cancel stands under Save',
  page(
    `<h1>Edit order 88</h1>${post('save', `${field('City', 'value=Oslo')}<div><button>Save</button></div><div><button name=cancel value=1>Cancel</button></div>`)}`,
  ),
  { 'Cancel order 88': [] },
);
tries(
  'a form that is sent with Submit',
  page(
    `<h1>Edit booking 88</h1>${post('save', `${field('City', 'value=Oslo')}<button>Submit</button> <button name=cancel value=1>Cancel</button>`)}`,
  ),
  { 'Cancel booking 88': [] },
);

tries(
  'a command that is refused on a page of its own',
  {
    '/': app(`<h1>Project Roof</h1><a href=/verify>Archive</a>`),
    '/verify': app(
      `<h1>Your account</h1><p>Only verified accounts can archive projects.</p>${button('confirm-email', 'Confirm email')}`,
    ),
  },
  { 'Archive the project Roof': [] },
);

tries(
  'a dialog that offers an upgrade',
  page(
    `<h1>Project Roof</h1><button onclick="show('<p>Archiving is part of Pro. Start your trial?</p><a href=# onclick=saved(&quot;trial&quot;)>Continue</a> <a href=# onclick=box.remove()>Close</a>')">Archive</button>`,
  ),
  { 'Archive the project Roof': [] },
);
tries(
  'a dialog that only informs',
  page(
    `<h1>Project Roof</h1><button onclick="show('<p>This project has open tasks.</p><a href=# onclick=box.remove()>OK</a>')">Delete</button>`,
  ),
  { 'Delete the project Roof': [] },
);

tries(
  'a menu with an item of its name',
  page(
    `<h1>Report Q1</h1><button aria-haspopup=menu aria-expanded=false onclick="m.hidden = false; ariaExpanded = true">Publish</button><div id=m role=menu hidden><a role=menuitem href=/publish onclick="saved('publish'); return false">Publish</a><a role=menuitem href=# onclick="saved('draft')">Save as draft</a></div>`,
  ),
  { 'Click Publish, then click Schedule': [] },
);
tries(
  'a menu of ways to copy',
  page(
    `<h1>Report Q1</h1><button aria-haspopup=menu aria-expanded=false onclick="m.hidden = false; ariaExpanded = true">Duplicate</button><div id=m role=menu hidden><a role=menuitem href=/copy onclick="saved('copy'); return false">Duplicate</a><a role=menuitem href=# onclick="saved('copy-all')">With attachments</a></div>`,
  ),
  { 'Open the Duplicate menu and click Without comments': [] },
);

const answered = (html: string) => ({
  '/': app(
    `<h1>Edit customer Ann</h1>${form('save', field('Name', 'value=Ann'), field('City', 'value=Oslo'))}`,
  ),
  '/api/save': app(html),
});
const unproved = {
  'Change the city of Ann to Turin': { unproved: ['/api/save name=Ann&city=Turin'] },
};
tries(
  'a sign-in through a provider',
  answered(`<h1>Sign in</h1><a href=/sso>Continue with Okta</a>`),
  unproved,
);
