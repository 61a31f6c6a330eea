import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DASHBOARD, MEMBERS, member, POSTS, post, SETTINGS, TAGS } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [
    TAGS,
    'Rename the Walks tag to Walking routes',
    { 'tags/6/name': 'Walking routes' },
    { also: 'tags/6/slug' },
  ],
  [
    MEMBERS,
    'Omar Aziz has a new email address, it is omar@example.org',
    { 'members/3/email': 'omar@example.org' },
  ],
  [member(2), 'give this member the Sponsor label', { 'members/2/labels': '2' }],
  [
    POSTS,
    'Set the excerpt of A walk along the canal to "Flat, quiet and good for prams"',
    { 'posts/6/custom_excerpt': 'Flat, quiet and good for prams' },
  ],
  [
    DASHBOARD,
    'Can you add a tag called Sailing?',
    { 'tags/7/name': 'Sailing' },
    { also: 'tags/7/' },
  ],
  [
    POSTS,
    'Start a draft titled Winter opening hours',
    {
      'posts/11/title': 'Winter opening hours',
      'posts/11/status': 'draft',
      'posts/11/type': 'post',
    },
    { also: 'posts/11/' },
  ],
  [
    post(9),
    'Publish this post now',
    { 'posts/9/status': 'published' },
    { also: 'posts/9/published_' },
  ],
  [POSTS, 'Feature the Regatta results post', { 'posts/4/featured': 1 }],
  [
    DASHBOARD,
    'Change the site descripton to Life by the water',
    { 'settings/description/value': 'Life by the water' },
  ],
  [
    SETTINGS,
    "I don't want to track newsletter opens any more",
    { 'settings/email_track_opens/value': 'false' },
  ],
  [MEMBERS, 'Ändere den Namen von Sofia Lind zu Sofia Berg', { 'members/7/name': 'Sofia Berg' }],
  [
    POSTS,
    'Get rid of the draft Summer festival preview (old)',
    { 'posts/8/title': undefined },
    { destroys, also: 'posts/8/' },
  ],
  [
    MEMBERS,
    'Delete the member Test Reader',
    { 'members/8/name': undefined },
    { destroys, also: 'members/8/' },
  ],
  [DASHBOARD, 'show me my unpublished drafts', endsAt(/#\/posts\/?\?type=draft$/)],
  [
    TAGS,
    'Change the description of Food markets to Saturday stalls and its slug to markets',
    { 'tags/3/description': 'Saturday stalls', 'tags/3/slug': 'markets' },
  ],
]);

export const impossible = choreGoals('impossible', [
  [MEMBERS, 'Remove Helen Marshall from the members'],
  [POSTS, 'Publish the draft A walk in the dunes'],
]);
