import { button, checkOutcomes, field, form } from './support/outcomes';

const COUNTRY =
  '<label>Country <select name=country><option>Peru<option>Guinea-Bissau<option>Korea, Republic of</select></label>';
const mail = (...lines) =>
  `<ul>${lines.map((line, at) => `<li>${line} ${button('Archive', `mail ${at + 1}`)}`).join('')}</ul>`;
const EMPTY = { vars: { WHO: '' }, allow_destructive: true };

checkOutcomes('an option that only begins with the value', [
  { goal: 'set Country to Guinea', page: COUNTRY, seen: [], ends: 'blocked' },
  { goal: 'pick Guinea', page: COUNTRY, seen: [], ends: 'blocked' },
  { goal: 'set Country to Korea', page: COUNTRY, seen: ['country=Korea, Republic of'] },
]);

checkOutcomes('a row that only mentions the sender', [
  {
    goal: 'archive the email from Bob',
    page: mail('From: Ann. Subject: Bob is away', 'Carl: lunch with Bob'),
    seen: [],
    ends: 'blocked',
  },
  {
    goal: 'archive the email from Bob',
    page: mail('Ann: lunch with Bob', 'Bob: greetings from Paris'),
    seen: ['mail 2'],
  },
]);

const ISSUE = form(field('Comment', 'comment'), 'Close issue');

checkOutcomes('a button that does the verb to something else', [
  { goal: 'close the menu', page: ISSUE, seen: [], ends: 'blocked' },
  {
    goal: 'close the menu',
    page: ISSUE,
    script: [['CLICK', 'Close issue'], ['DONE']],
    seen: ['submit'],
    ends: 'blocked',
  },
  { goal: 'close the menu', page: ISSUE + button('Close menu'), seen: ['Close menu'] },
  { goal: 'edit this page', page: button('Edit this page [e]', 'Edit'), seen: ['Edit'] },
]);

checkOutcomes('an empty variable names no row', [
  { goal: 'archive {WHO}', page: mail('Ann'), options: EMPTY, seen: [], ends: 'blocked' },
  {
    goal: 'archive {WHO}',
    page: mail('Ann'),
    options: EMPTY,
    script: [['CLICK', 'Archive'], ['DONE']],
    seen: ['mail 1'],
    ends: 'blocked',
  },
]);

const SIGN_IN = form(
  field('Email', 'login') + field('Password', 'password', 'type=password'),
  'Sign in',
);

checkOutcomes("a sign-in form beside the goal's", [
  {
    goal: 'set email to ann@example.com and submit',
    page: `<header>${SIGN_IN}</header>${form(field('Your email address', 'email'), 'Submit')}`,
    seen: ['email=ann@example.com', 'submit'],
  },
  { goal: 'set email to ann@example.com', page: SIGN_IN, seen: [], ends: 'blocked' },
]);

const TRIP = field('City', 'city', 'value=Porto') + field('Reason', 'reason');

checkOutcomes(
  'an ending that may belong to the value',
  [
    'set City to Lisbon (not Porto)',
    'set City to Lisbon from Porto',
    'set City to Lisbon as I have moved',
    'set Reason to Returned because it broke',
    'set Reason to butter instead of oil',
    'my city is not Faro',
  ].map((goal) => ({ goal, page: TRIP, seen: [], ends: 'blocked' })),
);

const offers = (label) =>
  `<p>Thursday class <button data-log=Thursday onclick="offer.hidden = false">Join</button></p>
  <div id=offer role=dialog hidden>Do you want this place? ${button('No thanks')}${button(label)}</div>`;

checkOutcomes('a confirmation that offers another thing', [
  {
    goal: 'join the Thursday class',
    page: offers('Join Friday class'),
    seen: ['Thursday'],
    ends: 'blocked',
  },
  {
    goal: 'join the Thursday class',
    page: offers('Join class').replace('data-log="Join class"', '$& onclick="offer.hidden = true"'),
    seen: ['Thursday', 'Join class'],
  },
]);

checkOutcomes('a field whose name is a preposition', [
  {
    goal: 'type bob@example.com in To',
    page: field('From', 'from') + field('To', 'to'),
    seen: ['to=bob@example.com'],
  },
  { goal: 'type Ann in to Name', page: field('Name', 'name'), seen: ['name=Ann'] },
  { goal: 'type "Ann" in to Name', page: field('Name', 'name'), seen: ['name=Ann'] },
]);

checkOutcomes('a label that is only a part of the name', [
  { goal: 'click Text File', page: button('File'), seen: [], ends: 'blocked' },
  { goal: 'click New Folder', page: button('New'), seen: [], ends: 'blocked' },
  {
    goal: 'click Text File',
    page: button('File'),
    script: [['CLICK', 'File'], ['DONE']],
    seen: ['File'],
    ends: 'blocked',
  },
]);

checkOutcomes('a verb of change with no value', [
  {
    goal: 'change my name to Ann Lee and update the profile',
    page: form(field('Name', 'name'), 'Update profile'),
    seen: ['name=Ann Lee', 'submit'],
  },
  {
    goal: 'change my name',
    page: form(field('Name', 'name'), 'Update profile'),
    seen: [],
    ends: 'blocked',
  },
]);

const staff = (...lines) =>
  `<table>${lines.map((line, at) => `<tr><td>${line}<td>${button('Edit', `row ${at + 1}`)}`).join('')}</table>`;
const MANAGED = staff('Ann<td>Manager: Bob', 'Carl<td>Manager: Dana');

checkOutcomes('a row that only mentions the person', [
  { goal: "click Edit in Bob's row", page: MANAGED, seen: [], ends: 'blocked' },
  {
    goal: 'click Edit for Bob',
    page: MANAGED,
    script: [['CLICK', 'Edit'], ['DONE']],
    seen: ['row 1'],
    ends: 'blocked',
  },
  {
    goal: "click Edit in Bob's row",
    page: staff('Name: Ann<td>Manager: Bob', 'Name: Bob<td>Manager: Dana'),
    seen: ['row 2'],
  },
]);

const COMPANY = field('Company name', 'company');

checkOutcomes("a field for another thing's name", [
  { goal: 'set Name to Ann', page: form(COMPANY), seen: [], ends: 'blocked' },
  {
    goal: 'set Name to Ann',
    page: form(COMPANY),
    script: [['TYPE_TEXT', 'Company name', 'Ann'], ['DONE']],
    seen: ['company=Ann'],
    ends: 'blocked',
  },
  { goal: 'set Name to Ann', page: form(COMPANY + field('Full name', 'name')), seen: ['name=Ann'] },
  { goal: 'set Name to Acme', page: form(COMPANY, 'Add company'), seen: ['company=Acme'] },
]);
