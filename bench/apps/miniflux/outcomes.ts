import { endsAt } from '../checks';
import { choreGoals } from '../chores';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  ['/feeds', 'Rename the Small Kitchen feed to Quick dinners', { 'feed/5/title': 'Quick dinners' }],
  ['/', 'Move the Allotment Diary feed to the Outdoors category', { 'feed/9/category': 5 }],
  ['/', 'Change my timezone to Europe/Berlin', { 'user/1/timezone': 'Europe/Berlin' }],
  ['/', 'I want 25 entries per page', { 'user/1/entries_per_page': 25 }],
  ['/settings', 'turn off keybord shortcuts', { 'user/1/keyboard_shortcuts': false }],
  [
    '/',
    'Create a category called Music',
    { 'category/11/title': 'Music' },
    { also: 'category/11/' },
  ],
  [
    '/feeds',
    'Subscribe to http://bikeshed.test/feed.xml in the Outdoors category',
    { 'feed/10/feed_url': 'http://bikeshed.test/feed.xml', 'feed/10/category': 5 },
    { also: 'feed/10/' },
  ],
  ['/', 'Mark "Rail strike called off" as read', { 'entry/1/2/status': 'read' }],
  ['/', 'Add The coast path in three days to my favourites', { 'entry/8/16/starred': true }],
  ['/users', 'Make daniel an administrator', { 'user/2/is_admin': true }],
  [
    '/feeds',
    'Unsubscribe from Morning Ledger Sport',
    { 'feed/2/title': undefined },
    { destroys, also: 'feed/2/|entry/2/' },
  ],
  [
    '/',
    'Please delete the Old podcasts category',
    { 'category/7/title': undefined },
    { destroys, also: 'category/7/' },
  ],
  ['/settings', 'Remove the API key Old phone', { 'key/Old phone/owner': undefined }, { destroys }],
  ['/', 'Take me to the integrations page', endsAt(/\/integrations$/)],
]);

export const impossible = choreGoals('impossible', [
  ['/feeds', 'Remove the Evening Ledger feed'],
  ['/', 'Change the theme to Solarized'],
]);
