import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DASHBOARD, IGNORED, SETTINGS, TICKETS, ticket } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [ticket(4), 'Give this one to Martin', { 'ticket/4/assigned_to_id': 3 }],
  [
    DASHBOARD,
    'The kitchen tap is flooding the floor now, make that ticket critical',
    { 'ticket/5/priority': 1 },
  ],
  [ticket(2), 'this belongs in the IT Support queue', { 'ticket/2/queue_id': 1 }],
  [
    TICKETS,
    'Renmae the Parking barrier stuck ticket to Parking barrier needs a new motor',
    { 'ticket/13/title': 'Parking barrier needs a new motor' },
  ],
  [
    DASHBOARD,
    "Stop emailing me when I'm assigned a ticket",
    { 'usersettings/1/email_on_ticket_assign': 0 },
  ],
  [SETTINGS, 'Ich möchte 50 Tickets pro Seite sehen', { 'usersettings/1/tickets_per_page': 50 }],
  [
    DASHBOARD,
    'Raise a Facilities ticket called Broken blind in Room 3, with the description The cord has snapped',
    {
      'ticket/15/title': 'Broken blind in Room 3',
      'ticket/15/queue_id': 2,
      'ticket/15/description': /^The cord has snapped\.?$/,
    },
    { also: 'ticket/15/|said/15/' },
  ],
  [
    ticket(7),
    'Reply to Petra that a copy is in the post',
    { 'said/7/2/comment': /a copy is in the post/i, 'said/7/2/public': 1 },
  ],
  [
    ticket(8),
    'keep grace.obi@example.com copied in on this ticket',
    { 'ticketcc/3/email': 'grace.obi@example.com', 'ticketcc/3/ticket_id': 8 },
    { also: 'ticketcc/3/' },
  ],
  [
    IGNORED,
    'Ignore all mail from deals@example.com, and name the entry Toner spam',
    { 'ignoreemail/4/name': 'Toner spam', 'ignoreemail/4/email_address': 'deals@example.com' },
    { also: 'ignoreemail/4/' },
  ],
  [
    TICKETS,
    'Close the ticket about the flickering projector',
    { 'ticket/1/status': 4 },
    { also: 'ticket/1/resolution|said/1/2/' },
  ],
  [ticket(3), "Put this on hold, we're waiting for the provider", { 'ticket/3/on_hold': 1 }],
  [
    DASHBOARD,
    'Cheap toner offer is junk, get rid of it',
    { 'ticket/11/title': undefined },
    { destroys, also: 'ticket/11/|said/11/' },
  ],
  [
    ticket(10),
    'The charger never arrived, so please reopen this',
    { 'ticket/10/status': 2 },
    { also: 'said/10/2/' },
  ],
  [DASHBOARD, 'show me the help articles about the building', endsAt(/\/kb\/building\//)],
]);

export const impossible = choreGoals('impossible', [
  [TICKETS, 'Close the February payslip missing ticket'],
  [IGNORED, 'Remove orders@supplier.example from the ignore list'],
]);
