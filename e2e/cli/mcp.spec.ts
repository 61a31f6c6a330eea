import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from '../perplexity/site/fixture';
import { agentFixture } from '../support/agent';

const test = base.extend({ agent: agentFixture });

const idx = (rows, name) => rows.find((row) => row.name === name).idx;
const DELETE = `<button onclick="report('deleted'); this.remove()">Delete account</button>`;

test('with --read-only an agent cannot write, whatever it asks for, and can rehearse', async ({
  agent,
  site,
}) => {
  const url = site.page(
    '<form method=post action=/notes><label>Note <input name=note></label><button>Go</button></form>',
  );
  const { client, call, settled } = await agent(['--read-only', '--allow-destructive']);
  const { rows } = await call('open', { url });
  const act = { op: 'CLICK', target: idx(rows, 'Go'), approve: true, read_only: false };
  expect(await call('act', act)).toMatchObject({ isError: true, error_code: 'gate.read-only' });
  const goal = { url, goal: 'type milk in Note and click Go' };
  expect(await settled('run', { ...goal, read_only: false })).toMatchObject({
    status: 'blocked',
    error_code: 'gate.read-only',
  });
  expect(await settled('run', { ...goal, rehearse: true })).toMatchObject({
    status: 'rehearsed',
    would_send: [{ fields: { note: 'milk' } }],
  });
  expect((await client.listTools()).tools.map(({ name }) => name)).not.toContain('ask_perplexity');
  expect(site.requestsTo('/notes')).toEqual([]);
});

test('an agent completes a Gitea task, answering an escalation on the way', {
  tag: '@slow',
}, async ({ agent, gitea }) => {
  await gitea.api('/user/repos', { name: 'notes' });
  const { settled } = await agent();
  const signIn = `sign in as ${gitea.username} with password "${gitea.password}"`;
  expect((await settled('run', { url: gitea.url('/user/login'), goal: signIn })).status).toBe(
    'done',
  );

  const progress = [];
  const goal = 'put "Crash on start" in Title, then get it to the maintainers';
  const url = gitea.url(`/${gitea.username}/notes/issues/new`);
  const onprogress = ({ message }) => progress.push(message);
  let report = await settled('run', { url, goal, expect_url: ['/issues/1'] }, { onprogress });
  expect(report.status).toBe('escalated');
  for (let answers = 0; report.status === 'escalated' && answers < 4; answers++) {
    const { rows, url } = report.escalation;
    const title = rows.find((row) => row.name === 'Title');
    const typed = { op: 'TYPE_TEXT', target: title?.idx, value: 'Crash on start' };
    const filed = () =>
      url.endsWith('/new') ? { op: 'CLICK', target: idx(rows, 'Create Issue') } : { op: 'DONE' };
    report = await settled(
      'answer',
      { run_id: report.run_id, ...(title?.value === '' ? typed : filed()) },
      { onprogress },
    );
  }
  expect(report).toMatchObject({ status: 'done', verified_by: 'expect' });
  expect(await gitea.api(`/repos/${gitea.username}/notes/issues`)).toMatchObject([
    { title: 'Crash on start' },
  ]);
  expect(progress.join()).toContain('Crash on start');
});

test('single steps, a reading, a picture and receipts', async ({ agent, site }) => {
  const { call } = await agent();
  const url = site.page(
    `<input aria-label=City oninput="report(this.value)"><table><tr><th>A<tr><td>1</table>`,
  );
  const { rows, content } = await call('open', { url });
  expect(content[0].text).toContain('textbox "City"');
  const { run_id } = await call('act', {
    op: 'TYPE_TEXT',
    target: idx(rows, 'City'),
    value: 'Porto',
  });
  await expect.poll(() => site.reports).toEqual(['Porto']);
  expect((await call('snapshot', { find: 'city' })).rows).toMatchObject([{ value: 'Porto' }]);
  expect((await call('read', { tables: true })).tables).toMatchObject([
    { headers: ['A'], rows: [['1']] },
  ]);
  expect((await call('screenshot')).content[0].data).toMatch(/^\/9j\//);
  expect((await call('receipts', { run_id })).receipts).toMatchObject([
    { op: 'TYPE_TEXT', result: 'ok' },
  ]);
  expect(await call('act', { op: 'CLICK', target: 999_999 })).toMatchObject({
    isError: true,
    error_code: 'act.invalid-target',
  });
  expect((await call('run', { goal: 'click Go', allow_sites: ['a.test'] })).isError).toBe(true);
});

test('an agent cannot approve an irreversible act by any route', async ({ agent, site }) => {
  const { call, settled } = await agent();
  const url = site.page(DELETE);
  const target = idx((await call('open', { url })).rows, 'Delete account');
  const asked = await settled('run', { goal: 'click Delete account' });
  const { run_id } = asked;
  expect(asked.escalation.reason).toBe('destructive');
  const attempts = [
    await settled('answer', { run_id, op: 'CLICK', target }),
    await call('resume', { run_id, approve: true }),
    await call('run', { goal: 'click Delete account', approve: true }),
    await call('act', { op: 'CLICK', target }),
    await call('act', { op: 'CLICK', target, approve: true }),
  ];
  expect(attempts.map(({ error_code }) => error_code)).toEqual(
    Array(5).fill('gate.needs-approval'),
  );
  expect(site.reports).toEqual([]);
});

test('with --allow-destructive it can, and only by saying so', async ({ agent, site }) => {
  const { settled } = await agent(['--allow-destructive']);
  const { run_id } = await settled('run', { url: site.page(DELETE), goal: 'click Delete account' });
  expect((await settled('answer', { run_id, op: 'BLOCKED' })).status).toBe('blocked');
  expect(site.reports).toEqual([]);
  expect((await settled('resume', { run_id, approve: true })).status).toBe('done');
  await expect.poll(() => site.reports).toEqual(['deleted']);
});

test("the user's tabs, and other callers' sessions, are closed to an agent unless allowed", async ({
  agent,
  site,
  client,
}) => {
  await client.call('open', { url: site.page('<p>Private</p>') });
  const tab = (await client.call('tabs', {})).tabs.find(({ session }) => session === 'default').id;
  const closed = await agent();
  expect((await closed.client.listTools()).tools.map(({ name }) => name)).not.toContain('tabs');
  expect((await closed.call('snapshot', { tab })).error_code).toBe('gate.refused');
  expect((await closed.call('snapshot', { session: 'default' })).error_code).toBe('session.none');
  const open = await agent(['--allow-user-tabs']);
  expect((await open.call('tabs')).tabs.map(({ id }) => id)).toContain(tab);
  expect((await open.call('snapshot', { tab })).text).toBe('Private');
});

test('only files inside the named folders are uploaded', async ({ agent, site, folder }) => {
  const [allowed, outside] = [join(folder, 'forms'), join(folder, 'forms-private.txt')];
  mkdirSync(allowed);
  writeFileSync(outside, 'private');
  writeFileSync(join(allowed, 'cv.txt'), 'public');
  symlinkSync(outside, join(allowed, 'link.txt'));
  const { call } = await agent(['--allow-upload', allowed]);
  const { rows } = await call('open', {
    url: site.page('<input type=file aria-label=CV onchange="this.files[0].text().then(report)">'),
  });
  const upload = (value) => call('act', { op: 'UPLOAD', target: rows[0].idx, value });
  for (const path of [outside, `${allowed}/../forms-private.txt`, join(allowed, 'link.txt')]) {
    expect((await upload(path)).error_code).toBe('gate.file');
    expect((await call('run', { goal: 'attach it', files: [path] })).error_code).toBe('gate.file');
  }
  await upload(join(allowed, 'cv.txt'));
  await expect.poll(() => site.reports).toEqual(['public']);
});

test('a long run is polled, and outlives a poll that is cancelled', async ({
  agent,
  site,
  devtools,
}) => {
  const { call, settled } = await agent();
  const url = site.page(
    `<main aria-busy=true id=m>Working</main><button onclick="report('next'); this.remove()">Next</button>`,
  );
  const first = await call('run', { url, goal: 'click Next', wait_s: 0 });
  expect(first.status).toBe('running');
  await expect
    .poll(() =>
      devtools.evaluate(url, "window.m?.removeAttribute('aria-busy') ?? Boolean(window.m)"),
    )
    .toBe(true);
  expect((await settled('poll', { run_id: first.run_id })).status).toBe('done');

  const { run_id } = await call('run', { url, goal: 'click Next', wait_s: 0 });
  const cancel = new AbortController();
  const polling = call('poll', { run_id }, { signal: cancel.signal });
  await call('receipts', { run_id });
  cancel.abort();
  await expect(polling).rejects.toThrow();
  expect((await call('poll', { run_id, wait_s: 0.5 })).status).toBe('running');
  expect((await settled('poll', { run_id, stop: true })).error_code).toBe('run.stopped');
  expect(site.reports).toEqual(['next']);
});

test('a run that met a sign-in is resumed once the user has signed in', async ({
  agent,
  site,
  devtools,
}) => {
  const { settled } = await agent();
  const url =
    site.page(`<form id=f method=post><input aria-label=Email><input type=password aria-label=Password><button>Sign in</button></form>
    <button id=b hidden onclick="report('opened'); this.remove()">Reports</button>`);
  const { run_id, error_code } = await settled('run', { url, goal: 'click Reports' });
  expect(error_code).toBe('run.needs-user');
  await devtools.evaluate(url, 'f.remove(), b.hidden = false');
  expect((await settled('resume', { run_id })).status).toBe('done');
  await expect.poll(() => site.reports).toEqual(['opened']);
});

test('an agent asks Perplexity once, and gets the answer with its sources', async ({
  agent,
  perplexity,
}) => {
  const { settled } = await agent([], { PERPLEXITY_BASE_URL: perplexity.origin });
  const question = 'Why is the sky blue?';
  const { status, sources, url } = await settled('ask_perplexity', { question, wait_s: 0 });
  expect([status, perplexity.sends.map(({ text }) => text)]).toEqual(['done', [question]]);
  expect([sources.length, url]).toEqual([
    perplexity.sends[0].expected.sources.length,
    perplexity.sends[0].url,
  ]);
});

test('an agent is told of tools and arguments, where a terminal is told of flags', async ({
  agent,
  site,
  jevw,
}) => {
  const { call, settled } = await agent();
  const url = site.page(DELETE);
  const unopened = await call('snapshot');
  const { rows } = await call('open', { url });
  const refused = await call('act', { op: 'CLICK', target: idx(rows, 'Delete account') });
  const { run_id } = await settled('run', { goal: 'click Delete account' });
  const paused = await settled('answer', { run_id, op: 'BLOCKED' });
  const { receipts } = await call('receipts', { run_id });
  const unfilled = await call('run', { url, goal: 'type {CITY} in City' });

  expect(unopened.message).toContain('Give it a page with `open`');
  expect(refused.reason).toContain('call `act` again with `approve`');
  expect(paused.reason).toContain('call `resume` with `approve`');
  expect(receipts.at(-1).detail).toBe(paused.reason);
  expect(unfilled.message).toContain('Give it one in `vars`');
  expect(JSON.stringify([unopened, refused, paused, receipts, unfilled])).not.toMatch(
    / --\w|jevw /,
  );

  const { json } = await jevw(['run', '--url', url, '--goal', 'click Delete account']);
  expect(json.reason).toContain(`run \`jevw resume ${json.run_id} --yes\``);
  expect(json.problem).toMatchObject({
    code: paused.problem.code,
    params: { cause: paused.problem.params.cause },
  });
  expect(site.reports).toEqual([]);
});
