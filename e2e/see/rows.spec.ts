import { expect, test } from '../support/fixtures';
import { actOn, listed, names, rowNamed } from './support/rows';

const ICON = '<svg width=16 height=16><rect width=16 height=16 /></svg>';

test('gives standard roles and accessible names', async ({ client, site }) => {
  const url = site.page(`<a href=/x>Home</a><a>No link</a><button aria-label="Close">×</button>
    <label for=e>Email</label><input id=e type=email><label>Age <input type=number></label>
    <span id=l>Volume</span><input type=range aria-labelledby=l><input type=search title=Find>
    <label>Size <select><option>S<option>M</select></label><input type=submit><input type=image alt=Go width=20 height=20>
    <details><summary>More</summary><a href=/y>Folded</a></details><div role=switch aria-checked=false>Dark</div>
    <a href=/z><img alt=Logo width=20 height=20></a><div contenteditable aria-label=Body>x</div>
    <button>Edit<span style="position:absolute;clip:rect(0,0,0,0)"> invoice 7</span></button>
    <a href=/f><img alt=Floated style="float:left" width=20 height=20></a>
    <a href=/c style="display:contents"><b>Contents</b></a><div inert><button>Inert</button></div>
    <label>Bio <textarea>Old text</textarea></label>`);
  expect(listed(await client.call('open', { url }))).toEqual([
    'link Home',
    'button Close',
    'textbox Email',
    'spinbutton Age',
    'slider Volume',
    'searchbox Find',
    'combobox Size',
    'button Submit',
    'button Go',
    'button More',
    'switch Dark',
    'link Logo',
    'textbox Body',
    'button Edit invoice 7',
    'link Floated',
    'link Contents',
    'textbox Bio',
  ]);
});

test('names unlabelled fields by the text beside them, and icons by their look', async ({
  client,
  site,
}) => {
  const url =
    site.page(`<p>City: <input></p><table><tr><td>Zip<td><input><tr><td>Street<td><input></table>
    <div><div>Notes</div><textarea></textarea></div><p><input type=checkbox> Remember me</p>
    <p><input type=radio> Red <input type=radio> Blue</p><p><label>Phone</label><input placeholder="555 0100"></p>
    <p>Subscribe <input type=checkbox></p><div><input id=f><label>Floating</label></div>
    <p><button><i class="fa fa-trash">${ICON}</i></button><button data-tooltip=Archive>${ICON}</button>
    <span style="cursor:pointer" title=Refresh>↻</span></p>`);
  expect(names(await client.call('open', { url }))).toEqual([
    'City',
    'Zip',
    'Street',
    'Notes',
    'Remember me',
    'Red',
    'Blue',
    'Phone',
    'Subscribe',
    'Floating',
    'trash',
    'Archive',
    'Refresh',
  ]);
});

test('operates plain elements, delegated lists, hidden inputs and what hovering reveals', async ({
  client,
  site,
}) => {
  const url =
    site.page(`<style>.card .tools { display: none } .card:hover .tools { display: inline }
      .faint { opacity: 0 } .faint:is(:where(.line):hover *) { opacity: 1 }</style>
    <div id=app><h1>Shop</h1><div id=plain>Plain</div><ul id=list><li>Apple<li>Pear</ul>
    <label><input type=checkbox hidden onchange="report('gift')">Gift wrap</label>
    <div class=card>Card <button class=tools onclick="report('pin')">Pin</button></div>
    <div class=line>Line <button class=faint onclick="report('star')">Star</button></div></div>
    <script>app.addEventListener('click', () => {}); plain.addEventListener('click', () => report('plain'));
      list.addEventListener('click', ({ target }) => report(target.textContent))</script>`);
  const page = await client.call('open', { url });
  expect(names(page)).toEqual(['Plain', 'Apple', 'Pear', 'Gift wrap', 'Card', 'Line']);
  for (const name of ['Plain', 'Pear', 'Gift wrap']) {
    await actOn(client, page, name);
  }
  await actOn(client, (await actOn(client, page, 'Card', 'HOVER')).snapshot, 'Pin');
  await actOn(client, (await actOn(client, page, 'Line', 'HOVER')).snapshot, 'Star');
  await expect.poll(() => site.reports).toEqual(['plain', 'Pear', 'gift', 'pin', 'star']);
});

test('reports states, also those kept in a class', async ({ client, site }) => {
  const url =
    site.page(`<label><input type=checkbox checked>A</label><div class="box checked" onclick=";">B</div>
    <button aria-expanded=true>C</button><div role=tab aria-selected=true>D</div>
    <fieldset disabled><button>E</button></fieldset><input aria-label=F type=email value=nope>
    <input aria-label=G required><div class="box unchecked" onclick=";">H</div><button aria-pressed=true>I</button>
    <div class="box box-checked" onclick=";">J</div><div class="box not-checked" onclick=";">K</div>
    <button class="active:bg-red disabled:opacity-50">L</button>`);
  const { rows } = await client.call('open', { url });
  expect(Object.fromEntries(rows.map(({ name, state }) => [name, state?.join() ?? '']))).toEqual({
    A: 'checked',
    B: 'checked',
    C: 'expanded',
    D: 'selected',
    E: 'disabled',
    F: 'invalid',
    G: 'required',
    H: '',
    I: 'pressed',
    J: 'checked',
    K: '',
    L: '',
  });
});

test('tells twins apart, and keeps each number with its element', async ({ client, site }) => {
  const url = site.page(`<button onclick="people.prepend(people.lastChild)">Sort</button>
    <table><tbody id=people>${['Ada', 'Bo'].map((who) => `<tr><td>${who}<td><button onclick="report('${who}')">Edit</button></tr>`).join('')}</tbody></table>
    <fieldset><legend>Billing</legend><label>City <input></label></fieldset>
    <fieldset><legend>Shipping</legend><label>City <input></label></fieldset>`);
  const page = await client.call('open', { url });
  expect(page.rows.map(({ context }) => context)).toEqual([
    undefined,
    'Ada',
    'Bo',
    'Billing',
    'Shipping',
  ]);
  const { snapshot } = await actOn(client, page, 'Sort');
  expect(snapshot.rows.slice(1, 3)).toEqual([page.rows[2], page.rows[1]]);
  await client.call('act', { op: 'CLICK', target: page.rows[1].idx });
  await expect.poll(() => site.reports).toEqual(['Ada']);
});

test('never gives two elements one number', async ({ client, site, devtools }) => {
  const url = site.page('<button id=first>Go</button>');
  const [{ idx }] = (await client.call('open', { url })).rows;
  await devtools.evaluate(url, 'window.old = first; old.replaceWith(old.cloneNode(true))');
  expect((await client.call('snapshot', {})).rows).toMatchObject([{ idx }]);
  await devtools.evaluate(url, 'document.body.append(old)');
  const [redrawn, returned] = (await client.call('snapshot', {})).rows;
  expect([redrawn.idx === idx, returned.idx === idx]).toEqual([true, false]);
});

const BOX = 'position:fixed;top:30%;left:30%;width:40%;background:white';
const VEIL = 'position:fixed;inset:0;background:#0008';
const ASK = '<h2>Rename</h2><button>Keep</button>';
const MODALS = {
  'a native dialog': `<dialog id=d>${ASK}</dialog><script>d.showModal()</script>`,
  'aria-modal': `<div role=dialog aria-modal=true style="${BOX}">${ASK}</div>`,
  'a dialog beside a backdrop': `<div style="${VEIL}"></div><div role=dialog style="${BOX}">${ASK}</div>`,
  'an unmarked box in a backdrop': `<div style="${VEIL}"><div style="${BOX}">${ASK}</div></div>`,
  'an unmarked box beside a backdrop': `<div style="${VEIL}"></div><div style="${BOX}">${ASK}</div>`,
  'the upper of two': `<dialog id=d>${ASK}</dialog><dialog id=e><button>Lower</button></dialog><script>e.showModal(); d.showModal()</script>`,
  'a dialog after a long page': `${'<p><b>x</b></p>'.repeat(1500)}<div><div role=dialog aria-modal=true style="${BOX}">${ASK}</div>Footer</div>`,
};

test('lists only the rows of a modal', async ({ client, site }) => {
  for (const [kind, html] of Object.entries(MODALS)) {
    const page = await client.call('open', { url: site.page(`<button>Behind</button>${html}`) });
    expect.soft([page.modal, names(page)], kind).toEqual(['Rename', ['Keep']]);
  }
});

test('takes neither a banner nor a fixed layout for a modal', async ({ client, site }) => {
  const behind = '<button>Behind</button>';
  for (const html of [
    `${behind}<div role=dialog style="position:fixed;bottom:0;left:0;right:0">${ASK}</div>`,
    `<div style="position:fixed;inset:0;background:white">${behind}<div role=dialog style="${BOX}">${ASK}</div></div>`,
    `<div style="${VEIL};z-index:-1"></div>${behind}<div style="${BOX}">${ASK}</div>`,
  ]) {
    const page = await client.call('open', { url: site.page(html) });
    expect.soft([page.modal, names(page)], html).toEqual([undefined, ['Behind', 'Keep']]);
  }
});

test('finds rows by their name, value or table row', async ({ client, site }) => {
  const url = site.page(
    `<table><tr><td>Ada<td><button>Edit</button><tr><td>Bo<td><button>Edit</button></table><input aria-label=City value=Porto>`,
  );
  await client.call('open', { url });
  expect((await client.call('snapshot', { find: 'ada' })).rows).toMatchObject([
    { name: 'Edit', context: 'Ada' },
  ]);
  expect(rowNamed(await client.call('snapshot', { find: 'porto' }), 'City').value).toBe('Porto');
  expect(await client.call('snapshot', { find: 'absent' })).toMatchObject({ rows: [], omitted: 0 });
});

test('does not name a field after the last cell of a table above it', async ({ client, site }) => {
  const url = site.page('<table><tr><td>Ada<td>Porto</table><input>');
  expect(names(await client.call('open', { url }))).toEqual(['']);
});
