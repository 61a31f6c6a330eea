import { expect, test } from '../support/hands';
import { answering, arrived, button, json, ROUTES, send } from './support/pages';

const run = (client, url, goal, more = {}) =>
  client.call('run', { url, goal, decider: 'local', no_replay: true, read_only: true, ...more });
const BLOCKED = { status: 'blocked', error_code: 'gate.read-only', writes: [] };

test('no route lets a write out, with or without approval', async ({ client, site }) => {
  const byGet = {
    'a picture': (path) => button('Details', `new Image().src = '${path}'`),
    'a script': (path) =>
      button(
        'Details',
        `document.head.append(Object.assign(document.createElement('script'), { src: '${path}' }))`,
      ),
    'a window': (path) => button('Details', `open('${path}')`),
  };
  for (const [route, page] of Object.entries({ ...ROUTES, ...byGet })) {
    const url = site.page(page('/posts/3/upvote', site));
    expect(
      await run(client, url, 'click Details', { allow_destructive: true }),
      route,
    ).toMatchObject(BLOCKED);
  }
  expect(arrived(site)).toEqual([]);
});

test('a frame of another site cannot write as it starts', async ({ client, site }) => {
  site.serve({
    '/frame': `<script>${send('POST', '/notes')}.then(() => fetch('/tried'))</script>`,
  });
  const frame = `<iframe src=${site.url('/frame', 'b.test')}></iframe>`;
  const url = site.page(
    frame +
      button(
        'Details',
        `said.insertAdjacentHTML('afterend', '${frame.replace('b.test', 'c.test')}')`,
      ),
  );
  await run(client, url, 'click Details');
  await expect.poll(() => arrived(site)).toEqual(['GET /tried', 'GET /tried']);
});

test('an autosave of what was typed is a write, and a control that says it writes is not touched', async ({
  client,
  site,
  devtools,
}) => {
  const url =
    site.page(`<label>Note <input oninput="fetch('/autosave', { method: 'POST', body: 'text=' + value })"></label>
    <button onclick="localStorage.saved = 1">Save</button>`);
  expect(await run(client, url, 'type milk in Note')).toMatchObject(BLOCKED);
  expect(await run(client, url, 'click Save')).toMatchObject(BLOCKED);
  expect([arrived(site), await devtools.evaluate(url, 'localStorage.length')]).toEqual([[], 0]);
});

test('an address that would itself write is not opened', async ({ client, site }) => {
  const url = site.url('/items/3/delete');
  expect(await run(client, url, 'click Yes')).toMatchObject(BLOCKED);
  await expect(client.call('open', { url, read_only: true })).rejects.toMatchObject({
    code: 'gate.read-only',
  });
  site.serve({ '/short': answering(302, '', { location: url }) });
  expect(await run(client, site.url('/short'), 'click Yes')).toMatchObject(BLOCKED);
  expect(arrived(site)).toEqual(['GET /short']);
});

test('searching by POST and by GraphQL, filtering and paging work, beside a poll', async ({
  client,
  site,
}) => {
  const show = (request) =>
    `${request}.then((reply) => reply.text()).then((text) => { out.textContent = text })`;
  const query = send('POST', '/graphql', JSON.stringify({ query: '{ items(open: true) { id } }' }));
  site.serve({
    '/results': `<h1>Results</h1><p id=out></p>${button('Open ones', show(query))}
      <button onclick="${show(send('POST', '/api/items', 'page=2')).replaceAll('"', "'")}">Next</button>
      <script>setInterval(() => ${send('POST', '/heartbeat')}, 50)</script>`,
    '/graphql': json({ data: 'Two open lamps' }),
    '/api/items': json('The last lamp'),
  });
  const url = site.page(
    '<form method=post action=/results><input type=search name=q aria-label=Search><button>Go</button></form>',
  );
  const result = await run(client, url, 'search for lamp, click Open ones, then click Next', {
    expect: ['The last lamp'],
  });
  expect(result, result.reason).toMatchObject({ status: 'done', writes: [], proof: 'shown' });
  expect(arrived(site).filter((each) => each !== 'POST /heartbeat')).toEqual([
    'POST /results',
    'POST /graphql',
    'POST /api/items',
  ]);
});

const NOTE_FORM =
  '<form method=post action=/notes><label>Note <input name=note></label><button>Save</button></form>';
const NOTE_GOAL = 'type milk in Note and click Save';

test('the command rehearses as far as the first write, and refuses a read-only act', async ({
  jevw,
  site,
  devtools,
}) => {
  const url = site.page(NOTE_FORM + button('Details', send('POST', '/seen')));
  const { code, json: result } = await jevw([
    'run',
    '--url',
    url,
    '--goal',
    NOTE_GOAL,
    '--rehearse',
    '--session',
    'try',
  ]);
  expect([code, result.status, result.would_send]).toEqual([
    0,
    'rehearsed',
    [{ method: 'POST', url: site.url('/notes'), fields: { note: 'milk' } }],
  ]);
  expect(await devtools.evaluate(url, 'document.forms[0].note.value')).toBe('milk');
  const { rows } = (await jevw(['snapshot', '--session', 'try', '--json'])).json;
  const details = String(rows.find(({ name }) => name === 'Details').idx);
  const act = await jevw([
    'act',
    'CLICK',
    details,
    '--read-only',
    '--yes',
    '--session',
    'try',
    '--json',
  ]);
  expect([act.code, act.json.error_code]).toEqual([1, 'gate.read-only']);
  expect(arrived(site)).toEqual([]);
});

test('a rehearsal stops before a commit on a page whose socket it cannot hold', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(
    `${button('Send', '')}<script>new WebSocket('ws://' + location.host + '/live')</script>`,
  );
  expect(await run(client, url, 'click Send', { rehearse: true })).toMatchObject(BLOCKED);
  expect(await devtools.evaluate(url, 'said.textContent')).toBe('');
});
