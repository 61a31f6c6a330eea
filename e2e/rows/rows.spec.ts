import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '../../lib/sheet/read-table';
import { expect, servePeople, test } from './support/people';

test('each row is entered once, though the file is sorted and extended', async ({
  site,
  client,
  jevw,
  sheet,
  folder,
}) => {
  const { flow, saved } = await servePeople(site, client);
  const out = join(folder, 'out.xlsx');
  const run = (file, ...flags) => jevw(['flows', 'run', flow, '--rows', file, ...flags]);

  const bad = await run(sheet('Ana,Porto', 'Bo,#N/A', 'Cy,#REF!'));
  expect(bad).toMatchObject({ code: 2, stderr: expect.stringMatching(/line 3 .*"city".*line 4/) });
  expect(site.requests).toEqual([]);

  const first = await run(sheet('Bo,Oslo', 'Cy,Atlantis', 'Bo,Oslo', 'Di,Rome'), '--limit', '3');
  expect(first.json, first.stderr).toEqual({
    rows: 4,
    done: 2,
    failed: 1,
    unknown: 0,
    skipped: 0,
    left: 1,
  });
  expect(first.code).toBe(4);

  const second = await run(sheet('Bo,Oslo,=1', 'Bo,Oslo', 'Bo,Oslo', 'Cy,Atlantis'), '--out', out);
  expect(second.json).toEqual({ rows: 4, done: 1, failed: 1, unknown: 0, skipped: 2 });
  expect(saved).toEqual(['Bo, Oslo', 'Bo, Oslo', 'Bo, Oslo']);
  const { columns, rows } = await readTable(readFileSync(out), { name: out, wanted: ['name'] });
  expect(columns).toEqual(['Name', 'City', 'Note', 'status', 'proof', 'reason', 'run_id']);
  const runId = expect.stringMatching(/^[\da-f-]{36}$/);
  expect(rows[0].cells).toEqual(['Bo', 'Oslo', '=1', 'done', 'stored', '', runId]);
  expect(rows[3].cells.slice(3)).toEqual([
    'failed',
    '',
    expect.stringContaining('no such city'),
    runId,
  ]);
});

test('a rehearsal sends nothing, and a sign-in wall or five failures stop the batch', {
  tag: '@slow',
}, async ({ site, client, jevw, sheet }) => {
  const people = await servePeople(site, client);
  const run = (file, ...flags) => jevw(['flows', 'run', people.flow, '--rows', file, ...flags]);
  const file = sheet('Ana,Porto', 'Bo,Oslo');
  expect((await run(file, '--rehearse')).json).toMatchObject({
    status: 'rehearsed',
    would_send: [{ fields: { name: 'Ana', city: 'Porto' } }],
  });
  expect(people.saved).toEqual([]);

  people.onSave = () => {
    people.isSignedIn = false;
  };
  expect((await run(file)).json).toMatchObject({ done: 1, left: 1, error_code: 'run.needs-user' });
  people.isSignedIn = true;
  people.onSave = () => {};
  expect(await run(file)).toMatchObject({ code: 0, json: { done: 1, skipped: 1 } });

  const lost = sheet(...[...'ABCDE'].map((name) => `${name}x,Atlantis`), 'Cy,Rome');
  expect((await run(lost)).json).toMatchObject({ failed: 5, left: 1, error_code: 'run.blocked' });
  expect((await run(lost, '--limit', '1')).json).toMatchObject({ failed: 5, done: 1 });
  expect(people.saved).toEqual(['Ana, Porto', 'Bo, Oslo', 'Cy, Rome']);
});

test('an irreversible step needs an approval that names it and the number of rows', async ({
  site,
  client,
  jevw,
  sheet,
}) => {
  const { flow, saved } = await servePeople(site, client, { button: 'Pay now' });
  const command = ['flows', 'run', flow, '--rows', sheet('Ana,Porto', 'Bo,Oslo')];
  expect((await jevw(command)).json).toMatchObject({
    left: 2,
    error_code: 'gate.needs-approval',
    reason: expect.stringMatching(/Pay now.* 2 rows/),
  });
  expect(saved).toEqual([]);
  expect((await jevw([...command, '--allow-destructive'])).code).toBe(0);
  expect(saved).toHaveLength(2);
});

test('the pace can be set, and progress and the time left show', { tag: '@slow' }, async ({
  site,
  client,
  jevw,
  sheet,
}) => {
  const people = await servePeople(site, client);
  const times: number[] = [];
  people.onSave = () => times.push(performance.now());
  const file = sheet('Ana,Porto', 'Bo,Oslo');
  const { stderr } = await jevw(['flows', 'run', people.flow, '--rows', file, '--delay', '6']);
  expect(times[1] - times[0]).toBeGreaterThan(6000);
  expect(stderr).toMatch(/1\/2, about \d+ s left/);
});
