import { asked, row, table } from './support/contents';

asked(
  'a record',
  {
    at: '/tickets/9',
    title: 'Ticket #9: Broken gate',
    values: [
      'Priority=Normal',
      'Owner=carl (Carl Menzel)',
      'Due=Fri May 18 12:00:00 2040',
      'Updated=3 Jan 2027 by Eva Lind',
      'Closed=3 Jan 2027 by Ann May',
      'Colour=Red',
      'Login: lind~Seen: today',
    ],
    lines: ['Broken gate', 'Bob Fox - Ticket printed', 'Powered by Desk © 2026'],
    rows: [row('textbox', 'Due', '', { form: { method: 'post' } })],
  },
  [
    ["What's the ticket number?", '#9'],
    ["What's the title of this ticket?", 'Broken gate'],
    ['When is it due?', 'Fri May 18 12:00:00 2040'],
    ['Who updated it?', 'Eva Lind'],
    ['What color is it?', 'Red'],
    ['Is it assigned to Carl Menzel?', 'Yes'],
    ['Is it high priority?', 'No'],
    ['Is it assigned to Carl Menz?'],
    ['Who closed it?'],
    ["What's the room number of this ticket?"],
    ["What's the owner's ID?"],
    ["What's the number of the owner of this ticket?"],
    ['What is the login lind?'],
    ['Whose ticket is this?'],
    ['Who created Broken gate?'],
    ['Who powers this ticket?'],
  ],
);

asked(
  'a record whose title has the number of another',
  { at: '/comments/4', title: 'Reply to ticket #9: Broken gate', lines: ['Broken gate'] },
  [['What is the ID of this comment?']],
);

asked(
  'words that are near a label',
  {
    at: '/orders/3',
    title: 'Order 3',
    values: ['Capacity=80', 'Speaker=Ann Adler'],
    lines: ['The order is late again.'],
  },
  [
    ['How many people can be seated?', '80'],
    ['How many people does it seat?', '80'],
    ['How many people are seated?'],
    ['How many people are being served?'],
    ['Who is presenting this?', 'Ann Adler'],
    ['Who is hosting this?'],
    ["What's the order?"],
  ],
);

asked(
  'a list with owners',
  {
    at: '/tickets',
    title: 'Tickets',
    tables: [
      table('Tickets', 'ID|Summary|Owner|Status', [
        '14|Gate|ann|assigned',
        '12|Lamp|ann|new',
        '17|Tap|bob|assigned',
      ]),
    ],
  },
  [
    ['What is the ticket number of Lamp?', '12'],
    ['How many tickets are assigned to ann?', '2'],
    ['What is Ann working on?', 'Gate, Lamp'],
    ['What is the room number of Lamp?'],
    ["What is ann's number?"],
    ['What is the number of the owner of the ticket Tap?'],
    ['Do we have any tickets?', 'Yes'],
    ['Do I have any tickets?'],
    ['Are there any tickets for me?'],
    ['How many tickets do I have?'],
    ['How many tickets have I got?'],
  ],
);

asked(
  'a list whose rows are only numbered',
  {
    at: '/orders',
    title: 'Orders',
    tables: [table('Orders', '#|Name|Total', ['1|Rope|5', '2|Oars|9', '3|Sail|7'])],
  },
  [['What is the order number of Oars?'], ['What is the ID of Oars?']],
);

asked(
  'cards',
  {
    at: '/posts',
    title: 'Posts',
    tables: [
      table('Posts', '(title)|(meta)|(badge grey)|(badge green)', [
        'Tides|By Ann Adler in News|Draft|',
        'Moths|By Bob Fox in Nature||Published',
        'Knots|By Ann Adler in News||Published',
      ]),
    ],
  },
  [
    ['Who wrote Moths?', 'Bob Fox'],
    ['How many posts did Ann Adler write?', '2'],
    ['What is the status of Tides?', 'Draft'],
    ['Is Knots a draft?', 'No'],
    ['Who published Moths?'],
    ['Who edited Moths?'],
    ['Who owns Moths?'],
  ],
);

asked(
  'cards whose "by" is no author',
  {
    at: '/tasks',
    title: 'Tasks',
    tables: [
      table('Tasks', '(title)|(meta)|(more)', [
        'Paint|By Friday|Approved by Ann',
        'Sand|By Monday|Approved by Bob',
      ]),
    ],
  },
  [['Who approved Sand?', 'Bob'], ['Who created Sand?']],
);

asked(
  'the page of a group',
  { at: '/groups/4', title: 'Group Sales', values: ['Groups=Ann Adler', 'Users=(Tick to remove)'] },
  [['Who is in the Sales group?'], ['Who are the users?']],
);

asked(
  'a column of ticks, asked by its opposite',
  {
    at: '/plans',
    title: 'Plans',
    tables: [table('Plans', 'Name|Enabled|Price', ['Gold|Yes|$90', 'Tin|No|$5', 'Zinc|Yes|$20'])],
  },
  [
    ['Which plan is disabled?', 'Tin'],
    ['Which plans are not disabled?', 'Gold, Zinc'],
    ['Is Gold disabled?', 'No'],
    ['Is Tin disabled?', 'Yes'],
    ['How many plans are over $10?', '2'],
    ['How many plans are over €10?'],
    ['Is Gold not disabled?'],
    ['Is Gold hidden?'],
  ],
);

asked(
  'labels that only seem to be meant',
  {
    at: '/customers/4',
    title: 'Customer Bolt',
    values: ['ID=4', 'Work=Plumbing', 'Total price=40'],
  },
  [
    ['What is the customer number?', '4'],
    ["What is the customer's number?"],
    ["What is the customer's tax ID?"],
    ['What is the work phone?'],
    ['How many prices are there?'],
  ],
);

asked(
  'the two ends of a deed',
  {
    at: '/orders',
    title: 'Orders',
    tables: [table('Orders', 'ID|Name|Assigned to', ['31|Rope|Bob', '35|Oars|Ann', '38|Sail|Eva'])],
  },
  [
    ['What was assigned to Ann?', 'Oars'],
    ['What was assigned by Ann?'],
    ['How many orders were assigned by Bob?'],
    ['What number of Rope did we order?'],
  ],
);

asked(
  'cards of which one has two authors',
  {
    at: '/posts',
    title: 'Posts',
    tables: [
      table('Posts', '(title)|(meta)', ['Tides|By Bob Fox', 'Moths|By Eva Lind with Bob Fox']),
    ],
  },
  [['Who wrote Moths?'], ['How many posts did Bob Fox write?']],
);

const HELP = 'Public projects are open to all.';
asked('a project and its help', { at: '/projects/2', title: 'Harbour', lines: [HELP] }, [
  ['Who is in the Harbour project?'],
]);
asked('a project with members', { at: '/projects/2', title: 'Harbour', values: ['Members=Ann'] }, [
  ['Who is in the Harbour project?', 'Ann'],
  ['Who is in the Pier project?'],
  ['Who is in charge of the Harbour project?'],
]);

asked(
  'counts of what is asked for by name',
  {
    at: '/shelves',
    title: 'Shelves',
    tables: [table('Shelves', 'Name|Books|Maps', ['Hall|3 books|4', 'Attic|2 books|7'])],
  },
  [
    ['How many maps are in Attic?', '7'],
    ['Which books are in Attic?'],
    ['Which maps are in Attic?'],
  ],
);

const USERS = table('Users', 'Login|Name|Administrator', ['adler|Ann Adler|', 'fox|Bob Fox|☑']);
const filtered = (...options: string[]) => ({
  at: '/users',
  title: 'Users',
  tables: [USERS],
  rows: [row('combobox', 'Status', 'active (2)', {}, ['all', 'active (2)', ...options])],
});

asked('a filter that leaves nothing out', filtered('locked (0)'), [
  ['How many users are there?', '2'],
  ['How many admins are there?', '1'],
  ["What is Ann Adler's username?", 'adler'],
]);
asked('a filter that leaves some out', filtered('locked (3)'), [
  ['How many active users are there?', '2'],
  ['How many users are there?'],
]);

asked(
  'tiles',
  { at: '/', title: 'Home', values: ['Total members=8 +100%', 'Total sales=€90', 'Total hours=7'] },
  [['How many members are there?', '8'], ['How many sales are there?'], ['How many new members?']],
);

const scripted = (at: string, ...rows: ReturnType<typeof row>[]) => ({
  at,
  title: 'Ann Adler',
  rows: [
    row('button', 'Save'),
    row('textbox', 'City', 'Oslo', { form: { id: 'a', native: true, method: 'get' } }),
    ...rows,
  ],
});
const apply = row('button', 'Apply', '', { submits: true, form: { id: 'a', native: true } });

asked('a form with its Save outside', scripted('/people/4'), [['What is the city?', 'Oslo']]);
asked('a filter beside a Save', scripted('/people/4', apply), [['What is the city?']]);
asked('a filter on a list', scripted('/people'), [['What is the city?']]);

const help = (line: string) => ({ at: '/people/4', title: 'Ann Adler', lines: [line] });

asked('help for the reader', help('Your nickname is shown to others.'), [
  ["What is Ann Adler's nickname?"],
]);
asked('a remark on a field', help('The email address is optional.'), [
  ["What is Ann Adler's email address?"],
]);
asked('a value in a sentence', help('The postal address is 4 Mill Lane.'), [
  ["What is Ann Adler's postal address?", '4 Mill Lane'],
]);
