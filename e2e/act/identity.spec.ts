import { BROWSER, expect, test, withAndWithoutDebugger } from '../input/support/open-page';

test.use(BROWSER);

/** A table that keeps its elements, and moves the records through them. */
const reused = (when: string) => `<table><tbody id=list></table><script>
  const people = ['Ann', 'Bob', 'Cy', 'Di'];
  list.innerHTML = people.map((_, n) => '<tr><td>' + (n + 1) + '<td><td><button>Archive</button><td><input aria-label=Note>').join('');
  const draw = () => people.forEach((name, n) => { list.rows[n].cells[1].textContent = name; });
  const shift = () => { people.push(people.shift()); draw(); };
  const owner = ({ target }) => people[target.closest('tr').rowIndex];
  list.onclick = list.oninput = (event) => { heard.push(owner(event)); document.title += '.'; };
  draw(); ${when}</script>`;
const BOBS = { Archive: 2, Note: 3 };
const bobs = (page, name) => page.idx('Archive') + BOBS[name];

withAndWithoutDebugger(() => {
  for (const [event, rung] of [
    ['mouseover', 0],
    ['pointerdown', expect.any(Number)],
    ['mouseup', expect.any(Number)],
  ]) {
    test(`no neighbour gets the click when rows shift on ${event}`, async ({ open }) => {
      const page = await open(reused(`list.addEventListener('${event}', shift, { once: true })`));
      const result = await page.attempt('CLICK', bobs(page, 'Archive'));
      expect(result).toMatchObject({ ok: false, error_code: 'act.stale', rung });
      expect(await page.read('heard')).toEqual([]);
    });
  }

  test('nor the text, when they shift on focus', async ({ open }) => {
    const page = await open(reused("list.addEventListener('focusin', shift, { once: true })"));
    expect((await page.attempt('TYPE_TEXT', bobs(page, 'Note'), 'Late')).error_code).toBe(
      'act.stale',
    );
    expect(await page.read('heard')).toEqual([]);
  });

  test('a control may change its own row as it is pressed', async ({ open }) => {
    const row = (
      name,
    ) => `<li>${name} <i style="display:inline-block;width:6em">${name.length} left</i> <button onmousedown="previousElementSibling.textContent = 'none left';
      textContent = 'Taken'" onclick="heard.push('${name}')">Take</button>`;
    const page = await open(`<ul>${row('Apples')}${row('Figs')}</ul>`);
    await page.act('CLICK', 'Take');
    expect(await page.read('heard')).toEqual(['Apples']);
  });
});

test('the second half of a double click does not go to a row that has moved there', async ({
  open,
}) => {
  const page = await open(`<ul id=list><li>alpha<li>beta<li>gamma</ul><script>
    list.onclick = ({ target }) => list.append(target);
    list.ondblclick = ({ target }) => heard.push(target.innerText)</script>`);
  expect((await page.attempt('DOUBLE_CLICK', 'alpha')).error_code).toBe('act.stale');
  expect(await page.read('heard')).toEqual([]);
});

const line = (cells: string[]) =>
  `<tr>${cells.map((cell) => `<td>${cell}`).join('')}<td><button>Archive</button>`;
const REWRITES = {
  'a record leaves a numbered list': [
    [
      ['1', 'Bob'],
      ['2', 'Cy'],
    ],
    [
      ['1', 'Cy'],
      ['2', 'Di'],
    ],
  ],
  'no one cell tells the rows apart': [
    [
      ['Ann', 'May'],
      ['Ann', 'June'],
      ['Bob', 'May'],
    ],
    [
      ['Ann', 'June'],
      ['Bob', 'May'],
      ['Ann', 'May'],
    ],
  ],
  'the only row is replaced': [[['Bob', 'open']], [['Cy', 'open']]],
};
test('nor when a row is rewritten in other ways', async ({ open }) => {
  for (const [kind, [before, after]] of Object.entries(REWRITES)) {
    const page =
      await open(`<table id=list onclick="heard.push(1)">${before.map(line).join('')}</table><script>
      list.onpointerdown = () => ${JSON.stringify(after)}.forEach((cells, row) =>
        cells.forEach((text, cell) => { list.rows[row].cells[cell].textContent = text; }))</script>`);
    expect((await page.attempt('CLICK', 'Archive')).error_code, kind).toBe('act.stale');
    expect(await page.read('heard')).toEqual([]);
  }
});

test('a lone card that turns to the next person under the pointer is not accepted', async ({
  open,
}) => {
  const page =
    await open(`<div><h3 id=who>Ann Lee</h3><button onmouseover="who.textContent = 'Bob Ray'"
    onclick="heard.push(1)">Accept</button></div>`);
  expect(await page.attempt('CLICK', 'Accept')).toMatchObject({ error_code: 'act.stale', rung: 0 });
});

test('what a hover rewords, or a clock, stops no click', async ({ open }) => {
  const item = (name, at) =>
    `<li><a href=#${name} onmouseenter="nextSibling.textContent = 'Click to open'">${name}</a><i>${at} May</i> <b>0:1${at}</b>`;
  const page =
    await open(`<button onmouseenter="textContent = 'Unfollow'" onclick="heard.push(1); document.title = 1">Following</button>
    <ul>${item('Ann', 4)}${item('Bob', 5)}</ul><script>let time = 14;
    onpointerdown = () => document.querySelectorAll('b').forEach((clock, n) => { clock.textContent = '0:' + (++time + n); })</script>`);
  await page.act('CLICK', 'Following');
  await page.act('CLICK', 'Ann');
  expect(await page.read('[...heard, location.hash]')).toEqual([1, '#Ann']);
});

test('what a press opens under the pointer is no other record', async ({ open }) => {
  const page = await open(`<div><button onmousedown="parentNode.insertAdjacentHTML('afterend',
    '<div style=position:fixed;inset:0>Menu</div>')">Options</button></div><div>Footer</div>`);
  await page.act('CLICK', 'Options');
});

test('rows that shift on a timer never lose a neighbour', async ({ site, client, devtools }) => {
  const url = site.page(`<script>const heard = []</script>${reused('setInterval(shift, 45)')}`);
  await client.call('open', { url });
  for (let tries = 0; tries < 40; tries++) {
    const { rows } = await client.call('snapshot', {});
    const { idx } = rows.find(({ name, context }) => name === 'Archive' && context.includes('Bob'));
    await client.call('act', { op: 'CLICK', target: idx });
  }
  expect(await devtools.evaluate(url, "heard.filter((name) => name !== 'Bob')")).toEqual([]);
});

test('a run whose click was cut short is not done, and does not click again', async ({
  site,
  client,
  devtools,
}) => {
  const url = site.page(
    `<script>const heard = []</script>${reused("list.addEventListener('pointerdown', () => { heard.push('press'); shift(); })")}`,
  );
  const run = await client.call('run', { url, goal: "click Archive in Bob's row", session: 'cut' });
  expect([run.status, await devtools.evaluate(url, 'heard')]).toEqual(['blocked', ['press']]);
});
