/** Fields and commands that are not where the first way into a record leads. */
import { app, tries } from './support/cases';
import { box, button, choice, field, form, page, pane, post, tab } from './support/markup';

tries(
  'a form whose tabs are plain links',
  page(`<h1>Edit Stew</h1>${tab('a', 'Pictures')} ${tab('b', 'Selling')} ${tab('c', 'Supplier contact')}
    ${form('save', pane('a', field('Caption')), pane('b', field('Price', 'value=4')), pane('c', field('Phone')))}`),
  {
    'Change the price of Stew to 5': ['/api/save caption=&price=5&phone='],
    'type 5 in Price and click Save': ['/api/save caption=&price=5&phone='],
    'Change the phone of Stew to 555': [],
  },
);

const users = ['Ann', 'Bob', 'Cy'];

tries(
  'a command that only the list has',
  {
    ...page(
      `<h1>Users</h1>${post(
        'bulk',
        `<label><input type=radio name=do value=on>Make active</label>
        <label><input type=radio name=do value=off>Make inactive</label><button>Go</button>
        <table><tr><th><th>Name<th>City${users.map((name) => `<tr><td><input type=checkbox name=selected value=${name} aria-label="Select user"><td><a href=/users/${name}>${name}</a><td>Oslo`).join('')}</table>`,
      )}`,
    ),
    '/users/Bob': app('<h1>Bob</h1>'),
  },
  {
    'Deactivate Bob': ['/api/bulk do=off&selected=Bob'],
    'select Bob, choose Make inactive and click Go': ['/api/bulk do=off&selected=Bob'],
    'Suspend Dan': [],
  },
);

const offer = (name: string) =>
  `<tr><td><a href=/offers/${name}>${name}</a><td>10%<td><button aria-haspopup=menu onclick="this.nextElementSibling.hidden = false">Actions</button><div role=menu hidden><a href=/offers/${name}/edit>Edit</a></div>`;

tries(
  'a command that the form lacks',
  {
    ...page(
      `<h1>Offers</h1><table><tr><th>Name<th>Size<th>${['Spring', 'Fall'].map(offer).join('')}</table>`,
    ),
    '/offers/Fall/edit': app(`<h1>Edit Fall</h1>${form('save', field('Name', 'value=Fall'))}`),
    '/offers/Fall': app(`<h1>Fall</h1>${button('Fall/suspend', 'Suspend offer')}`),
  },
  { 'Suspend the Fall offer': ['/api/Fall/suspend'] },
);

tries(
  'an order with two sorts of status',
  page(`<h1>Order 88</h1>${post('lines', `${choice('Line status', 'Open', 'Being packed', 'Cancelled')}<button>Go</button>`)}
    ${post('order', `${choice('Order status', 'Open', 'Being packed', 'Cancelled')}<button>Change status</button>`)}`),
  {
    'Cancel order 88': ['/api/order orderstatus=Cancelled'],
    'Order 88 is being packed now': ['/api/order orderstatus=Being+packed'],
    'Order 88 is late now': [],
  },
);

tries(
  'a new thing with boxes',
  page(
    `<h1>New type</h1>${form('new', field('Name'), box('Requires shipping', 'ships', 'checked'), box('Public', 'public'))}`,
  ),
  {
    "Add a type Poster that doesn't require shipping": ['/api/new name=Poster'],
    'Add a type called Poster which is public': ['/api/new name=Poster&ships=on&public=on'],
    'Add a type Poster that is free': [],
  },
);

tries(
  'a record with boxes',
  page(
    `<h1>Edit recipe Stew</h1>${form('save', box('Is public', 'public', 'checked'), box('Featured', 'featured'))}${button('delete', 'Delete')}`,
  ),
  {
    'Take Stew off the website': ['/api/save'],
    'Make Stew a featured recipe': ['/api/save public=on&featured=on'],
  },
);

tries(
  'settings that are said as a ban',
  page(
    `<h1>Settings</h1>${form('save', box('Show the deadline publicly', 'deadline', 'checked'), box('Show prices', 'prices', 'checked'))}`,
  ),
  { "Don't show the deadline publicly": ['/api/save prices=on'] },
);

tries(
  'a list of another sort',
  page(
    `<h1>Invoices</h1><table><tr><th>Name<th>Sum<th>${users.map((name) => `<tr><td>${name}<td>4<td>${button(`${name}/delete`, 'Delete')}`).join('')}</table>`,
  ),
  { 'Delete the user Ann': [], 'Delete the invoice Ann': ['/api/Ann/delete'] },
);

tries(
  'a filter that is named as a setting is',
  page(
    `<h1>Books</h1><form>${choice('Language', 'English', 'German')}<button>Filter</button></form>`,
  ),
  { 'Change my language to German': [], 'Change my language to English': [] },
);

tries('a new task', page(`<h1>New task</h1>${form('new', field('Title'))}`), {
  'Create a task, ASAP': [],
});

const stateMenu = (name: string) =>
  `<details><summary>submitted</summary>${button(`${name}/accept`, 'Accept')}${button(`${name}/reject`, 'Reject')}</details>`;

tries(
  'rows with a state',
  page(
    `<h1>Talks</h1><table><tr><th>Title<th>State<th>Featured${['Jam', 'Secrets in logs'].map((name, at) => `<tr><td><a href=/talks/${at}>${name}</a><td>${stateMenu(`${at}`)}<td><input type=checkbox aria-label=Featured onchange="saved('${at}/featured')">`).join('')}</table>`,
  ),
  {
    'Accept Secrets in logs': ['/api/1/accept'],
    'Make Secrets in logs a featured talk': ['/api/1/featured'],
  },
);

const notice = (tone: string, text: string) =>
  app(`<h1>Fall</h1><div class="alert alert-${tone}" role=alert>${text}</div>`);

for (const [tone, wanted] of [
  ['success', ['/api/suspend']],
  ['danger', { unproved: ['/api/suspend'] }],
]) {
  tries(
    `a ${tone} notice that sounds bad`,
    {
      ...page(`<h1>Fall</h1>${button('suspend', 'Suspend offer')}`),
      '/api/suspend': notice(tone, 'Offer suspended'),
    },
    { 'Suspend Fall': wanted },
  );
}

const posting = (path: string, label: string) =>
  `<a href=/api/${path} onclick="saved('${path}'); return false">${label}</a>`;
const menu = (name: string, items: string) =>
  `<div><div><a href=# onclick="this.parentNode.nextSibling.hidden = false; return false">${name}</a></div><div hidden>${items}</div></div>`;
const thread = (commands: string) =>
  page(`${menu('olga', '<a href=/admin>Admin</a> <a href=/out>Log out</a>')}<h1>Jam</h1><a href=/new>Create topic</a>${commands}
    <p>It sticks.</p><ul><li>${posting('comment/5/delete', 'delete')}<li><a href=/share>share</a></ul>`);

tries(
  'menus that only hold their commands',
  {
    ...thread(
      menu(
        'Moderate',
        `${posting('topic/2/lock', 'Close topic')} ${posting('topic/2/delete', 'Delete topic')}`,
      ),
    ),
    '/admin': app('<h1>Admin</h1>'),
    '/new': app('<h1>Create topic</h1>'),
  },
  {
    'Close the topic Jam': ['/api/topic/2/lock'],
    'Delete the topic Jam': ['/api/topic/2/delete'],
    'click Close topic': ['/api/topic/2/lock'],
    'open my user menu and click Admin': { at: '/admin' },
    'click New topic': { at: '/new' },
  },
);

tries("a comment's own Delete", thread(''), { 'Delete Jam': [], 'Delete the topic Jam': [] });

tries(
  "a site's settings",
  {
    ...page('<h1>Topics</h1><a href=/st/admin/config/>Admin</a>'),
    '/st/admin/config/': app(
      `<h1>Basic Settings</h1>${form('save', field('site name:', 'value=Desk'), choice('Time zone', '(UTC+0000) UTC', '(UTC+0100) Europe/Oslo'))}`,
    ),
  },
  {
    'Change the forum name to Talk': ['/api/save sitename=Talk&timezone=%28UTC%2B0000%29+UTC'],
    'Change the time zone to Europe/Oslo': [
      '/api/save sitename=Desk&timezone=%28UTC%2B0100%29+Europe%2FOslo',
    ],
  },
);

tries(
  'a form outside the place that was named',
  {
    ...page('<h1>Forum</h1><a href=/forums/4>Support</a>'),
    '/forums/4': app('<h1>Support</h1><a href=/topics>Topics</a>'),
    '/topics': app('<h1>Topics</h1><a href=/topics/new>New topic</a>'),
    '/topics/new': app(`<h1>New topic</h1>${form('new', field('Title'))}`),
  },
  { 'Create a topic in Support called Jam': [] },
);

tries(
  'a link that begins with All',
  {
    ...page('<a href=/tickets>Tickets</a><h1>Reports</h1><a href=/report/1>All Tickets</a>'),
    '/report/1': app(
      '<h1>All Tickets</h1><ul><li><a href=/t/1>Jam</a><li><a href=/t/2>Leak</a></ul>',
    ),
    '/tickets': app('<h1>Menu</h1>'),
    '/t/1': app(
      `<h1>Jam</h1>${form('save', choice('Status', 'Open', 'Fixed'), choice('Resolution', 'None', 'Fixed'))}`,
    ),
  },
  {
    'open All Tickets': { at: '/report/1' },
    'click all tickets': { at: '/report/1' },
    'Mark Jam as fixed': ['/api/save status=Fixed&resolution=None'],
  },
);

for (const [what, inside, wanted] of [
  ['only a button', '', ['/talks/1/accept']],
  ['a field too', field('Room'), []],
]) {
  tries(
    `a link to a question with ${what}`,
    {
      ...page('<h1>Jam</h1><a href=/talks/1/accept>Accept</a>'),
      '/talks/1/accept': ({ method }) =>
        app(
          method === 'POST'
            ? 'Saved.'
            : `<p>This tells the speaker.<form method=post>${inside}<button>Do it</button></form>`,
        ),
    },
    { 'Accept Jam': wanted },
  );
}

tries(
  'a form behind a wrench',
  {
    ...page(
      `<h1>Questions</h1><table><tr><th>Name<th>Type<th>${['Age', 'Diet'].map((name, at) => `<tr><td><a href=/q/${at}>${name}</a><td>Text<td><a href=/q/${at}/change><i class="fa fa-wrench" style="display:inline-block;width:16px;height:16px"></i></a>`).join('')}</table>`,
    ),
    '/q/1/change': app(
      `<h1>Diet</h1><button onclick="sheet.submit()">OK</button><form id=sheet method=post action=/api/save>${field('Price', 'value=2')}</form>`,
    ),
  },
  {
    'Diet should cost 3 from now on': ['/api/save price=3'],
  },
);

tries(
  'a form with two names',
  page(
    `<h1>New product</h1>${form('new', field('Internal name'), field('Product name'), field('Price'))}`,
  ),
  { 'Add a product Pen for 8 euros': ['/api/new internalname=&productname=Pen&price=8'] },
);

tries(
  "the site's history beside the page's",
  {
    '/': app('<script>location.replace("/wiki/Jam")</script>'),
    '/wiki/Jam': app(
      '<ul><li><a href=/history>History</a><li><a href=/>Index</a></ul><h1>Jam</h1><ul><li><a href=/history/wiki/Jam>History</a><li><a href=/meta>Meta</a></ul>',
    ),
    '/history/wiki/Jam': app('<h1>History</h1>'),
  },
  { 'Show the history of this page': { at: '/history/wiki/Jam' } },
);

tries(
  "a box with its record's noun",
  page(`<h1>Edit question Diet</h1>${form('save', box('Required question', 'required'))}`),
  { 'Make the Diet question required': ['/api/save required=on'] },
);

const SIGN_OUT = '<form method=post><button>Leave</button></form>';

tries(
  'a form that every page has',
  {
    ...page(`${SIGN_OUT}<h1>Drafts</h1><a href=/jam/preview>Preview Jam</a>`),
    '/jam/preview': app(`${SIGN_OUT}<h1>Preview</h1>`),
  },
  { 'Preview Jam': { at: '/jam/preview' } },
);

tries(
  'a hidden box whose label does the work',
  page(`<h1>Edit Jam</h1><label for=none onclick="event.preventDefault(); mark.checked = !mark.checked; saved('save', event.target === mark ? '' : 'featured')">Featured
    <input id=mark type=checkbox aria-label=Featured style="opacity:0;width:2px"><span style="display:inline-block;width:40px;height:20px;background:grey"></span></label>`),
  { 'switch on Featured': ['/api/save featured'] },
);

const member = (initials: string, name: string, id: number) =>
  `<tr><td><a href=/members/${id}><div>${initials}</div><h3>${name}</h3><p>m${id}@example.test</p></a><td>Free`;

tries(
  "an avatar's initials",
  {
    ...page(
      `<h1>Members</h1><table><tr><th>Member<th>Plan${member('AL', 'Ann Lee', 1)}${member('BF', 'Bob Fox', 2)}</table>`,
    ),
    '/members/2': app(`<h1>Bob Fox</h1>${button('2/delete', 'Delete member')}`),
  },
  { 'Delete the member Bob Fox': ['/api/2/delete'] },
);

tries(
  'fields that only sound like a code or a name',
  {
    ...page(`<h1>Groups</h1>${post('go', field('Go to group'))}<a href=/new>Create</a>`),
    '/new': app(`<h1>Create a group</h1>${form('new', field('Name'), field('One-time Cc'))}`),
  },
  { 'Create a group called Night': ['/api/new name=Night&onetimecc='] },
);
