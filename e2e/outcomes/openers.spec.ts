/** A record's page that keeps its fields and commands behind several Edits, tabs and icons. */
import { app, tries } from './support/cases';
import { choice, field, form, page, pane, post } from './support/markup';

const part = (id: string, title: string, shown: string, inside: string) =>
  `<section><b>${title}</b> <a href=/jobs/7/${id} onclick="window['${id}'].hidden = false; return false">Edit</a>
  <p>${shown}</p>${pane(id, form(id, inside))}</section>`;
const reminder = form('reminder', field('Subject'), choice('Owner', 'Nobody', 'Bo'));
const job = (html: string) => app(`<h1>Leaking tap</h1>${html}`);
const jobs = page(
  '<h1>Jobs</h1><ul><li><a href=/jobs/7>Leaking tap</a><li><a href=/jobs/8>Door</a></ul>',
);

tries(
  'parts that each have an Edit',
  {
    ...jobs,
    '/jobs/7': job(`<a href=/jobs/7/log>Log</a> <a href=/jobs/7/edit-costs>Money</a>${reminder}
      ${part('basics', 'Basics', 'Priority: Low', choice('Priority', 'Low', 'High'))}
      ${part('people', 'People', 'Asked by Ann', choice('Owner', 'Nobody', 'bo (Bo Berg)'))}`),
    '/jobs/7/edit-costs': job(form('costs', field('Cost estimated', 'value=4'))),
  },
  {
    'Assign Leaking tap to Bo Berg': ['/api/people owner=bo+%28Bo+Berg%29'],
    'Set the estimated cost of Leaking tap to 9': ['/api/costs costestimated=9'],
    'Set the subject of Leaking tap to Drip': [],
  },
);

const update = (status: string) =>
  job(
    post(
      'update',
      `${choice('Status', status, 'open')}<label>Message <textarea name=text></textarea></label><button>Update job</button>`,
    ),
  );

tries(
  'commands that lead to one form',
  {
    ...page(`<h1>Job 7</h1><button onclick="menu.hidden = false"><svg width=9 height=9><style>.a{fill:none;stroke:currentColor;stroke-width:2px}</style></svg><span hidden>Actions</span></button>
      ${pane('menu', '<a href=/7/a>Comment</a> <a href=/7/b>Resolve</a> <a href=/7/c>Reject</a>')}`),
    '/7/a': update('new'),
    '/7/b': update('resolved'),
    '/7/c': update('resolved'),
  },
  {
    'Resolve this job': ['/api/update status=resolved&text='],
    'Add the comment "Done today" to this job': ['/api/update status=new&text=Done+today'],
    'Reject this job': [],
  },
);

const team = (name: string, does: string) =>
  `<tr><td><input type=checkbox name=${does} value="${name}" aria-label=${does}><td>${name}`;

tries(
  'boxes that add and remove',
  page(
    `<h1>Ann Adler</h1>${form(
      'groups',
      `<h2>Groups</h2><table><tr><th><th>Name${team('Sales', 'Remove')}${team('Desk', 'Add')}${team('Desk weekend', 'Add')}</table>`,
    )}`,
  ),
  {
    'Add Ann Adler to the Desk group': ['/api/groups Add=Desk'],
    'Add Ann Adler to the Sales group': [],
  },
);

tries(
  'fields that a script saves',
  page(`<h1>Canal walk</h1><form><label>Excerpt <textarea onblur="send('excerpt', 'text=' + value)"></textarea></label>
    ${['Post history', 'Code', 'Cards', 'Keys'].map((name) => `<p><button type=button onclick="send('other')">${name}</button>`).join('')}</form>`),
  { 'Set the excerpt of Canal walk to Flat': ['/api/excerpt text=Flat'] },
);

tries(
  'a search box for labels, which takes only what is picked',
  page(`<h1>Ann Adler</h1><div>${field('Name', 'value="Ann Adler"')}<label>Labels <input type=search></label>
    <button onclick="saved('save', 'name=Ann')">Save</button></div>`),
  {
    'Add the label Donor to Ann Adler': [],
    'Set the labels of Ann Adler to Donor': { unproved: ['/api/save name=Ann'] },
  },
);

const publishing = (last: string) =>
  page(`<h1>Canal walk</h1><script>
    const step = (html) => { window.box?.remove(); show('<h2>Publish</h2>' + html + '<button>Close</button>') };
    const second = () => step('<button onclick="saved(\\'publish\\')">${last}</button><button>Back</button>');
  </script><button onclick="step('<button onclick=second()>Continue to review</button>')">Publish</button>`);

tries('a dialog of two pages', publishing('Publish post, right now'), {
  'Publish this post': ['/api/publish'],
});
tries('a dialog that ends in more than was asked', publishing('Publish all drafts'), {
  'Publish this post': [],
});

tries(
  'a new thing whose form offers every place',
  {
    ...page('<h1>Queues</h1><a href=/queues/2>Billing</a>'),
    '/queues/2': app('<h1>Billing</h1><a href=/new>New ticket</a>'),
    '/new': app(
      `<h1>New ticket</h1>${form('new', choice('Queue', 'General', 'Billing'), field('Subject'))}`,
    ),
  },
  {
    'Create a ticket in the Billing queue with the subject Refund': [
      '/api/new queue=Billing&subject=Refund',
    ],
  },
);

tries(
  'a search box under another heading',
  page(`<h1>Notes</h1><aside><form role=search><input name=q placeholder="Search code"></form>
    <b>Description</b><p>Birds and bees</aside>`),
  { 'Change the description of this repository to Owls': [] },
);

tries(
  'further pages that are not about the record itself',
  {
    ...jobs,
    '/jobs/7': job(
      '<a href=/jobs/7/reminders>Reminders</a> <a href=/jobs/7/parts>Parts</a> <a href=/jobs/7/caller>Caller</a>',
    ),
    '/jobs/7/reminders': job(`<a href=/jobs/7/parts>Parts</a>${form('reminder', field('Due'))}`),
    '/jobs/7/parts': job(
      `<a href=/jobs/7/caller>Caller</a>${form('parts', '<table><tr><th>Part<th>Price<tr><td>Washer<td><input name=price value=2 aria-label=Price></table>')}`,
    ),
    '/jobs/7/caller': job(form('caller', field('Name', 'value=Ann'), field('Phone', 'value=1'))),
  },
  {
    'Set the due of Leaking tap to Monday': [],
    'Set the price of Leaking tap to 9': [],
    'Set the phone of Leaking tap to 555': [],
  },
);

tries(
  'a fold whose click writes',
  page(`<h1>Canal walk</h1><button onclick="send('other')">Expand</button>
    <button onclick="more.hidden = false">Advanced options</button>${pane('more', form('save', field('Slug', 'value=a')))}`),
  { 'Set the slug of Canal walk to canal': ['/api/save slug=canal'] },
);

const note = (id: string, text: string) =>
  `<article>${text} <button onclick="window['${id}'].hidden = false">Edit</button>${pane(id, form(id, field('Price', 'value=2')))}</article>`;

tries(
  'an Edit of something else that shows the label',
  page(
    `<h1>Leaking tap</h1><h2>Parts</h2>${note('washer', 'Washer Price: 2')}${note('pipe', 'Pipe')}`,
  ),
  { 'Set the price of Leaking tap to 9': [] },
);
