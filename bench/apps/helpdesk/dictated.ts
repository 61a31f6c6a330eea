import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DASHBOARD, IGNORED, KNOWLEDGE, TICKETS, ticket } from './places';

export const dictated = choreGoals('dictated', [
  [
    DASHBOARD,
    'Click New Ticket, choose Payroll as Queue, type Wrong tax code in Summary of the problem, put It changed in April in Description of your issue and click Submit Ticket',
    {
      'ticket/15/title': 'Wrong tax code',
      'ticket/15/queue_id': 3,
      'ticket/15/description': 'It changed in April',
    },
    { also: 'ticket/15/|said/15/' },
  ],
  [
    ticket(7),
    'open Actions, click Edit, change Title to April payslip missing and press Save Changes',
    { 'ticket/7/title': 'April payslip missing' },
  ],
  [
    ticket(1),
    'Go to the Respond tab, enter "A new cable is on order" in Comment / Resolution, then click Save.',
    { 'said/1/2/comment': 'A new cable is on order' },
    { also: 'said/1/2/' },
  ],
  [DASHBOARD, 'in the Kitchen fridge too warm row hit Take', { 'ticket/6/assigned_to_id': 1 }],
  [
    DASHBOARD,
    'Open the Ann menu, click User Settings, untick Show Ticket List on Login and click Save Changes',
    { 'usersettings/1/login_view_ticketlist': 0 },
  ],
  [
    IGNORED,
    'click Add an Email, fill in Name with Survey robot and E-Mail Address with polls@example.net, then Save',
    { 'ignoreemail/4/name': 'Survey robot', 'ignoreemail/4/email_address': 'polls@example.net' },
    { also: 'ignoreemail/4/' },
  ],
  [
    KNOWLEDGE,
    'type parking into the search box and press Enter',
    endsAt(/\/tickets\/\?.*q=parking\b/),
  ],
  [
    ticket(3, 'cc/'),
    'Click Delete next to ben.hall@example.com and confirm',
    { 'ticketcc/2/email': undefined },
    { destroys: true, also: 'ticketcc/2/' },
  ],
  [
    TICKETS,
    'open Parking permit renewal, click Respond, select Resolved under New Status and save',
    { 'ticket/14/status': 3 },
  ],
  [
    ticket(2, 'edit/'),
    'pick IT Support in the Queue dropdown, set Priority to 3. Normal, Save Changes',
    { 'ticket/2/queue_id': 1, 'ticket/2/priority': 3 },
  ],
]);
