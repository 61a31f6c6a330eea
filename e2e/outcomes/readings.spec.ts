/** Further ways of saying a result, each beside a page or a sentence that only looks like it. */
import { app, tries } from './support/cases';
import { field, form, page, post } from './support/markup';

const newTask = (project: string) =>
  app(
    `<h1>${project}</h1>${post(project, `<h2>New task</h2>${field('Title')}${field('Due date')}<button>Add</button>`)}`,
  );

tries(
  'a new thing in a project',
  {
    ...page('<h1>Projects</h1><ul><li><a href=/p/1>Home</a><li><a href=/p/2>Homework</a></ul>'),
    '/p/1': newTask('Home'),
    '/p/2': newTask('Homework'),
  },
  {
    'Create a task called Buy milk in the Home project due 2027-03-04': [
      '/api/Home title=Buy+milk&duedate=2027-03-04',
    ],
    'Create a task called Buy milk in the Garden project': [],
  },
);

tries(
  'a new thing whose name is not announced',
  { '/': newTask('Home') },
  {
    'Add a task: Milk is off': ['/api/Home title=Milk+is+off&duedate='],
    'Add Milk as a task': ['/api/Home title=Milk&duedate='],
    'Add a task for https://milk.test/': [],
  },
);

tries(
  'a value that brings its field, or leaves a list',
  page(
    `<h1>Edit Petrol</h1>${form(
      'bill',
      field('Tags', 'value="car, carpool"'),
      '<label>Who paid? <select name=by><option>Tom<option>Tomas</select></label>',
    )}`,
  ),
  {
    'Mark Petrol as paid by Tomas': ['/api/bill tags=car%2C+carpool&by=Tomas'],
    'Mark Petrol as owed by Tomas': [],
    'Remove the tag pool from Petrol': [],
    'Set Petrol to 20': [],
  },
);

tries(
  'a number with its unit',
  page(`<h1>Edit Backup</h1>${form('job', field('Grace (minutes)', 'type=number value=5'))}`),
  {
    'Set the grace of Backup to 20 minutes': ['/api/job graceminutes=20'],
    'Set the grace of Backup to 2 hours': [],
  },
);

tries(
  'a tag that is no record of its own',
  {
    ...page('<h1>Bills</h1><ul><li><a href=/1>Petrol</a><li><a href=/2>Pizza</a></ul>'),
    '/1': app(`<h1>Petrol</h1>${form('1', field('Tags', 'value="car, trip"'))}`),
  },
  { 'Remove the tag car from Petrol': ['/api/1 tags=trip'] },
);

const INBOX =
  '<nav><a href=/inbox>Notifications</a> <a href=/bills>Billing</a> <a href=/settings>Settings</a></nav>';

tries(
  'a part of the settings',
  {
    ...page(INBOX),
    '/inbox': app(`${INBOX}<h1>Notifications</h1>`),
    '/bills': app(`${INBOX}<h1>Billing</h1>`),
    '/settings': app(`${INBOX}<h1>Settings</h1><a href=/settings/notices>Notifications</a>`),
    '/settings/notices': app(`${INBOX}<h1>Notifications</h1>`),
  },
  {
    'Take me to the notification settings': { at: '/settings/notices' },
    'Take me to the billing settings': [],
  },
);

const card = (name: string, id: number) =>
  `<article><h2><a href=/${id}>${name}</a></h2><p>No feed.</p>${post(`${id}`, '<button>Archive</button>')}</article>`;

tries(
  'cards whose names end alike',
  page(['Old podcasts', 'Podcasts', 'New podcasts'].map(card).join('')),
  {
    'click Archive next to Podcasts': ['/api/1'],
  },
);

tries(
  'fields in a list, of which the form lacks one',
  page(
    `<h1>New product</h1>${post('new', `${field('Name')}${field('Price')}<button>Create</button>`)}`,
  ),
  {
    'Add a product Sun hat, price 12': ['/api/new name=Sun+hat&price=12'],
    'Add a product Sun hat, price 12, stock 8': [],
    'Add a product Cap with price 12 and colour Red': [],
  },
);

const yesOrNo = (label: string, name: string) =>
  `<label>${label} <select name=${name}><option>True<option>False</select></label>`;

tries(
  'states that are lists or radios',
  page(
    `<h1>Edit user Ann</h1>${form(
      'ann',
      yesOrNo('Active', 'active'),
      yesOrNo('Disable comments', 'mute'),
      '<fieldset><legend>Featured</legend><label><input type=radio name=f value=1> Yes</label><label><input type=radio name=f value=0 checked> No</label></fieldset>',
    )}`,
  ),
  {
    'Deactivate the user Ann': ['/api/ann active=False&mute=True&f=0'],
    'Feature the user Ann': ['/api/ann active=True&mute=True&f=1'],
    'Turn off comments for Ann': [],
  },
);

const ticked = (legend: string, ...labels: string[]) =>
  `<fieldset><legend>${legend}</legend>${labels.map((label) => field(label, 'type=checkbox checked')).join('')}</fieldset>`;

tries(
  'groups and tags that are boxes',
  page(
    `<h1>Edit user Ann</h1>${form('ann', ticked('Groups', 'Editors', 'Editors abroad'), ticked('Tags', 'new'))}`,
  ),
  {
    'Remove Ann from the Editors group': ['/api/ann editorsabroad=on&new=on'],
    'Remove the tag new from Ann': ['/api/ann editors=on&editorsabroad=on'],
    'Remove Ann from the Editors project': [],
    'Remove Ann from the Abroad group': [],
  },
);

tries(
  'steps on labels and rows that say little',
  page(`<style>td button { display: none } tr:hover button { display: inline }</style>
    <table><tr><th>Name<th>City<th>${['Ann', 'Bob'].map((name) => `<tr><td>${name}<td>Oslo<td><button onclick="saved('archive', '${name}')">Archive</button>`).join('')}</table>
    <p><button onclick="innerText === 'Delete' ? (innerText = 'You sure?') : saved('delete')">Delete</button>
    ${form('bill', field('How much?'))}`),
  {
    "click Archive in Bob's row": ['/api/archive Bob'],
    'click Delete and confirm': ['/api/delete'],
    'change How much? to 22 and click Save': ['/api/bill howmuch=22'],
  },
);

tries(
  "a switch in a record's form",
  {
    ...page('<h1>Posts</h1><ul><li><a href=/1>Jam</a><li><a href=/2>Leak</a></ul>'),
    '/1': app(
      `<h1>Jam</h1>${form('jam', '<label><input type=checkbox name=talk checked>Allow comments</label><label><input type=checkbox name=pings>Pings</label>')}`,
    ),
  },
  {
    'Switch off comments for Jam': ['/api/jam'],
    'Enable pings on the Jam post': ['/api/jam talk=on&pings=on'],
    'Disable ratings for Jam': [],
  },
);

tries(
  'steps in loose words',
  {
    ...page(`<form action=/found><input type=search name=q aria-label=Search></form><h1>Site</h1><div><h2>Title</h2><button onclick="sheet.hidden = false">Edit</button></div>
      <div id=sheet hidden>${form('save', field('Title', 'value=Old'), field('Motto'))}</div>`),
    '/found': app('<h1>Results</h1>'),
  },
  {
    'click Edit next to Title, change it to Desk and click Save': ['/api/save title=Desk&motto='],
    'click Edit, then make the title Desk, and click Save': ['/api/save title=Desk&motto='],
    'use the search box to find Jam': { at: '/found?q=Jam' },
  },
);
