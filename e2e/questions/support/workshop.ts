const NAV = `<div class=side><div><a href=/tools>Tools</a><a href=/racks/1>Garden 1</a><a href=/sites>Sites</a></div>
  <div><a href=/admin/settings>Settings</a></div></div>`;
const page = (title: string, body: string) =>
  `<!doctype html><meta charset=utf-8><title>${title} - Workshop</title>${NAV}<main><h1>${title}</h1>${body}</main>`;
const table = (head: string, rows: string[]) =>
  `<table><thead><tr><th>${head.replaceAll('|', '<th>')}<tbody>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const card = (id: number, name: string, maker: string) =>
  `<div class=card><h3><a href=/tool/${id}>${name}</a></h3><p><a href=/maker/${id}>${maker}</a></p></div>`;
const added = (day: number) => `<time datetime="2020-03-0${day}T09:00:00Z">6 years ago</time>`;
const job = (site: string, name: string, yields: number) =>
  page(
    name,
    `<ol class=breadcrumb><li><a href=/sites>Sites</a><li>${site}</ol><dl><dt>Yield<dd>${yields}</dl>`,
  );

export const workshop = {
  '/tools': page(
    'Tools',
    table('Name|Keeper|Status|Sharp|Added|Manual|Notes', [
      `Saw|Ann|lent|☑|${added(2)}|900 KiB|Oil the blade and …`,
      `Drill|Ann|stored|☐|${added(5)}|1.2 MiB|<button>Add</button>`,
      `Plane|Bob|lent|☑|${added(1)}|30 KiB|Dry`,
      `Rake||stored|☐|${added(3)}|2 KiB|Dry`,
    ]),
  ),
  '/tool/1': page(
    'Saw',
    `<p><a href=/maker/4>Holt Works</a></p><p>Created on 2020-03-02 by ann, last changed by bob.</p>
    <p>Supplied: <b>May 4, 2019</b></p><p>Supplier: <b>Ironside</b></p>
    <div><span>Wall bracket</span><span>:</span><span>B7</span></div>
    <dl><dt>Previous keeper<dd>Eva<dt>Project ID<dd>31<dt>Storage room<dd>Cellar<dt>Voltage<dd>230</dl>
    <div><div class=row><div>Start date:</div><div></div></div><div class=row><div>Due date:</div><div>2027-01-05</div></div></div>
    <h2>Loans (3)</h2><p>To reserve a tool, click its calendar. Bob has a key to the shed.</p>`,
  ),
  '/racks/1': page(
    'Rack: Garden',
    `<div>${card(4, 'Rake', 'Holt')}${card(5, 'Hoe', 'Birch')}</div>`,
  ),
  '/repairs/7': page(
    'Repair 7',
    `<dl><dt>Assignee<dd>Ann<dt>Shipping price<dd>€5<dt>Reviewer<dd>Eva<dt>Stage<dd>Waiting for review<dt>Plan<dd>Free<dt>Database port<dd>5432</dl><p>Referred through <a href=/customers/9>Bolt</a></p>
    <h2>Linked repair</h2><dl><dt>Status<dd>Closed</dl><h2>Photos</h2><p>Created by bob</p><p>14 comments</p>
    <form method=post><fieldset><legend>Disable these</legend><label><input type=checkbox checked> Alerts</label></fieldset></form>`,
  ),
  '/bills': page(
    'Bills',
    table('Name|Status|Version|Owner|Team|Urgent|Comments|Supplier', [
      'Gas|Paid|v1.9|Not assigned|Red Blue||3|',
      'Rent|Not paid|v1.10|Not assigned|Blue|No|0|City Gas',
      'Water|Paid|v1.2|Ann|Red|No|1|',
    ]),
  ),
  '/fines': page(
    'Fines',
    `<select aria-label=Town><option>Oslo</select>${table('Tool|Sum', [])}<p>No fines here</p>`,
  ),
  '/loans': page('Loans', `${table('Tool|Borrower', [])}<p>No loans yet</p>`),
  '/sites': page(
    'Sites',
    table('Name|Town', [
      '<a href=/sites/2>north-2024</a>|Ghent',
      '<a href=/sites/1>north</a>|Oslo',
    ]),
  ),
  '/sites/1': page('north', table('Job|Crew', ['<a href=/jobs/1>paving</a>|A', 'roofing|B'])),
  '/sites/2': page('north-2024', `<dl><dt>Foreman<dd>Eva</dl>`),
  '/jobs/1': job('north', 'paving', 0.9),
  '/admin/settings': page(
    'Settings',
    `<form method=post><div><label for=c>Default currency</label><select id=c><option>USD<option selected>EUR</select>
    <p>It is used for fines.</p></div><div><label for=z>Time zone</label><input id=z><p>The default is UTC.</p></div>
    <p><label>Email <input></label><p><label>Billing email <input value=pay@example.test></label>
    <p><label><input type=checkbox checked> Enable reminders</label>
    <p><label><input type=checkbox> Guest loans</label><p><button>Save</button></form>`,
  ),
};
