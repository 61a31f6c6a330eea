/** Goals that tell how things should be, and name no verb for it. */
import { app, tries } from './support/cases';
import { box, choice, edit, field, form, page } from './support/markup';

const yesOrNo = (label: string, name: string) =>
  `<fieldset><legend>${label}</legend><label><input type=radio name=${name} value=yes checked>Yes</label><label><input type=radio name=${name} value=no>No</label></fieldset>`;
const person = (id: number, name: string) =>
  app(
    `<h1>${name}</h1>${form(`${id}`, field('Work phone', 'value=100'), field('Email', 'value=a@b.test'), choice('Delivery', 'Regular', 'Plain digests'))}`,
  );

tries(
  'a wish about a record',
  {
    ...page('<h1>People</h1><ul><li><a href=/1>Ann Lee</a><li><a href=/2>Bob Fox</a></ul>'),
    '/1': person(1, 'Ann Lee'),
    '/2': person(2, 'Bob Fox'),
  },
  {
    'Bob Fox rang, his new phone is 555 01': [
      '/api/2 workphone=555+01&email=a%40b.test&delivery=Regular',
    ],
    'Ann Lee would like plain digests instead of regular delivery': [
      '/api/1 workphone=100&email=a%40b.test&delivery=Plain+digests',
    ],
    'Ann Lee now works at Northwind': [],
    'Ann Lee should email bob@b.test': [],
    "Ann Lee's phone was 555": [],
    "Ann Lee's phone should be 555 tomorrow": [],
    "Ann Lee's phone should not be 555": [],
  },
);

tries(
  'a wish about a setting',
  edit(
    'Settings',
    yesOrNo('Show list on index page', 'listed'),
    field('Upload limit', 'type=number value=5'),
    box('Monthly payment', 'pays'),
  ),
  {
    "This list shouldn't show up on the index page": ['/api/save listed=no&uploadlimit=5'],
    'People keep sending scans, so raise the upload limit to 80': [
      '/api/save listed=yes&uploadlimit=80',
    ],
    'Uploads should be limited to 9': ['/api/save listed=yes&uploadlimit=9'],
    'Raise the upload limit by 80': [],
    'The upload limit should be over 80': [],
    'Make the monthly payment': [],
    'I need the monthly payment': [],
  },
);

tries(
  'a wish that a box only seems to meet',
  {
    ...page('<h1>Home</h1><a href=/settings>Settings</a>'),
    '/settings': app(
      `<h1>Settings</h1>${form(
        'site',
        box('Display order details in emails', 'details'),
        box('Show progress bar', 'bar'),
        box('Allow admins to delete posts', 'deletes'),
        field('Status message'),
      )}`,
    ),
  },
  {
    'Show a progress bar': ['/api/site bar=on&statusmessage='],
    'Display order details': [],
    'Only admins should be able to delete posts': [],
    'Fix the status on Oak Board': [],
  },
);

tries('a unit', edit('Settings', field('Timeout (minutes)', 'value=5')), {
  'The timeout should be 2 hours': [],
  'The timeout should be 20 minutes': ['/api/save timeoutminutes=20'],
});

tries('a name that may go on', edit('New group', field('Name')), {
  'Create a group called Movers for the office move': [],
});

tries(
  'a setting of the thing whose page is open',
  {
    '/': '<script>location.replace("/lists/choir/")</script>',
    '/lists/choir/': app('<h1>Choir</h1><a href=/lists/choir/settings>Settings</a>'),
    '/lists/choir/settings': app(
      `<h1>List settings</h1>${form('choir', field('Size', 'value=5'))}`,
    ),
  },
  { 'Set the size to 8': ['/api/choir size=8'] },
);
