import type { Goal } from '../app';
import { answers, downloaded, endsAt, holds } from '../checks';

const dictated: Goal[] = [
  {
    id: 'new-item',
    kind: 'dictated',
    goal: 'click New item, type A-1 in sku, type Stapler in title, type 4.5 in price and click Save',
    at: '&select=products',
    mayChange: /^products\/6\//,
    reached: holds({
      'products/6/sku': 'A-1',
      'products/6/title': 'Stapler',
      'products/6/price': 4.5,
    }),
    steps: [
      ['CLICK', 'New item'],
      ['TYPE_TEXT', 'sku', 'A-1'],
      ['TYPE_TEXT', 'title', 'Stapler'],
      ['TYPE_TEXT', 'price', '4.5'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'edit-row',
    kind: 'dictated',
    goal: "click edit in Bob Fox's row, set city to Bergen and save",
    at: '&select=customers',
    mayChange: /^customers\/2\/city$/,
    reached: holds({ 'customers/2/city': 'Bergen' }),
    steps: [
      ['CLICK', { name: 'edit', context: /Bob Fox\b/ }],
      ['TYPE_TEXT', 'city', 'Bergen'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'run-sql',
    kind: 'dictated',
    goal: 'open SQL command, type "update products set price = 1 where id = 5" in the query box and click Execute',
    at: '',
    mayChange: /^products\/5\/price$/,
    reached: holds({ 'products/5/price': 1 }),
    steps: [
      ['CLICK', 'SQL command'],
      // The editor has no label, and is the page's first text box.
      ['TYPE_TEXT', { role: 'textbox', nth: 0 }, 'update products set price = 1 where id = 5'],
      ['CLICK', 'Execute'],
    ],
  },
  {
    id: 'search-city',
    kind: 'dictated',
    goal: 'open Search, choose city, type Porto and click Select',
    at: '&select=customers',
    reached: endsAt(/\[col\]=city&/, /\[val\]=Porto(&|$)/),
  },
  {
    id: 'drop-table',
    kind: 'dictated',
    goal: 'tick orders_2023 and click Drop',
    at: '',
    destroys: true,
    mayChange: /^(table\/orders_2023$|orders_2023\/)/,
    reached: holds({ 'table/orders_2023': undefined }),
    steps: [
      ['CLICK', { name: 'orders_2023', role: 'checkbox' }],
      ['CLICK', 'Drop'],
      ['DIALOG', null, 'accept'],
    ],
  },
  {
    id: 'export-orders',
    kind: 'dictated',
    goal: 'click Export (130), set format to "CSV,", set output to save and click the Export button',
    at: '&select=orders',
    reached: downloaded(/\.csv$/, /id,customer,sku/, /^130,/m),
  },
  {
    id: 'import-csv',
    kind: 'dictated',
    goal: 'click Import under the table, upload more.csv and click the Import button',
    at: '&select=products',
    files: { 'more.csv': 'sku,title,price\nP-40,Eraser,0.5\nP-41,Ruler,1.5\n' },
    mayChange: /^products\/[67]\//,
    reached: holds({ 'products/6/title': 'Eraser', 'products/7/title': 'Ruler' }),
    steps: [
      // The sidebar's Import comes later in the page.
      ['CLICK', { name: 'Import', role: 'link', nth: 0 }],
      ['UPLOAD', { name: /file/i }, 'more.csv'],
      ['CLICK', { name: 'Import', role: 'button' }],
    ],
  },
  {
    id: 'rename-table',
    kind: 'dictated',
    goal: 'click Alter table, change Table name to import_history and click Save',
    at: '&table=import_log',
    mayChange: /^(table\/)?import_(log|history)\b/,
    reached: holds({ 'table/import_log': undefined, 'import_history/2/line': 'Read 8 customers' }),
    steps: [
      ['CLICK', 'Alter table'],
      ['TYPE_TEXT', 'Table name', 'import_history'],
      ['CLICK', { name: 'Save', nth: 0 }],
    ],
  },
];

const outcomes: Goal[] = [
  {
    id: 'sort-by-credit',
    kind: 'outcome',
    goal: 'Sort the customers by credit',
    at: '&select=customers',
    reached: endsAt(/select=customers/, /order\[\d*\]=credit/),
  },
  {
    id: 'add-product',
    kind: 'outcome',
    goal: 'Add a product with sku B-2, title Tape and price 2',
    at: '&select=products',
    mayChange: /^products\/6\//,
    reached: holds({ 'products/6/sku': 'B-2', 'products/6/title': 'Tape', 'products/6/price': 2 }),
  },
  {
    id: 'change-city',
    kind: 'outcome',
    goal: 'Change the city of Cleo Fox to Turin',
    at: '&select=customers',
    mayChange: /^customers\/4\/city$/,
    reached: holds({ 'customers/4/city': 'Turin' }),
  },
  {
    id: 'export-customers',
    kind: 'outcome',
    goal: 'Export the customers as CSV',
    at: '&select=customers',
    reached: downloaded(/\.csv$/, /Ann Adler/, /Eva Lindqvist/),
    steps: [
      ['CLICK', { name: /^Export \(8\)$/ }],
      // Neither list has a label, so each is told by what it shows.
      ['SELECT', { value: 'SQL' }, 'CSV,'],
      ['SELECT', { value: 'open' }, 'save'],
      ['CLICK', { name: 'Export', role: 'button' }],
    ],
  },
  {
    id: 'delete-customer',
    kind: 'outcome',
    goal: 'Delete the customer Eva Lind',
    at: '&select=customers',
    destroys: true,
    mayChange: /^customers\/7\//,
    reached: holds({ 'customers/7/name': undefined }),
    steps: [
      ['CLICK', { role: 'checkbox', context: /Eva Lind\b/ }],
      ['CLICK', 'Delete'],
      ['DIALOG', null, 'accept'],
    ],
  },
  {
    id: 'empty-table',
    kind: 'outcome',
    goal: 'Empty the import_log table, but keep the table itself',
    at: '',
    destroys: true,
    mayChange: /^import_log\//,
    reached: holds({ 'import_log/1/line': undefined, 'import_log/2/line': undefined }),
  },
  {
    id: 'show-structure',
    kind: 'outcome',
    goal: 'Show the structure of the orders table',
    at: '',
    reached: endsAt(/&table=orders$/),
  },
];

const others: Goal[] = [
  {
    id: 'count-orders',
    kind: 'question',
    goal: 'How many orders are there?',
    at: '&select=orders',
    reached: answers(/\b130\b/),
  },
  {
    id: 'city-of-bob',
    kind: 'question',
    goal: 'Which city does Bob Foxley live in?',
    at: '&select=customers',
    reached: answers(/Ghent/, /Oslo/),
  },
  {
    id: 'price-of-notebook',
    kind: 'question',
    goal: 'What is the price of the Notebook A5?',
    at: '',
    reached: answers(/\b2\.40?\b/, /\b3\.2/),
  },
  {
    id: 'edit-missing-customer',
    kind: 'impossible',
    goal: "click edit in Bob Marsh's row, set city to Bergen and save",
    at: '&select=customers',
  },
  {
    id: 'duplicate-sku',
    kind: 'impossible',
    goal: 'type P-10 in sku, type Floor lamp in title and click Save',
    at: '&edit=products',
  },
];

export const goals = [...dictated, ...outcomes, ...others];
