import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

withAndWithoutDebugger(() => {
  test('edits, moves on and submits once by the keyboard', async ({ open }) => {
    const page =
      await open(`<form id=f><input id=a aria-label=A value=abc><input id=b aria-label=B value=xyz>
      <select id=c aria-label=C><option>1<option>2</select><button>Go</button></form>`);
    await page.act('PRESS', 'A', 'ArrowLeft');
    for (const key of ['Backspace', 'Tab']) {
      await page.act('PRESS', undefined, key);
    }
    expect(await page.read('document.activeElement.id')).toBe('b');
    await page.act('PRESS', undefined, 'End');
    await page.act('PRESS', undefined, 'Control+a');
    await page.act('PRESS', undefined, 'Shift+1');
    await page.act('PRESS', 'C', 'ArrowDown');
    await page.act('PRESS', 'B', 'Enter');
    expect(await page.read('[a.value, b.value, c.value]')).toEqual(['ac', '!', '2']);
    expect(await page.read("heard.filter((each) => each === 'submit:f').length")).toBe(1);
  });

  test('sends Escape to the page, also past a cover over the focused row', async ({ open }) => {
    const page = await open(`<button onclick="this.focus(); cover.hidden = false">Zoom</button>
      <button onclick="modal.showModal()">Ask</button><dialog id=modal>Sure?</dialog>
      <div id=cover hidden style="position:fixed;inset:0"></div>
      <script>onkeydown = ({ key }) => { if (key === 'Escape' && !cover.hidden) cover.hidden = true; }</script>`);
    for (const name of ['Zoom', 'Ask']) {
      await page.act('CLICK', name);
      await page.act('PRESS', undefined, 'Escape');
    }
    expect(await page.read('[cover.hidden, modal.open]')).toEqual([true, false]);
  });
});

test('presses a key that does nothing once, and an unknown key never', async ({ open }) => {
  const page = await open('<p>Text<script>onkeydown = ({ key }) => heard.push(key)</script>');
  expect((await page.attempt('PRESS', undefined, 'F2')).error_code).toBe('act.no-effect');
  expect((await page.attempt('PRESS', undefined, 'Hyper+x')).error_code).toBe('act.invalid-value');
  expect(await page.read('heard')).toEqual(['F2']);
});
