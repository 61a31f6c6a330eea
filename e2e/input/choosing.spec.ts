import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

const SIZES = "['Small', 'Extra Large', 'Medium']";

test('chooses in native lists, and changes nothing for an unclear label', async ({ open }) => {
  const page = await open(`<select id=one aria-label=One><option>None<option>Extra Large
      <option disabled>Sold out<optgroup label=Portugal><option value=pt>Lagos</optgroup>
      <optgroup label=Nigeria><option value=ng>Lagos</optgroup></select>
    <select id=many aria-label=Many multiple><option selected>Red<option>Green<option>Blue</select>
    <select id=late aria-label=Late onfocus="setTimeout(() => this.add(new Option('Porto')), 100)">`);
  for (const label of ['Large', 'Lagos']) {
    expect(await page.attempt('SELECT', 'One', label)).toMatchObject({
      error_code: 'act.no-option',
      reason: expect.stringContaining('"Extra Large", "Sold out", "Portugal: Lagos"'),
    });
  }
  expect((await page.attempt('SELECT', 'One', 'Sold out')).error_code).toBe('act.disabled');
  await page.act('SELECT', 'One', 'Nigeria: Lagos');
  await page.act('SELECT', 'Many', 'blue');
  await page.act('SELECT', 'Late', 'Porto');
  const chosen = '[one, many, late].map((list) => [...list.selectedOptions].map((o) => o.value))';
  expect(await page.read(chosen)).toEqual([['ng'], ['Red', 'Blue'], ['Porto']]);
  expect(await page.read('heard')).toEqual(['change:one', 'change:many']);
});

test('fails when the list does not take the choice', async ({ open }) => {
  const page =
    await open(`<select aria-label=Native onchange="selectedIndex = 0"><option>A<option>B</select>
    <input role=combobox aria-label=Dead aria-controls=menu oninput="menu.hidden = false">
    <ul id=menu role=listbox hidden><li role=option aria-selected=true>Porto</ul>`);
  expect((await page.attempt('SELECT', 'Native', 'B')).error_code).toBe('act.no-effect');
  expect((await page.attempt('SELECT', 'Dead', 'Porto')).error_code).toBe('act.no-effect');
});

test('a list that adds something and goes back to its prompt has taken the choice', async ({
  open,
}) => {
  const page =
    await open(`<select aria-label="Add a rule" onchange="this.after(value + ' is'); value = ''">
    <option><option>Owner</select><select aria-label=Dead onchange="value = ''"><option><option>Owner</select>`);
  await page.act('SELECT', 'Add a rule', 'Owner');
  expect((await page.attempt('SELECT', 'Dead', 'Owner')).error_code).toBe('act.no-effect');
});

test('waits for suggestions that a server sends after a pause', async ({ open, site }) => {
  site.serve({ '/cities.json': ({ query }) => JSON.stringify([`${query.q}, Portugal`, 'Other']) });
  const page = await open(`<input id=city role=combobox aria-label=City aria-controls=list>
    <ul id=list role=listbox></ul><script>
    let timer;
    city.oninput = () => {
      clearTimeout(timer);
      timer = setTimeout(async () => {
        const cities = await (await fetch('/cities.json?q=' + city.value)).json();
        list.innerHTML = cities.map((each) => '<li role=option>' + each).join('');
      }, 250);
    };
    list.onclick = ({ target }) => { heard.push(city.value = target.innerText); list.innerHTML = ''; };
  </script>`);
  await page.act('SELECT', 'City', 'Porto');
  expect(await page.read('heard')).toContain('Porto, Portugal');
});

test('opens a list whose input is off the screen, and whose choice is drawn as an option', async ({
  open,
}) => {
  const page =
    await open(`<div id=box><span role=option id=face>Small</span><input id=text role=combobox readonly
      aria-label=Size aria-expanded=false aria-controls="face list" style="position:absolute;left:-9999px"></div>
    <ul id=list hidden></ul><script>
    list.innerHTML = ${SIZES}.map((size) => '<li role=option>' + size).join('');
    box.onclick = () => { list.hidden = false; };
    list.onclick = ({ target }) => { heard.push(face.innerText = target.innerText); list.hidden = true; };
  </script>`);
  await page.act('SELECT', 'Size', 'Small');
  await page.act('SELECT', 'Size', 'Medium');
  expect(await page.read('heard')).toEqual(['Small', 'Medium']);
});

withAndWithoutDebugger(() => {
  test('chooses in a list that is mounted elsewhere, a moment after the click', async ({
    open,
  }) => {
    const page =
      await open(`<div id=box role=combobox tabindex=0 aria-label=Size>Choose</div><script>
      box.onclick = () => setTimeout(() => {
        const list = document.body.appendChild(document.createElement('ul'));
        list.innerHTML = ${SIZES}.map((size) => '<li role=option>' + size).join('');
        list.onclick = ({ target }) => { heard.push(box.innerText = target.innerText); list.remove(); };
      }, 200);
    </script>`);
    await page.act('SELECT', 'Size', 'Medium');
    expect(await page.read('heard')).toEqual(['Medium']);
  });

  test('chooses in a list with no ARIA, which a missing option left open', async ({ open }) => {
    const page = await open(`<p>Medium</p><div id=box style="cursor:pointer;width:200px">
      <span id=face>Choose</span><div id=list hidden style="position:absolute"></div></div><script>
      list.innerHTML = ${SIZES}.map((size) => '<div>' + size + '</div>').join('');
      box.onclick = ({ target }) => {
        if (list.contains(target)) heard.push(face.innerText = target.innerText);
        list.hidden = !list.hidden;
      };
    </script>`);
    const size = page.idx('Choose');
    const missing = await page.attempt('SELECT', size, 'Large');
    expect(missing.reason).toContain('It offers "Small", "Extra Large", "Medium".');
    await page.act('SELECT', size, 'Medium');
    expect(await page.read('heard')).toEqual(['Medium']);
  });
});
