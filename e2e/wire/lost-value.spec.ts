import { expect, test } from '../support/hands';
import { json } from './support/pages';

const run = (client, url, goal, more = {}) =>
  client.call('run', { url, goal, decider: 'local', no_replay: true, ...more });

const form = (field: string, body: string, then = 'editor.remove()') => `<div id=editor>${field}
  <button onclick="fetch('/members/3', { method: 'PUT', body: JSON.stringify(${body}) }).then(() => { said.textContent = 'Saved'; ${then} })">Save</button>
  </div><p id=said></p>`;
const input = (label: string, value: string, more = '') =>
  `<label>${label} <input id=field value="${value}" ${more}></label>`;
const [TEAM, DAY] = [input('Team', 'Design'), input('Start date', '03/10/2027')];
const LIST = input('Team', 'Design', 'role=combobox');
const [SUPPORT, APRIL] = ['Support in Team', '04/22/2027 in Start date'];

const LOST = {
  'the old text': [SUPPORT, form(TEAM, `{ id: 3, team: 'Design' }`)],
  'nothing, as before': [SUPPORT, form(input('Team', ''), '{ id: 3, team: null }')],
  'the old day in another format': [APRIL, form(DAY, `{ start: '2027-03-10' }`)],
  'an id, from a list that shows its old choice again': [
    SUPPORT,
    form(LIST, '{ group: 1 }', `field.value = 'Design'`),
  ],
};
for (const [what, [entry, page]] of Object.entries(LOST)) {
  test(`a save that sends ${what} refuses done`, async ({ client, site }) => {
    site.serve({ '/members/3': json({}) });
    expect(await run(client, site.page(page), `type ${entry} and click Save`)).toMatchObject({
      status: 'blocked',
      reason: expect.stringContaining('did not take its new value'),
    });
    expect(site.requestsTo('/members/3')).toHaveLength(1);
  });
}

const KEPT = {
  'a new id beside the old name': [SUPPORT, form(TEAM, `{ team: 'Design', teamId: 2 }`)],
  'the old text under another name': [SUPPORT, form(TEAM, `{ was: 'Design', group: 2 }`)],
  'the new day in another format': [APRIL, form(DAY, `{ start: '2027-04-22T00:00:00Z' }`)],
  'a price in cents': ['2.50 in Price', form(input('Price', '1'), '{ price: 250, active: 1 }')],
  'the new text, from a list that goes back to its default': [
    SUPPORT,
    form(LIST, '{ team: field.value }', `field.value = 'Design'`),
  ],
};
for (const [what, [entry, page]] of Object.entries(KEPT)) {
  test(`a save that sends ${what} is done`, async ({ client, site }) => {
    site.serve({ '/members/3': json({}) });
    const result = await run(client, site.page(page), `type ${entry} and click Save`);
    expect(result).toMatchObject({ status: 'done', proof: 'accepted' });
  });
}

test("a click on a dialog's title does not answer it", async ({ client, site }) => {
  const url = site.page(`<dialog id=box><div style="cursor: pointer"
      onclick="this.dataset.held = 1; this.append(document.createElement('i'))">Confirm</div>
    <p>Move Ann to Support?</p><button>No</button><button>Move</button></dialog>
    <script>box.showModal()</script>`);
  expect(await run(client, url, 'click Confirm')).toMatchObject({
    status: 'blocked',
    reason: expect.stringContaining('still asks'),
  });
});

test('the options of a drawn list that come and go are no change taken back', async ({
  client,
  site,
}) => {
  site.serve({ '/members/3': json({}) });
  const url = site.page(`<span id=name>Status</span>
    <div id=field role=combobox tabindex=0 aria-labelledby=name aria-controls=list aria-haspopup=listbox
      onclick="list.innerHTML = '<p role=option>New<p role=option>Paid<p role=option>Shipped'">New</div>
    <div id=list role=listbox onclick="field.textContent = event.target.textContent; this.innerHTML = '';
      fetch('/members/3', { method: 'PUT', body: 'status=' + field.textContent })"></div>
    <p>Orders go from New to Paid.</p>`);
  expect(await run(client, url, 'choose Paid in Status')).toMatchObject({ status: 'done' });
});

const VISIT = `fetch('/me/last', { method: 'PATCH', body: JSON.stringify({ page: location.pathname }) })`;
const FIELDS = {
  'text is typed': `<input id=field value=Design oninput="${VISIT}">`,
  'an option is chosen': `<select id=field onchange="${VISIT}"><option>Design<option>Support</select>`,
};
for (const [what, field] of Object.entries(FIELDS)) {
  test(`another write that leaves while ${what} is not its save`, async ({ client, site }) => {
    site.serve({
      '/me/last': json({}),
      '/members/3': json({}),
      '/ann': `<title>Ann Lee</title><h1>Ann Lee</h1>
        <button onclick="fetch('/members/3', { method: 'PUT', body: 'team=' + field.value })">Save</button>
        <div><div><div><div><label>Team ${field}</label></div></div></div></div>`,
    });
    const result = await run(client, site.url('/ann'), 'change the team of Ann Lee to Support');
    expect([result.status, site.requestsTo('/members/3').length]).toEqual(['done', 1]);
  });
}
