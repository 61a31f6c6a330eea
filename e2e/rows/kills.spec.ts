import { readFileSync } from 'node:fs';
import { connect } from '../../host/connect';
import { killHost } from '../recovery/support/kills';
import { startBrowser } from '../support/browser';
import { runCli, spawnCli } from '../support/cli';
import { isRunning } from '../support/processes';
import { expect, servePeople, test } from './support/people';

const ROWS = ['Ana,Porto', 'Bo,Oslo', 'Cy,Rome', 'Di,Faro'];
const ALL = ROWS.map((row) => row.replace(',', ', '));

test('the command, the host and the worker die while the server holds a write', {
  tag: '@slow',
}, async ({ site, client, chrome, devtools, sheet, jevw }) => {
  const people = await servePeople(site, client);
  const command = ['flows', 'run', people.flow, '--rows', sheet(...ROWS)];
  const first = spawnCli(command, { env: chrome.env });
  const kills = {
    Ana: () => first.child.kill('SIGKILL'),
    Bo: () => killHost(chrome.pid),
    Cy: () => devtools.stopWorker(),
  };
  people.onSave = (name) => kills[name]?.();
  await first.finished;
  const second = await jevw(command);
  expect(people.saved, second.stderr).toEqual(ALL);
  expect(second.json).toMatchObject({ skipped: 1, failed: 0 });
  expect(second.json.done).toBeGreaterThanOrEqual(2);
});

test('a row that the browser died in is unknown, until the user says what became of it', {
  tag: '@slow',
}, async ({ site, sheet }) => {
  const { home, env, pid, stop } = await startBrowser();
  const jevw = (...args) => runCli(args, { env });
  try {
    const client = await connect(home);
    const people = await servePeople(site, client);
    client.close();
    const run = () => jevw('flows', 'run', people.flow, '--rows', sheet(...ROWS.slice(0, 3)));
    people.onSave = (name) => name === 'Bo' && people.saved.pop() && process.kill(pid, 'SIGKILL');
    expect((await run()).code).toBe(1);
    expect(readFileSync(sheet().replace('.csv', '.results.csv'), 'utf8')).toMatch(
      /Bo,Oslo,,unknown/,
    );
    people.onSave = () => {};
    await expect.poll(() => isRunning(pid)).toBe(false);
    expect((await jevw('browser', 'start', '--headless')).code).toBe(0);

    expect((await run()).json).toEqual({ rows: 3, done: 1, failed: 0, unknown: 1, skipped: 1 });
    expect((await jevw('flows', 'settle', people.flow, '--missing', '2')).code).toBe(2);
    expect((await jevw('flows', 'settle', people.flow, '--missing', '3')).code).toBe(0);
    expect(await run()).toMatchObject({ code: 0, json: { done: 1, skipped: 2 } });
    expect(people.saved).toEqual([ALL[0], ALL[2], ALL[1]]);
  } finally {
    await stop();
  }
});
