import type { Asked } from './asked';

const [CUSTOMERS, ORDERS, PRODUCTS] = ['&select=customers', '&select=orders', '&select=products'];
const NOTES = '/tester/field-notes';
const ISSUES = '/projects/move/issues?set_filter=1';
const [INBOX, CONTACTS] = ['?_task=mail&_mbox=INBOX', '?_task=addressbook'];

/** Written with sight of the code, which was then tuned on them. */
export const TUNED: Record<string, Asked[]> = {
  adminer: [
    [ORDERS, 'How many orders are shipped?', /^43$/],
    [ORDERS, 'What is the status of order 120?', /^shipped$/],
    [ORDERS, 'How many orders does Cleo Fox have?', /^16$/],
    [CUSTOMERS, 'Which customer has the highest credit?', /Dev Patel/],
    [CUSTOMERS, 'What is the total credit of all customers?', /^6,?695$/],
    [CUSTOMERS, 'How many customers live in Porto?', /^2$/],
    [CUSTOMERS, 'Who lives in Leeds?', /^Dev Patel$/],
    [CUSTOMERS, 'Which customers have a credit over 1000?', /^Bob Fox, Dev Patel$/],
    ['', 'What is the cheapest product?', /^Pencil$/],
    ['', 'How much does the Desk lamp cost?', /^24\.5/],
    [CUSTOMERS, "What is Cleo's city?"],
    [CUSTOMERS, "What is Ann Adler's phone number?"],
    [PRODUCTS, 'What is the price of the Notebook A6?'],
  ],
  dokuwiki: [
    ['start', 'Which room is Cleo Marsh in?', /^14$/],
    ['contacts', 'Who has extension 4410?', /^Bob Fox$/],
    ['start', 'What is the hotel limit?', /140/, /110/],
    ['kitchen', 'When is the fridge emptied?', /Monday/],
    ['contacts', "What is Bob's room?"],
    ['kitchen', 'When is the oven cleaned?'],
  ],
  gitea: [
    [`${NOTES}/issues`, 'How many issues are closed?', /^1$/],
    [`${NOTES}/issues`, 'Which milestone is Typo in the manual in?', /^v1\.0$/],
    [`${NOTES}/issues`, 'Who is Crash on start assigned to?', /bfox|Bob Fox/, /cleo|foxley/i],
    [`${NOTES}/issues/3`, 'What labels does this issue have?', /^docs$/],
    [NOTES, 'How many branches are there?', /^3$/],
    [NOTES, 'How many labels are there?', /^4$/],
    [NOTES, 'What is the description of this repository?', /Birds and bees/],
    ['/', 'What is my email address?', /tester@/],
    [`${NOTES}/issues`, 'How many issues are there in total?'],
    [`${NOTES}/issues`, 'What is the priority of Add a dark theme?'],
  ],
  redmine: [
    [ISSUES, 'How many issues are assigned to Ann Adler?', /^2$/],
    [ISSUES, 'What is the subject of issue 4?', /^Clean cable trays$/],
    ['/issues/2', 'What is the priority?', /^Normal$/],
    ['/issues/2', 'How much time was spent on this issue?', /\b4[.:]00/],
    ['/', 'What is the due date of the issue Order desks?', /03\/01\/2027/],
    [ISSUES, 'Which issues are assigned to Bob Brooks?', /^Clean cable trays$/],
    ['/', "What is the user brooks's email?", /^brooks@/],
    ['/projects/move/time_entries', 'What is the total of hours?', /\b5(\.50?|:30)/],
    ['/', 'How many projects are there?', /^2$/],
    [ISSUES, 'Who is Water the plants assigned to?'],
    ['/issues/2', 'When is Order desk due?'],
  ],
  roundcube: [
    [INBOX, 'Who sent the Budget draft?', /Cleo Fox/],
    [INBOX, 'How many messages are in the inbox?', /^10$/],
    [INBOX, 'When does version 2.3 ship, according to Release notes?', /14 April/],
    [CONTACTS, "What is Dev Patel's email address?", /^dev@example\.test$/],
    [CONTACTS, 'How many contacts are there?', /^6$/],
    [INBOX, 'What is the total of invoice 4472?'],
  ],
  trac: [
    ['/report/1', 'What is the priority of Card reader times out?', /^critical$/],
    ['/report/1', 'How many tickets does mira own?', /^3$/],
    ['/ticket/3', 'Who reported this ticket?', /mira/],
    ['/ticket/7', 'Which component is it in?', /^touchscreen$/],
    ['/roadmap', 'When is Winter freeze due?', /11\/01\/40/],
    ['/', 'Who owns the component printer-driver?', /^rlundin$/],
    ['/', 'Which locker are the spare parts in?', /\b12\b/],
    ['/report/1', 'Who owns the ticket Screen dims?'],
  ],
  ihatemoney: [
    ['/', 'How many bills are there?', /^12$/],
    ['/', 'What is the most expensive bill?', /^Canoe rental$/],
    ['/', 'How much did Tom pay?', /^257(\.00?)?$/],
    ['/', 'When was the Firewood?', /2024-07-04/],
    ['/', 'What is the newest bill?', /^Petrol back$/],
    ['/', 'How much was the Pizza?', /\b55(\.00?)?\b/],
    ['/', 'How much was the Petrol?'],
  ],
};
