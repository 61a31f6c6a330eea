import { expect, test } from '../support/hands';

const STYLE = `<style>i { font-family: "Material Icons"; cursor: pointer } .chip { display: inline-block }
  [role=button] { display: inline-block; width: 12px; height: 12px; background: grey }</style>`;
/** A list with no roles, which is mounted at the end of the document. */
const LIST = `<script>function offer(options, take) {
  document.getElementById('list')?.remove();
  document.body.insertAdjacentHTML('beforeend', '<div id=list>' + options.map((each) => '<div>' + each + '</div>').join('') + '</div>');
  list.onclick = ({ target }) => { take(target.textContent); list.remove() };
}</script>`;
const field = (label, control) =>
  `<div><div class=field-label><button type=button>${label}</button></div><div><div>${control}</div></div></div>`;
const STATUS = field(
  'Status',
  `<div onclick="offer(['Draft', 'Paid'], (text) => state.value = text)">
    <input id=state readonly value=Draft placeholder="Select an item"><i>expand_more</i></div>`,
);
const chips = (label, items) => `<div><label for=${label}>${label}</label><div class=x-select>
  ${items.map((item) => `<span class=chip>${item}<span role=button aria-label=Remove onclick="parentNode.remove()"></span></span>`).join('')}
  <input id=${label} role=combobox autocomplete=new-password
    onclick="offer(['Ann', 'Bo', 'Cy'], (text) => { this.value = ''; this.insertAdjacentHTML('beforebegin', '<span class=chip>' + text + '</span>') })"></div></div>`;
const shown = ({ rows }) =>
  rows
    .filter(({ role }) => !/button|generic/.test(role))
    .map(({ role, name, value }) => [role, name, value]);

test('a field goes by the label in its box, even one that is a button', async ({
  hands,
  client,
}) => {
  const page =
    await hands.open(`${STYLE}${LIST}${field('Price', '<input placeholder="0.00">')}${STATUS}
    ${field('Featured', '<button role=checkbox aria-checked=false onclick="ariaChecked = true">Enabled</button>')}
    <div><label>Team</label><div class=x-select><div tabindex=0
      onclick="offer(['Sales', 'Support'], (text) => textContent = text)">Sales</div></div></div>
    <div><button><span class=button-label>Reset</span></button><input placeholder=Code></div>`);
  expect(shown(page)).toEqual([
    ['textbox', 'Price', ''],
    ['combobox', 'Status', 'Draft'],
    ['checkbox', 'Featured', ''],
    ['combobox', 'Team', 'Sales'],
    ['textbox', 'Code', ''],
  ]);
  const goal = 'choose Paid in Status, tick Enabled under Featured and set Team to Support';
  expect((await client.call('run', { session: hands.session, goal })).reason).toBeUndefined();
  const after = await hands.snapshot();
  expect(shown(after).map(([, , value]) => value)).toEqual(['', 'Paid', '', 'Support', '']);
  expect(after.rows.find(({ role }) => role === 'checkbox')?.state).toEqual(['checked']);
});

test('an option that is absent is said to be, with those that there are', async ({
  hands,
  client,
}) => {
  await hands.open(STYLE + LIST + STATUS);
  const result = await client.call('run', {
    session: hands.session,
    goal: 'choose Refunded in Status',
  });
  expect(result.reason).toContain(
    'No single option is called "Refunded". It offers "Draft", "Paid".',
  );
  expect(await hands.page('state.value')).toBe('Draft');
});

test('a chip is added to and taken out of the list that is named', async ({ hands, client }) => {
  await hands.open(`${STYLE}${LIST}${chips('Owners', ['Ann', 'Bo'])}${chips('Readers', ['Ann', 'Bo'])}
    <table><tr><td>Bo<td><button aria-label=Remove onclick="hits.push(1)">×</button></table>`);
  const goal = 'remove Bo from Readers, then add Cy to Owners';
  expect((await client.call('run', { session: hands.session, goal })).reason).toBeUndefined();
  const page = await hands.snapshot();
  expect(shown(page).map(([, , value]) => value)).toEqual(['Ann, Bo, Cy', 'Ann']);
  const ofRecord = page.rows.findLast(({ name }) => name === 'Remove');
  expect((await hands.click(ofRecord?.idx ?? 0)).error_code).toBe('gate.needs-approval');
});

test('a picker that takes its date as it is left is left', async ({ hands, client }) => {
  await hands.open(`<label for=due>Due</label><div class=x-picker><input id=due value=2027-03-10
    onkeydown="if (event.key === 'Tab') hits.push(value)"></div><button>Help</button>`);
  const result = await client.call('run', {
    session: hands.session,
    goal: 'set Due to 22 April 2027',
  });
  expect([result.status, await hands.page('hits')]).toEqual(['done', ['2027-04-22']]);
});
