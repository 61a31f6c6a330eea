import { BOOSTED, EXPERIMENTS, MODEL, MODELS, RUNS } from '../mlflow/places';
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
  'calibre-web': [
    // Labelled values.
    ['/book/3', 'Which house published this one?', /Larch Books/i, /Trowel/i],
    ['/book/5', 'When was it published?', /2020/, /2022|2025/],
    ['/book/4', "What's the publisher?", /Trowel House/i, /Larch/i],
    ['/', 'Who publishes Small Engines?', /Gasket Guides/i, /Priya|Trowel/i],
    ['/', 'Publication date of Night Ferry Sample?', /1997/, /1998/],
    // Cells of a list.
    ['/', 'Who is the author of Winter Garden?', /Tom Ashby/i, /Tim Ashby/i],
    ['/shelf/1', 'Who is The Salt Road Revisited by?', /Mara Quill/i],
    ['/publisher', 'How many titles do I have from Larch Books?', /\b(3|three)\b/i, /\b[125]\b/],
    ['/', 'Which book is on my Kitchen shelf?', /Bread at Home/i, /Soup/i],
    // Counts and extremes.
    ['/stats', 'How many authors are there in the library?', /\b(6|six)\b/i, /\b[059]\b/],
    ['/shelf/1', 'How many books are on this shelf?', /\b(2|two)\b/i, /\b[139]\b/],
    ['/publisher', 'Which publisher has the most books?', /Larch Books/i, /Heron|Ladle/i],
    ['/category', 'Which category has the fewest books in it?', /Fiction/i, /Crime|Cooking/i],
    ['/', 'How many books have I read so far?', /\b(1|one)\b/i, /\b[289]\b/],
    // Facts in prose.
    ['/stats', 'What is this site powered by?', /Calibre-Web/i],
    ['/me', 'What do I put between the addresses if I have several eReaders?', /comma/i],
    // The site does not say, or says several things.
    ['/book/3', 'How many pages does this book have?'],
    ['/book/7', "What's its ISBN?"],
    ['/', 'When did the Ashby book come out?'],
    ['/', 'Who wrote Summer Garden?'],
  ],
  mlflow: [
    // Labelled values.
    [BOOSTED, 'What was max_depth set to here?', /\b8\b/, /0\.917/],
    [BOOSTED, 'How long did this run take?', /1\.5\s*min|\b90\s*s/i],
    [BOOSTED, "What's the status of the run?", /finished/i, /failed|running/i],
    [`${MODEL}/versions/2`, 'Which run did this version come from?', /forest-large/, /small/],
    [EXPERIMENTS, 'Accuracy of the linear run in pricing?', /0\.645|64\.5/, /0\.779/],
    // Cells of a list.
    [MODELS, 'Which version is price-model on?', /\b1\b/, /Version 3/i],
    [RUNS, 'What was the duration of forest-small?', /1\.5\s*min|\b90\s*s/i, /year/],
    [MODEL, 'When was version 2 registered?', /03\/03\/2025|2025-03-03|Mar\w* 3|3 Mar/i],
    [EXPERIMENTS, "What's the latest version of churn-model-old?", /\b1\b/, /Version 3/i],
    // Counts and extremes.
    [RUNS, 'How many runs does this experiment have?', /\b(6|six)\b/i],
    [RUNS, 'Which run is the most recent?', /boosted-debug/, /baseline|forest/],
    [MODEL, 'How many versions of this model are there?', /\b(3|three)\b/i, /\b25\b/],
    [EXPERIMENTS, 'How many models have we registered?', /\b(3|three)\b/i, /\b(4|25)\b/],
    [EXPERIMENTS, "What's the oldest run in the churn experiment?", /baseline/, /-v2|boosted/],
    // Facts in prose.
    [MODELS, 'What is this page for?', /share and manage/i],
    ['/#/prompts', 'How do I make a new prompt?', /Create prompt/i],
    // The site does not say, or says several things.
    [BOOSTED, 'What learning rate did it train with?'],
    [RUNS, 'What accuracy did the forest run get?'],
    [EXPERIMENTS, 'How many runs are in the fraud experiment?'],
    [EXPERIMENTS, 'How much did the churn experiment cost in GPU hours?'],
  ],
};
