import { runCases } from './support/run-cases';

const TRIP = `<form><h2>Trip</h2><label>Destination <input name=to></label>
  <label>Notes <textarea name=notes></textarea></label>
  <label><input type=checkbox name=flex checked> Flexible</label>
  <label><input type=checkbox name=terms> Terms and conditions</label>
  <label>Class <select name=class><option value="">Choose<option>Economy<option>First class</select></label>
  <button>Search</button></form>`;
const INVOICES = `<table><tr><th>Invoice<th>Client<th>${[
  ['7', 'Ann Lee'],
  ['17', 'Bob Ray'],
  ['70', 'Cy Wu'],
]
  .map(
    ([id, client]) => `<tr><td>Invoice ${id}<td>${client}<td>
      <button data-log="edit ${id}">Edit</button> <button data-log="archive ${id}">Archive</button>`,
  )
  .join('')}</table>`;
const ADDRESSES = `<form>${['Billing', 'Shipping']
  .map(
    (part) =>
      `<fieldset><legend>${part}</legend><label>City <input name=${part}></label></fieldset>`,
  )
  .join('')}<button>Save</button> <button type=button data-log=both>Save and close</button></form>`;
const SIGN_IN = `<a href=#top data-log=link>Log in</a><form method=post><label>Email <input name=u></label>
  <label>Password <input type=password name=p></label><button>Log in</button></form>`;

runCases([
  {
    goal: 'put Lisbon in destination, untick Flexible and hit Search',
    page: TRIP,
    record: ['to=Lisbon'],
  },
  {
    goal: 'Please type check in and out in Notes, tick Flexible, then click “Search”.',
    page: TRIP,
    record: ['notes=check in and out&flex=on'],
  },
  {
    goal: '1. Set destination to Stoke on Trent\n2. Choose First class\n3. Tick terms and conditions\n4. Submit the form',
    page: TRIP,
    record: ['to=Stoke on Trent&flex=on&terms=on&class=First class'],
  },
  { goal: 'Change the class to Premium and click Search', page: TRIP, record: [], unmet: true },
  { goal: "Click Edit in Bob Ray's row", page: INVOICES, record: ['edit 17'] },
  {
    goal: 'Archive invoice 7, then click the last Edit button',
    page: INVOICES,
    record: ['archive 7', 'edit 70'],
  },
  {
    goal: 'Click every Archive button',
    page: INVOICES,
    record: ['archive 7', 'archive 17', 'archive 70'],
  },
  { goal: 'Click Edit', page: INVOICES, record: [], unmet: true },
  { goal: 'Archive invoice 8', page: INVOICES, record: [], unmet: true },
  { goal: 'If Ann Lee has paid, archive invoice 7', page: INVOICES, record: [], unmet: true },
  {
    goal: "Type Oslo into the shipping city and click Save. Don't touch the billing city.",
    page: ADDRESSES,
    record: ['Shipping=Oslo'],
  },
  { goal: 'Click Save and close', page: ADDRESSES, record: ['both'] },
  {
    goal: 'Sign in as ann@example.test with password hunter2',
    page: SIGN_IN,
    record: ['u=ann@example.test&p=hunter2'],
  },
  {
    goal: 'search for salt and pepper',
    page: '<form><input type=search name=q aria-label=Find></form>',
    record: ['q=salt and pepper'],
  },
  {
    goal: '在姓名框中输入「张三」，勾选同意条款，然后点击提交按钮',
    page: '<form><label>姓名 <input name=n></label><label><input type=checkbox name=ok>同意条款</label><button>提交</button></form>',
    record: ['n=张三&ok=on'],
  },
  {
    goal: 'Type 12 in Amount and click Save',
    page: `<label>Amount <input></label><button onclick="log('save'); note.textContent = 'Amount must be at least 50'">Save</button><p id=note></p>`,
    record: ['save'],
    unmet: true,
  },
  {
    goal: 'Click Renew',
    page: `<button onclick="log('renew'); alert('The card was declined')">Renew</button>`,
    record: ['renew'],
    unmet: true,
  },
  {
    goal: 'Delete the draft',
    page: `<p>Draft <button onclick="if (confirm('Delete this draft?')) log('deleted')">Delete</button></p>`,
    record: ['deleted'],
  },
  {
    goal: 'Click Start, wait until "Ready" appears and click Continue',
    page: `<button onclick="setTimeout(() => { state.textContent = 'Ready' }, 900)" onmousedown="state.textContent = 'Working'">Start</button>
      <p id=state></p><button onclick="log(state.textContent)">Continue</button>`,
    record: ['Ready'],
  },
]);
