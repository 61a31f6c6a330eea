import { expect, test } from '../support/fixtures';
import { recordFlow } from './support/recording';

const slow = { tag: '@slow' };
const POST = (body) =>
  `fetch('/save', {method: 'POST', body: ${body}}).then(() => this.after('Stored'))`;

test(
  'a record is picked exactly, and deleting it still needs approval',
  slow,
  async ({ site, client, attached }) => {
    let names = ['Ann', 'Bob', 'Bob Smith', 'Cy Young'];
    const row = (name) =>
      `<tr><td>${name}<td>Oslo<td><form method="post" action="/remove?name=${name}"><button>Delete</button></form>`;
    site.serve({
      '/': () => `<table><tr><th>Name<th>City<th>${names.map(row).join('')}</table>`,
      '/remove': ({ query }, response) => {
        names = names.filter((name) => name !== query.name);
        response.writeHead(303, { location: '/' }).end();
      },
    });
    await recordFlow(
      { client, context: attached },
      { url: site.url(), name: 'Drop' },
      async ({ page, click }) => {
        await click(page.getByRole('row', { name: 'Ann' }).getByText('Delete'));
        await expect(page.getByText('Ann')).toHaveCount(0);
      },
    );
    const run = (name, allow_destructive = true) =>
      client.call('run', { goal: '', flow: 'Drop', vars: { name }, allow_destructive });
    expect((await run('Bob', false)).error_code).toBe('gate.needs-approval');
    expect((await run('Bob')).status).toBe('done');
    expect((await run('Bob')).reason).toContain('The page has no "Bob"');
    expect(names).toEqual(['Bob Smith', 'Cy Young']);
  },
);

test(
  'a form that has lost a value is not sent, and a value that is no option ends the run',
  slow,
  async ({ site, client, attached }) => {
    site.serve({
      '/': `<label>Street <input id="street"></label>
      <label>Country <select onchange="if (this.value === 'Spain') street.value = ''"><option>Norway<option>Portugal<option>Spain</select></label>
      <button onclick="${POST('street.value')}">Save</button>`,
      '/save': 'ok',
    });
    await recordFlow(
      { client, context: attached },
      { url: site.url(), name: 'Move' },
      async ({ page, click, type, choose }) => {
        await type(page.getByLabel('Street'), 'Elm');
        await choose(page.getByLabel('Country'), 'Portugal');
        await click(page.getByText('Save'));
        await page.getByText('Stored').waitFor();
      },
    );
    const run = (country) =>
      client.call('run', { goal: '', flow: 'Move', vars: { street: 'Oak', country } });
    expect((await run('Spain')).reason).toContain('no longer holds that value');
    expect((await run('Peru')).problem?.code).toBe('run.blocked/turned-down');
    expect((await run('')).status).toBe('done');
    expect(site.requestsTo('/save').map(({ body }) => body)).toEqual(['Elm', 'Oak']);
  },
);

test(
  'a hover menu, an editor in a written frame, a code in boxes and a file are recorded',
  slow,
  async ({ site, client, attached }) => {
    const box = '<input maxlength="1" aria-label="Digit" oninput="this.nextSibling?.focus()">';
    const state =
      "[frames[0].document.body.innerText, [...boxes.children].map((each) => each.value).join(''), file.files[0].name].join()";
    site.serve({
      '/': `<style>li ul { display: none; position: absolute; margin: 0; background: #fff } li:hover ul { display: block }</style>
      <nav><ul><li style="width: 99px"><a href="/else">Tools</a><ul><li><a href="/write">Write</a></ul></ul></nav>
      <button onclick="more.hidden = !more.hidden">Help</button><p id="more" hidden>Ask us.</p>`,
      '/write': `<iframe></iframe><form><p id="boxes">${box.repeat(4)}</p></form><input type="file" id="file" aria-label="Attachment">
      <button onclick="${POST(state)}">Save</button>
      <script>setTimeout(() => { const inner = frames[0].document; inner.open(); inner.write('<body contenteditable aria-label="Letter" style="height: 99px">'); inner.close() }, 300)</script>`,
      '/save': 'ok',
    });
    const { id, ...inputs } = await recordFlow(
      { client, context: attached },
      { url: site.url(), name: 'Write' },
      async ({ page, click, type }) => {
        await click(page.getByText('Help'));
        await click(page.getByText('Help'));
        await page.getByText('Tools').hover();
        await click(page.getByText('Write'));
        await type(page.getByLabel('Digit').first(), '4812');
        const chooser = page.waitForEvent('filechooser');
        await click(page.getByLabel('Attachment'));
        await chooser;
        // Playwright's own way makes the events up, where this one is the chooser's.
        const cdp = await attached.newCDPSession(page);
        const { objectId } = (await cdp.send('Runtime.evaluate', { expression: 'file' })).result;
        await cdp.send('DOM.setFileInputFiles', { objectId, files: [import.meta.filename] });
        // A person takes a moment to get to the editor, and jevw one to find it.
        await expect(async () => {
          await type(page.frameLocator('iframe').getByLabel('Letter'), 'Hello');
          expect((await client.call('recording', {})).recording.steps.join()).toContain('Letter');
        }).toPass();
        await click(page.getByText('Save'));
        await page.getByText('Stored').waitFor();
      },
    );
    expect(inputs).toMatchObject({ vars: ['file', 'letter'], secrets: ['DIGIT'] });
    expect((await client.call('flow', { id })).steps.map(({ op }) => op).join(' ')).toBe(
      'HOVER CLICK TYPE_TEXT UPLOAD TYPE_TEXT CLICK',
    );
    const files = [{ path: 'a.txt', name: 'a.txt', mime: 'text/plain', base64: 'YQ==' }];
    const result = await client.call('run', {
      goal: '',
      flow: id,
      vars: { file: 'a.txt', letter: 'Bye' },
      secrets: { DIGIT: '9075' },
      files,
    });
    expect([result.reason, site.requestsTo('/save')[1]?.body]).toEqual([
      undefined,
      'Bye,9075,a.txt',
    ]);
  },
);

test(
  'what a click only reveals is no choice, and a click that cannot be named stops a run',
  slow,
  async ({ site, client, attached }) => {
    site.serve({
      '/': `<div><button onclick="more.hidden = false">Add</button><div id="more" hidden>
        <label><input type="checkbox"> Urgent</label><button onclick="more.hidden = true; more.after('Applied')">Apply</button></div></div>
      <canvas></canvas>
      <script>addEventListener('click', ({ target }) => target.matches('canvas') && fetch('/save', { method: 'POST' }))</script>`,
      '/save': 'ok',
    });
    const start = { url: site.url(), name: 'Draw' };
    const { id, vars } = await recordFlow(
      { client, context: attached },
      start,
      async ({ page, click }) => {
        for (const name of ['Add', 'Urgent', 'Apply']) {
          await click(page.getByText(name));
        }
        await click(page.locator('canvas'));
        await expect.poll(() => site.requestsTo('/save')).toHaveLength(1);
      },
    );
    const { status, reason } = await client.call('run', { goal: '', flow: id });
    expect([vars, status, reason]).toEqual([
      ['urgent'],
      'blocked',
      expect.stringMatching(/^Step 4 .* cannot name/),
    ]);
  },
);

test(
  'Enter is one step, however long the server takes',
  slow,
  async ({ site, client, attached }) => {
    site.serve({
      '/': '<form method="post" action="/save"><input name="city" aria-label="City"><button>Save</button></form>',
      '/save': (_, response) =>
        void setTimeout(() => response.writeHead(302, { location: '/end' }).end(), 800),
      '/end': 'Saved',
    });
    const start = { url: site.url(), name: 'Enter' };
    const { id } = await recordFlow(
      { client, context: attached },
      start,
      async ({ page, type }) => {
        await type(page.getByLabel('City'), 'Oslo');
        await page.keyboard.press('Enter');
        await page.getByText('Saved').waitFor();
      },
    );
    const { steps } = await client.call('flow', { id });
    expect(steps).toMatchObject([{ op: 'TYPE_TEXT' }, { op: 'PRESS', wrote: { status: 302 } }]);
  },
);
