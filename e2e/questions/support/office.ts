const page = (title: string, body: string, heading = `<h1>${title}</h1>`) =>
  `<!doctype html><meta charset=utf-8><title>${title} - Office</title><nav><a href=/home>Home</a></nav><main>${heading}${body}</main>`;
const table = (head: string, rows: string[]) =>
  `<table><thead><tr><th>${head.replaceAll('|', '<th>')}<tbody>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const form = (fields: Record<string, string>, button = 'Save') =>
  `<form method=post>${Object.entries(fields)
    .map(([label, value]) => `<p><label>${label} <input value="${value}"></label>`)
    .join('')}<button>${button}</button></form>`;
const crumbs = (...trail: string[]) =>
  `<ol class=breadcrumb><li><a href=/home>Home</a>${trail.map((each) => `<li>${each}`).join('')}</ol>`;
const cards = (...bodies: string[]) =>
  `<div>${bodies.map((body) => `<article class=box>${body}</article>`).join('')}</div>`;
const ORDERS = table('Number|Customer|Amount', ['A1|Ann|50', 'A2|Bob|40', 'A3|Bob|30']);

/** Everyday pages that seem to answer a question, and do not. */
export const office = {
  '/home': page('Home', '<p>Welcome back.</p>'),
  '/clients/2': `<!doctype html><title>Bob Fox</title><div class=topbar>Role: Owner</div><h1>Bob Fox</h1>
    <p>Rate: <del>$30</del> $24</p><form method=post><label>Reply address <input></label>
    <p>Replies go to Ann Adler.</p><button>Save</button></form><footer><p>Phone: 555 9000</p></footer>`,
  '/news': page('News', '<p>Office 5.0 is out. Upgrade now!</p>'),
  '/updates': page('Updates', '<footer>New version available: Office 5.0</footer>'),
  '/about': page(
    'About',
    '<p>Needs Postgres 12.1 or later.</p><h2>Mail plugin</h2><p>Version: 0.9</p>',
  ),
  '/changes': page('Changes', '<p>The export was added in Office 2.1</p>'),
  '/footed': page('Files', '<p>None yet.</p><footer>Powered by Office 4.2.1</footer>'),
  '/projects/1': page(
    'Harbour',
    `<a href=/projects/1/settings>Settings</a> <a href=/projects/1/members>Members</a>`,
  ),
  '/projects/1/settings': page(
    'Harbour',
    `<a href=/projects/1/settings/people>People</a> <a href=/projects/1/settings/labels>Labels</a>
    ${form({ Budget: '900' })}<h2>Transfer</h2>${form({ Owner: 'ann' }, 'Transfer')}`,
  ),
  '/projects/1/settings/people': page('Harbour', form({ 'Access level': 'Guest' }, 'Invite')),
  '/projects/1/settings/labels': page('Harbour', form({ 'Background color': '#428bca' }, 'Create')),
  '/projects/1/members': page(
    'Harbour',
    `${table('Name|Role', ['Ann|Lead', 'Bob|Guest'])}<p>Created by eva</p>`,
  ),
  '/tasks/3': page(
    'Paint',
    `<p>Blue, please.</p><h2>Log time</h2>${form({ Date: '2026-03-04', Hours: '1' }, 'Log')}
    <form method=post><label><input type=checkbox checked> Private</label><textarea aria-label=Comment></textarea><button>Comment</button></form>`,
  ),
  '/tasks/4': page(
    'Sand',
    `<p><a href="/tasks?status=open">open</a></p><div class=sidebar-user><span class=email>me@office.test</span></div>
    <div class=subtasks><div><a href=/tasks/5>Buy paper</a> <span class=priority>High</span></div></div>`,
    `<h1>Sand</h1><p><span class=badge>Closed</span></p>`,
  ),
  '/tasks/6': page(
    'Glue',
    `<p>Mind the drips.</p><blockquote><p>Less is more.</p><span class=author>Mies</span></blockquote>
    <div class=next-up><a href=/tasks/7>Clamp</a> <span class=date>2026-05-05</span></div>`,
  ),
  '/products/2': page(
    'Kettle',
    `<p><del class=price>€40</del> <b>€30</b></p><div class=seller><a href=/sellers/4>Holt</a> <span class=location>Oslo</span></div>`,
  ),
  '/orders': page(
    'Orders',
    `<div role=tablist><button role=tab>All</button><button role=tab aria-selected=true>Unpaid</button></div>${ORDERS}`,
  ),
  '/bills': page(
    'Bills',
    `<form><label>Year <select name=year><option>Any<option selected>2025</select></label></form>${ORDERS}`,
  ),
  '/fares': page('Fares', ORDERS),
  '/sites': page(
    'Sites',
    '',
    '<div><h2>Sites</h2><div><a href=/sites/add>Add a site</a></div></div>',
  ),
  '/quotes': page('Quotes', `<p><a href=/quotes?x>Clear filters</a></p>${ORDERS}`),
  '/customers/2': page(
    'Bolt',
    `<div role=tablist><button role=tab>Profile</button><button role=tab aria-selected=true>Invoices</button></div>${ORDERS}`,
  ),
  '/customers/2/refunds': page('Bolt', ORDERS, crumbs('<a href=/customers/2>Bolt</a>', 'Refunds')),
  '/groups/2/people': page('People', table('Name|Role', ['Ann|Admin', 'Bob|Guest', 'Eva|Member'])),
  '/plugins': page(
    'Plugins',
    table('Name|Size|', ['Echo|1|<button>Get</button>', 'Fade|2|<button>Remove</button>']),
  ),
  '/podcasts': page('Popular podcasts', table('Name|Length', ['Tides|20', 'Moths|30'])),
  '/feeds': page(
    'Discover',
    `<h2>Feeds</h2>${table('Name|Length|', ['Tides|20|<button>Add</button>', 'Moths|30|<button>Add</button>'])}`,
  ),
  '/costs': page(
    'Costs',
    table('What|Paid by|Amount|Status', [
      'Boat|Ann|50|Done',
      'Fuel|Bob|40|Done',
      'Rope|Bob|5|Done',
      'Subtotal Bob|Bob|45|',
    ]),
  ),
  '/fees': page(
    'Fees',
    table('What|Payer|Amount|Currency', [
      'Boat|Ann|50|EUR',
      'Fuel|Bob|400|JPY',
      'Rope|Bob|300|JPY',
    ]),
  ),
  '/gifts': page('Gifts', table('What|Giver|Amount', ['Boat||90', 'Fuel|Bob|40', 'Rope|Eva|30'])),
  '/letters': page(
    'Letters',
    table('Subject|Recipient|Due date', ['Rent|Ann|2026-01-02', 'Keys|Bob|2026-01-03']),
  ),
  '/books': page(
    'Books',
    table('Title|Borrower|Date', ['Dune|Ann|2026-01-02', 'Emma|Bob|2026-01-03']),
  ),
  '/courses': page(
    'Courses',
    cards(
      '<h2><a href=/course/1>Knots</a></h2><p class=a>2 of 9 seats</p><p class=b>3 lessons left</p>',
      '<h2><a href=/course/2>Sails</a></h2><p class=a>5 of 6 seats</p><p class=b>1 lesson left</p>',
    ),
  ),
  '/inbox': page(
    'Inbox',
    `<table><thead><tr><th>Subject<th>Sender<tbody><tr><th colspan=2>Today<tr><td>Rent<td>Ann
    <tr><th colspan=2>Older<tr><td>Keys<td>Bob<tr><td>Bins<td>Bob</table>`,
  ),
  '/board': page(
    'Cards',
    `<div style="display:flex">${[
      ['Planned', '<button>Show 12 more</button>', 'Record intro', 'Book guest'],
      ['Finished', '', 'Cut tape', 'Write notes', 'Mix sound'],
    ]
      .map(
        ([name, more, ...names]) =>
          `<section class=lane><h2>${name}</h2><div>${names.map((card, at) => `<div class=card><p><a href=/cards/${name?.length}${at}>${card}</a></p><p>${at + 2} hours</p></div>`).join('')}</div>${more}</section>`,
      )
      .join('')}</div>`,
  ),
  '/reports': page(
    'Dashboard',
    `${table('Number|Customer|Amount', ['A1|Ann|50', 'A2|Bob|40'])}<a href=/orders>View all</a>`,
    `<h1>Dashboard</h1><h2>Latest orders</h2>`,
  ),
  '/desk': page(
    'Tickets',
    `<p>Nobody's</p>${table('Subject|Queue|Status', ['Tap|House|new', 'Lamp|House|new', 'Fee|Money|new'])}
    <p>Yours</p>${table('Subject|Priority|Status', ['Mail|High|open', 'Disk|Low|open'])}`,
  ),
  '/teams/1': page(
    'Sales',
    `<form method=post><p><label><input type=checkbox checked> Enabled (Unticking this box disables this team)</label></p><button>Save</button></form>`,
  ),
  '/readers/1': page(
    'Helen',
    `<div><h4>Notes</h4><p>If this is off, no letters are sent</p></div><input type=checkbox aria-label=Notes checked>`,
  ),
  '/site': page(
    'Site',
    `<div><h5>Timezone</h5><p>Set the time and date of all your posts</p></div><input aria-label=Timezone value=UTC>`,
  ),
  '/sales': page('Sales', `${ORDERS}<a href=/orders>View all</a>`),
};
