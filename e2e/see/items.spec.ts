import { expect, test } from '../support/hands';
import { listed, names } from './support/rows';

const HIT = (what: string) => `(event) => { hits.push(${what}); document.title += '.'; }`;

test('each item of a list with one listener is a row, beside its one tab stop', async ({
  hands,
}) => {
  const page = await hands.open(`<ul id=files><li tabindex=0 role=button>alpha.txt<li>beta.txt
    <li tabindex=-1>gamma.txt<li tabindex=-1>zeta.txt</ul>
    <script>files.ondblclick = ${HIT("event.target.closest('li').innerText")}</script>`);
  expect(names(page)).toEqual(['alpha.txt', 'beta.txt', 'gamma.txt', 'zeta.txt']);
  await hands.act('DOUBLE_CLICK', 'zeta.txt');
  expect(await hands.page('hits')).toEqual(['zeta.txt']);
});

const SHARED_LISTENERS = {
  'anchors with no address':
    '<style>a { color: blue }</style><div><a>Ledger</a></div><div><a>Payouts</a></div>',
  'words of a paragraph': 'Open the <b>Ledger</b> or, if you like, the list of <b>Payouts</b>.',
  'a list deep in its panel': '<div><div><ul><li>Ledger<li>Payouts</ul></div></div>',
  'the rows of a grid':
    '<div role=grid><div role=row aria-selected=false>Ledger</div><div role=row aria-selected=false>Payouts</div></div>',
};
for (const [kind, html] of Object.entries(SHARED_LISTENERS)) {
  test(`one listener serves ${kind}`, async ({ hands }) => {
    const page = await hands.open(`<div id=box>${html}</div>
      <script>box.onclick = ${HIT('event.target.innerText')}</script>`);
    expect(names(page)).toEqual(['Ledger', 'Payouts']);
    await hands.click('Payouts');
    expect(await hands.page('hits')).toEqual(['Payouts']);
  });
}

test('an item is named by its first line, also in a list that takes drops, under its headers', async ({
  hands,
}) => {
  const item = (name) => `<li style="display:flex"><span>${name}</span><span>2 kB</span>`;
  const { rows } =
    await hands.open(`<div onclick=";"><div style="display:flex"><b>A</b><b>Z</b></div>
    <ul id=file-list-box ondrop=";">${['alpha.txt', 'beta.txt', 'gamma.txt', 'zeta.txt'].map(item).join('')}</ul></div>`);
  expect(rows.map(({ name }) => name)).toEqual([
    'A',
    'Z',
    'file list box',
    'alpha.txt',
    'beta.txt',
    'gamma.txt',
    'zeta.txt',
  ]);
  expect(rows.at(-1).context).toBe('2 kB');
});

test('a shade, a label, and a box that one control fills are no rows', async ({ hands }) => {
  const page = await hands.open(`<div onmousedown=";" style="height:50px;background:#0003"></div>
    <label for=absent style="cursor:pointer">Repeat</label>
    <div ondrop=";"><button>Drop files here</button></div>
    <div onclick=";" style="position:relative">Select files<input type=file style="position:absolute;inset:0;width:100%;opacity:0"></div>
    <svg><g onmouseover=";"><rect width=90 height=30 onmousedown=";" /><text y=20>Pump</text></g></svg>`);
  expect(listed(page)).toEqual(['button Drop files here', 'button Select files', 'generic Pump']);
});

const entries = (attributes = '') =>
  ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((name) => `<div ${attributes}>${name}</div>`).join('');
const NESTED = {
  'two lists side by side': `<div class=box><div class=item>Al</div></div><div class=box>${entries('class=item')}</div>`,
  'a list with a pointer': `<div class=box style="cursor:pointer">${entries()}</div>`,
  'a list with one item marked': `<div class=box style="cursor:pointer"><div class="active item">Al</div><div class=item>Ed</div></div>`,
  'a tree': `<ul class=box><li>Docs<ul>${entries().replaceAll('div', 'li')}</ul><li>Pics</ul>`,
  'groups under headings': `<div class=box><div class=group><h4>Docs</h4>${entries('class=item')}</div><div class=group><h4>Pics</h4></div></div>`,
  'the lines of a grid': `<div class=box><div style="display:flex">${entries()}</div><div>Al</div></div>`,
};
test('the item that is named is the one that is pressed, however the list is built', async ({
  hands,
}) => {
  for (const [kind, html] of Object.entries(NESTED)) {
    await hands.open(`${html}<script>for (const box of document.querySelectorAll('.box'))
      box.onclick = ${HIT('event.target.firstChild.data')}</script>`);
    const wanted = html.includes('Docs') ? ['Ed', 'Docs'] : ['Ed'];
    for (const name of wanted) {
      await hands.click(name);
    }
    expect(await hands.page('hits'), kind).toEqual(wanted);
  }
});

test("a button that has its menu's role is one row", async ({ hands }) => {
  const page =
    await hands.open(`<div role=menu aria-expanded=false aria-label=Account onclick=";" style="cursor:pointer">
    <img title=ada width=20 height=20> <i>▾</i></div>`);
  expect(page.rows).toHaveLength(1);
});

test('cards that each listen stay one row each', async ({ hands }) => {
  const card = (name) => `<div class=card onclick=";"><div>${name}</div><div>3 nights</div></div>`;
  expect(names(await hands.open(card('Porto') + card('Faro')))).toEqual([
    'Porto 3 nights',
    'Faro 3 nights',
  ]);
});

test('the cells of a table with one listener are rows, and empty ones take their headers', async ({
  hands,
}) => {
  await hands.open(`<table id=stock border=1><tr><th>Item<th>Qty<tr><td>Bolts<td>40<tr><td>Nuts<td>75</table>
    <table id=rooms border=1><tr><th>Room<th>Mon<th>Tue<tr><th>Atrium<td><td>taken<tr><th>Loft<td><td></table>
    <script>stock.ondblclick = rooms.onclick = ${HIT('[event.target.parentNode.rowIndex, event.target.cellIndex]')}</script>`);
  await hands.act('DOUBLE_CLICK', '75');
  await hands.click('Loft Tue');
  expect(await hands.page('hits')).toEqual([
    [2, 1],
    [2, 2],
  ]);
});

test('a container that its items fill is not pressed', async ({ hands }) => {
  await hands.open(`<div role=listbox aria-label=Files onclick="hits.push(1)">
    <div role=option>alpha.txt</div><div role=option>beta.txt</div></div>`);
  expect(await hands.click('Files')).toMatchObject({ rung: 0, error_code: 'act.invalid-target' });
  expect(await hands.page('hits')).toEqual([]);
});

test('a wrapper and the control that fills it are one row, pressed on the inner one', async ({
  hands,
}) => {
  const page = await hands.open(`<style>li { padding: 2em }</style><ul role=menu>
    <li role=menuitem><a href=# role=button onclick="hits.push('answer'); this.after('.')">Answer</a>
    <li role=menuitem></li><li role=menuitem><a href=# role=button aria-disabled=true>Pass on</a></ul>
    <ul role=tablist><li role=tab aria-selected=true><a href=#sent onclick="hits.push('sent')">Sent</a></ul>`);
  expect(listed(page)).toEqual(['button Answer', 'button Pass on', 'tab Sent']);
  expect(page.rows.map(({ state }) => state)).toEqual([undefined, ['disabled'], ['selected']]);
  await hands.click('Sent');
  await hands.click('Answer');
  expect(await hands.page('hits')).toEqual(['sent', 'answer']);
});

test('the areas of an image map are links', async ({ hands, client }) => {
  const page = await hands.open(`<img width=300 height=100 usemap=#plan alt=Plan
    src="data:image/svg+xml,<svg xmlns='http://www.w3.org/2000/svg'/>"><map name=plan>
    <area shape=rect coords=0,0,100,100 alt="West wing" href=#west>
    <area shape=poly coords=200,0,300,0,300,100 alt="East wing" href=#east></map>`);
  expect(listed(page)).toEqual(['link West wing', 'link East wing']);
  await hands.click('East wing');
  expect(await hands.page('location.hash')).toBe('#east');
  expect((await client.call('read', { session: hands.session })).markdown).toMatch(
    /\[West wing\]\(.*#west\)/,
  );
});

test('the clear layer over a canvas is read, and clear text elsewhere is not', async ({
  hands,
}) => {
  const layer =
    'position:absolute;left:0;width:400px;height:200px;filter:opacity(0%);color:transparent';
  const page =
    await hands.open(`<canvas width=400 height=200 style="position:absolute;left:0;top:0"></canvas>
    <div style="${layer};top:0"><p>Laps: 3</p><div role=button onclick="hits.push(1); document.title = 1">Add lap</div></div>
    <div style="${layer};top:300px"><p>Unseen</p><div role=button>Trap</div></div>`);
  expect([names(page), page.text]).toEqual([['Add lap'], 'Laps: 3\nAdd lap']);
  await hands.click('Add lap');
  expect(await hands.page('hits')).toEqual([1]);
});

test('a control that is mostly gaps is reached by its shapes', async ({ hands }) => {
  await hands.open(`<svg width=200 height=320><g id=heat role=slider tabindex=0 aria-label=Heat aria-valuenow=20>
    <text x=10 y=20>Heat of the room</text><rect x=50 y=30 width=6 height=280 /></g></svg>
    <script>heat.onkeydown = ({ key }) => { heat.ariaValueNow -= /Up|Right/.test(key) ? -1 : 1; }</script>`);
  expect((await hands.act('TYPE_TEXT', 'Heat', { value: '22' })).ok).toBe(true);
  expect(await hands.page('heat.ariaValueNow')).toBe('22');
});

test('a goal can name an option far down a long list', async ({ hands, client }) => {
  await hands.open(`<label>City <select id=city></select></label><script>
    for (let n = 0; n < 400; n++) city.add(new Option({ 20: 'New York', 390: 'York' }[n] ?? 'Town ' + n))</script>`);
  const run = await client.call('run', { session: hands.session, goal: 'set City to York' });
  expect([run.status, await hands.page('city.value')]).toEqual(['done', 'York']);
});
