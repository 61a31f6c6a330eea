import type { App } from '../app';
import { outcomeGoals } from '../outcomes';
import { install, start } from './start';

const goals = outcomeGoals([
  ['/', 'Assign Wifi drops in the library to tosei', { 'issue/3/assignee': 'tosei' }],
  ['/', 'Mark the laptop cart issue as resolved', { 'issue/4/status': 'resolved' }],
  ['/', 'Raise the priority of Projector flickers to critical', { 'issue/1/priority': 'critical' }],
  ['/', 'Rename issue 5 to Toner for the office', { 'issue/5/title': 'Toner for the office' }],
  [
    '/',
    'Create an issue titled Bell rings late with priority bug',
    { 'issue/6/title': 'Bell rings late', 'issue/6/priority': 'bug' },
  ],
  [
    '/',
    'Add a note to the toner issue saying "Ordered today"',
    { 'message/1/summary': 'Ordered today', 'message/1/issue': 5 },
    { also: 'issue/5/status' },
  ],
  [
    '/',
    'Add the keyword network to the issue Projector flickers',
    { 'issue/1/keywords': /^(hardware,network|network,hardware)$/ },
  ],
  ['/', 'Create a keyword called printing', { 'keyword/4/name': 'printing' }],
  ['/', "Change Maya Hale's phone number to 2299", { 'user/3/phone': '2299' }],
  ['/', 'Change my phone number to 2000', { 'user/1/phone': '2000' }],
  ['/', 'Retire the user mhaley', { 'user/4/retired': 1 }],
  [
    '/issue4',
    'Hand this over to mhale and set its priority to urgent',
    { 'issue/4/assignee': 'mhale', 'issue/4/priority': 'urgent' },
  ],
  ['/', 'Setze die Priorität von Laptop cart is locked auf wish', { 'issue/4/priority': 'wish' }],
  ['/', 'The wifi issue is resolved', { 'issue/3/status': 'resolved' }],
]);

export const app: App = {
  name: 'roundup',
  install,
  start,
  goals,
  pages: [{ name: 'issue', at: '/issue1' }],
};
