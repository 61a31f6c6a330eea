import { expect, test } from '../support/hands';
import { listed, names } from './support/rows';

test('an icon from a font is named by its title, and judged by it', async ({ hands }) => {
  const page = await hands.open(`<style>a { padding: 8px } a::before { content: "\\f105" }
      .old::before { content: "x" } a span { display: none }</style>
    <a href=# id=btn114 role=button title="Following page"><span>Following</span></a>
    <a href=#><span>Edit senders</span></a>
    <a href=# class=old title="Delete account" onclick="hits.push(1)"></a>`);
  expect(names(page)).toEqual(['Following page', 'Edit senders', 'Delete account']);
  expect((await hands.click('Delete account')).error_code).toBe('gate.needs-approval');
  expect(await hands.page('hits')).toEqual([]);
});

test("a row's header names all of its fields, and outranks a tooltip", async ({
  hands,
  client,
}) => {
  const page = await hands.open(`<style>select { background: url(arrow_down.png) }</style><table>
    <tr><th>town<td><select><option>text</select><td><textarea id=town name="rec[town]"></textarea>
    <tr><th>Machine<td><input title="name[:number]" placeholder="this computer">
    <tr><td><input type=checkbox id=on><label for=on>Colour</label><td><select><option>is</select></table>`);
  expect(listed(page)).toEqual([
    'combobox town',
    'textbox town',
    'textbox Machine',
    'checkbox Colour',
    'combobox Colour',
  ]);
  await client.call('run', { session: hands.session, goal: 'type Oslo in town' });
  expect(await hands.page('town.value')).toBe('Oslo');
});

test('an unlabelled field takes its legend or prompt, and a tick box its row', async ({
  hands,
}) => {
  const { rows } =
    await hands.open(`<fieldset><legend>Notes</legend><button>Bold</button><textarea name="a[notes]"></textarea></fieldset>
    <table><tr><td><select><option value="">Any size</select><tr><td><input type=checkbox name=pick7><td><a href=#bo>Bo</a></table>
    <div role=combobox id=labels aria-labelledby=labels>Labels <div role=listbox aria-label=All><div role=option>Bug</div></div></div>`);
  expect(rows.slice(1, 6).map(({ name }) => name)).toEqual([
    'Notes',
    'Any size',
    'pick7',
    'Bo',
    'Labels',
  ]);
  expect(rows[3].context).toBe('Bo');
});

test("a command's keys are no part of its name", async ({ hands }) => {
  const item = (name, keys) => `<div role=menuitem><span>${name}</span> <span>${keys}</span></div>`;
  const page =
    await hands.open(`${item('Rename', 'F2')}${item('Cut', 'Ctrl+X')}${item('Night', 'shift report')}
    <button aria-label="Save (Ctrl+S)">💾</button><input title=[F] accesskey=f placeholder=Search>`);
  expect(names(page)).toEqual(['Rename', 'Cut', 'Night shift report', 'Save', 'Search']);
});

test("a drawing's handles are named by their groups", async ({ hands }) => {
  const handle = (kind, x) =>
    `<g class=handle-${kind}><rect x=${x} width=10 height=10 style="cursor:pointer" /></g>`;
  const page = await hands.open(`<svg>${handle('inlet', 0)}${handle('outlet', 50)}</svg>`);
  expect(names(page)).toEqual(['handle inlet', 'handle outlet']);
});

test('a class gives a state only where it marks a choice', async ({ hands }) => {
  const { rows } = await hands.open(`<p><a href=#go class="icon icon-checked">Run report</a></p>
    <p>Written by <a href=#dana class="person active">Dana Vik</a></p>
    <ul><li><a href=#a class="item active">Open</a><li><a href=#b class=item>Closed</a></ul>`);
  expect(rows.map(({ state }) => state)).toEqual([undefined, undefined, ['selected'], undefined]);
});

test("no field's name hides a member of its form, nor a picture's one of the document", async ({
  hands,
  client,
}) => {
  await hands.open(`<form id=order style="position:relative;overflow:auto"><ul><li>First
      <label>Title <input id=first></label><select aria-label=Size><option>S<option>M</select>
      <button>Go</button><li>Second <div id=plain>Plain</div></ul></form><p id=jevwRegistry></p><script>
    const form = order;
    form.addEventListener('submit', (event) => { event.preventDefault(); hits.push(first.value); first.after('Sent'); });
    for (const each of [form, plain]) each.addEventListener('click', () => {});
    let fields = '<img name=documentElement><img name=querySelectorAll><img name=body>';
    for (const name in HTMLFormElement.prototype) fields += '<input type=hidden name=' + name + '>';
    form.insertAdjacentHTML('beforeend', fields)</script>`);
  expect(names(hands.seen)).toEqual(expect.arrayContaining(['Title', 'Size', 'Go', 'Plain']));
  for (const [op, row, value] of [
    ['TYPE_TEXT', 'Title', 'Lamp'],
    ['SELECT', 'Size', 'M'],
    ['PRESS', 'Title', 'Enter'],
    ['CLICK', 'Go'],
  ]) {
    expect(await hands.act(op, row, { value }), op).toMatchObject({ ok: true });
  }
  expect(await hands.page('hits')).toEqual(['Lamp', 'Lamp']);
  expect((await client.call('read', { session: hands.session })).markdown).toContain('Lamp');
});

test('what is nested too deep is named as left out, and the rest works', async ({
  hands,
  client,
}) => {
  const page = await hands.open(`<button>Save</button><div id=top1></div><script>
    let box = top1; for (let n = 0; n < 1500; n++) box = box.appendChild(document.createElement('div'));
    box.textContent = 'leaf'</script>`);
  const { markdown } = await client.call('read', { session: hands.session });
  expect(names(page)).toEqual(['Save']);
  for (const text of [page.text, markdown]) {
    expect(text).toContain('nested over 512 levels deep');
  }
});

test("a row's tick box takes no name from the row above", async ({ hands }) => {
  const row = (name, role) =>
    `<tr><td><button role=checkbox aria-checked=false style="width:20px;height:20px"></button><td><div style="width:9px"><p></p></div><td>${name}<td>${role}`;
  const { rows } = await hands.open(`<table>${row('Ann', 'Owner')}${row('Bo', 'Guest')}</table>`);
  expect(`${rows[1]?.name} ${rows[1]?.context}`.trim()).toBe('Bo Guest');
});
