import { ORDERS, PRODUCTS, SETTINGS, SUPPLIERS, USERS } from '../directus/places';
import { EVENT, ROOMS, SESSIONS, SPEAKERS, TEAMS, TRACKS } from '../pretalx/places';
import type { Asked } from './asked';

/** The number by itself, and not as a part of a time, a date or a fraction. */
const number = (value: number) => new RegExp(`(?<![\\d.:/])${value}(?![\\d:/]|\\.\\d)`);

/** Written from the seeds and the pages alone. Nothing is ever tuned on these. */
export const HELD_OUT: Record<string, Asked[]> = {
  pretalx: [
    [SESSIONS, 'Who is giving Accessible charts?', /Tom Okafor/, /Priya|Maria/],
    [SESSIONS, 'Which track is Threat modelling for teams in?', /Security/, /Web|Community/],
    [SESSIONS, "What's the state of Caching without tears?", /confirmed/i, /submitted|accepted/i],
    [SESSIONS, 'How many sessions are confirmed?', number(3), number(12)],
    [EVENT, 'How many submitters do we have?', number(7), number(5)],
    [SPEAKERS, 'Who has sent in the most proposals?', /Priya Raman/, /Elin|Maria|Tom/],
    [SPEAKERS, "What is Jonas Weber's email address?", /jonas@example\.test/],
    [`${SPEAKERS}MARIA/`, 'Where does Maria work?', /Tidewater Bank/],
    [ROOMS, 'how many people fit in the Main Hall', number(420)],
    [EVENT, 'How many rooms are there?', number(4), number(5)],
    [TRACKS, 'Which track has no proposals?', /Hardware hacking/, /Web|Security|Community/],
    [EVENT, 'What is the default duration of a Workshop?', number(90), number(180)],
    [EVENT, 'When is the CfP deadline?', /2040-03-31|March 31|31 March/],
    [`${EVENT}cfp/text`, 'Is the deadline displayed publicly?', /\byes\b/i, /\bno\b/i],
    [`${SESSIONS}TALK05/`, 'How much does the kit cost?', /12 euros/, /20 irons/],
    [TEAMS, 'Wie viele Mitglieder hat das Team Reviewers?', number(3), number(2)],
    [SPEAKERS, "What is Elin Berg's phone number?"],
    [ROOMS, 'Which floor is Studio A on?'],
    [SESSIONS, 'Who is presenting Kubernetes for poets?'],
  ],
  directus: [
    [PRODUCTS, 'How much is the Olive tree?', number(89), number(59)],
    [PRODUCTS, 'How many products do we have?', number(30), number(25)],
    [PRODUCTS, "What's our most expensive product?", /Wheelbarrow/, /Olive/],
    [PRODUCTS, 'How many Clay pot small are in stock?', number(140), number(55)],
    [PRODUCTS, 'Who is the supplier of Pruning shears?', /Greenleaf Tools/, /Nursery/],
    [PRODUCTS, 'What is the status of order A-1044?', /Paid/, /New|Shipped|Cancelled/],
    [ORDERS, 'how many orders are paid', number(3), number(8)],
    [ORDERS, 'Which customer placed the order with the highest total?', /Luca Conti/, /Omar/],
    [ORDERS, "When is Grace Obi's order being delivered?", /April 18|18 April|2040-04-18/],
    [ORDERS, "What do Omar Aziz's orders add up to?", /\b154\.50?\b/],
    [SUPPLIERS, 'Which suplier is in Faenza?', /Terra Pottery/, /Greenleaf|Nordic/],
    [SUPPLIERS, '¿Cuál es el email de Nordic Seeds?', /post@nordic\.test/, /greenleaf|terra/],
    [`${SUPPLIERS}/1`, "What's their minimum order?", number(250)],
    [`${PRODUCTS}/9`, 'What category is this in?', /Plants/, /Tools|Pots/],
    [USERS, 'What role does Sam Whitlock have?', /Warehouse/, /Editor|Administrator/],
    [SETTINGS, 'What is the default language?', /English|en-US/],
    [`${PRODUCTS}/9`, 'How much does it weigh?'],
    [ORDERS, 'What is the total of order A-1052?'],
    [SUPPLIERS, "What's Terra Pottery's VAT number?"],
  ],
};
