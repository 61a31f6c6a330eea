import { bundle } from './support/bundle';
import { BROWSER, test as base, expect, withAndWithoutDebugger } from './support/open-page';

const test = base.extend({
  mount: async ({ site, open }, use) => {
    await use(async (script: string, widget: string) => {
      site.serve({ '/widget.js': await bundle(script) });
      return open(`<div id=root data-widget="${widget}"></div><script src=/widget.js></script>`);
    });
  },
});
test.use(BROWSER);

const LONG = Array.from({ length: 300 }, (_, line) => `Line ${line} of a long text.`).join('\n');
const TEXTS = ['first', 'one (1)\n\n  <b>two</b> 👩‍👩‍👧\n你好，世界', LONG, 'short again', ''];

withAndWithoutDebugger(() => {
  for (const editor of ['plain Lexical', 'rich Lexical', 'Quill', 'CodeMirror']) {
    test(`replaces the text of ${editor}`, async ({ mount, debuggable }) => {
      const page = await mount('editors.js', editor);
      for (const text of debuggable ? TEXTS : TEXTS.slice(1, 3).concat('')) {
        await page.act('TYPE_TEXT', 'Editor', text);
        expect(await page.read('state()')).toBe(text);
      }
    });
  }

  for (const list of ['react-select', 'MUI Autocomplete', 'Radix Select']) {
    test(`chooses in ${list}, where a missing option changes nothing`, async ({
      mount,
      debuggable,
    }) => {
      const page = await mount('react-widgets.js', list);
      for (const city of debuggable ? ['Zagreb', 'Porto'] : ['Porto']) {
        await page.act('SELECT', 'City', city);
        expect(await page.read('state()')).toBe(city);
      }
      const missing = await page.attempt('SELECT', 'City', 'Oslo');
      expect(missing.error_code).toBe('act.no-option');
      expect(missing.reason).toContain('"Lisbon", "Porto"');
      expect(await page.read('state()')).toBe('Porto');
      expect(await page.read("document.querySelector('input')?.value ?? ''")).toMatch(/^(Porto)?$/);
    });
  }

  for (const list of ['multiple react-select', 'multiple MUI Autocomplete']) {
    test(`adds to the choices of a ${list}`, async ({ mount }) => {
      const page = await mount('react-widgets.js', list);
      await page.act('SELECT', 'City', 'Porto');
      await page.act('TYPE_TEXT', 'City', '');
      await page.act('TYPE_TEXT', 'City', 'Zag');
      await page.act('CLICK', 'Zagreb');
      await page.attempt('SELECT', 'City', 'Porto');
      expect(await page.read('state()')).toBe('Porto,Zagreb');
    });
  }

  test('carries out the items of a Radix menu, once each', async ({ mount }) => {
    const page = await mount('react-widgets.js', 'Radix menu');
    await page.act('CLICK', 'Actions');
    await page.act('CLICK', 'Pin');
    await page.act('SELECT', 'Actions', 'Rename');
    expect(await page.read('state()')).toBe('PinRename');
  });

  test('types in a Radix dialog, and closes it', async ({ mount }) => {
    const page = await mount('react-widgets.js', 'Radix dialog');
    await page.act('CLICK', 'Edit');
    await page.act('TYPE_TEXT', 'Name', 'Ana');
    await page.act('PRESS', undefined, 'Escape');
    const seen = await page.read("[state(), document.querySelector('[role=dialog]')]");
    expect(seen).toEqual(['Ana', null]);
  });

  test("reaches React's state, and fails where React keeps its own", async ({ mount }) => {
    const page = await mount('react-widgets.js', 'controlled fields');
    const steps = [
      ...TEXTS.map((text) => ['Notes', text]),
      ['email', 'ana@a.test'],
      ['date', '2027-03-25'],
      ['range', '70'],
    ];
    for (const [name, text] of steps) {
      await page.act('TYPE_TEXT', name, text);
      expect(await page.read('state()')).toBe(text);
    }
    expect((await page.attempt('TYPE_TEXT', 'Frozen', 'x')).error_code).toBe('act.text-rejected');
  });
});
