import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/hands';

const slow = { tag: '@slow' };
const click = (target, more = {}) => ({ op: 'CLICK', target, ...more });
const type = (target, value) => ({ op: 'TYPE_TEXT', target, value });
const codes = ({ steps }) => steps.map(({ ok, error_code }) => error_code ?? ok);

test('a form of twelve fields is one command, with a receipt for each act', async ({
  jevw,
  site,
  chrome,
  folder,
}) => {
  const names = [...'abcdefghi'];
  const url = site.page(`<form method=post action=/save>
    ${names.map((name) => `<label>Field ${name}: * <input name=${name}></label>`).join('')}
    <label>Size <select name=size><option>S<option>L</select></label>
    <label><input type=checkbox name=gift> Gift</label>
    <label>Photo <input type=file name=photo></label><button>Save</button></form>`);
  site.serve({ '/save': '<title>Thanks</title><p>Stored' });
  writeFileSync(join(folder, 'me.txt'), 'me');
  const opened = (await jevw(['open', url, '--json'])).json;
  const steps = [
    ...names.map((name) => type(`field ${name}`, name.repeat(2))),
    { op: 'select', idx: opened.rows.find(({ name }) => name === 'Size').idx, value: 'L' },
    click('Gift'),
    { op: 'UPLOAD', target: 'Photo', value: 'me.txt' },
    click('Save'),
  ];
  const stdin = JSON.stringify(steps);
  const { code, json } = await jevw(['act', '--steps', '-', '--json'], { stdin, cwd: folder });

  expect([code, json.ok, codes(json)]).toEqual([0, true, Array(13).fill(true)]);
  expect(json).toMatchObject({ snapshot: { title: 'Thanks' }, writes: [{ status: 200 }] });
  const typed = Object.fromEntries(names.map((name) => [name, name.repeat(2)]));
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([
    { ...typed, size: 'L', gift: 'on', photo: 'me.txt' },
  ]);
  const lines = readFileSync(join(chrome.home, 'runs.jsonl'), 'utf8').trim().split('\n');
  const of = (id) => lines.map((line) => JSON.parse(line)).filter(({ run_id }) => run_id === id);
  expect(of(json.run_id).map(({ result }) => result)).toEqual(Array(13).fill('ok'));
  expect(of(opened.run_id)).toMatchObject([{ op: 'GO', value: url, result: 'ok' }]);
});

test('a name that fits two rows, or only part of one, is refused', async ({ hands, client }) => {
  const item = (name) => `<li>${name} <button onclick="this.append(hits.push('${name}'))">Pin`;
  await hands.open(`<ul>${item('Invoice 7')}</button>${item('Invoice 71')}</button></ul>
    <button onclick="hits.push('all')">Pin all of them</button>`);
  const take = (...steps) => client.call('steps', { session: hands.session, steps });
  const twins = await take(click('Pin'), click('Pin all of them'));
  expect(codes(twins)).toEqual(['act.invalid-target']);
  expect(twins.reason).toMatch(/2 rows .* in "Invoice 7".* in "Invoice 71"/);
  expect((await take(click('Pin all'))).reason).toContain('button "Pin all of them"');
  expect((await take(click('Pin', { in: 'invoice 7' }))).ok).toBe(true);
  expect(await hands.page('hits')).toEqual(['Invoice 7']);
});

test(
  'a twin that a long page leaves out still makes a name ambiguous',
  slow,
  async ({ hands, client }) => {
    const button = (name) =>
      `<p><button onclick="this.append(hits.push('${name}'))">${name}</button>`;
    const filler = Array.from({ length: 400 }, (_, n) => button(`Item ${n}`)).join('');
    expect((await hands.open(button('Mark') + filler + button('Mark'))).omitted).toBeGreaterThan(0);
    const take = (...steps) => client.call('steps', { session: hands.session, steps });
    expect(codes(await take(click('Item 399'), click('Mark')))).toEqual([
      true,
      'act.invalid-target',
    ]);
    expect(await hands.page('hits')).toEqual(['Item 399']);
  },
);

test(
  'steps stop where the page departs from what was assumed',
  slow,
  async ({ hands, client, site }) => {
    site.serve({ '/fail': (_, response) => void response.writeHead(500).end() });
    await hands.open(`<button onclick="b.textContent = 'Follow Bob'">Shuffle</button>
    <button id=b onclick="hits.push('followed')">Follow Ann</button>
    <button onclick="fetch('/fail', {method: 'POST'})">Store</button>
    <form onsubmit="e.hidden = false; return false"><button>Save</button></form>
    <p id=e role=alert class=error hidden>The name is taken</p>
    <button onclick="alert('Mind')">Warn</button>
    <button onclick="hits.push('deleted')">Delete account</button>
    <button onclick="this.append(hits.push('next'))">Next</button>`);
    const take = async (...steps) =>
      codes(
        await client.call('steps', { session: hands.session, steps: [...steps, click('Next')] }),
      );
    expect(await take(click('Shuffle'), click(hands.idx('Follow Ann')))).toEqual([
      true,
      'act.stale',
    ]);
    expect(await take(click('Store'))).toEqual(['act.write-failed']);
    expect(await take(click('Save'))).toEqual(['act.write-failed']);
    expect(await take(click('Delete account'))).toEqual(['gate.needs-approval']);
    expect(await take(click('Warn'))).toEqual([true, 'act.dialog-open']);
    await hands.act('DIALOG', undefined, { value: 'accept' });
    expect(await hands.page('hits')).toEqual([]);
  },
);

test(
  'steps go on over pages, and read-only drops their write',
  slow,
  async ({ hands, client, site }) => {
    site.serve({
      '/edit': `<script>setTimeout(() => document.body.innerHTML =
      '<form method=post action=/go><input name=a aria-label=City><button>Go</button></form>', 600)</script><p>Wait`,
    });
    await hands.open('<a href=/edit>Edit</a>');
    const steps = [click('Edit'), { op: 'WAIT', value: 'go' }, type('City', 'Porto'), click('Go')];
    const result = await client.call('steps', { session: hands.session, steps, read_only: true });
    expect(codes(result)).toEqual([true, true, true, 'gate.read-only']);
    expect(site.requestsTo('/go')).toEqual([]);
  },
);

test('a list with one bad step makes none', slow, async ({ hands, jevw }) => {
  await hands.open(`<button onclick="this.append(hits.push(1))">Go</button>`);
  const lists = [
    [[click('Go'), { op: 'TYPE_TEXT', target: 'Go' }], 'Step 2 is TYPE_TEXT, which needs a value'],
    [[click('Go', { inn: 'x' })], 'inn'],
    [Array(101).fill(click('Go')), '100'],
    [{}, 'no list'],
  ];
  for (const [steps, cause] of lists) {
    const args = ['act', '--session', hands.session, '--steps', JSON.stringify(steps)];
    expect(await jevw(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
  }
  expect(await hands.page('hits')).toEqual([]);
});

test(
  'steps that a dying worker cut off are neither repeated nor continued',
  slow,
  async ({ hands, client, site, devtools }) => {
    await hands.open(`<button onclick="fetch('/one', {method: 'POST'})">One</button>
    <button onclick="fetch('/two', {method: 'POST'})">Two</button>`);
    site.serve({ '/one': 'ok' });
    const steps = [click('One'), { op: 'WAIT', value: 'never' }, click('Two')];
    const results = [];
    const taking = client.call('steps', { session: hands.session, steps }, ({ receipt }) =>
      results.push(receipt.result),
    );
    await expect.poll(() => results).toContain('ok');
    await devtools.stopWorker();
    expect(codes(await taking)).toEqual([true, 'run.interrupted']);
    expect([site.requestsTo('/one').length, site.requestsTo('/two').length]).toEqual([1, 0]);
  },
);

test('a diff has only what changed, and a link has its address when asked', async ({
  hands,
  client,
  site,
}) => {
  const items = Array.from({ length: 50 }, (_, n) => `<li><label><input type=checkbox>Task ${n}`);
  await hands.open(`<ul onchange="left.textContent = '49 left'; x.outerHTML = '<a href=/undo>Undo</a>'">
    ${items.join('</label>')}</label></ul><p id=left>50 left</p><p><button id=x>Hint</button>`);
  const [ticked, hint] = [hands.idx('Task 7'), hands.idx('Hint')];
  const { snapshot } = await hands.click(ticked, { diff: true, links: true });
  expect(snapshot).toMatchObject({
    added: [{ name: 'Undo', href: site.url('/undo') }],
    changed: [{ idx: ticked, state: ['checked'] }],
    removed: [hint],
    text: '49 left\nUndo',
  });
  expect(JSON.stringify(snapshot).length).toBeLessThan(500);
  const again = await client.call('snapshot', { session: hands.session, diff: true, links: true });
  expect(again).toMatchObject({ added: [], changed: [], removed: [], text: '' });
});

test(
  'text is not typed into another site, nor stored where it found no field',
  slow,
  async ({ hands, client, site }) => {
    site.serve({ '/in': '<input type=password aria-label=Password oninput="report(this.value)">' });
    await hands.open(`<a href="${site.url('/in', 'b.test')}">Sign in</a>`);
    const steps = [click('Sign in'), type('Password', 'damson-77')];
    const result = await client.call('steps', { session: hands.session, steps });
    expect([codes(result), site.reports]).toEqual([[true, 'act.stale'], []]);
    const { receipts } = await client.call('receipts', { run_id: result.run_id });
    expect([receipts.length, JSON.stringify(receipts).includes('damson')]).toEqual([2, false]);
  },
);

test(
  'a failure that ends the call says how many steps were made',
  slow,
  async ({ hands, client, site }) => {
    site.serve({ '/one': 'ok' });
    await hands.open(`<button onclick="fetch('/one', {method: 'POST'})">One</button>`);
    const steps = [click('One'), { op: 'WAIT' }, { op: 'WAIT', value: 'never' }];
    const done = [];
    const taking = client
      .call('steps', { session: hands.session, steps }, ({ receipt }) => done.push(receipt.op))
      .catch((error) => error);
    await expect.poll(() => done).toContain('WAIT');
    await hands.worker('chrome.tabs.remove(tabId)');
    expect(await taking).toMatchObject({
      code: expect.stringMatching(/^tab\./),
      message: expect.stringMatching(/Steps made before that: [12]\./),
    });
  },
);

test(
  'no receipt holds a typed password that came back in an address',
  slow,
  async ({ hands, client, site }) => {
    site.serve({ '/in': '<button onclick="this.remove()">More</button>' });
    await hands.open(
      `<form action=/in><input type=password name=p aria-label=Password><button>Go</button></form>`,
    );
    const steps = [type('Password', 'damson-77'), click('Go'), click('More')];
    const { run_id } = await client.call('steps', { session: hands.session, steps });
    const { receipts } = await client.call('receipts', { run_id });
    expect(receipts.at(-1).url).toBe(site.url('/in?p={secret}'));
    expect(JSON.stringify(receipts)).not.toContain('damson');
  },
);

test('no step begins once the time is up', async ({ hands, client }) => {
  await hands.open(`<button onclick="this.after(hits.push(1))">One</button>`);
  const steps = [click('One'), click('One')];
  const result = await client.call('steps', { session: hands.session, steps, max_wall_s: 0.001 });
  expect([codes(result), await hands.page('hits')]).toEqual([[true, 'run.max-wall'], [1]]);
});

test('the reply has the controls that a script slides open', async ({ hands, site }) => {
  site.serve({ '/more': '<a href=/a>March</a>' });
  await hands.open(`<button onclick="fetch('/more').then((reply) => reply.text()).then(slide)">Show</button>
    <div id=more></div><script>
    function slide(html, height = 0) {
      more.innerHTML ||= '<p style="padding-top: 40px">' + html;
      more.style.cssText = height < 80 ? 'overflow: hidden; height: ' + height + 'px' : '';
      if (height < 80) requestAnimationFrame(() => slide(html, height + 10));
    }</script>`);
  const { snapshot } = await hands.click('Show');
  expect(snapshot.rows.map(({ name }) => name)).toEqual(['Show', 'March']);
});

test('an entrance is skipped to its end, and an exit is sat through', async ({ hands }) => {
  await hands.open(`<style>@keyframes in { from { opacity: 0 } } @keyframes out { to { opacity: 0 } }</style>
    <button onclick="show()">Show</button><script>
    function show() {
      document.body.insertAdjacentHTML('beforeend', '<div id=box style="animation: in 690ms"><button onclick="hide()">Hide</button></div>');
      box.getAnimations()[0].playbackRate = 0.01;
      box.onanimationend = () => box.insertAdjacentHTML('beforeend', '<button>Ready</button>');
    }
    function hide() {
      box.onanimationend = null;
      box.style.animation = 'out 400ms forwards';
      setTimeout(() => box.remove(), 350);
    }</script>`);
  const names = async (name) => (await hands.click(name)).snapshot.rows.map((row) => row.name);
  expect(await names('Show')).toEqual(['Show', 'Hide', 'Ready']);
  await names('Hide');
  expect(await hands.page('!!document.getElementById("box")')).toBe(false);
});
