import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { GROUPS, HOME, QUEUES, TICKETS, ticket, USERS } from './places';

export const dictated = choreGoals('dictated', [
  [
    ticket(5),
    'click Basics, change the Subject to "Laptop battery is dead" and click Save Changes',
    { 'ticket/5/Subject': 'Laptop battery is dead' },
  ],
  [HOME, 'Click Take next to Leaking tap in the kitchen', { 'ticket/8/OwnerName': 'ann' }],
  [
    TICKETS,
    'open Printer jams on floor 3, go to Basics, choose High for Priority, then hit Save Changes',
    { 'ticket/2/Priority': 100 },
  ],
  [
    ticket(3),
    'Open the Actions menu, choose Comment, write Rolled back to 7.1 in the message box and press Update Ticket.',
    { 'message/3/Comment/text': /Rolled back to 7\.1/ },
  ],
  [HOME, 'type invoice into Search Tickets and press enter', endsAt(/\/Search\/.*invoice/)],
  [
    QUEUES,
    'click Create, enter Purchasing as the Queue Name and Orders and quotes as the Description, click Create',
    { 'queue/7/Name': 'Purchasing', 'queue/7/Description': 'Orders and quotes' },
    { also: 'queue/7/' },
  ],
  [
    USERS,
    'Click carla, put 555 0199 in the Mobile field, Save Changes',
    { 'user/carla/MobilePhone': '555 0199' },
  ],
  [
    GROUPS,
    'open Helpdesk weekend, click Members, tick the box next to Carl Menzel and click Modify Members',
    { 'member/Helpdesk weekend/carl/present': undefined },
    { destroys: true },
  ],
  [
    ticket(9),
    'under Reminders type Call the locksmith as the Subject and click Save',
    {
      'ticket/14/Subject': 'Call the locksmith',
      'ticket/14/Type': 'reminder',
      'Links/5/LocalTarget': 9,
    },
    { also: '(?:ticket/14|Links/5)/' },
  ],
  [
    HOME,
    'go to Admin > Queues > Select, then click Facilities',
    endsAt(/\/Admin\/Queues\/Modify\.html\?id=5$/),
  ],
]);
