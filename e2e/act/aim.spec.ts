import { expect, test } from '../support/hands';

test.use({ headed: true });

const counted = (name: string, style = '') =>
  `<button style="${style}" onclick="hits.push(this.textContent); document.title += '.'">${name}</button>`;

test('a link far below the viewport is reached', async ({ hands, site }) => {
  site.serve({ '/far': 'There' });
  await hands.open('<div style="height: 3000px"></div><a href=/far>Far away</a>');
  await hands.click('Far away');
  expect(site.requestsTo('/far')).toHaveLength(1);
});

test('real input reaches through nested scrollers and from under a sticky header', async ({
  hands,
}) => {
  await hands.open(`<style>html, div { scroll-behavior: smooth }</style>
    <header style="position: sticky; top: 0; height: 60vh; background: white">Header</header>
    <div style="height: 1500px"></div>
    <div style="height: 200px; width: 300px; overflow: auto"><div style="height: 900px"></div>
      <div style="height: 100px; overflow: auto"><div style="height: 700px"></div>
      ${counted('Send', 'margin-left: 900px')}</div></div><div style="height: 1500px"></div>`);
  expect(
    await hands.click(hands.seen.rows.findLast(({ role }) => role === 'button').idx),
  ).toMatchObject({ ok: true, rung: 3 });
  expect(await hands.page('hits')).toEqual(['Send']);
});

test('a covered control is refused, with what covers it', async ({ hands }) => {
  await hands.open(`${counted('Details')}<input aria-label=City>
    <div id=banner onclick="hits.push('banner')" style="position: fixed; inset: 0; background: #eee">We use cookies</div>`);
  for (const result of [
    await hands.click('Details'),
    await hands.act('TYPE_TEXT', 'City', { value: 'Porto' }),
  ]) {
    expect(result).toMatchObject({ ok: false, rung: 0, error_code: 'act.covered' });
    expect(result.reason).toContain('We use cookies');
  }
  expect(await hands.page('[hits, document.querySelector("input").value]')).toEqual([[], '']);
});

test('a cover that appears between two rungs stops the ladder', async ({ hands }) => {
  await hands.open(`<style>button:focus + div { display: block !important }</style>
    <button aria-expanded=false onclick="hits.push(event.isTrusted)">Details</button>
    <div onclick="hits.push('cover')" style="display: none; position: fixed; inset: 0">Cover</div>`);
  expect(await hands.click('Details')).toMatchObject({ ok: false, rung: 2 });
  expect(await hands.page('hits')).toEqual([false, false]);
});

test('real input that would land on another control is stopped before it arrives', async ({
  hands,
}) => {
  await hands.open(`${counted('Send')}${counted('Delete')}<script>
    addEventListener('mousemove', () => document.body.append(document.querySelector('button')), { once: true })</script>`);
  await hands.click('Send');
  expect(await hands.page('hits')).toEqual(['Send']);
});

test('a styled label over a hidden checkbox still works', async ({ hands }) => {
  await hands.open(`<input id=box type=checkbox style="position: absolute; opacity: 0">
    <label for=box style="position: relative; padding: 12px; background: silver">Flexible</label>`);
  expect((await hands.click('Flexible')).effects).toContain('checked');
  expect(await hands.page('box.checked')).toBe(true);
});

test('a card is clicked beside its own button, not on it', async ({ hands }) => {
  await hands.open(`<div onclick="hits.push('card'); document.title = 'x'" style="width: 300px; height: 90px; position: relative; cursor: pointer">Lisbon
    <button onclick="hits.push('star')" style="position: absolute; left: 100px; top: 25px; width: 100px; height: 40px">Star</button></div>`);
  await hands.click(hands.seen.rows[0].idx);
  expect(await hands.page('hits')).toEqual(['card']);
});

test('a disabled control is refused', async ({ hands }) => {
  await hands.open(
    `<fieldset disabled>${counted('One')}</fieldset><div role=button aria-disabled=true onclick="hits.push(2)">Two</div>`,
  );
  for (const name of ['One', 'Two']) {
    expect(await hands.click(name)).toMatchObject({ rung: 0, error_code: 'act.disabled' });
  }
  expect(await hands.page('hits')).toEqual([]);
});

const LIST = `<ul id=list></ul><script>
  function draw(names) { list.innerHTML = names.map((name) =>
    '<li><span>' + name + '</span> <button onclick="hits.push(this.parentNode.firstChild.textContent); document.title += 1">Edit</button>').join(''); }
  draw(['Order 1001', 'Order 1002', 'Order 1003'])</script>`;

test('a twin that was drawn anew is found again, wherever it went', async ({ hands }) => {
  await hands.open(LIST);
  await hands.page("draw(['Order 1002', 'Order 1003', 'Order 1001'])");
  expect((await hands.click(hands.idx('Edit', '1002'))).ok).toBe(true);
  expect(await hands.page('hits')).toEqual(['Order 1002']);
});

for (const [what, change] of Object.entries({
  'was removed': 'list.children[1].remove()',
  'is missing from the redrawn list': "draw(['Order 1001', 'Order 1003'])",
  'now stands for another item': "list.children[1].firstChild.textContent = 'Order 2002'",
  'now says something else': "list.children[1].lastChild.textContent = 'Archive'",
  'was on a page that has been left': 'location.reload(), new Promise(() => {})',
})) {
  test(`a row that ${what} is refused as stale`, async ({ hands, site }) => {
    await hands.open(LIST);
    await hands.page(change).catch(() => expect.poll(() => site.requestsTo('/')).toHaveLength(2));
    const result = await hands.click(hands.idx('Edit', '1002'));
    expect(result).toMatchObject({ ok: false, rung: 0, error_code: 'act.stale' });
    expect(await hands.page('hits')).toEqual([]);
  });
}

test('a box that was ticked since the snapshot is not unticked', async ({ hands }) => {
  await hands.open('<label><input id=box type=checkbox> Flexible</label>');
  await hands.page('box.checked = true');
  expect((await hands.click('Flexible')).error_code).toBe('act.stale');
  expect(await hands.page('box.checked')).toBe(true);
});

test('nor is an option that was chosen since, in a list that takes several', async ({ hands }) => {
  await hands.open(`<ul role=listbox aria-multiselectable=true aria-label=Labels>
    <li id=bug role=option aria-selected=false onclick="hits.push(1); this.ariaSelected = false">Bug</ul>`);
  await hands.page('bug.ariaSelected = true');
  expect((await hands.click('Bug')).error_code).toBe('act.stale');
  expect(await hands.page('hits')).toEqual([]);
  expect((await hands.click('Bug')).ok).toBe(true);
});

test('a counter that runs in its row does not make a row stale', async ({ hands }) => {
  await hands.open(`<ul><li>Build, running for <span id=n>1</span> ticks ${counted('Logs')}</ul>
    <script>setInterval(() => n.textContent++, 200)</script>`);
  await expect.poll(() => hands.page('Number(n.textContent)')).toBeGreaterThan(3);
  await hands.click('Logs');
  expect(await hands.page('hits')).toEqual(['Logs']);
});

test('the page and a pane scroll, and say when they are at their end', async ({ hands }) => {
  await hands.open(`<div id=pane aria-label=Terms style="height: 100px; overflow: auto"><p style="height: 130px">Text</div>
    <div style="height: 3000px"></div>`);
  expect((await hands.act('SCROLL_UP')).error_code).toBe('act.no-effect');
  await hands.act('SCROLL_DOWN', 'Terms');
  expect(await hands.page('[pane.scrollTop > 0, scrollY]')).toEqual([true, 0]);
  expect((await hands.act('SCROLL_DOWN')).effects).toContain('scroll');
  expect(await hands.page('scrollY')).toBeGreaterThan(300);
});
