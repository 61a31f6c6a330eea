import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { GROUPS, HOME, QUEUES, TICKETS, ticket, USERS } from './places';

export const outcomes = choreGoals('outcome', [
  [
    TICKETS,
    'Assign VPN access for a contractor to Bruno Keller',
    { 'ticket/4/OwnerName': 'bruno' },
  ],
  [ticket(8), 'this is urgent, make the priority High', { 'ticket/8/Priority': 100 }],
  [
    TICKETS,
    'The broken gate ticket belongs in the IT Projects queue, please move it there',
    { 'ticket/9/QueueName': 'IT Projects' },
  ],
  [HOME, 'Mark VPN drops every hour as resolved', { 'ticket/3/Status': 'resolved' }],
  [ticket(1), 'Set the site on this ticket to North depot', { 'custom/1/2/value': 'North depot' }],
  [
    HOME,
    'Open a new ticket in Facilities with the subject "Heating is off in reception"',
    { 'ticket/14/Subject': 'Heating is off in reception', 'ticket/14/QueueName': 'Facilities' },
    { also: '(?:ticket|message|member/RT::Ticket-Role)/14/' },
  ],
  [GROUPS, 'I need a new group called Night shift', { 'group/Night shift/Disabled': 0 }],
  [
    ticket(10),
    'Leave an internal comment saying "Refund approved by Dina"',
    { 'message/10/Comment/text': /Refund approved by Dina/ },
  ],
  [
    QUEUES,
    'chnage the description of the Billing queue to Payments and refunds',
    { 'queue/6/Description': 'Payments and refunds' },
  ],
  [USERS, 'Cambia la ciudad de Carl Menzel a Dresden', { 'user/carl/City': 'Dresden' }],
  [
    HOME,
    'Make IT Support my default queue',
    { 'attribute/27/Pref-RT::System-1/DefaultQueue': /^3$/ },
  ],
  [GROUPS, 'Add Dina Farouk to the Helpdesk group', { 'member/Helpdesk/dina/present': 1 }],
  [
    HOME,
    'Delete the "You have won a cruise" ticket, it\'s spam',
    { 'ticket/12/Status': 'deleted' },
    { destroys: true },
  ],
  [
    HOME,
    'Take me to the list of custom fields',
    endsAt(/\/Admin\/CustomFields\/(?:index\.html)?$/),
  ],
  [
    ticket(6),
    'Rename this ticket to Migrate the mail server and set its estimated time to 90 minutes',
    { 'ticket/6/Subject': 'Migrate the mail server', 'ticket/6/TimeEstimated': 90 },
  ],
]);

export const impossible = choreGoals('impossible', [
  [TICKETS, 'Resolve the ticket Printer jams on floor 4'],
  [ticket(11), 'Move this ticket to the Legal queue'],
]);
