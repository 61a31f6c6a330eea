import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, test } from '../support/hands';
import { Site } from '../support/site';
import { answering, arrived, button, json } from './support/pages';

const run = (client, url, goal, more = {}) =>
  client.call('run', { url, goal, decider: 'local', no_replay: true, ...more });
const GOAL = 'type Faro in City and click Save';

/** It says "Saved" whatever comes of its request. */
const optimist = (api: string, city = '') => `<label>City <input id=city value="${city}"></label>
  <button onclick="said.textContent = 'Saved'; fetch('${api}', { method: 'POST', body: 'city=' + city.value }).catch(() => {})">Save</button>
  <button onclick="this.after('Help is here')">Help</button><p id=said></p>`;

const REFUSALS = {
  'a 500': [answering(500), 'failed with HTTP 500'],
  'a 200 whose JSON reports failure': [
    json({ ok: false, message: 'Schon vergeben' }),
    'Schon vergeben',
  ],
  'a 200 with GraphQL errors': [json({ data: null, errors: [{ message: 'Nein' }] }), 'Nein'],
  'a failure in JSON that is labelled as a page of no known length': [
    (_, response) => {
      response.writeHead(200, { 'content-type': 'text/html' }).write('{"error":"Taken"}');
      response.end();
    },
    'Taken',
  ],
  'a fault in XML': [
    answering(200, '<methodResponse><fault>Nej</fault></methodResponse>', {
      'content-type': 'text/xml',
    }),
    'Nej',
  ],
  'a sign-in page in place of the reply': [() => '<input type=password>', 'sign-in page'],
  'a reply that breaks off': [
    (_, response) => {
      response.writeHead(200, { 'content-type': 'application/json', 'content-length': 500 });
      response.write('{"ok":', () => response.destroy());
    },
    'may or may not',
  ],
  'a redirect to the sign-in': [answering(302, '', { location: '/anmelden' }), 'sign-in page'],
};
for (const [what, [reply, reason]] of Object.entries(REFUSALS)) {
  test(`${what} refuses done, from another host and with a later step between`, async ({
    client,
    site,
  }) => {
    const open = (handler) => (request, response) => {
      response.setHeader('access-control-allow-origin', '*');
      return handler(request, response);
    };
    site.serve({ '/profile': open(reply), '/anmelden': open(() => '<input type=password>') });
    const url = site.page(optimist(site.url('/profile', 'b.test')));
    const result = await run(client, url, `${GOAL}, then click Help`, { expect: ['Saved'] });
    expect(result).toMatchObject({ status: 'blocked', reason: expect.stringContaining(reason) });
    expect([result.proof, site.requestsTo('/profile').length]).toEqual([undefined, 1]);
  });
}

const box = (code) => `<label><input type=checkbox onchange="${code}"> Newsletter</label>`;
const HIDDEN_FAILURES = {
  'a tick that another site fails to save': (site) => [
    box(`fetch('${site.url('/broken', 'b.test')}', { method: 'POST', mode: 'no-cors' })`),
    'tick Newsletter',
  ],
  "a form in another site's frame that fails": (site) => {
    site.serve({ '/frame': button('Away', "fetch('/broken', { method: 'POST' })") });
    return [`<iframe src="${site.url('/frame', 'b.test')}"></iframe>`, 'click Away'];
  },
  'a message that fails once its Undo has run out': () => [
    `<button onclick="this.after('Sent. Undo?'); setTimeout(() => fetch('/broken', { method: 'POST' }), 1500)">Send</button>`,
    'click Send',
  ],
};
for (const [what, make] of Object.entries(HIDDEN_FAILURES)) {
  test(`${what} refuses done`, async ({ client, site }) => {
    site.serve({ '/broken': answering(500) });
    const [page, goal] = make(site);
    expect((await run(client, site.page(page), goal)).reason).toContain('HTTP 500');
  });
}

test('a tick that is taken back while its record is read refuses done', async ({
  client,
  site,
  devtools,
}) => {
  site.serve({ '/prefs': json({}) });
  const url = site.page(async () => {
    if (site.requestsTo('/prefs').length > 0) {
      await devtools.evaluate(url, 'tick.checked = false; tick.className = "off"');
    }
    return box("fetch('/prefs', { method: 'POST' })").replace('<input', '<input id=tick');
  });
  expect(await run(client, url, 'tick Newsletter')).toMatchObject({ status: 'blocked' });
});

test('a form that is redirected to a page that asks for a password refuses done', async ({
  client,
  site,
}) => {
  site.serve({
    '/cities': answering(302, '', { location: '/zugang' }),
    '/zugang': '<label>Kennwort <input type=password></label><button>Weiter</button>',
  });
  const url = site.page(
    '<form method=post action=/cities><label>City <input name=city></label><button>Save</button></form>',
  );
  expect(await run(client, url, GOAL)).toMatchObject({
    status: 'blocked',
    writes: [{ status: 302 }],
  });
});

test('a save at an address that sounds like a tracker is still a write', async ({
  client,
  site,
}) => {
  site.serve({ '/metrics': answering(500) });
  expect((await run(client, site.page(optimist('/metrics')), GOAL)).reason).toContain('HTTP 500');
});

test('a refused connection refuses done', async ({ client, site }) => {
  const gone = await new Site().start();
  const api = gone.url('/profile');
  gone.stop();
  expect(await run(client, site.page(optimist(api)), GOAL)).toMatchObject({
    status: 'blocked',
    reason: expect.stringContaining('did not reach the server'),
    writes: [{ method: 'POST', url: api, status: null }],
  });
});

test('a connection that drops leaves the write in doubt, and a resume does not repeat it', async ({
  client,
  site,
}) => {
  let requests = 0;
  const server = createServer((socket) =>
    socket
      .on('error', () => {})
      .once('data', () => {
        requests++;
        socket.destroy();
      }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const result = await run(
    client,
    site.page(optimist(`http://a.test:${server.address().port}/profile`)),
    GOAL,
  );
  expect(result).toMatchObject({
    status: 'blocked',
    error_code: 'run.in-doubt',
    writes: [{ status: null }],
  });
  const { receipts } = await client.call('receipts', { run_id: result.run_id });
  expect(receipts.find(({ op }) => op === 'CLICK')).toMatchObject({
    result: 'unknown',
    writes: [{ status: null }],
  });
  expect((await client.call('resume', { run_id: result.run_id })).status).toBe('blocked');
  server.close();
  expect(requests).toBe(1);
});

test('a reply that never comes leaves the write in doubt', { tag: '@slow' }, async ({
  client,
  site,
}) => {
  site.serve({ '/profile': () => new Promise(() => {}) });
  expect(await run(client, site.page(optimist('/profile')), GOAL)).toMatchObject({
    status: 'blocked',
    error_code: 'run.in-doubt',
  });
  expect(site.requestsTo('/profile')).toHaveLength(1);
});

test('a write that the page itself tries again counts once it is taken', async ({
  client,
  site,
}) => {
  site.serve({
    '/notes': (request, response) =>
      answering(site.requestsTo('/notes').length > 1 ? 200 : 401)(request, response),
  });
  const post = `fetch('/notes', { method: 'POST' })`;
  const result = await run(
    client,
    site.page(button('Save', `${post}.then(() => ${post})`)),
    'click Save',
  );
  expect(result).toMatchObject({
    status: 'done',
    proof: 'accepted',
    writes: [{ status: 401 }, { status: 200 }],
  });
});

const ROLLBACKS = {
  'an added item': [
    'type milk in Item and click Add',
    `const item = document.createElement('li'); item.append(field.value); list.append(item); field.value = ''; undo = () => item.remove()`,
    'Add',
  ],
  'a changed label': [
    'click Star',
    `this.textContent = 'Unstar'; undo = () => { this.textContent = 'Star' }`,
    'Star',
  ],
  'a removed row': [
    'click Archive',
    `const item = list.firstChild; item.remove(); undo = () => list.append(item)`,
    'Archive',
  ],
};
for (const [what, [goal, change, label]] of Object.entries(ROLLBACKS)) {
  test(`${what} that the page takes back refuses done, and one that stays does not`, async ({
    client,
    site,
  }) => {
    const page = `<label>Item <input id=field></label><ul id=list><li>bread</li></ul>
      <button onclick="${change}; fetch('/items', { method: 'POST' }).then((r) => r.json()).then(({ n }) => n || undo())">${label}</button>`;
    site.serve({ '/items': json({ n: 0 }) });
    expect(await run(client, site.page(page), goal)).toMatchObject({
      status: 'blocked',
      reason: expect.stringContaining('took it back'),
    });
    site.serve({ '/items': json({ n: 1 }) });
    expect(await run(client, site.page(page), goal)).toMatchObject({
      status: 'done',
      proof: 'accepted',
    });
  });
}

test('a record that a fresh page has is stored, and reading it back writes nothing and leaves no tab', async ({
  client,
  site,
  devtools,
}) => {
  let city = 'Porto';
  site.serve({
    '/profile': ({ form }) => {
      city = form.city;
      return '{}';
    },
  });
  const url = site.page(
    () =>
      `${optimist('/profile', city)}<script>setTimeout(() => fetch('/visits', { method: 'POST' }))</script>`,
  );
  expect(await run(client, url, GOAL, { proof: 'stored' })).toMatchObject({
    status: 'done',
    proof: 'stored',
    verified_by: 'actions',
    writes: [{ method: 'POST', url: site.url('/profile'), status: 200 }],
  });
  expect(arrived(site)).toEqual(['POST /visits', 'POST /profile']);
  expect((await devtools.targets()).filter((each) => each.url === url)).toHaveLength(1);
  expect(await devtools.evaluate(url, 'said.textContent')).toBe('Saved');
});

test('the page that a form is redirected to is fresh already, and its own reply is not', async ({
  client,
  site,
}) => {
  const form =
    '<form method=post action=/cities><label>City <input name=city></label><button>Save</button></form>';
  site.serve({
    '/cities': answering(303, '', { location: '/cities/1' }),
    '/cities/1': '<h1>Faro</h1>',
  });
  expect(await run(client, site.page(form), GOAL)).toMatchObject({
    status: 'done',
    proof: 'stored',
    writes: [{ status: 303 }],
  });
  site.serve({ '/cities': '<h1>Faro</h1>' });
  expect(await run(client, site.url(), GOAL)).toMatchObject({ status: 'done', proof: 'accepted' });
  expect(arrived(site)).toEqual(['POST /cities', 'GET /cities/1', 'POST /cities']);
});

test('a page that follows a save and says so is not waited for to come to rest', async ({
  client,
  site,
}) => {
  const restless = `<p id=feed></p><script>setInterval(() => feed.append('la '), 30)</script>`;
  let servedAt: number;
  site.serve({
    '/cities': answering(303, '', { location: '/thanks' }),
    '/thanks': () => {
      servedAt = Date.now();
      return `<p>The city has been saved.</p>${restless}`;
    },
  });
  const form =
    '<form method=post action=/cities><label>City <input name=city></label><button>Save</button></form>';
  for (const action of ['/cities', '/thanks']) {
    const url = site.page(form.replace('/cities', action));
    expect(await run(client, url, GOAL)).toMatchObject({ proof: 'accepted' });
    // Each wait for rest would run to its bound of 2.5 s.
    expect(Date.now() - servedAt).toBeLessThan(2500);
  }
});

test('an error that comes a moment after a page which does not say that it saved refuses done', async ({
  client,
  site,
}) => {
  site.serve({
    '/cities': `<h1>Cities</h1><a href=/old>Archived</a><p>Last updated 3 days ago.</p>
      <p class=alert-success role=status>All systems operational.</p><p id=said role=alert></p>
      <script>setTimeout(() => said.append('The city could not be saved.'), 200)</script>`,
  });
  const url = site.page(
    '<form method=post action=/cities><label>City <input name=city></label><button>Save</button></form>',
  );
  expect(await run(client, url, GOAL)).toMatchObject({ status: 'blocked' });
});

test('a page that spins after its request was dropped is not waited for', async ({
  client,
  site,
}) => {
  const url = site.page(`<button onclick="document.body.ariaBusy = true;
    fetch('/notes/1', { method: 'DELETE' }).catch(() => {})">Tidy</button>`);
  const result = await run(client, url, 'click Tidy', { max_wall_s: 8 });
  expect(result).toMatchObject({ status: 'blocked', error_code: 'gate.needs-approval' });
});

test('a form is read back only if it edits a record', async ({ client, site }) => {
  const form =
    '<form method=post action=/cities><label>City <input name=city value=Porto></label><button>Save</button></form>';
  site.serve({
    '/cities/new': form,
    '/cities/1/edit': form,
    '/cities': answering(303, '', { location: '/thanks' }),
    '/thanks': '<h1>Thank you</h1>',
  });
  for (const [path, loads] of Object.entries({ '/cities/new': 1, '/cities/1/edit': 2 })) {
    expect(await run(client, site.url(path), GOAL)).toMatchObject({ proof: 'accepted' });
    expect(site.requestsTo(path)).toHaveLength(loads);
  }
});

test('a deletion is stored once a fresh list lacks the row', async ({ client, site }) => {
  const names = new Set(['Ann Lee', 'Bob Roy']);
  site.serve({ '/people': ({ query }) => String(names.delete(query.name)) });
  const row = (name) =>
    `<li>${name} <button onclick="fetch('/people?name=${name}', { method: 'DELETE' }).then(() => this.parentNode.remove())">Delete</button></li>`;
  const url = site.page(() => `<h1>People</h1><ul>${[...names].map(row).join('')}</ul>`);
  expect(
    await run(client, url, 'click Delete for Bob Roy', { allow_destructive: true }),
  ).toMatchObject({ status: 'done', proof: 'stored' });
});

test('--proof refuses a lower grade, and sends nothing again', async ({ jevw, site }) => {
  site.serve({ '/profile': json({}) });
  const url = site.page(optimist('/profile', 'Porto'));
  const graded = (goal, grade) =>
    jevw(['run', '--url', url, '--goal', goal, '--proof', grade, '--no-replay']);
  expect(await graded(GOAL, 'stored')).toMatchObject({
    code: 4,
    json: { status: 'blocked', error_code: 'done.unproven' },
  });
  expect(site.requestsTo('/profile')).toHaveLength(1);
  expect((await graded(GOAL, 'accepted')).json).toMatchObject({
    status: 'done',
    proof: 'accepted',
  });
  expect((await graded('click Help', 'accepted')).json.error_code).toBe('done.unproven');
});

test('a form whose address has a fragment is one write', async ({ client, site }) => {
  site.serve({ '/save': 'Saved Faro' });
  const url = site.page(`<form method=post action="/save#result">
    <input name=city aria-label=City><button>Save</button></form>`);
  const { writes } = await run(client, url, GOAL);
  expect(writes).toEqual([{ method: 'POST', url: site.url('/save'), status: 200 }]);
});

test('a form that is answered with a sign-in page in another language refuses done', async ({
  client,
  site,
}) => {
  site.serve({
    '/save': '<h1>Sitzung</h1><form method=post><input name=u><input type=password></form>',
  });
  const url = site.page(
    '<form method=post action=/save><label>City <input name=c></label><button>Save</button></form>',
  );
  const result = await run(client, url, 'type Oslo in City and click Save');
  expect(result).toMatchObject({ status: 'blocked', reason: expect.stringContaining('sign-in') });
});
