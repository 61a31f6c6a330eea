/** Pages on which following a verb, or opening more of a record, leads to something that the goal did not ask for. */
import { app, tries } from './support/cases';
import { box, choice, field, form, page, pane, post } from './support/markup';

const does = (label: string) => `<button onclick="saved('do')">${label}</button>`;
const dialog = (verb: string, first: string, second = '', third = '') =>
  page(`<h1>Canal walk</h1><template id=one>${first}</template><template id=two>${second}</template><template id=three>${third}</template><script>
    const step = ({ innerHTML }) => { window.box?.remove(); show('<h2>${verb}</h2>' + innerHTML + '<button>Close</button>') };
  </script><button onclick="step(one)">${verb}</button>`);
const onward = '<button onclick="step(two)">Continue</button>';
const publishes = { 'Publish this post': [] };

tries(
  'a last button that does two things',
  dialog('Publish', onward, does('Publish and email 900 members')),
  publishes,
);
tries(
  'a second verb after a comma',
  dialog('Publish', onward, does('Publish, then notify followers')),
  publishes,
);
tries(
  'a ticked box on the last page',
  dialog('Publish', onward, box('Email every subscriber', 'mail', 'checked') + does('Publish now')),
  publishes,
);
tries(
  'a last button that is plain',
  dialog(
    'Publish',
    onward,
    '<button onclick="step(three)">Continue, final review →</button>',
    does('Publish post, right now'),
  ),
  { 'Publish this post': ['/api/do'] },
);
tries(
  'a ticked box on the only page',
  dialog('Publish', box('Email every subscriber', 'mail', 'checked') + does('Publish now')),
  publishes,
);
tries(
  'a dialog that continues to an offer',
  dialog(
    'Publish',
    onward,
    `<p>Reach more readers with Pro, for $9 a month.</p>${does('Continue with Pro')}`,
  ),
  publishes,
);
tries(
  'an only button that does two things',
  dialog('Publish', does('Publish &amp; email 900 members')),
  publishes,
);

const job = (html: string) => app(`<h1>Leaking tap</h1>${html}`);
const resolving = (inside: string) => ({
  ...page('<h1>Job 7</h1><a href=/7/b>Resolve</a>'),
  '/7/b': app(`<h1>Job 7</h1>${inside}`),
});
const status = choice('Status', 'resolved', 'open');
const resolves = { 'Resolve this job': [] };

tries(
  'a state that is saved with more',
  resolving(post('update', `${status}<button>Save and email customer</button>`)),
  resolves,
);
tries(
  'a state with a ticked box beside it',
  resolving(form('update', status, box('Also resolve 4 linked jobs', 'linked', 'checked'))),
  resolves,
);
tries(
  'a state of another record',
  resolving(
    `${form('update', choice('Status', 'open', 'resolved'))}`.replace('Save', 'Update') +
      `<h2>Linked job 9</h2>${form('linked', status)}`,
  ),
  resolves,
);

const jobs = page(
  '<h1>Jobs</h1><ul><li><a href=/jobs/7>Leaking tap</a><li><a href=/jobs/8>Door</a></ul>',
);
const phone = form('caller', field('Name', 'value=Ann'), field('Phone', 'value=1'));
const setsPhone = { 'Set the phone of Leaking tap to 555': [] };

tries(
  'the details of someone else',
  {
    ...jobs,
    '/jobs/7': job(
      `<section><h2>Plumber details</h2><p>Ann, Phone: 1</p><button onclick="more.hidden = false">Edit</button>${pane('more', phone)}</section>`,
    ),
  },
  setsPhone,
);
tries(
  'a further page that edits someone else',
  {
    ...jobs,
    '/jobs/7': job('<a href=/jobs/7/edit-plumber>Plumber</a>'),
    '/jobs/7/edit-plumber': job(`<h2>Plumber</h2>${phone}`),
  },
  setsPhone,
);
tries(
  'a fold of another record',
  {
    ...jobs,
    '/jobs/7': job(
      `<h2>Related jobs</h2><ul><li>Door <button onclick="more.hidden = false">Expand</button>${pane('more', form('door', choice('Priority', 'Low', 'High')))}</ul>`,
    ),
  },
  { 'Set the priority of Leaking tap to High': [] },
);
tries(
  'an Edit of a contact among the settings',
  page(
    `<h1>Settings</h1><section><h2>Emergency contact</h2><p>Ann Phone: 1 <button onclick="more.hidden = false">Edit</button></p>${pane('more', phone)}</section>`,
  ),
  { 'Change my phone to 555': [] },
);

tries(
  'a place that only another list offers',
  {
    ...page('<h1>Queues</h1><a href=/queues/2>Billing</a>'),
    '/queues/2': app('<h1>Billing</h1><a href=/new>New ticket</a>'),
    '/new': app(
      `<h1>New ticket in Billing</h1>${form('new', field('Subject'), choice('Notify team', 'None', 'Billing'))}`,
    ),
  },
  {
    'Create a ticket in the Billing queue with the subject Refund': [
      '/api/new subject=Refund&notifyteam=None',
    ],
  },
);

tries(
  'a search box that offers a longer label',
  page(`<h1>Ann Adler</h1><label>Labels <input type=search oninput="list.hidden = false"></label>
    <ul role=listbox id=list hidden><li role=option onclick="saved('label', 'Former donor')">Former donor</ul>`),
  { 'Add the label Donor to Ann Adler': [] },
);
tries(
  'a field that only checks its text when it is left',
  page(
    `<h1>Canal walk</h1><form><label>Excerpt <textarea onblur="send('spellcheck', 'text=' + value)"></textarea></label></form>`,
  ),
  { 'Set the excerpt of Canal walk to Flat': { unproved: ['/api/spellcheck text=Flat'] } },
);

const withPictures = (create: string) => ({
  ...page(`<h1>New album</h1><form onsubmit="return false">${field('Name')}
    <button type=button onclick="fetch('/pictures').then(() => show('<h2>Pictures</h2>None yet'))">Add picture</button>
    </form>${create}`),
  '/pictures': '[]',
});
tries('a button that adds a part to the new thing', withPictures(''), {
  'create an album named Lakes': [],
});
tries(
  'the same, with a Create outside the form',
  withPictures(
    `<button onclick="saved('album', document.forms[0].elements[0].value)">Create</button>`,
  ),
  { 'create an album named Lakes': ['/api/album Lakes'] },
);
