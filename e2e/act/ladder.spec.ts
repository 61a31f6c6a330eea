import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../support/hands';

test.use({ headed: true });

const CLOCK = `<span id=clock>0</span><script>
  setInterval(() => { clock.textContent = new Date().toISOString(); }, PERIOD)</script>`;

for (const [rung, listener] of [
  [1, "b.onclick = () => { hits.push('click'); b.after('opened'); }"],
  [2, "b.onpointerdown = () => { hits.push('down'); b.after('opened'); }"],
  [3, "b.onclick = (e) => { if (e.isTrusted) { hits.push('real'); b.after('opened'); } }"],
]) {
  test(`a control that only shows something climbs to rung ${rung}, and acts once`, async ({
    hands,
  }) => {
    await hands.open(
      `<button id=b aria-expanded=false>Details</button><script>${listener}</script>`,
    );
    expect(await hands.click('Details')).toMatchObject({ ok: true, rung });
    expect(await hands.page('hits.length')).toBe(1);
  });
}

test('the last rung returns, and says that nothing was seen', async ({ hands }) => {
  await hands.open(
    '<button aria-expanded=false onclick="hits.push(event.isTrusted)">Details</button>',
  );
  const result = await hands.click('Details');
  expect(result).toMatchObject({ ok: false, rung: 3, effects: [], error_code: 'act.no-effect' });
  expect(await hands.page('hits')).toEqual([false, false, true]);
});

test('any other control whose effect cannot be seen gets one click, also in a run', async ({
  hands,
  client,
}) => {
  await hands.open(`<button onclick="hits.push(event.isTrusted)">Details</button>
    <a href=# onclick="hits.push('link'); return false">Like</a>`);
  expect(await hands.click('Details')).toMatchObject({ rung: 3, error_code: 'act.no-effect' });
  const run = await client.call('run', { session: hands.session, goal: 'click Like' });
  expect([run.status, await hands.page('hits')]).toEqual(['blocked', [true, 'link']]);
});

test('a button that acts as the mouse goes down gets the whole sequence', async ({ hands }) => {
  await hands.open(`<div role=button onmousedown="hits.push('play'); this.after('.')" onclick="setTimeout(() => {}, 200)">Play</div>
    <div role=button onmousedown="hits.push('add')" onclick="step.focus()">Add</div><input id=step>`);
  expect((await hands.click('Play')).ok).toBe(true);
  await hands.click('Add');
  expect(await hands.page('hits')).toEqual(['play', 'add']);
});

test('a control that commits and shows nothing is activated once, by real input', async ({
  hands,
}) => {
  await hands.open(`<button onclick="hits.push(event.isTrusted)">Send</button>
    <form method=post onsubmit="hits.push('form'); return false"><button>Go</button></form>`);
  expect(await hands.click('Send')).toMatchObject({ ok: false, rung: 3, effects: [] });
  await hands.click('Go');
  expect(await hands.page('hits')).toEqual([true, 'form']);
});

const QUIET_EFFECTS = {
  'a class': ["this.classList.toggle('checked')", 'attribute'],
  'a class that sounds like the focus': [
    "document.body.classList.toggle('focus-mode')",
    'attribute',
  ],
  'a change after an animation': [
    "this.animate({ opacity: [1, 0] }, 700).onfinish = () => this.after('done')",
    'dom',
  ],
  'a change put off until idle': [
    "requestIdleCallback(() => setTimeout(() => this.after('done'), 600))",
    'dom',
  ],
  'a request': ["fetch('/count', { method: 'POST' })", 'request'],
  'a beacon picture': ["new Image().src = '/count'", 'request'],
  'local storage': ["localStorage.setItem('n', Math.random())", 'storage'],
  'a cookie': ["document.cookie = 'n=' + Math.random()", 'cookie'],
  'a database': ["db.transaction('s', 'readwrite').objectStore('s').add(1)", 'storage'],
  "another field's value": ["field.value = ''", 'value'],
  'the address': ["history.pushState(null, '', '#next')", 'navigation'],
  'a change a little late': ["setTimeout(() => this.after('done'), 250)", 'dom'],
  'a change after the usual window': ["setTimeout(() => this.after('done'), 1200)", 'dom'],
  'a late request': ["setTimeout(() => fetch('/count'), 700)", 'request'],
  'a counter that is drawn late': ['setTimeout(() => { count.textContent++; }, 100)', 'dom'],
  'a change in a closed shadow root': ["root.firstChild.append('x')", 'dom'],
};
for (const [name, [code, effect]] of Object.entries(QUIET_EFFECTS)) {
  test(`${name} is an effect, and gets no second click`, async ({ hands }) => {
    await hands.open(`<div onclick="hits.push(1); ${code}">Option</div>
      <input id=field value=x><p id=count>1</p><div id=host></div><script>
      const root = host.attachShadow({ mode: 'closed' }); root.innerHTML = '<p>inner</p>';
      const opening = indexedDB.open('d');
      opening.onupgradeneeded = () => opening.result.createObjectStore('s', { autoIncrement: true });
      opening.onsuccess = () => { window.db = opening.result; };</script>`);
    await expect.poll(() => hands.page('Boolean(window.db)')).toBe(true);
    const result = await hands.click('Option');
    expect(result).toMatchObject({ ok: true, effects: expect.arrayContaining([effect]) });
    expect(await hands.page('hits.length')).toBe(1);
  });
}

test('a box that refuses its tick reports no effect', async ({ hands }) => {
  await hands.open('<label><input type=checkbox onclick="return false">Agree</label>');
  expect(await hands.click('Agree')).toMatchObject({ ok: false, effects: [] });
});

test('a timer that outlasts the wait leaves the click unrepeated', async ({ hands }) => {
  await hands.open(
    '<button aria-expanded=false onclick="hits.push(1); setTimeout(() => {}, 60000)">Later</button>',
  );
  expect(await hands.click('Later')).toMatchObject({ ok: false, rung: 1, effects: [] });
  expect(await hands.page('hits.length')).toBe(1);
});

test('a slow answer is waited for, and asked for once', async ({ hands, site }) => {
  site.serve({ '/slow': () => delay(1500, 'Arrived') });
  await hands.open(`<button onclick="fetch('/slow').then((r) => r.text()).then((t) => { out.innerHTML = t; })">
    Load</button><p id=out></p>`);
  expect((await hands.click('Load')).snapshot.text).toContain('Arrived');
  expect(site.requestsTo('/slow')).toHaveLength(1);
});

test('a slow page and the scripts that draw it are waited for', async ({ hands, site }) => {
  site.serve({
    '/next': () => delay(900, '<script type=module src=/app.js></script>'),
    '/app.js': () => delay(300, "document.body.append(await (await fetch('/data.json')).json())"),
    '/data.json': () => delay(300, '"Drawn"'),
  });
  await hands.open('<a href=/next>Next page</a>');
  expect((await hands.click('Next page')).snapshot.text).toBe('Drawn');
  expect(site.requestsTo('/next')).toHaveLength(1);
});

const BUSY_PAGES = {
  'a quick clock': CLOCK.replace('PERIOD', '100'),
  'a clock of seconds': CLOCK.replace('PERIOD', '1000'),
  'an animation': `<p id=bar>-</p><script>(function step(t) {
    bar.style.marginLeft = (t % 300) + 'px'; requestAnimationFrame(step); })(0)</script>`,
  // Without a lasting title, a new item just before the click makes the row another record.
  'a feed': `News<ul id=feed></ul><script>setInterval(() => {
    feed.innerHTML = '<li>' + Math.random().toString(36).replace(/\\d/g, ''); }, 150)</script>`,
  // It polls as it loads too: a first request at the instant of a click cannot be told from its effect.
  polling: `<script>const poll = () => fetch('/poll?t=' + Date.now());
    poll(); setInterval(poll, 200)</script>`,
  'a heartbeat in storage':
    "<script>setInterval(() => localStorage.setItem('at', Date.now()), 100)</script>",
};
for (const [name, busy] of Object.entries(BUSY_PAGES)) {
  test(`beside ${name}, a dead button reports no effect and a live one its own`, async ({
    hands,
  }) => {
    await hands.open(`<div><button onclick="">Dead</button>${busy}</div>
      <button onclick="hits.push(1); this.after('on')">Live</button>`);
    expect(await hands.click('Dead')).toMatchObject({ effects: [], error_code: 'act.no-effect' });
    expect(await hands.click('Live')).toMatchObject({ ok: true, effects: ['dom'] });
    expect(await hands.page('hits.length')).toBe(1);
  });
}

test('what a page stores between the events of a real click is no effect of it', async ({
  hands,
}) => {
  await hands.open(`<button onclick="hits.push(event.isTrusted)">Send</button>
    <script>setInterval(() => localStorage.setItem('at', performance.now()), 4)</script>`);
  expect(await hands.click('Send')).toMatchObject({ effects: [], error_code: 'act.no-effect' });
  expect(await hands.page('hits')).toEqual([true]);
});

test('the focus and the hover that we brought are not effects', async ({ hands }) => {
  await hands.open(`<button onclick="" onfocus="this.className = 'is-focused'"
    onmouseenter="tip.hidden = false" onmouseleave="tip.hidden = true">Dead</button><p id=tip hidden>Tip</p>`);
  expect((await hands.click('Dead')).effects).toEqual([]);
});

test('a form that fails validation is reported as not sent', async ({ hands, site }) => {
  await hands.open(
    '<form method=post action=/save><label>City <input required></label><button>Save</button></form>',
  );
  expect(await hands.click('Save')).toMatchObject({
    ok: false,
    reason: expect.stringContaining('"City" is required'),
  });
  expect(site.requestsTo('/save')).toEqual([]);
});

test('a page that never goes quiet still lets a run finish', { tag: '@slow' }, async ({
  site,
  client,
}) => {
  site.serve({ '/hang': () => undefined });
  const url =
    site.page(`<ul id=feed></ul><button onclick="report('opened'); this.after('Open')">Details</button>
    <script>fetch('/hang'); setInterval(() => { feed.innerHTML = '<li>' + Math.random().toString(36); }, 30)</script>`);
  expect(await client.call('run', { url, goal: 'click Details' })).toMatchObject({
    status: 'done',
  });
  await expect.poll(() => site.reports).toEqual(['opened']);
});

test('a button is not spent before its script has run', async ({ hands }) => {
  await hands.open(`<button id=b>Send</button><script>
    setTimeout(() => { b.onclick = () => { hits.push(1); b.after('Sent'); }; }, 900)</script>`);
  expect((await hands.click('Send')).ok).toBe(true);
  expect(await hands.page('hits.length')).toBe(1);
});

test("a right click is real, and Chrome's own menu stays shut", async ({ hands }) => {
  await hands.open(`<a href=#file>File</a><script>
    document.oncontextmenu = (event) => { hits.push(event); document.title = 'x'; }</script>`);
  await hands.act('RIGHT_CLICK', 'File');
  expect(await hands.page('hits.map((e) => [e.isTrusted, e.defaultPrevented])')).toEqual([
    [true, true],
  ]);
});

test('a double click, a right click and a hover each arrive as such', async ({ hands }) => {
  await hands.open(`<style>.menu a { display: none } .menu:hover a { display: inline }</style>
    <p ondblclick="hits.push('double'); this.after('.')">File</p>
    <p oncontextmenu="hits.push('right'); this.after('.'); return false">Folder</p>
    <div class=menu>Account <a href=#profile>Profile</a></div>`);
  await hands.act('DOUBLE_CLICK', 'File');
  await hands.act('RIGHT_CLICK', 'Folder');
  expect((await hands.act('HOVER', 'Account')).effects).toEqual(['dom']);
  await hands.click('Profile');
  expect(await hands.page('[...hits, location.hash]')).toEqual(['double', 'right', '#profile']);
});
