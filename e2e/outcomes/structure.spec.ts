/** Pages whose markup says little, on which the way is known by addresses, places and shapes. */
import { expect, test } from '../support/fixtures';
import { app, tries } from './support/cases';
import { box, button, choice, edit, field, form, page, post } from './support/markup';

const opens = (html: string) => `onclick="draw(\`${html}\`)"`;
const FRAME = `<div style="display:flex;gap:600px;cursor:pointer">
  <div class=menu-trigger ${opens('<a href=/team>Team</a>')}>Desk</div>
  <div class=userpic ${opens('<a href=/me>Account</a> <a href=/logout>Log out</a>')}>AN</div></div><div id=view></div>`;

tries(
  'menus that no markup announces',
  {
    ...page(`${FRAME}<h1>Welcome</h1>`),
    '/team': app('<h1>Team</h1>'),
    '/me': app(`<h1>My account</h1>${form('me', field('Last name', 'value=Adler'))}`),
  },
  {
    'Change my surname to Berg': ['/api/me lastname=Berg'],
    'Show me the team page': { at: '/team' },
    'click my avatar, then click Account': { at: '/me' },
  },
);

const board = (id: number, name: string) => ({
  [`/boards/${id}/cards`]: app(
    `<a href=/boards/${id}/settings>Settings</a> <a href=/boards/${id}/history>History</a> <a href=/calendar>Calendar</a><p>${name}`,
  ),
  [`/boards/${id}/history`]: app(`<h1>History</h1><p>${name}`),
  [`/boards/${id}/settings`]: app(
    `<a href=/boards/${id}/settings/end>Lifecycle</a>${form(`${id}`, field('Name', `value="${name}"`))}`,
  ),
  [`/boards/${id}/settings/end`]: app(`<p>${name}${button(`${id}/delete`, 'Delete board')}`),
});

tries(
  "a record's tabs and settings",
  {
    ...page(`<h1>Boards</h1><ul><li><a href="/boards/1/cards?tab=7">Hall</a>
      <li><a href="/boards/2/cards?tab=7">Hall 2</a><li><a href="/boards/3/cards?tab=7">Yard</a></ul>`),
    ...board(1, 'Hall'),
    ...board(2, 'Hall 2'),
    '/boards/3/cards': app('<a href=/boards/1/settings>Settings</a><p>Yard'),
  },
  {
    'Rename the Hall board to Lobby': ['/api/1 name=Lobby'],
    'Delete the board Hall 2': ['/api/2/delete'],
    'Rename the Yard board to Lobby': [],
    'Show me the history of the Hall board': { at: '/boards/1/history' },
    'Show me the calendar of the Hall board': [],
  },
);

const switches = (column: string) =>
  page(
    `<h1>Hooks</h1><table><tr><th>Name<th>${column}${['crm', 'crm-test', 'mail']
      .map(
        (name) =>
          `<tr><td>${name}<td><input type=checkbox role=switch checked onchange="saved('${name}', this.checked)">`,
      )
      .join('')}</table>`,
  );

tries('a switch with no words', switches(''), {
  'Disable the crm-test hook': ['/api/crm-test false'],
  'Disable the post hook': [],
});
tries('a switch about something else', switches('Public'), { 'Disable the crm-test hook': [] });

tries(
  'settings that are open already',
  page(
    `<h1>Settings</h1>${post('settings', `${field('Enable sounds', 'type=checkbox checked')}<button>Update</button>`)}`,
  ),
  { 'Turn off sounds': ['/api/settings'] },
);

tries(
  'a save that leads to an empty list',
  {
    ...page(`<h1>Edit feed Orbit</h1>${form('feed', field('Title', 'value=Orbit'))}`),
    '/api/feed': app('<h1>Space</h1><p role=alert>There are no unread entries.</p>'),
  },
  { 'Rename Orbit to Space': ['/api/feed title=Space'] },
);

tries(
  "a new thing's one required line",
  page(
    `<h1>Desk</h1>${post('bill', `<h2>New bill</h2>${field('What', 'required')}${field('Shop')}<button>Add</button>`)}
    ${post('van', `<h2>New van</h2>${field('Make', 'required')}${field('Plate', 'required')}<button>Add</button>`)}`,
  ),
  { 'Add a bill called Ferry': ['/api/bill what=Ferry&shop='], 'Add a van called Ferry': [] },
);

tries(
  'a number that only stands near a switch',
  page(
    `<h1>Pool</h1><table><tr><th>Name<th>Most<th>Active${['mail', 'files']
      .map(
        (name, at) =>
          `<tr><td>${name}<td>${at + 5}<td><input type=checkbox role=switch aria-label=toggle ${at ? '' : 'checked'} onchange="saved('${name}')">`,
      )
      .join('')}</table>`,
  ),
  { 'Move Pool to 5': [], 'Move Pool to 6': [] },
);

const asking = (question: string) =>
  page(`<h1>Project Hall</h1><script>const ASKS = \`<p>Hall will be gone for good.</p><label>Why? <textarea id=why></textarea></label>
    <label>${question} <input id=word></label><button onclick="saved('delete', why.value + word.value)">Delete project</button>\`</script>
    <button onclick="show(ASKS)">Delete</button>`);

tries('a word to type', asking('To proceed, type "erase" below:'), {
  'Delete the project Hall': ['/api/delete erase'],
});
tries('a name to type', asking('Type the name of the project to confirm'), {
  'Delete the project Hall': ['/api/delete Hall'],
});

const suggesting = (more: string) =>
  page(
    `<h1>Edit Owls</h1>${form(
      'book',
      `${field('Publisher', `value=Ladle role=combobox aria-autocomplete=list aria-controls=offers onfocus="offers.hidden = false" ${more}`)}
      <div id=offers role=listbox hidden><div role=option>Ladle</div><div role=option>Larch</div></div>`,
    )}`,
  );

tries('a field that only suggests', suggesting(''), {
  'Change the publisher of Owls to Heron': ['/api/book publisher=Heron'],
});
tries('a field that takes only its suggestions', suggesting(`onblur="this.value = 'Ladle'"`), {
  'Change the publisher of Owls to Heron': [],
});

tries(
  'an Add that only adds a line to its form',
  page(
    `<h1>New hook</h1><div>${field('URL')}<button onclick="draw('Header')">Add</button></div><p id=view>`,
  ),
  { 'Add a hook for https://a.test/': [] },
);

tries(
  'a menu that writes as it opens',
  {
    ...page(`<button aria-expanded=false onclick="send('seen')">What is new</button>
      <nav><a href=/vans/>Vans</a></nav>`),
    '/vans/': app(
      `<h1>New van</h1>${post('van', '<label>Name <input name=n></label><button>Create</button>')}`,
    ),
  },
  { 'Add a van named Red': ['/api/van n=Red'] },
);

const product = (name: string) =>
  `<tr><td>${name}<td>Oslo<td>${post(name, '<button>Delete</button>')}`;
const products = (...names: string[]) =>
  app(`<h1>Product</h1><table><tr><th>Name<th>Store<th>${names.map(product).join('')}</table>
    <a href="/product/2">Next</a>`);

tries(
  'a list that is named in the singular',
  {
    ...page('<nav><a href=/product/>Product</a></nav>'),
    '/product/': products('Rake', 'Hoe', 'Saw'),
    '/product/2': products('Axe', 'Bucket', 'Pin'),
  },
  { 'Delete the product Bucket': ['/api/Bucket'] },
);

tries(
  'a form with tabs, a note and a calendar that stays open',
  page(`<h1>Edit order 7</h1><button aria-haspopup=menu aria-expanded=false>Actions</button>
    <nav role=tablist><a role=tab aria-selected=true href=#main>Main</a>
    <a role=tab href=#more onclick="more.hidden = false">Delivery</a></nav>${post(
      'order',
      `<label>Notes <textarea name=notes>Fragile</textarea></label>
      <p id=more hidden><label>Slot <input name=slot onfocus="cover.hidden = false" onblur="cover.hidden = true"></label></p>
      <div style="position:relative"><button>Save</button><div id=cover hidden style="position:absolute;inset:0;background:#eee">8 9 10</div></div>`,
    )}`),
  {
    'Change the slot of order 7 to 14': ['/api/order notes=Fragile&slot=14'],
    'Add the note "By noon" to order 7': [],
  },
);

const creating = (noun: string, ...labels: string[]) =>
  post(
    noun,
    `<h2>New ${noun}</h2>${labels.map((label) => field(label)).join('')}<button>Create</button>`,
  );

tries('a name in one field', page(creating('customer', 'Name', 'Seats')), {
  'Add a customer named Ann Lee': ['/api/customer name=Ann+Lee&seats='],
  'Add a customer named Ann Lee with 5 seats': ['/api/customer name=Ann+Lee&seats=5'],
  'Add a customer named Ann Lee with 5 doors': [],
});

tries('a name in two fields', page(creating('contact', 'First name', 'Last name')), {
  'Add a contact called Ann Lee': ['/api/contact firstname=Ann&lastname=Lee'],
});

const staff = ['Rosa Diaz rdiaz', 'Max Keller mkeller', 'Ada Stone astone'].map((each) => {
  const [first, last, login] = each.split(' ');
  return `<tr><td><a href=/show/${login}>Show</a> <a href=/edit/${login}>Edit</a><td>${first}<td>${last}<td>${login}<td>rdiaz`;
});
const STAFF = {
  ...page('<nav><a href=/staffview/>Employees</a></nav>'),
  '/staffview/': app(`<nav><a href=/staffview/>Employees</a></nav><table><tr><th>
    ${['First name', 'Last name', 'Login', 'Manager'].map((each) => `<th><div>${each}</div>`).join('')}${staff.join('')}</table>`),
  '/show/mkeller': app('<h1>Show</h1><p>Max Keller mkeller'),
  '/edit/rdiaz': app(`<h1>Edit</h1>${form('rdiaz', field('Login', 'value=rdiaz'), field('City'))}`),
  '/edit/mkeller': app(
    `<h1>Edit</h1><p>Max Keller</p>${post(
      'mkeller',
      '<label>Status <select name=s><option>Open<option>Archived</select></label><button>Save</button> <a href=/staffview/>Cancel</a>',
    )}`,
  ),
};

tries('a list that only its link names, with blocks in its headings', STAFF, {
  'Change the city of the employee rdiaz to Oslo': ['/api/rdiaz login=rdiaz&city=Oslo'],
  'Archive the employee Max Keller': ['/api/mkeller s=Archived'],
  'Cancel the employee Max Keller': [],
});

tries(
  'an application that starts behind a veil',
  {
    ...page(`<button onclick="saved('sync')">Send</button><div id=veil style="position:fixed;inset:0"></div>
      <script>for (let part = 0; part < 6; part++) fetch('/part');
      setTimeout(() => veil.remove(), 1700)</script>`),
    '/part': 'ok',
  },
  { 'click Send': ['/api/sync'] },
);

tries(
  'a unit that is in the help',
  page(
    `<h1>Edit talk Passkeys</h1>${form('talk', '<p><label for=n>Length</label> <input id=n name=length value=30> In minutes.</p>')}`,
  ),
  {
    'Change the length of Passkeys to 45 minutes': ['/api/talk length=45'],
  },
);

const question = (caption: string, name: string) =>
  `<div><label>${caption}</label><div><label><input type=radio name=${name} value=yes checked>Yes</label><label><input type=radio name=${name} value=no>No</label></div></div>`;

tries(
  'radios with no fieldset',
  edit(
    'Settings',
    question('Show estimated reading time', 'time'),
    question('Show covers', 'covers'),
    question('Waive late fees', 'fees'),
  ),
  {
    'Turn off covers': ['/api/save time=yes&covers=no&fees=yes'],
    "I don't want to see the reading time": ['/api/save time=no&covers=yes&fees=yes'],
    'Turn off late fees': [],
  },
);

tries(
  'a row whose only link is a command',
  page(
    `<h1>Requests</h1><table><tr><th>Who<th>Actions${['Ann Lee', 'Bob Fox'].map((name, at) => `<tr><td>${name}<td>${button(`accept/${at}`, 'Accept')}<a href=/bans?who=${at}>Ban</a>`).join('')}</table>`,
  ),
  { "Approve Bob Fox's request to join": ['/api/accept/1'] },
);

tries(
  'a name that may end in a place',
  edit('New list', field('Name'), choice('Host', 'a.test', 'b.test')),
  {
    'Create a list called pottery on b.test': ['/api/save name=pottery&host=b.test'],
    'Create a list called Life on Mars': ['/api/save name=Life+on+Mars&host=a.test'],
  },
);

tries(
  'zones by their cities',
  edit('Preferences', choice('Time zone', '(GMT+0:00) London', '(GMT+1:00) Amsterdam, Berlin')),
  {
    'Change my time zone to Europe/Berlin': [
      '/api/save timezone=%28GMT%2B1%3A00%29+Amsterdam%2C+Berlin',
    ],
    'Change my time zone to Europe/Paris': [],
  },
);

tries(
  'a list that saves as its own button closes it',
  page(`<h1>Jam</h1><div><div role=combobox tabindex=0 aria-label=Labels aria-expanded=false aria-controls=list onclick="toggle(this)">Labels</div>
    <ul id=list role=listbox aria-multiselectable=true hidden><li role=option onclick="picked = this.innerText">bug<li role=option>docs</ul><span id=chips></span></div>
    <script>let picked; function toggle(button) { list.hidden = !list.hidden; button.ariaExpanded = !list.hidden;
      if (list.hidden && picked) { chips.innerText = picked; send('labels', picked) } }
    list.onclick = ({ target }) => target.classList.add('on')</script>`),
  { 'Add the bug label to Jam': ['/api/labels bug'] },
);

tries(
  'titles that begin with their number',
  {
    ...page(
      '<h1>Tickets</h1><table><tr><th>Ticket<th>Status<tr><td><a href=/1>1. Tap leaks</a><td>Open<tr><td><a href=/2>2. Gate sticks</a><td>Open</table>',
    ),
    '/2': app(
      `<h1>Gate sticks</h1>${form('2', choice('Assignee', 'Nobody', 'Marta Silva', 'Martin Silber', 'Omar Aziz', 'Omar Bell'), choice('Priority', '3. Normal', '1. Critical'))}`,
    ),
  },
  {
    'Give Gate sticks to Martin': ['/api/2 assignee=Martin+Silber&priority=3.+Normal'],
    'Give Gate sticks to Omar': [],
    'The gate is blocking the road now, make that ticket critical': [
      '/api/2 assignee=Nobody&priority=1.+Critical',
    ],
  },
);

tries(
  'a box about e-mail',
  edit('Settings', box('E-mail me when assigned a ticket?', 'mail', 'checked'), field('Rows')),
  {
    "Stop emailing me when I'm assigned a ticket": ['/api/save rows='],
  },
);

test('a filter that found nothing is emptied again', async ({ client, site }) => {
  const url = site.page(
    '<title>Tickets</title><input type=search aria-label=Search oninput="document.cookie = &quot;filter=&quot; + this.value"><p>No tickets</p><a href=/archive>Archived tickets</a>',
  );
  site.serve({ '/archive': '<title>Archived tickets</title>None' });
  await client.call('run', {
    url,
    goal: 'Close the ticket Jam',
    decider: 'local',
    no_replay: true,
  });
  expect(site.requestsTo('/archive')[0].headers.cookie).toMatch(/filter=(?:;|$)/);
});
