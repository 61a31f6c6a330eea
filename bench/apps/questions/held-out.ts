import { DASHBOARD, MEMBERS, member, POSTS, post, SETTINGS, TAGS } from '../ghost/places';
import { GROUPS, HOME, QUEUES, TICKETS, ticket, USERS } from '../request-tracker/places';
import { type Asked, number } from './asked';

/** Written from the seeds and the pages alone. Nothing is ever tuned on these. */
export const HELD_OUT: Record<string, Asked[]> = {
  'request-tracker': [
    [TICKETS, 'Who owns Laptop will not charge?', /carla/i, /bruno|helen|menzel/i],
    [TICKETS, "What's the status of Printer jams on floor 3?", /\bnew\b/i, /\bopen\b/i],
    [HOME, 'Which queue is Leaking tap in the kitchen in?', /Facilities/, /Billing|IT Support/],
    [HOME, 'how many tickets do I own', number(2), number(10)],
    [HOME, 'How many new tickets are there in Billing?', number(2), number(1)],
    [TICKETS, 'Which ticket is stalled?', /Laptop will not charge|^#?5$/, /Printer|VPN/],
    [TICKETS, 'What is the ticket number of Invoice 2014 is missing?', number(11), number(10)],
    [ticket(9), 'Who reported this?', /omar/i, /carl/i],
    [ticket(4), 'Which site is this for?', /South depot/, /North|Head office/],
    [ticket(1), 'What error does the printer show?', /E-417/],
    [HOME, 'When is Replace the depot wifi due?', /May 18.*2040|18 May 2040|2040-05-18/],
    [USERS, "What is Carla Mendes's work phone number?", /555 0157/, /555 0163/],
    [
      HOME,
      'What is the reply address of the Facilities queue?',
      /building@example\.test/,
      /money@/,
    ],
    [GROUPS, 'Who is in the Accounts group?', /dina/i, /carl|bruno/i],
    [ticket(3), 'Is this ticket high priority?', /\byes\b|^High$/i, /\bno\b/i],
    [QUEUES, 'Combien de files y a-t-il ?', number(5), number(6)],
    [USERS, "What is Dina Farouk's mobile number?"],
    [ticket(5), 'What is the serial number of the laptop?'],
    [TICKETS, 'Who owns the ticket about the broken lift?'],
  ],
  ghost: [
    [POSTS, 'Who wrote Regatta results?', /Nino Petri/, /Nina|Ann/],
    [POSTS, 'When was A walk to the lighthouse published?', /20 May 2024|May 20,? 2024|2024-05-20/],
    [POSTS, 'How many drafts do we have?', number(4), number(9)],
    [POSTS, 'Is Bakeries worth the queue published yet?', /\bno\b|draft/i, /\byes\b/i],
    [POSTS, 'What tag does The best fish market stalls have?', /Food markets/, /Events|Walks/],
    [DASHBOARD, 'how many members are there', number(8), number(100)],
    [MEMBERS, "What's Helena March's email?", /helena\.march@example\.com/, /helen\.marsh/],
    [MEMBERS, 'Which label does Omar Aziz have?', /Sponsor/, /Volunteer/],
    [member(1), 'What does the note say about her?', /bakery on Dock Road/],
    [TAGS, 'Which tag has the most posts?', /Events/, /2019|Food|Walks/],
    [TAGS, 'What is the slug of the Food markets tag?', /food-markets/],
    [DASHBOARD, 'How many posts are tagged Walks?', number(2), number(3)],
    [post(3), 'How long is the route?', /7 km/, /132/],
    [SETTINGS, 'What timezone is the site set to?', /UTC/],
    [DASHBOARD, "What is the site's description?", /News from the waterfront/],
    [POSTS, '¿Quién escribió A walk along the canal?', /Nina Petrov/, /Nino|Ann/],
    [MEMBERS, "What is Grace Obi's phone number?"],
    [post(3), 'How much is a ticket for the tower?'],
    [POSTS, 'Who wrote Ten years of the tram?'],
  ],
};
