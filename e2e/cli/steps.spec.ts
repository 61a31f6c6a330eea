import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { cleanEnv, JEVW, jsonLines, spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

const idxOf = (snapshot, name) => String(snapshot.rows.find((row) => row.name === name).idx);

test('open, snapshot, act, tabs and close share a session', async ({ jevw, site, chrome }) => {
  const url = site.page(`<label>City <input id="city"></label>
    <button onclick="report(city.value)">Show</button><button disabled>Later</button>`);
  const step = (...args) => jevw([...args, '--session', 'trip']);
  const { json: page } = await step('open', url, '--json');
  expect((await step('snapshot')).stdout).toContain(`[${idxOf(page, 'Show')}] button "Show"`);

  await step('act', 'TYPE_TEXT', idxOf(page, 'City'), '--value', '-里斯本 😀');
  const click = await step('act', 'click', idxOf(page, 'Show'), '--json');
  await expect.poll(() => site.reports).toEqual(['-里斯本 😀']);
  expect(click).toMatchObject({ code: 0, json: { ok: true } });
  const filed = jsonLines(readFileSync(join(chrome.home, 'runs.jsonl'), 'utf8')).at(-1);
  expect(filed).toMatchObject({ run_id: click.json.run_id, op: 'CLICK', result: 'ok' });

  const refused = await step('act', 'CLICK', idxOf(page, 'Later'), '--json');
  expect(refused).toMatchObject({ code: 1, json: { ok: false, error_code: 'act.disabled' } });

  expect((await jevw(['tabs'])).stdout).toContain(`${url}  (session trip)`);
  await step('close');
  expect((await jevw(['tabs'])).stdout).not.toContain(url);
  expect((await step('snapshot', '--json')).json.error_code).toBe('session.none');
});

test("a file far above Chrome's message limit arrives whole", async ({ jevw, site, folder }) => {
  const bytes = randomBytes(3_000_000);
  writeFileSync(join(folder, 'scan.pdf'), bytes);
  site.serve({ '/upload': 'Thanks' });
  const url = site.page(`<input type="file" aria-label="Scan"
    onchange="fetch('/upload', { method: 'POST', body: this.files[0] })">`);
  const { json: page } = await jevw(['open', url, '--json']);
  await jevw(['act', 'UPLOAD', idxOf(page, 'Scan'), '--value', 'scan.pdf'], { cwd: folder });
  await expect.poll(() => site.requestsTo('/upload').length).toBe(1);
  const [upload] = site.requestsTo('/upload');
  expect(upload.headers['content-type']).toBe('application/pdf');
  expect(upload.bytes.equals(bytes)).toBe(true);
});

test('long output is paged, flushed, and may be left unread', async ({ jevw, site, chrome }) => {
  const entry = (_, n) => `<p>${'Words of an entry. '.repeat(8)}<a href="#${n}">Entry ${n}</a></p>`;
  await jevw(['open', site.page(`<main>${Array.from({ length: 2000 }, entry).join('')}</main>`)]);
  expect((await jevw(['snapshot', '--all', '--json'])).json.rows).toHaveLength(2000);

  const first = await jevw(['read', '--json']);
  expect(first.stderr).toContain('--page 2');
  const last = await jevw(['read', '--page', String(first.json.pages)]);
  expect(last).toMatchObject({ stdout: expect.stringContaining('Entry 1999'), stderr: '' });

  const { child, finished } = spawnCli(['snapshot', '--all'], { env: chrome.env });
  child.stdout.destroy();
  expect(await finished).toMatchObject({ code: 0, stderr: '' });
});

test("a page's control characters never reach the terminal", async ({ jevw, site }) => {
  const url = site.page(`<button></button><script>
    document.querySelector('button').append('Go\\u001b[2J\\u009b31m\\u0007')</script>`);
  for (const args of [
    ['open', url],
    ['snapshot', '--json'],
  ]) {
    const { stdout } = await jevw(args);
    expect(stdout).not.toMatch(/(?![\n\t])\p{Cc}/u);
    expect(stdout).toContain('Go');
  }
});

test("screenshot writes the format of the file's name", async ({ jevw, site, folder }) => {
  await jevw(['open', site.page('<h1>Hello</h1>')]);
  for (const [name, magic] of Object.entries({ 'a.png': '89504e', 'a.jpg': 'ffd8ff' })) {
    await jevw(['screenshot', name], { cwd: folder });
    expect(readFileSync(join(folder, name)).toString('hex', 0, 3)).toBe(magic);
  }
});

test('an act whose intent cannot be filed is not made', async ({ chrome, jevw, site }) => {
  test.skip(process.platform === 'win32', 'It needs ulimit.');
  const url = site.page('<button onclick="document.title = 1">Send</button><title>0</title>');
  const send = idxOf((await jevw(['open', url, '--json'])).json, 'Send');
  const act = [process.execPath, JEVW, 'act', 'CLICK', send];
  const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 0; exec "$@"', 'sh', ...act], {
    env: { ...cleanEnv(), ...chrome.env },
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([1, expect.stringContaining('receipt.write-failed')]);
  await expect.poll(async () => (await jevw(['snapshot', '--json'])).json.title).toBe('0');
});
