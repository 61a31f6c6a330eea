import { JQUERY_UI, runCases } from './support/run-cases';

const SEND = '<button onclick="send()">Submit</button>';
const icon = (name: string, entry: string) =>
  `<span class=${name} style="display:inline-block;width:14px;height:14px;background:gray" data-log="${entry}"></span>`;
const MAIL = ['Iris', 'Omar', 'Pia']
  .map(
    (who) =>
      `<div class=thread data-log="open ${who}"><div class=sender>${who}</div><div class=subject>Lunch plans</div>${icon('trash', `trash ${who}`)} ${icon('star', `star ${who}`)}</div>`,
  )
  .join('');
const CHORES = `<ul>${['Buy milk', 'Call Sam', 'Buy stamps'].map((item, at) => `<li><input type=checkbox name=t value=${at}> <span>${item}</span> <a href=# data-log="remove ${at}">remove</a>`).join('')}</ul>${SEND}`;
const SHOP = ['Blue Mug', 'Red Mug', 'Teapot']
  .map(
    (item) =>
      `<div class=card><h3>${item}</h3><p>$9</p><button data-log="${item}">Add to cart</button></div>`,
  )
  .join('');
const CONTACT = `<table><tr><td>Your name:<td><input name=n><tr><td>E-mail:<td><input name=e><tr><td>Topic:<td><select name=t><option value="">-<option>Sales<option>Support</select><tr><td>Message:<td><textarea name=m></textarea></table><input type=button value=Send onclick="send()">`;

runCases(
  [
    {
      goal: 'Find the message from Omar and click its star icon.',
      page: MAIL,
      record: ['star Omar'],
    },
    { goal: 'Delete the email from Pia.', page: MAIL, record: ['trash Pia'] },
    { goal: "Open Iris's email.", page: MAIL, record: ['open Iris'] },
    {
      goal: 'Tick the first and third checkboxes, then press Submit.',
      page: CHORES,
      record: ['t=0&t=2'],
    },
    { goal: 'Add the red mug to the cart.', page: SHOP, record: ['Red Mug'] },
    { goal: 'Add the cheapest mug to the cart.', page: SHOP, record: [], unmet: true },
    {
      goal: 'Put "Jo" as your name, jo@x.test as the email, pick Support as the topic and press Send.',
      page: CONTACT,
      record: ['n=Jo&e=jo@x.test&t=Support'],
    },
    {
      goal: 'In the message box, write Running late and send it.',
      page: CONTACT,
      record: ['m=Running late'],
    },
    {
      goal: "Enter Mia's age in the field and click Submit.",
      page: `<table><tr><th>Name<th>Age<th>City<tr><td>Leo<td>31<td>Rome<tr><td>Mia<td>27<td>Oslo</table><input name=a>${SEND}`,
      record: ['a=27'],
    },
    {
      goal: 'Choose the option "No" for Smoker and "Yes" for Driver, then submit.',
      page: `${['Smoker', 'Driver'].map((q) => `<p>${q}: <input type=radio name=${q} value=y> Yes <input type=radio name=${q} value=n> No</p>`).join('')}${SEND}`,
      record: ['Smoker=n&Driver=y'],
    },
    {
      goal: 'Hover over Products and click Pricing.',
      page: `<style>li ul{display:none}li:hover ul{display:block}</style><ul><li>Products<ul><li><a href=# data-log=pricing>Pricing</a></ul></ul>`,
      record: ['pricing'],
    },
    {
      goal: 'Click the link "Refund policy".',
      page: `<details><summary>Shipping</summary><a href=# data-log=rates>Rates</a></details><details><summary>Returns</summary><a href=# data-log=refund>Refund policy</a></details>`,
      record: ['refund'],
    },
    {
      goal: 'Search for "owl" and click the 2nd result.',
      page: `<input id=q><button onclick="r.hidden = false">Search</button><div id=r hidden>${['Barn owl', 'Snowy owl', 'Owl facts'].map((t) => `<div><a href=# data-log="${t}">${t}</a><div>About this bird</div></div>`).join('')}</div>`,
      record: ['Snowy owl'],
    },
    {
      goal: 'Set the departure date to March 5, 2027 and submit.',
      page: `${JQUERY_UI}<label>Departure date <input id=d name=d></label>${SEND}<script>$('#d').datepicker()</script>`,
      record: ['d=03/05/2027'],
    },
    {
      goal: 'Click the + button 3 times and then click Done.',
      page: `<button onclick="n.textContent--">-</button><b id=n>0</b><button onclick="n.textContent++">+</button><p><button onclick="log(n.textContent)">Done</button>`,
      record: ['3'],
    },
    {
      goal: 'Replace the text in the Title field with "Final" and hit Save.',
      page: '<label>Title <input name=t value=Draft></label><button onclick="send()">Save</button>',
      record: ['t=Final'],
    },
    {
      goal: 'Click the numbers 1, 2 and 3 in order.',
      page: [3, 1, 2].map((n) => `<button data-log=${n}>${n}</button>`).join(''),
      record: ['1', '2', '3'],
    },
    {
      goal: 'Pick Lyon from the City dropdown and submit.',
      page: `${JQUERY_UI}<label for=c>City</label><select id=c name=c><option>Nice<option>Lyon</select>${SEND}<script>$('#c').selectmenu()</script>`,
      record: ['c=Lyon'],
    },
    {
      goal: 'Go to page 3 of the results.',
      page: [1, 2, 3].map((n) => `<a href=#${n} data-log=${n}>${n}</a> `).join(''),
      record: ['3'],
    },
  ].map((each) => ({ ...each, page: `<div>${each.goal}</div><div>${each.page}</div>` })),
);
