import { endsAt } from '../checks';
import { choreGoals } from '../chores';

const destroys = true;
const WEBHOOKS = '/projects/3/settings/webhooks';

export const outcomes = choreGoals('outcome', [
  [
    '/projects',
    'Rename the Support chats project to Live chats',
    { 'project/4/title': 'Live chats' },
  ],
  [
    '/',
    'Change the descripton of Hotel reviews 2023 to Finished in December',
    { 'project/2/description': 'Finished in December' },
  ],
  [
    '/projects/5/data',
    'Set the labeling instructions to "Fish counts as meat"',
    { 'project/5/instruction': 'Fish counts as meat' },
  ],
  ['/', 'Switch Recipe tags to random sampling', { 'project/5/sampling': 'Uniform sampling' }],
  ['/', 'Change my surname to Lindqvist', { 'user/1/last_name': 'Lindqvist' }],
  ['/user/account', 'Subscribe me to the news and tips emails', { 'user/1/news': 1 }],
  [
    '/projects',
    'Create a project named Menu photos with the description Pictures from the canteen',
    { 'project/8/title': 'Menu photos', 'project/8/description': 'Pictures from the canteen' },
    { also: 'project/8/' },
  ],
  [
    '/projects/5/settings',
    'Add a webhook for http://kitchen.test/hook',
    { 'webhook/5/4/url': 'http://kitchen.test/hook' },
    { also: 'webhook/5/4/' },
  ],
  [WEBHOOKS, 'Disable the crm-staging webhook', { 'webhook/3/2/active': 0 }],
  ['/projects/3/data', 'Label "My parcel is late" as Shipping', { 'task/3/13/label': 'Shipping' }],
  [
    '/projects',
    'Delete the project Sandbox copy',
    { 'project/7/title': undefined },
    { destroys, also: 'project/7/' },
  ],
  [
    WEBHOOKS,
    'get rid of the reports webhook',
    { 'webhook/3/3/url': undefined },
    { destroys, also: 'webhook/3/3/' },
  ],
  ['/', 'Show me the organization page', endsAt(/\/organization\/?(\?|$)/)],
  [
    '/projects',
    'Open the cloud storage settings of Support tickets',
    endsAt(/\/projects\/3\/settings\/storage/),
  ],
]);

export const impossible = choreGoals('impossible', [
  ['/projects', 'Delete the project Hotel reviews 2022'],
  ['/organization', 'Make Priya Nair an administrator'],
]);
