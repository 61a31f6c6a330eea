import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/hands';

const local = { decider: 'local', no_replay: true } as const;

test('a reformatted secret reaches no output, in any session', async ({ jevw, site, folder }) => {
  const url = site.page(`<label>Account <input id=a></label><button onclick="show()">Check</button>
    <script>function show() {
      const groups = a.value.match(/.{1,4}/g);
      document.title = groups.join('-').toLowerCase();
      document.body.insertAdjacentHTML('beforeend', '<a href=#x>' + groups.join('&nbsp;') + '</a>');
    }</script>`);
  const file = join(folder, 'runs.jsonl');
  const goal = 'type {IBAN} in Account, click Check and click Missing';
  const flags = ['--secret', 'IBAN', '--receipts', file, '--session', 'bank'];
  const ran = await jevw(['run', '--url', url, '--goal', goal, ...flags], {
    env: { IBAN: 'DE89370400440532013000' },
  });
  expect(ran.stdout).toContain('"name":"{IBAN}"');
  const statement = site.page('<p>DE89370400440532013000 and DE89 3704 0044 0532 0130 00', '/s');
  const other = await jevw(['open', statement, '--session', 'other', '--json']);
  expect(other.json.text).toBe('{IBAN} and {IBAN}');
  expect(JSON.stringify([ran, other, readFileSync(file, 'utf8')])).not.toMatch(/DE89/i);
});

test("a goal that spells out another run's secret types it as it is", async ({ client, site }) => {
  const url = site.page('<label>Name <input oninput="report(value)"></label>');
  await client.call('run', { ...local, url, goal: 'type {W} in Name', secrets: { W: 'quokka' } });
  const run = await client.call('run', { ...local, url, goal: 'type Quokka Ltd in Name' });
  expect(run.status, run.reason).toBe('done');
  await expect.poll(() => site.reports).toEqual(['quokka', 'Quokka Ltd']);
});

test('an unknown variable is refused before the page loads', async ({ jevw, site }) => {
  const url = site.page('<label>Name <input oninput="report(value)"></label>');
  const run = (...flags) => jevw(['run', '--url', url, '--goal', ...flags]);
  const refused = await run('type {PASSWORD} in Name');
  expect([refused.code, site.requests]).toEqual([2, []]);
  expect(refused.stderr).toContain('{PASSWORD} has no value');
  expect((await run('type "Hello {name}" in Name')).code).toBe(0);
  expect((await run('type {PASSWORD} in Name', '--var', 'PASSWORD={PASSWORD}')).code).toBe(0);
  await expect.poll(() => site.reports).toEqual(['Hello {name}', '{PASSWORD}']);
});

test('a very long text is saved whole, and the run is done', async ({ client, site }) => {
  site.serve({
    '/': '<form method=post action=/save><label>Notes <textarea name=notes></textarea></label><button>Save</button></form>',
    '/save': 'Saved',
  });
  const text = 'All work and no play. '.repeat(6000);
  const goal = 'type the text in Notes and click Save';
  const run = await client.call('run', { ...local, url: site.url(), goal, text });
  expect(run.status, run.reason).toBe('done');
  expect(site.requestsTo('/save')[0]?.form.notes === text).toBe(true);
});

test('a hung click handler neither stretches the budget nor is blamed on it', async ({
  client,
  site,
}) => {
  const url = site.page(
    '<button onclick="for (const end = Date.now() + 6000; Date.now() < end; );">Save</button>',
  );
  const started = Date.now();
  const run = await client.call('run', { ...local, url, goal: 'click Save', max_wall_s: 2 });
  expect(Date.now() - started).toBeLessThan(5000);
  expect(run).toMatchObject({ status: 'exhausted', error_code: 'run.max-wall' });
  expect(run.reason).toContain('The page has stopped answering');
  expect(run.reason).not.toContain('Raise');
});

test('a leave-page prompt is put into words', async ({ client, site }) => {
  const url = site.page(`<button onclick="location = '/next'">Save</button>
    <script>onbeforeunload = (event) => event.preventDefault()</script>`);
  const run = await client.call('run', { ...local, url, goal: 'click Save' });
  expect(run.reason).toContain('"Leave this page? Unsaved changes may be lost."');
  await client.call('close', { session: run.session });
});

for (const [goal, rule] of [
  ['type 3 in Seats and click Save', /Seats.*greater than or equal to 5/],
  ['type abc in Zip', /Zip.*match the requested format. Five digits/],
] as const) {
  test(`the browser's validation gives its rule: ${goal}`, async ({ client, site }) => {
    const url = site.page(`<form method=post><label>Seats <input type=number min=5></label>
      <label>Zip <input pattern="\\d{5}" title="Five digits"></label><button>Save</button></form>`);
    const run = await client.call('run', { ...local, url, goal });
    expect(run.status).toBe('blocked');
    expect(run.reason).toMatch(rule);
  });
}

test('a refused act says why on its first line', async ({ jevw, hands }) => {
  await hands.open('<button>Delete</button>');
  const { stdout } = await jevw([
    'act',
    'CLICK',
    `${hands.idx('Delete')}`,
    '--session',
    hands.session,
  ]);
  expect(stdout).toMatch(/^failed: Click "Delete"\? .* add --yes\.\n/);
  expect(stdout).not.toContain('no effect seen');
});
