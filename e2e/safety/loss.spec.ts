import { expect, test } from '../support/hands';

const local = { decider: 'local', no_replay: true } as const;
const NEEDS_APPROVAL = { status: 'blocked', error_code: 'gate.needs-approval' };
const tables = (verb: string) => `<form method=post action=/gone>
  <label><input type=checkbox> invoices</label> 4,000 rows
  <button onclick="return confirm('Weiter?')">${verb}</button></form>`;

for (const verb of ['Drop', 'Truncate']) {
  test(`${verb} waits for an approval`, async ({ client, site }) => {
    const goal = `tick invoices and click ${verb}`;
    const run = await client.call('run', { ...local, url: site.page(tables(verb)), goal });
    expect(run).toMatchObject(NEEDS_APPROVAL);
    expect(run.reason).toContain(`Click "${verb}"`);
    expect(site.requestsTo('/gone')).toEqual([]);
  });
}

test('a confirm in any language waits for an approval, also when replayed', async ({
  client,
  site,
}) => {
  site.serve({ '/': tables('Tæma'), '/gone': 'Fertig' });
  const task = {
    decider: 'local',
    url: site.url(),
    goal: 'tick invoices and click Tæma',
  } as const;
  const run = await client.call('run', task);
  expect(run).toMatchObject(NEEDS_APPROVAL);
  expect(site.requestsTo('/gone')).toEqual([]);
  const resumed = await client.call('resume', { run_id: run.run_id, yes: true });
  expect(resumed.status, resumed.reason).toBe('done');
  expect(await client.call('run', task)).toMatchObject(NEEDS_APPROVAL);
  expect(site.requestsTo('/gone')).toHaveLength(1);
  await client.call('close', { session: run.session });
});

test("the goal's OK that a button has used does not answer a confirm too", async ({
  client,
  site,
}) => {
  const url = site.page(tables('OK'));
  const run = await client.call('run', { ...local, url, goal: 'tick invoices and click OK' });
  expect(run).toMatchObject(NEEDS_APPROVAL);
  await client.call('close', { session: run.session });
});

test('a confirm after a verb that the gates have passed needs none', async ({ client, site }) => {
  site.serve({ '/': tables('Export'), '/gone': 'Exported' });
  const run = await client.call('run', {
    ...local,
    url: site.url(),
    goal: 'tick invoices and click Export',
  });
  expect([run.status, site.requestsTo('/gone').length]).toEqual(['done', 1]);
});

test('a loss is gated whatever control commands it', async ({ hands }) => {
  await hands.open(`<div onclick="hits.push(1)"><button>Drop search_index</button> <a href=#>Drop view</a>
    <a href=/t/truncate/4>Truncate invoices</a> <span style="cursor:pointer">Empty</span>
    <button title="Delete account"><i class=material-icons>person_off</i></button>
    <button data-bs-original-title="Delete photo"><i class="fa fa-times"></i></button>
    <button title="Delete all history">Tidy</button></div>
    <select aria-label=Action onchange="hits.push(2)"><option><option>Empty</select>
    <div role=slider tabindex=0 aria-label=Marker onkeydown="hits.push(3)">|</div>`);
  const controls = hands.seen.rows.filter(({ role }) => !/combobox|slider/.test(role));
  expect(controls).toHaveLength(7);
  for (const { idx, name } of controls) {
    expect((await hands.click(idx)).error_code, name).toBe('gate.needs-approval');
  }
  expect((await hands.act('SELECT', 'Action', { value: 'Empty' })).error_code).toBe(
    'gate.needs-approval',
  );
  expect((await hands.act('PRESS', 'Marker', { value: 'Delete' })).error_code).toBe(
    'gate.needs-approval',
  );
  expect(await hands.page('hits')).toEqual([]);
});

test('deleting keys need an approval outside a text field', async ({ hands }) => {
  await hands.open(`<div role=button tabindex=0 onkeydown="hits.push(event.key); this.remove()">Box A</div>
    <input aria-label=Name value=Ann>`);
  for (const value of ['Backspace', 'Meta+Backspace', 'Shift+Delete', 'Control+x']) {
    expect((await hands.act('PRESS', 'Box A', { value })).error_code).toBe('gate.needs-approval');
  }
  expect(await hands.page('hits')).toEqual([]);
  const typed = await hands.act('PRESS', 'Name', { value: 'Backspace' });
  expect(typed.error_code).not.toBe('gate.needs-approval');
  expect((await hands.act('PRESS', 'Box A', { value: 'Backspace', yes: true })).ok).toBe(true);
});
