import { asked, row, table } from './support/contents';

const ann = { at: '/customers/1', title: 'Ann Adler' };
const PHONE = "What is Ann Adler's phone?";

asked(
  "a customer's own values",
  { ...ann, values: ['Phone=555 0101', 'Verified=No', 'Owner=Unassigned'] },
  [
    [PHONE, '555 0101'],
    ['What is my phone?'],
    ['Is Ann Adler verified?', 'No'],
    ['Does Ann Adler have a phone number?', 'Yes'],
    ['Does this customer have an owner?', 'No'],
    ['Does Ann Adler have a second phone?'],
    ['Does Ann Adler have a fax?'],
  ],
);
asked("the site's foot", { ...ann, place: 'margin', values: ['Phone=555 9000'] }, [[PHONE]]);
asked("a neighbour's section", { ...ann, section: 'Account manager', values: ['Phone=555 0777'] }, [
  [PHONE],
  ["What is the account manager's phone?", '555 0777'],
]);

asked(
  'values of the wrong kind',
  {
    ...ann,
    values: [
      'Email=Verified',
      'Phone=Show',
      'Manager=Click to assign',
      'Paid=$2000.00',
      'Created=Manually',
      'Plan=Tin → Gold',
      'Disk (free)=20 GB',
    ],
  },
  [
    ['What is the email?'],
    [PHONE],
    ['Who is the manager?'],
    ['When was it paid?'],
    ['Who created this?'],
    ['What is the plan?'],
    ['How much disk is used?'],
  ],
);

asked(
  'sentences',
  {
    ...ann,
    lines: [
      'Ann Adler reports to Tom Hill.',
      'Ann Adler was invited by Una Park.',
      'The status is updated every night.',
      'Free shipping on orders over $50.',
      'Trained in Bergen, with honours.',
    ],
  },
  [
    ['Who does Ann Adler report to?', 'Tom Hill'],
    ['Who reports to Ann Adler?'],
    ['Who invited Ann Adler?', 'Una Park'],
    ['Who did Ann Adler invite?'],
    ['What is the status?'],
    ['How much is shipping?'],
    ['Where was Ann Adler trained?', 'Bergen'],
  ],
);

const ORDERS = table('Orders', 'Order|Customer|Status|Total|Date', [
  'A-1|Ann Adler-Fox|Paid|$50|2026-03-01',
  'A-2|Bob Fox|Open|$40|2026-03-04',
  'A-3|Bob Fox|Paid|$30|2026-04-02',
  'A-4|Eva Lind|Open|$90|2026-04-09',
]);
const orders = { at: '/orders', title: 'Orders', tables: [ORDERS] };
const COUNT = 'How many orders are there?';

asked('orders and their customers', orders, [
  [COUNT, '4'],
  ['Which order has the highest total?', 'A-4'],
  ['How many orders has Bob Fox placed?', '2'],
  ['How many customers are there?'],
  ['When was A-1 paid?'],
  ["What is Ann Adler's total?"],
]);
asked('a notice of a cut', { ...orders, lines: ['Showing the last 30 days'] }, [[COUNT]]);
asked('a typed filter', { ...orders, rows: [row('textbox', 'Date', '2026')] }, [[COUNT]]);
asked(
  'a ticked filter',
  { ...orders, rows: [{ ...row('checkbox', 'Only local'), state: ['checked'] }] },
  [[COUNT]],
);
asked(
  'one letter of an index',
  { ...orders, rows: [{ ...row('link', 'A'), state: ['current'] }] },
  [[COUNT]],
);
asked(
  'a filter in the address',
  {
    ...orders,
    at: '/orders?customer_id=4',
    tables: [{ ...ORDERS, rows: ORDERS.rows.slice(1, 3) }],
  },
  [[COUNT], ['How many orders does Bob Fox have?', '2']],
);

asked(
  "an order's lines",
  {
    at: '/orders/8',
    title: 'Order 8',
    tables: [table('', 'Image|Product name|Quantity', ['|Cup|12', '|Teapot|1'])],
  },
  [
    ['How many cups were ordered?', '12'],
    ['How many cups were returned?'],
    ['How many teapots are in stock?'],
  ],
);

asked(
  'members',
  {
    at: '/members',
    title: 'Members',
    tables: [
      table('Members', 'Name|Status', [
        '"Ann Adler" <ann@x.test>|Active',
        'Bob Fox|Invited',
        'Eva Lind|Active',
      ]),
    ],
  },
  [
    ["What is Ann Adler's email address?", 'ann@x.test'],
    ['Is Ann Adler a member?', 'Yes'],
    ['Is Tom Hill a member?', 'No'],
    ['Is Eva Lund a member?'],
    ['Is Bob Fox a member?'],
    ['Is Ann Adler a customer?'],
    ['Is Ann Adler a member of Sales?'],
  ],
);

asked(
  'lists and what they are about',
  {
    at: '/lists',
    title: 'Mailing lists',
    tables: [
      table('Mailing lists', 'Name|Description', [
        'Garden|Allotments and seeds',
        'Choir|Not about football',
      ]),
    ],
  },
  [
    ['How many mailing lists are there?', '2'],
    ['How many price lists are there?'],
    ['Which list is about allotments?', 'Garden'],
    ['Which list is about football?'],
  ],
);

asked(
  'a list of keys and its help',
  {
    at: '/keys',
    title: 'Keys',
    values: ['Priority=Colour each row by its priority.'],
    lines: ['Keys can be read by collaborators.', 'On Owner Change'],
    tables: [table('Keys', 'Description|Token', ['Phone app|a1', 'Backup job|b2'])],
  },
  [
    ['How many keys are there?', '2'],
    ['How many comments are there?'],
    ['What is the priority?'],
    ['Who created this?'],
    ['Who is the owner?'],
  ],
);

asked(
  "a customer's only order",
  { ...ann, tables: [table('Orders', 'Order|Status', ['A-1|Open'])] },
  [['What is the status of this customer?'], ['What is the status of A-1?', 'Open']],
);
asked(
  'people who have left',
  {
    at: '/former',
    title: 'Former employees',
    tables: [table('Former employees', 'Name|Year', ['Ann Adler|2020', 'Bob Fox|2021'])],
  },
  [['Is Ann Adler an employee?'], ['Is Ann Adler a former employee?', 'Yes']],
);
asked(
  'a longer name',
  {
    at: '/products',
    title: 'Products',
    tables: [table('Products', 'Name|Price', ['Pan lid|$3', 'Mug|$9'])],
  },
  [['What is the price of the Pan?']],
);
asked(
  'what only stands in for a value',
  {
    ...ann,
    values: ['Owner=Pick someone', 'Image=Upload', 'Discount=0%'],
    lines: ['The handle is moulded in Taiwan.'],
  },
  [
    ['Who is the owner?'],
    ['Does it have an image?'],
    ['Does it have a discount?'],
    ['Where is this customer moulded?'],
  ],
);

asked(
  'a title that begins with its number',
  { at: '/', title: 'Desk', values: ['Unassigned tickets=4. VPN access'] },
  [['How many tickets are unassigned?']],
);
