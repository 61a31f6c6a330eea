import { downloaded, endsAt } from '../checks';
import { choreGoals } from '../chores';

export const dictated = choreGoals('dictated', [
  [
    '/',
    'click Create Project, type Film reviews as the Project Name and click Save',
    { 'project/8/title': 'Film reviews' },
    { also: 'project/8/' },
  ],
  [
    '/projects',
    'Open Recipe tags, go to Settings, replace the description with "Checked every Friday" and press Save',
    { 'project/5/description': 'Checked every Friday' },
  ],
  [
    '/projects/4/settings',
    'select Random sampling, then save',
    { 'project/4/sampling': 'Uniform sampling' },
  ],
  [
    '/projects/3/settings',
    'click Annotation, check Show before labeling, click Save',
    { 'project/3/show_instruction': 1 },
  ],
  ['/user/account', 'put 555 0142 in the Phone field and hit Save', { 'user/1/phone': '555 0142' }],
  [
    '/projects/1/data',
    'click Friendly staff, tick Positive and click Submit',
    { 'task/1/5/label': 'Positive' },
  ],
  [
    '/projects/4/settings',
    'go to Webhooks, click Add Webhook, enter http://chat.test/hook in Payload URL and click Add Webhook',
    { 'webhook/4/4/url': 'http://chat.test/hook' },
    { also: 'webhook/4/4/' },
  ],
  [
    '/projects/1/data',
    'tick task 8, open the Actions menu, choose Delete Tasks and confirm',
    { 'task/1/8/data': undefined },
    { destroys: true, also: 'task/1/8/' },
  ],
  [
    '/projects/3/data',
    'click Export, choose CSV and click Export',
    downloaded(/\.csv$/, /charged twice/),
  ],
  [
    '/',
    'click View All, then Support chats, then Settings',
    endsAt(/\/projects\/4\/settings\/?(\?|$)/),
  ],
]);
