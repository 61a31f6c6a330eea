import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { recorded, recordFlow } from '../flows/support/recording';
import { expect, test } from './support/people';

const slow = { tag: '@slow' };
const post = (inner: string, more = '') =>
  `<form method="post" action="/save" ${more}><label>Name <input name="name"></label>${inner}<button>Save</button></form>`;
const thanks = (_, response) => void response.writeHead(302, { location: '/thanks' }).end();

function writerIn(folder: string) {
  return (name: string, ...lines: string[]) => {
    writeFileSync(join(folder, name), lines.join('\n'));
    return join(folder, name);
  };
}

/** All that the extension has stored, as text. */
async function everythingStored() {
  const result = (request) =>
    new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)));
  const all = [await chrome.storage.local.get(null), await chrome.storage.session.get(null)];
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      all.push(await result(database.transaction(store).objectStore(store).getAll()));
    }
    database.close();
  }
  return JSON.stringify(all);
}

test(
  'boxes and radios follow their columns, and a box with none stays as recorded',
  slow,
  async ({ site, client, attached, jevw, folder }) => {
    site.serve({
      '/': post(`<p><label><input type="checkbox" name="news"> Newsletter</label>
      <p><label><input type="checkbox" name="listed" checked> Listed</label>
      <fieldset><legend>Size</legend><label><input type="radio" name="size" value="s"> Small</label>
      <label><input type="radio" name="size" value="l"> Large</label></fieldset>`),
      '/save': thanks,
      '/thanks': 'Thank you',
    });
    const start = { url: site.url(), name: 'Subscribe' };
    const flow = await recordFlow(
      { client, context: attached },
      start,
      async ({ page, type, click }) => {
        await type(page.getByLabel('Name'), 'Eva');
        for (const words of ['Newsletter', 'Listed', 'Small', 'Save']) {
          await click(page.getByText(words));
        }
        await page.getByText('Thank you').waitFor();
      },
    );
    expect(flow.vars).toEqual(['name', 'newsletter', 'listed', 'size']);
    const run = (...lines) =>
      jevw(['flows', 'run', flow.id, '--rows', writerIn(folder)('a.csv', ...lines)]);
    const head = 'Name,Size,Newsletter,Listed';

    expect(await run(head, 'Ana,Large,x,no', 'Bo,Small,maybe,no')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('line 3 has "maybe" under "newsletter"'),
    });
    expect((await run(head, 'Ana,Large,x,Ja', 'Bo,Small,,FALSE')).json).toMatchObject({ done: 2 });
    expect((await run(head, 'Ana,Large,TRUE,1', 'Bo,Small,No,0')).json).toMatchObject({
      skipped: 2,
    });
    expect((await run('Name,Size', 'Cy,Large')).json).toMatchObject({ done: 1 });
    expect(site.requestsTo('/save').map(({ body }) => body)).toEqual([
      'name=Eva&news=on&size=s',
      'name=Ana&news=on&listed=on&size=l',
      'name=Bo&size=s',
      'name=Cy&news=on&size=l',
    ]);
  },
);

test(
  "a secret's column is typed, and is kept nowhere",
  slow,
  async ({ site, client, attached, jevw, folder, devtools }) => {
    const form = post('<label>Password <input type="password" name="password"></label>');
    site.serve({
      '/': form,
      '/save': ({ form: sent }) =>
        sent.name === 'Bo'
          ? `<p role="alert">Error: ${sent.password} is too short.</p>${form}`
          : `<h1>${sent.name} was added with ${sent.password}</h1>`,
    });
    const start = { url: site.url(), name: 'Add a user' };
    const flow = await recordFlow(
      { client, context: attached },
      start,
      async ({ page, type, click }) => {
        await type(page.getByLabel('Name'), 'Eva');
        await type(page.getByLabel('Password'), 'zq-shown');
        await click(page.getByText('Save'));
        await page.getByText('was added').waitFor();
      },
    );
    const file = writerIn(folder)('users.csv', 'Name,Password', 'Ana,zq-first', 'Bo,zq-second');
    const [out, receipts] = ['out.csv', 'receipts.jsonl'].map((name) => join(folder, name));
    const command = ['flows', 'run', flow.id, '--rows', file];
    const rehearsed = await jevw([...command, '--rehearse']);
    const entered = await jevw([...command, '--out', out, '--receipts', receipts]);
    expect(entered.json, entered.stderr).toMatchObject({ rows: 2, done: 1 });
    expect(site.requestsTo('/save').map(({ form }) => form.password)).toEqual([
      'zq-shown',
      'zq-first',
      'zq-second',
    ]);
    const kept = {
      output: JSON.stringify([rehearsed, entered]),
      results: readFileSync(out, 'utf8'),
      receipts: readFileSync(receipts, 'utf8'),
      extension: await devtools.inWorker(everythingStored),
    };
    for (const [place, text] of Object.entries(kept)) {
      expect(text, place).toContain('Ana');
      expect.soft(text.match(/.{0,80}zq-.{0,20}/g), place).toBeNull();
    }
  },
);

test(
  'each row uploads its own file, and only one that was given',
  slow,
  async ({ site, client, attached, jevw, folder }) => {
    site.serve({
      '/': post(
        '<input type="file" id="scan" name="scan" aria-label="Scan">',
        'enctype="multipart/form-data"',
      ),
      '/save': thanks,
      '/thanks': 'Thank you',
    });
    const write = writerIn(folder);
    const [shown, ...scans] = ['eva', 'ana', 'bo'].map((name) =>
      write(`${name}.txt`, `scan of ${name}`),
    );
    const start = { url: site.url(), name: 'File a scan' };
    const flow = await recordFlow(
      { client, context: attached },
      start,
      async ({ page, type, click }) => {
        await type(page.getByLabel('Name'), 'Eva');
        // Playwright's own way makes the events up, where this one is the chooser's.
        const cdp = await attached.newCDPSession(page);
        const { objectId } = (await cdp.send('Runtime.evaluate', { expression: 'scan' })).result;
        await cdp.send('DOM.setFileInputFiles', { objectId, files: [shown] });
        await click(page.getByText('Save'));
        await page.getByText('Thank you').waitFor();
      },
    );
    const rows = write(
      'scans.csv',
      'Name,File',
      `Ana,${scans[0]}`,
      `Bo,${basename(folder)}/bo.txt`,
    );
    const run = (files) =>
      jevw(['flows', 'run', flow.id, '--rows', rows, ...files.flatMap((path) => ['--file', path])]);
    const lacking = await run(scans.slice(0, 1));
    expect(lacking, lacking.stderr).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/line 3 .*bo\.txt/),
    });
    const whole = await run(scans);
    expect(whole.json, whole.stderr).toMatchObject({ done: 2 });
    expect(
      site.requestsTo('/save').map(({ body }) => body.match(/Eva|Ana|Bo(?=\r)|scan of \w+/g)),
    ).toEqual([
      ['Eva', 'scan of eva'],
      ['Ana', 'scan of ana'],
      ['Bo', 'scan of bo'],
    ]);
  },
);

test(
  'a recorded drag moves the card that each row names',
  slow,
  async ({ site, client, attached }) => {
    const card = (name) =>
      `<li draggable="true" style="padding: 9px" ondragstart="event.dataTransfer.setData('text', '${name}')">${name}</li>`;
    const lane = (
      name,
      cards = '',
    ) => `<section aria-label="${name}" style="float: left; width: 200px; height: 300px" ondragover="event.preventDefault()"
    ondrop="const card = event.dataTransfer.getData('text'); fetch('/move', { method: 'POST', body: card + ' to ${name}' }).then(() => this.append('Moved ' + card))">
    <h2>${name}</h2><ul>${cards}</ul></section>`;
    site.serve({
      '/':
        lane('Open', ['Paint fence', 'Mend roof', 'Dig pond'].map(card).join('')) +
        lane('Doing') +
        lane('Closed'),
      '/move': 'ok',
    });
    const start = { url: site.url(), name: 'Close a card' };
    const flow = await recordFlow({ client, context: attached }, start, async ({ page }) => {
      await recorded(page);
      await page.getByText('Paint fence').dragTo(page.getByLabel('Closed'), { steps: 5 });
      await page.getByText('Moved').waitFor();
    });
    expect(flow.vars).toEqual(['record']);
    const rows = ['Dig pond', 'Mend roof'].map((name, at) => ({ line: at + 2, cells: [name] }));
    const table = { columns: flow.vars, rows };
    const { tally } = await client.call('run_rows', { flow: flow.id, table, file_name: 'cards' });
    expect(site.requestsTo('/move').map(({ body }) => body)).toEqual([
      'Paint fence to Closed',
      'Dig pond to Closed',
      'Mend roof to Closed',
    ]);
    expect(tally).toMatchObject({ done: 2 });
  },
);
