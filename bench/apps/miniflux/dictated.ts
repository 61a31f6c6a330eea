import { downloaded, endsAt } from '../checks';
import { choreGoals } from '../chores';

export const dictated = choreGoals('dictated', [
  [
    '/',
    'click Categories, then Create a category, type Travel in Title and click Save',
    { 'category/11/title': 'Travel' },
    { also: 'category/11/' },
  ],
  ['/', 'click Star under Sourdough pancakes', { 'entry/4/9/starred': true }],
  [
    '/feeds',
    'press Edit on Orbit Daily, change the title to Space news, then hit Update',
    { 'feed/7/title': 'Space news' },
  ],
  [
    '/',
    'Go to Settings, pick "Dark - Serif" from the Theme dropdown and click Update.',
    { 'user/1/theme': 'dark_serif' },
  ],
  [
    '/',
    'open Search, type sourdough in the search box and press Enter',
    endsAt(/\/search\?.*q=sourdough(&|$)/),
  ],
  [
    '/users',
    'in the guest row click Remove and answer yes',
    { 'user/4/username': undefined },
    { destroys: true, also: 'user/4/|integration/4/' },
  ],
  ['/feed/2/edit', 'tick Do not refresh this feed and click Update', { 'feed/2/disabled': true }],
  [
    '/settings',
    'click Users, click Add user, enter maria as the username, put blue-heron-42 in Password and in Password Confirmation, then Save',
    { 'user/5/username': 'maria', 'user/5/is_admin': false },
    { also: 'user/5/|integration/5/' },
  ],
  [
    '/',
    'open the article Ice found on the Moon and click Mark as read',
    { 'entry/6/13/status': 'read' },
  ],
  ['/', 'click Feeds and then Export', downloaded(/\.(opml|xml)$/, /Harbour Gazette/)],
]);
