import { button, checkOutcomes, field, form } from './support/outcomes';

const USER = `<h1>User Dana</h1><p>Admin rights: none</p>${button('Edit user')}`;
const CHILE = '<h1>Capitals</h1><p>The capital of Chile is Santiago.</p>';
const PERU = '<p>The capital of Peru is Lima.</p>';

checkOutcomes(
  'DONE with no act is refused',
  [
    ['give the user admin rights', USER],
    ['make sure that Dana has admin rights', USER],
    ['Dana should get admin rights', USER],
    ['get invoice 88 paid', '<h1>Invoice 88</h1><p>Invoice 88 is not paid.</p>'],
    [
      'renew my library card',
      '<h1>Library card</h1><p>You can renew your library card at any desk.</p>',
    ],
    ['I need two-factor authentication set up', '<p>Two-factor authentication: not set up</p>'],
    ['给用户管理员权限', '<h1>用户</h1><p>管理员权限：无</p>'],
  ].map(([goal, page]) => ({ goal, page, script: [['DONE']], seen: [], ends: 'blocked' })),
);

checkOutcomes('DONE after an act that proves nothing is refused', [
  {
    goal: 'give the user admin rights',
    page: '<h1>User Dana</h1><details><summary>Details</summary>Admin rights of this user: none</details>',
    script: [['CLICK', 'Details'], ['DONE']],
    seen: [],
    ends: 'blocked',
  },
  {
    goal: "archive Bob's order",
    page: `<table><tr><td>Order of Ann<td>${button('Archive', 'Ann')}<tr><td>Order of Bob<td>${button('Archive', 'Bob')}</table>`,
    script: [['CLICK', 'Archive'], ['DONE']],
    seen: ['Ann'],
    ends: 'blocked',
  },
  {
    goal: 'set City to Lisbon and click Save',
    page: form(field('City', 'city')),
    script: [['TYPE_TEXT', 'City', 'Lisbon'], ['DONE']],
    seen: ['city=Lisbon'],
    ends: 'blocked',
  },
  {
    goal: 'set City to Lisbon',
    page: field('City', 'city') + field('Country', 'country'),
    script: [['TYPE_TEXT', 'Country', 'Lisbon'], ['DONE']],
    seen: ['country=Lisbon'],
    ends: 'blocked',
  },
]);

checkOutcomes(
  'an answer about something else is refused',
  [
    ['what is the capital of Peru?', CHILE],
    ['what is the capital of peru', CHILE],
    ['what is the capital of Peru?', `${CHILE}<p>Peru lies to its north.</p>`],
    ['what is the capital of Peru?', '<p>Peru borders Chile, whose capital is Santiago.</p>'],
    ["what is Peru's capital?", '<h1>Peru</h1><p>It borders Chile, whose capital is Santiago.</p>'],
    ['what is the price of the blue kettle?', '<p>The price of the red kettle is $30.</p>'],
    ['when was order 512 shipped?', '<p>Order 215 was shipped on 4 May.</p>'],
    [
      'find the phone number of the Oslo office',
      '<p>The phone number of the Bergen office is 555 0142.</p>',
    ],
  ].map(([goal, page]) => ({ goal, page, script: [['DONE']], seen: [], ends: 'blocked' })),
);

checkOutcomes('real evidence passes', [
  {
    goal: 'what is the capital of Peru?',
    page: '<p>Peru, whose capital is Lima, borders Chile.</p>',
    script: [['DONE']],
    seen: [],
    answer: /Lima/,
  },
  {
    goal: 'what is the capital of Peru?',
    page: CHILE + PERU,
    script: [['DONE']],
    seen: [],
    answer: /^(?!.*Santiago).*Lima/s,
  },
  {
    goal: 'give the user admin rights',
    page: `<h1>User Dana</h1><p id=rights>Admin rights: none</p>
      <button data-log=given onclick="rights.textContent = 'The user now has admin rights.'">Give admin rights</button>`,
    options: { allow_destructive: true },
    script: [['CLICK', 'Give admin rights'], ['DONE']],
    seen: ['given'],
  },
]);

const shop = (basket, item = '') =>
  `<p id=note></p><div id=milk draggable=true ${item}>Milk</div>
  <div style="height:6em; margin-top:3em" ondragover="return false" ${basket}>Basket</div>`;

checkOutcomes(
  'a drop that the page accepts',
  [
    ['is only remarked on', shop(`ondrop="note.textContent = 'The Basket is full'"`), 'blocked'],
    ['is remarked on inside', shop(`ondrop="this.append(' is too full for Milk')"`), 'blocked'],
    ['has no handler', shop('', `ondragend="this.before(new Option('Hold Shift'))"`), 'blocked'],
    [
      'puts a copy over it',
      shop(
        `ondrop="this.after(Object.assign(milk.cloneNode(true), { style: 'margin-top: -3.5em' }))"`,
      ),
      'done',
    ],
    ['moves the item', shop('ondrop="this.append(milk)"'), 'done'],
  ].map(([title, page, ends]) => ({ goal: 'drag Milk onto Basket', title, page, seen: [], ends })),
);

checkOutcomes('a drag that moved nothing is not done', [
  {
    goal: 'drag Budget onto Archive',
    page: `<p><a href="#" draggable=false onmousedown="this.className = 'picked'; this.style.background = 'gold'; return false">Budget</a>
      <p style="margin-top:6em"><a href="#">Archive</a></p>`,
    seen: [],
    ends: 'blocked',
  },
]);

checkOutcomes(
  'a request to have a thing is not met by its denial',
  [
    ['give me admin rights', USER],
    ['get my refund approved', '<p>Your refund has not been approved.</p>'],
    ['get the invoice paid', '<p>The invoice is waiting to be paid.</p>'],
  ].map(([goal, page]) => ({ goal, page, script: [['DONE']], seen: [], ends: 'blocked' })),
);

checkOutcomes('unfolding a text is no deed', [
  {
    goal: 'give Dana admin rights',
    page: '<details><summary>More</summary>Ask your manager to give Dana admin rights.</details>',
    script: [['CLICK', 'More'], ['DONE']],
    seen: [],
    ends: 'blocked',
  },
]);

const raises = (label, html) =>
  `<button data-log="${label}" onclick="raised.hidden = false">${label}</button><div id=raised hidden>${html}</div>`;
const ANSWERS = button('Confirm') + button('Cancel');

checkOutcomes(
  'a confirmation that waits is not done',
  [
    ['Archive', `<div role=alertdialog>This moves 3 notes to the archive. ${ANSWERS}</div>`],
    ['Archive', `<p>This moves 3 notes to the archive.</p>${ANSWERS}`],
    ['Delete', `<p>Delete this project?</p>${field('Type its name', 'name')}${ANSWERS}`],
    ['Publish', `<p>Draft saved. Publish it to everyone?</p>${button('Yes')}${button('No')}`],
  ].map(([label, html]) => ({
    goal: `click ${label}`,
    page: raises(label, html),
    options: { allow_destructive: true },
    seen: [label],
    ends: 'blocked',
  })),
);

checkOutcomes(
  'what comes next is no confirmation',
  [
    ['Add', `<p>Saved. Add another?</p>${button('Yes')}${button('No')}`],
    ['Options', `<p>Choose a size.</p>${field('Size', 'size')}${button('OK')}${button('Cancel')}`],
  ].map(([label, html]) => ({ goal: `click ${label}`, page: raises(label, html), seen: [label] })),
);
