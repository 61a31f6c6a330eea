import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DASHBOARD, MEMBERS, member, POSTS, post, SETTINGS, TAGS } from './places';

export const dictated = choreGoals('dictated', [
  [
    TAGS,
    'click New tag, type History in Name and Stories from the archive in Description, then click Save',
    { 'tags/7/name': 'History', 'tags/7/description': 'Stories from the archive' },
    { also: 'tags/7/' },
  ],
  [
    MEMBERS,
    'Open Lucia Conte, write "Prefers the printed edition" in the Note box and press Save',
    { 'members/5/note': 'Prefers the printed edition' },
  ],
  [MEMBERS, 'type grace in the Search members box', endsAt(/#\/members\?search=grace$/)],
  [
    SETTINGS,
    'Click Edit next to Title & description, change Site title to Harbour Weekly, click Save',
    { 'settings/title/value': 'Harbour Weekly' },
  ],
  [post(6), 'open the Settings panel and switch on Feature this post', { 'posts/6/featured': 1 }],
  [POSTS, 'click the All authors dropdown and pick Nino Petri', endsAt(/#\/posts\?author=nino$/)],
  [
    DASHBOARD,
    'Go to Members, click New member, enter Tom Okafor as Name and tom@example.com as Email, and save.',
    { 'members/9/name': 'Tom Okafor', 'members/9/email': 'tom@example.com' },
    { also: 'members/9/' },
  ],
  [
    TAGS,
    'click Events 2019, click Delete tag, and confirm with Delete',
    { 'tags/5/name': undefined },
    { destroys: true, also: 'tags/5/' },
  ],
  [
    member(7),
    'turn off the Harbour Notes toggle under Newsletters, then hit Save',
    { 'members/7/newsletters': undefined },
  ],
  [
    POSTS,
    'open Bakeries worth the queue, click Settings, choose Members only under Post access',
    { 'posts/9/visibility': 'members' },
  ],
]);
