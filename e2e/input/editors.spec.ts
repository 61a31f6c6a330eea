import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

const DATE = `<style>#date:not(:focus-within) #parts { opacity: 0 }</style>
  <div id=date role=group aria-label=Deadline style="cursor:text"><div id=parts tabindex=-1>${[
    'Month',
    'Day',
    'Year',
  ]
    .map((part) => `<span role=spinbutton contenteditable aria-label=${part}>${part}</span>`)
    .join(
      '/',
    )}</div></div><script>parts.onkeydown = (event) => { if (event.ctrlKey) parts.focus(); }</script>`;

const CHIPS = `<form onsubmit="heard.push(original.value)"><label for=original>Guests</label><div style="position:relative">
  <textarea id=original role=combobox tabindex=-1 style="position:absolute;opacity:0;left:-5000px" onfocus="box.focus()"></textarea>
  <ul id=chips style="border:1px solid"><li><input id=box role=combobox></ul></div><button>Invite</button></form><script>
  box.onchange = () => { original.value += box.value; chips.insertAdjacentHTML('afterbegin', '<li>' + box.value); box.value = ''; }</script>`;

withAndWithoutDebugger(() => {
  test('an editor that copies its text when a key comes up has it', async ({ open }) => {
    const page =
      await open(`<pre contenteditable aria-label=Script onkeyup="real.value = innerText">old</pre>
      <textarea id=real hidden></textarea>`);
    await page.act('TYPE_TEXT', 'Script', 'hello there');
    expect(await page.read('real.value')).toBe('hello there');
  });

  test('the parts of a date are typed one by one, though they show only on focus', async ({
    open,
  }) => {
    const page = await open(DATE);
    await page.act('TYPE_TEXT', 'Day', '23');
    await page.act('TYPE_TEXT', 'Year', '2027');
    expect(await page.read('parts.textContent')).toBe('Month/23/2027');
  });

  test('an editor that draws its own text takes it through its hidden field', async ({ open }) => {
    const page = await open(`<div style="position:relative;height:5em;cursor:text">
      <textarea aria-label=Code style="position:absolute;width:1px;height:1px;opacity:0" oninput="drawn.textContent = value"></textarea>
      <pre id=drawn>return 1;</pre></div><textarea aria-label=Trap style="opacity:0"></textarea>`);
    await page.act('TYPE_TEXT', 'Code', 'if (a) {\n  b();\n}');
    expect(await page.read('drawn.textContent')).toBe('if (a) {\n  b();\n}');
    expect(() => page.idx('Trap')).toThrow();
  });
});

test('an error that quotes the text is no chip', async ({ open }) => {
  const page = await open(`<div style="border:1px solid"><input aria-label=Guests
    onchange="note.innerHTML = '<b>' + value + '</b> is not allowed'; value = ''"><p id=note></p></div>`);
  expect((await page.attempt('TYPE_TEXT', 'Guests', 'kim@example.test')).error_code).toBe(
    'act.text-rejected',
  );
});

test('text with no row goes to the field that has the focus, and nowhere without one', async ({
  open,
}) => {
  const page = await open(`<button onclick="sink.focus()">Rename</button><div style="height:2em">
    <input id=sink style="opacity:0"></div>`);
  expect((await page.attempt('TYPE_TEXT', undefined, 'lost')).error_code).toBe(
    'act.invalid-target',
  );
  await page.act('CLICK', 'Rename');
  await page.act('TYPE_TEXT', undefined, 'final.txt');
  expect(await page.read('sink.value')).toBe('final.txt');
});

test('a chip field has the name of the original that it hides, and a chip counts as kept', async ({
  site,
  client,
  devtools,
}) => {
  const url = site.page(
    `<script>const heard = []; onsubmit = (event) => { event.preventDefault(); document.body.append('Invited'); }</script>${CHIPS}`,
  );
  const { rows } = await client.call('open', { url, session: 'chips' });
  expect(rows.map(({ name }) => name)).toEqual(['Guests', 'Invite']);
  const goal = 'type kim@example.test in Guests and click Invite';
  const run = await client.call('run', { goal, session: 'chips' });
  expect([run.status, await devtools.evaluate(url, 'heard')]).toEqual([
    'done',
    ['kim@example.test'],
  ]);
});
