import { expect, test } from '../support/hands';
import { listed, names } from './support/rows';

const FONT = `<style>button { min-width: 30px; height: 30px; margin: 30px 60px 0 0 }
  i { font-family: "Material Symbols" } i[data-icon]::after { content: attr(data-icon) }
  .mdi::before { content: "\\f03eb" }</style>`;
/** One box shows each tooltip in turn, a moment after the pointer has come. */
const TOOLTIPS = `<div id=tip hidden style="position:fixed"></div><script>
  let timer;
  const explain = (button, text) => {
    button.onclick = () => { hits.push(text); document.body.append(' Done.') };
    button.onmouseleave = () => { clearTimeout(timer); tip.hidden = true };
    button.onmouseenter = () => timer = setTimeout(() => {
      const { left, bottom } = button.getBoundingClientRect();
      Object.assign(tip, { hidden: false, textContent: text });
      Object.assign(tip.style, { left: left + 'px', top: bottom + 6 + 'px', minWidth: '150px' });
    }, 200);
  }</script>`;
const icons = (tooltips: Record<string, string>) =>
  FONT +
  TOOLTIPS +
  Object.entries(tooltips)
    .map(
      ([
        icon,
        text,
      ]) => `<button id=i_${icon} data-tooltip=aBcDeFgHiJkLmNoPqRsTu><i data-icon=${icon}></i></button>
        <script>explain(i_${icon}, '${text}')</script>`,
    )
    .join('');

test('the picture of an icon font is kept out of labels and text', async ({ hands }) => {
  const page = await hands.open(`${FONT}<button><i>add</i> New order</button>
    <button><i>more_vert</i></button><button><i data-icon=people_alt></i></button>
    <button><i class="mdi-pencil-outline mdi v-icon--size-default"></i></button>
    <button role=checkbox aria-checked=false><i data-icon=check_box></i> Urgent</button>
    <button aria-describedby=hint><i>sync</i></button><div id=hint role=tooltip hidden>Fetch again</div>`);
  expect(names(page)).toEqual([
    'New order',
    'more vert',
    'people',
    'pencil',
    'Urgent',
    'Fetch again',
  ]);
  expect(page.text).not.toMatch(/add|more_vert/);
});

test('a goal finds an icon by its tooltip, the likeliest first', async ({ hands, client }) => {
  await hands.open(
    icons({ star: 'Follow', add: 'Upload', create_new_folder: 'New Folder', check: 'Save' }),
  );
  const goal = 'click the new folder button, click Save and click Follow';
  expect((await client.call('run', { session: hands.session, goal })).reason).toBeUndefined();
  expect(await hands.page('hits')).toEqual(['New Folder', 'Save', 'Follow']);
  expect(names(await hands.snapshot())).toEqual(['Follow', 'add', 'New Folder', 'Save']);
});

test('a tooltip names only its own icon, and does not excuse a bin', async ({ hands }) => {
  await hands.open(
    `${icons({ trash: 'Tidy up' })}<button style="margin-left:-50px"><i data-icon=flag></i></button>`,
  );
  await hands.act('HOVER', 'trash');
  await hands.act('HOVER', 'flag');
  expect(names(hands.seen)).toEqual(['Tidy up', 'flag']);
  expect((await hands.click('Tidy up')).error_code).toBe('gate.needs-approval');
  expect(await hands.page('hits')).toEqual([]);
  await hands.page(`i_trash.firstChild.dataset.icon = 'undo'`);
  expect(names(await hands.snapshot())).toEqual(['undo', 'flag']);
});

test("a pager's bare arrows are named, and a dialog's title is no control", async ({ hands }) => {
  const arrow = '<button><svg width=9 height=9></svg></button>';
  const page = await hands.open(`<div>${arrow}<button>1</button><button>2</button>${arrow}</div>
    <div role=dialog aria-labelledby=t><div onmousedown="void 0"><b id=t>Confirm</b></div>
      <button class="x1-focus-auto x1-CloseButton-root"><svg width=9 height=9></svg></button></div>`);
  expect(listed(page)).toEqual(
    ['previous page', '1', '2', 'next page', 'close'].map((name) => `button ${name}`),
  );
});

test("a row's menu is found by its record, and waited for", async ({ hands, client }) => {
  const row = (name) => `<tr><td><input type=checkbox aria-label="Select row"><td>${name}
    <td><button onclick="setTimeout(() => { menu.hidden = false; window.who = '${name}' }, 300); this.className = 'on'"><i>more_vert</i></button>`;
  await hands.open(`${FONT}<table>${row('Ann Lee')}${row('Bo Kim')}</table>
    <div id=menu role=menu hidden><button role=menuitem onclick="hits.push(who); menu.hidden = true">Pin</button></div>`);
  const goal = 'open the menu in the Bo Kim row and click Pin';
  expect((await client.call('run', { session: hands.session, goal })).reason).toBeUndefined();
  expect(await hands.page('hits')).toEqual(['Bo Kim']);
});

test('a list that narrows as one types has been searched', async ({ hands, client }) => {
  await hands.open(`<input placeholder=Search oninput="for (const each of document.links) each.hidden = !each.text.includes(value)">
    <p><a href=#ann>Ann Lee</a><p><a href=#bo>Bo Kim</a>`);
  const result = await client.call('run', {
    session: hands.session,
    goal: 'search for Bo and open Bo Kim',
  });
  expect([result.status, result.url]).toEqual(['done', expect.stringMatching(/#bo$/)]);
});

for (const others of ['', '<footer><button>Save filter</button></footer>']) {
  test(`a change is saved by an icon in the page's bar, ${others ? 'but not beside another Save' : 'if that is the only Save'}`, async ({
    hands,
    client,
    site,
  }) => {
    site.serve({ '/save': 'Saved' });
    await hands.open(`<title>Clay pot</title><header><div><div><div><div>${icons({ check: 'Save' })}</div></div></div></div></header>
      <main style="margin-top:60px"><h1>Clay pot</h1><label>Stock <input id=stock value=5></label></main>${others}
      <script>i_check.onclick = () => fetch('/save', { method: 'POST', body: 'stock=' + stock.value })</script>`);
    await client.call('run', { session: hands.session, goal: 'set the stock of Clay pot to 40' });
    expect(site.requestsTo('/save')).toHaveLength(others ? 0 : 1);
  });
}

test('a bare icon is read before it is preferred to one whose tooltip nearly fits', async ({
  hands,
  client,
}) => {
  await hands.open(
    `${icons({ add: 'Upload File', create_new_folder: 'Create Folder' })}<h1>Folders</h1>`,
  );
  await client.call('run', { session: hands.session, goal: 'click the new folder button' });
  expect(await hands.page('hits')).toEqual(['Create Folder']);
});

test('settings are found behind a link that is only an icon', async ({ hands, client, site }) => {
  site.serve({
    '/manage': `<title>Settings</title><form method=post action=/save>
      <label>Site name <input name=site value=Spade></label><button>Save</button></form>`,
    '/save': 'Saved',
  });
  await hands.open(`${FONT}<a href=/manage><i data-icon=settings></i></a><h1>Products</h1>`);
  await client.call('run', { session: hands.session, goal: 'change the site name to Fork' });
  expect(site.requestsTo('/save')).toMatchObject([{ form: { site: 'Fork' } }]);
});

test('the tooltip of an icon that was drawn under the pointer is read', async ({ hands }) => {
  await hands.open(icons({ add: 'Create' }));
  await hands.act('HOVER', 'add');
  await hands.page(`i_add.firstChild.dataset.icon = 'check'; tip.textContent = 'Save'`);
  await hands.snapshot();
  await hands.act('HOVER', 'check');
  expect(names(hands.seen)).toEqual(['Save']);
});
