import { INSERT_FRAME } from '../support/other-extension';
import { BROWSER, expect, test, withAndWithoutDebugger } from './support/open-page';

test.use(BROWSER);

const field = (id: string, more = '') => `<p><input id=${id} aria-label=${id} ${more}>`;

withAndWithoutDebugger(() => {
  test('replaces text, and sends one change for each field', async ({ open }) => {
    const page = await open(`<form id=f>${field('a', 'value=old')}${field('b', 'onkeyup=""')}
      <textarea id=c aria-label=c></textarea><button>Go</button></form>`);
    await page.act('TYPE_TEXT', 'a', 'Olá 👋🏽 世界\n');
    await page.act('TYPE_TEXT', 'b', 'Olá 👋🏽 世界');
    await page.act('TYPE_TEXT', 'c', 'one\r\n\ttwo');
    await page.act('CLICK', 'Go');
    expect(await page.read('[a.value, b.value, c.value, heard]')).toEqual([
      'Olá 👋🏽 世界',
      'Olá 👋🏽 世界',
      'one\n\ttwo',
      ['change:a', 'change:b', 'change:c', 'submit:f'],
    ]);
  });

  test('fills masks, whichever event drives them', async ({ open }) => {
    const page = await open(`${field('keys')}${field('input')}${field('before')}<script>
      const model = { keys: '', input: '', before: '' };
      function keep({ target }, digits) {
        model[target.id] = digits;
        target.value = digits.replace(/^(...)(.+)/, '($1) $2');
      }
      addEventListener('keydown', (event) => {
        if (event.target !== keys) return;
        event.preventDefault();
        keep(event, model.keys.slice(0, keys.selectionStart && 99) + event.key);
      });
      input.oninput = (event) => keep(event, input.value.replace(/\\D/g, ''));
      addEventListener('beforeinput', (event) => {
        if (event.target !== before) return;
        event.preventDefault();
        keep(event, model.before + event.data);
      });
    </script>`);
    for (const name of ['keys', 'input', 'before']) {
      await page.act('TYPE_TEXT', name, '5551234');
    }
    expect(await page.read('Object.values(model)')).toEqual(Array(3).fill('5551234'));
  });

  test('types in an editor that draws only from its own model', async ({ open }) => {
    const page = await open(`<div id=e contenteditable aria-label=Post>old</div><script>
      let model = 'old';
      const draw = () => { if (e.textContent !== model) e.textContent = model; };
      new MutationObserver(draw).observe(e, { subtree: true, childList: true, characterData: true });
      e.addEventListener('beforeinput', (event) => {
        event.preventDefault();
        model = model.replace(getSelection(), '') + (event.data ?? '');
        draw();
      });
    </script>`);
    await page.act('TYPE_TEXT', 'Post', 'Hello there');
    expect(await page.read('model')).toBe('Hello there');
  });

  test('enables a button that waits for trusted input', async ({ open }) => {
    const page = await open(`<button id=post disabled>Post</button>
      <div id=e contenteditable aria-label=Text oninput="post.disabled = !event.isTrusted"></div>`);
    await page.act('TYPE_TEXT', 'Text', 'one\ntwo');
    expect(await page.read('[e.innerText, post.disabled]')).toEqual(['one\ntwo', false]);
  });

  test('spreads a code over its boxes, and sends it once', async ({ open }) => {
    const box = (n: number) =>
      `<span><input maxlength=1 size=1 value=0 aria-label=Digit${n}></span>`;
    const page = await open(`<div id=row><p>${[1, 2].map(box)}<p>${[3, 4].map(box)}</div><script>
      const sent = [];
      row.oninput = () => {
        const code = [...row.querySelectorAll('input')].map((each) => each.value).join('');
        if (code.length === 4) sent.push(code);
      };
    </script>`);
    await page.act('TYPE_TEXT', 'Digit1', '48 15');
    expect(await page.read('sent')).toEqual(['4815']);
  });

  test('moves an ARIA slider, and lets go of it once', async ({ open }) => {
    const page = await open(`<div id=s role=slider tabindex=0 aria-label=Volume aria-valuenow=10
      aria-valuemin=0 aria-valuemax=100 onkeyup="heard.push(this.ariaValueNow)"
      onkeydown="this.ariaValueNow -= { ArrowLeft: 5, ArrowRight: -5 }[event.key]">o</div>`);
    await page.act('TYPE_TEXT', 'Volume', '65');
    expect((await page.attempt('TYPE_TEXT', 'Volume', '101')).error_code).toBe('act.invalid-value');
    expect(await page.read('heard')).toEqual(['65']);
  });

  test('shows the suggestions that keys and a pause bring', async ({ open }) => {
    const page = await open(`${field('City')}<div id=list></div><script>
      let timer, focused;
      City.onfocus = () => { focused = true; };
      City.onkeyup = () => {
        clearTimeout(timer);
        timer = setTimeout(() => { list.innerHTML = focused && '<button>' + City.value + 'to</button>'; }, 200);
      };
    </script>`);
    await page.act('TYPE_TEXT', 'City', 'Por');
    page.idx('Porto');
  });
});

test('sets number, date, time, colour and range fields', async ({ open }) => {
  const values = [
    ['number', '-12.5', '-12.5'],
    ['date', 'March 25, 2027', '2027-03-25'],
    ['time', '2:30 pm', '14:30'],
    ['datetime-local', '2027-03-25 14:30:00', '2027-03-25T14:30'],
    ['month', 'March 2027', '2027-03'],
    ['color', 'red', '#ff0000'],
    ['range', '70', '70'],
  ];
  const page = await open(values.map(([type]) => field(type, `type=${type}`)).join(''));
  for (const [type, typed] of values) {
    await page.act('TYPE_TEXT', type, typed);
  }
  const held = await page.read("[...document.querySelectorAll('input')].map((each) => each.value)");
  expect(held).toEqual(values.map((each) => each[2]));
  expect(await page.read('heard')).toEqual(values.map(([type]) => `change:${type}`));
});

test('leaves a field as it is when it cannot hold the text', async ({ open }) => {
  const fields = [
    ['short', 'maxlength=3 value=abc', 'abcd', 'at most 3'],
    ['line', 'value=abc', 'a\nb', 'one line'],
    ['number', 'type=number value=1', '1,5', 'a number'],
    ['date', 'type=date value=2027-01-01', '03/04/2027', 'March or April'],
    ['range', 'type=range step=10 value=20', '25', 'steps of 10'],
    ['colour', 'type=color value=#123456', 'inherit', 'a colour'],
  ];
  const page = await open(fields.map(([id, more]) => field(id, more)).join(''));
  for (const [name, , text, reason] of fields) {
    const result = await page.attempt('TYPE_TEXT', name, text);
    expect(result).toMatchObject({ ok: false, reason: expect.stringContaining(reason) });
  }
  const isChanged = '(each) => each.value !== each.defaultValue';
  expect(await page.read(`[...document.querySelectorAll('input')].some(${isChanged})`)).toBe(false);
});

const THROWN_AWAY = {
  'at once': "this.value = ''",
  'in part': 'this.value = this.value.slice(0, 3)',
  'a little later': "setTimeout(() => { this.value = ''; }, 150)",
  'with its field': 'setTimeout(() => { this.outerHTML = this.outerHTML; }, 50)',
};
for (const [how, script] of Object.entries(THROWN_AWAY)) {
  test(`fails when the page throws the text away ${how}`, async ({ open }) => {
    const page = await open(field('Name', `oninput="${script}"`));
    const result = await page.attempt('TYPE_TEXT', 'Name', 'Ana Silva');
    expect(result).toMatchObject({ ok: false, error_code: 'act.text-rejected' });
  });
}

const DEBUGGER_TAKEN = {
  'on focus': 'data-autofill',
  'after a few keys': `oninput="if (value.length > 3) ${INSERT_FRAME}"`,
};
for (const [when, trigger] of Object.entries(DEBUGGER_TAKEN)) {
  test(`types whole and once when another extension takes the debugger ${when}`, async ({
    open,
  }) => {
    const page = await open(field('Name', `${trigger} onkeyup="fetch('/suggest')"`));
    const text = 'a text long enough for the debugger to go while it is typed, key by key';
    await page.act('TYPE_TEXT', 'Name', text);
    expect(await page.read('[Name.value, heard]')).toEqual([text, ['change:Name']]);
    await expect.poll(async () => (await page.attempt('PRESS', 'Name', 'x')).rung).toBe(2);
  });
}
