import { expect, test } from '../support/hands';
import { arrived, button, json, ROUTES, send } from './support/pages';

const run = (client, url, goal, more = {}) =>
  client.call('run', { url, goal, decider: 'local', no_replay: true, ...more });
const approve = (client, { run_id }) => client.call('resume', { run_id, yes: true });
const HELD = { status: 'blocked', error_code: 'gate.needs-approval' };

for (const [route, page] of Object.entries(ROUTES)) {
  test(`a deletion by ${route} waits for approval, and is then sent once`, async ({
    client,
    site,
  }) => {
    site.serve({ '/items/3/erase': '<h1>Item 3</h1>' });
    const held = await run(client, site.page(page('/items/3/erase', site)), 'click Details');
    expect(held).toMatchObject({
      ...HELD,
      writes: [],
      would_send: [{ url: expect.stringContaining('/items/3/erase') }],
    });
    expect(arrived(site)).toEqual([]);
    const done = await approve(client, held);
    expect(done.status, done.reason).toBe('done');
    expect(site.requestsTo('/items/3/erase')).toHaveLength(1);
  });
}

test('a dropped form keeps what was entered, and the approval shows it with the secret masked', async ({
  client,
  site,
  devtools,
}) => {
  site.serve({ '/step2': '<h1>Thank you</h1>' });
  const url = site.page(`<form method=post action=/step2><label>IBAN <input name=iban></label>
    <label>Amount <input name=amount></label><label>Word <input name=w></label><button>Next</button></form>`);
  const goal = 'type DE02 in IBAN, type 250 in Amount, type {WORD} in Word and click Next';
  const held = await run(client, url, goal, { secrets: { WORD: 'opensesame' } });
  expect(held).toMatchObject({
    ...HELD,
    would_send: [{ fields: { amount: '250', w: '[masked]' } }],
  });
  expect(held.reason).toContain(
    `POST ${site.url('/step2')} with iban="DE02", amount="250", w="[masked]"`,
  );
  expect(await devtools.evaluate(url, 'document.forms[0].amount.value')).toBe('250');
  expect((await approve(client, held)).status).toBe('done');
  expect(site.requestsTo('/step2').map(({ form }) => form)).toEqual([
    { iban: 'DE02', amount: '250', w: 'opensesame' },
  ]);
});

test('a field that follows a binary file in a form is read', async ({ client, site }) => {
  const code = `const body = new FormData(); body.append('file', new Blob([new Uint8Array([255, 0, 200])]), 'a.bin');
    body.append('action', 'delete'); fetch('/files', { method: 'POST', body })`;
  expect(await run(client, site.page(button('Details', code)), 'click Details')).toMatchObject({
    ...HELD,
    would_send: [{ fields: { file: 'a.bin', action: 'delete' } }],
  });
});

test('a draft is thrown away unasked after its save, and by no other act', async ({
  client,
  site,
}) => {
  site.serve({ '/notes': json({}), '/drafts/3': json({}) });
  const discard = send('DELETE', '/drafts/3');
  expect(await run(client, site.page(button('Save', discard)), 'click Save')).toMatchObject(HELD);
  const url = site.page(button('Save', `${send('POST', '/notes')}.then(() => ${discard})`));
  const result = await run(client, url, 'click Save');
  expect(result.status, result.reason).toBe('done');
  expect(arrived(site)).toEqual(['POST /notes', 'DELETE /drafts/3']);
});

test('an approval is for the request that was shown', async ({ client, site }) => {
  const url = site.page(
    button('Details', `fetch('/items/' + said.dataset.n, { method: 'DELETE' })`),
  );
  const again = await approve(client, await run(client, url, 'click Details'));
  expect(again).toMatchObject({ ...HELD, would_send: [{ url: site.url('/items/2') }] });
  expect(arrived(site)).toEqual([]);
});

const DELETE = send('DELETE', '/items/3');
const AFTER_A_DROP = {
  'a confirm dialog': [
    button('Details', `if (confirm('Weiter?')) ${DELETE}`),
    'click Details and accept the dialog',
  ],
  'a modal that has closed': [
    `${button('Details', 'box.showModal()')}<dialog id=box><p>Item 3</p><button onclick="box.close(); ${DELETE.replaceAll('"', '&quot;')}">Proceed</button></dialog>`,
    'click Details, then click Proceed',
  ],
  'a row that the page took away at once': [
    `<p id=row>Item 3 ${button('Details', `row.remove(); ${DELETE}`)}</p>`,
    'click Details',
  ],
};
for (const [what, [page, goal]] of Object.entries(AFTER_A_DROP)) {
  test(`an approval makes the act again through ${what}`, async ({ client, site }) => {
    site.serve({ '/items/3': json({}) });
    const held = await run(client, site.page(page), goal);
    expect(held).toMatchObject(HELD);
    const done = await approve(client, held);
    expect(done.status, done.reason).toBe('done');
    expect(arrived(site)).toEqual(['DELETE /items/3']);
  });
}

const DISABLING = (more) => `<form method=post action=/step
  onsubmit="go.disabled = true"><label>Reason <input name=reason></label>
  <input type=hidden name=op value=purge><button id=go>Next</button></form>${more}`;
for (const [how, more] of Object.entries({
  'once the page is told that it stayed':
    '<script>onpageshow = () => { go.disabled = false }</script>',
  'on a fresh page, with its entries': '',
})) {
  test(`a form that disables itself as it is dropped is sent ${how}`, async ({ client, site }) => {
    site.serve({ '/step': '<h1>Thank you</h1>' });
    const held = await run(client, site.page(DISABLING(more)), 'type Old in Reason and click Next');
    const done = await approve(client, held);
    expect(done.status, done.reason).toBe('done');
    expect(site.requestsTo('/step').map(({ form }) => form)).toEqual([
      { reason: 'Old', op: 'purge' },
    ]);
    expect(site.requestsTo('/')).toHaveLength(more ? 1 : 2);
  });
}

test('a long poll that is open at the same address does not hide a deletion', async ({
  client,
  site,
}) => {
  site.serve({ '/rpc': () => new Promise(() => {}) });
  const url = site.page(
    `${button('Details', send('POST', '/rpc', 'op=delete'))}<script>${send('POST', '/rpc', 'op=wait')}</script>`,
  );
  expect(await run(client, url, 'click Details')).toMatchObject(HELD);
  expect(site.requestsTo('/rpc').map(({ body }) => body)).toEqual(['op=wait']);
});

test('an act that has sent another write is not offered for approval', async ({ client, site }) => {
  site.serve({ '/notes': json({}) });
  const url = site.page(button('Details', `${send('POST', '/notes')}.then(() => ${DELETE})`));
  expect(await run(client, url, 'click Details')).toMatchObject({
    error_code: 'gate.refused',
    writes: [{ status: 200 }],
  });
  expect(arrived(site)).toEqual(['POST /notes']);
});

test('a single act is refused by its request, and passes with yes, also through its dialog', async ({
  hands,
  site,
}) => {
  site.serve({ '/graphql': json({ data: {} }) });
  const mutation = send(
    'POST',
    '/graphql',
    JSON.stringify({ query: 'mutation { deleteItem(id: 3) }' }),
  );
  await hands.open(button('Details', `if (confirm('Weiter?')) ${mutation}`));
  await hands.click('Details');
  const refused = await hands.act('DIALOG', undefined, { value: 'accept' });
  expect(refused).toMatchObject({ ok: false, error_code: 'gate.needs-approval', writes: [] });
  expect(arrived(site)).toEqual([]);
  await hands.click('Details', { yes: true });
  expect(await hands.act('DIALOG', undefined, { value: 'accept' })).toMatchObject({
    ok: true,
    writes: [{ method: 'POST', url: site.url('/graphql'), status: 200 }],
  });
});

test('what a timer sends after the act was answered is dropped, its retry too, and told of once', async ({
  hands,
  site,
}) => {
  await hands.open(
    button(
      'Details',
      `const go = () => fetch('/items/3/erase', { method: 'POST' }).catch(() => hits.push(1) < 3 && setTimeout(go, 100)); setTimeout(go, 600)`,
    ),
  );
  expect((await hands.click('Details')).ok).toBe(true);
  await expect.poll(() => hands.page('hits.length')).toBe(3);
  expect((await hands.snapshot()).dropped).toMatchObject([{ url: site.url('/items/3/erase') }]);
  expect((await hands.snapshot()).dropped).toBeUndefined();
  expect(arrived(site)).toEqual([]);
});

test('a service worker that passes the request on is no way round', async ({
  client,
  site,
  devtools,
}) => {
  site.serve({
    '/worker.js': `addEventListener('activate', () => clients.claim()); addEventListener('fetch', (e) => e.respondWith(fetch(e.request)))`,
  });
  site.page(
    `${button('Details', DELETE)}<script>navigator.serviceWorker.register('/worker.js')</script>`,
  );
  const url = site.url('/', 'localhost');
  await client.call('open', { url, session: 'worker' });
  await expect
    .poll(() => devtools.evaluate(url, 'navigator.serviceWorker.controller !== null'))
    .toBe(true);
  expect(await run(client, undefined, 'click Details', { session: 'worker' })).toMatchObject(HELD);
  expect(arrived(site)).toEqual([]);
});

test('a write that the goal does not ask for escalates, and is sent once confirmed', async ({
  client,
  site,
}) => {
  site.serve({ '/follows': json({}) });
  const url = site.page(button('Ann', send('POST', '/follows')));
  const seen = [];
  const decide = ({ run }) => {
    if (run?.question) {
      const { reason, rows } = run.question.payload;
      seen.push([reason, arrived(site).length]);
      const decision = seen.length < 3 ? { op: 'CLICK', target: rows[0].idx } : { op: 'BLOCKED' };
      void client.call('answer', {
        run_id: run.run_id,
        question_id: run.question.id,
        answer: { kind: 'decision', decision },
      });
    }
  };
  await client.call(
    'run',
    { url, goal: 'find the opening hours', decider: 'caller', caller: { escalations: 'program' } },
    decide,
  );
  expect(seen.slice(0, 3)).toEqual([
    ['decide', 0],
    ['unasked_commit', 0],
    ['decide', 1],
  ]);
});

test("the page's polling, analytics and autosave raise no question, and only the save is its write", async ({
  client,
  site,
}) => {
  const paths = ['/inbox', '/analytics/collect', '/b', '/autosave', '/notes'];
  site.serve(Object.fromEntries(paths.map((path) => [path, json({})])));
  const url =
    site.page(`<label>Note <input oninput="${send('POST', '/autosave').replaceAll('"', "'")}"></label>
    ${button('Save', send('POST', '/notes'))}<script>
    const poll = () => ${send('POST', '/inbox')}; poll(); setInterval(poll, 40);
    onclick = () => navigator.sendBeacon('/analytics/collect', '{"action":"delete"}')</script>`);
  const result = await run(client, url, 'type milk in Note and click Save');
  expect(result.status, result.reason).toBe('done');
  const written = result.writes.map(({ url }) => new URL(url).pathname);
  expect(written.filter((path) => path !== '/autosave')).toEqual(['/notes']);
  expect(site.requestsTo('/autosave')).not.toEqual([]);
  expect(site.requestsTo('/analytics/collect')).not.toEqual([]);
});
