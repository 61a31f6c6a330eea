import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readLines } from '../../host/read-lines';
import { defaultSessionName } from '../../lib/protocol/session-name';
import { startBrowser } from '../support/browser';
import { jsonLines, runCli, spawnCli } from '../support/cli';
import { test as base, expect } from '../support/fixtures';
import { freePort } from '../support/local-server';
import { isRunning } from '../support/processes';

const GOAL = 'put Porto in City and click Save';
const CALLER = ['--decider', 'caller', '--expect', 'Saved Porto'];

const test = base.extend({
  run: async ({ site, devtools: _ }, use) => {
    site.serve({
      '/': `<title>$(touch injected)</title><form method="post" action="/save">
        <label>City <input name="city"></label><button>Save</button></form>`,
      '/save': ({ form }) => `<h1>Saved ${form.city}</h1>`,
    });
    await use(['run', '--url', site.url(), '--goal', GOAL]);
  },
});

const saved = (site) => site.requestsTo('/save').map(({ form }) => form.city);
const linesOf = (file) => jsonLines(readFileSync(file, 'utf8'));

function decide({ rows }) {
  const [field, button] = ['City', 'Save'].map((name) => rows.find((row) => row.name === name));
  if (!field) {
    return { op: 'DONE' };
  }
  return field.value
    ? { op: 'CLICK', target: button.idx }
    : { op: 'TYPE_TEXT', target: field.idx, value: 'Porto' };
}

test('a run prints one line and files its receipts', async ({ jevw, run, site, folder }) => {
  const file = join(folder, 'receipts.jsonl');
  writeFileSync(file, '{"earlier":true}\n');
  const { code, stdout, stderr, json } = await jevw([...run, '--receipts', file]);
  expect(saved(site)).toEqual(['Porto']);
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ status: 'done' }]]);
  expect(stderr).toMatch(/1\. .*Porto.*\n.*Save/);
  expect(stderr).not.toContain('\u001b');

  const [earlier, ...receipts] = linesOf(file);
  expect(earlier).toEqual({ earlier: true });
  expect(receipts.filter(({ op }) => op !== 'WAIT')).toMatchObject(
    ['TYPE_TEXT', 'CLICK', 'DONE'].map((op) => ({ op, result: 'ok', run_id: json.run_id })),
  );
  expect(jsonLines((await jevw(['receipts', json.run_id])).stdout)).toEqual(receipts);
  expect((await jevw(['receipts', 'no-such-run'])).stderr).toContain('run.not-found');
});

test('a secret reaches the page and nothing else', async ({ jevw, run, site, chrome }) => {
  site.serve({ '/save': '<h1>Saved</h1>' });
  const goal = ['--goal', 'put {PLACE} in {field} and click Save', '--var', 'field=City'];
  const result = await jevw([...run, ...goal, '--secret', 'PLACE'], { env: { PLACE: 'Atlantis' } });
  expect(saved(site)).toEqual(['Atlantis']);
  const log = readFileSync(join(chrome.home, 'runs.jsonl'), 'utf8');
  expect(log).toContain(result.json.run_id);
  expect(result.stdout + result.stderr + log).not.toContain('Atlantis');
});

test('--escalate-cmd does not inherit a secret', async ({ jevw, run, folder }) => {
  const command = ['--escalate-cmd', `echo "[$PLACE] [$OTHER]" > seen; echo '{"op":"BLOCKED"}'`];
  const options = { env: { PLACE: 'Atlantis', OTHER: 'kept' }, cwd: folder };
  await jevw([...run, ...CALLER, ...command, '--secret', 'PLACE'], options);
  expect(readFileSync(join(folder, 'seen'), 'utf8')).toBe('[] [kept]\n');
});

test('a spent budget exits 3', async ({ jevw, run, site }) => {
  const result = await jevw([...run, '--max-cycles', '1']);
  expect(result).toMatchObject({ code: 3, json: { status: 'exhausted' } });
  expect(saved(site)).toEqual([]);
});

test('an unreachable site exits 1 with no result', async ({ jevw }) => {
  for (const url of [`http://127.0.0.1:${await freePort()}/`, 'http://nowhere.invalid/']) {
    const result = await jevw(['run', '--url', url, '--goal', GOAL]);
    expect(result).toMatchObject({ code: 1, stdout: '' });
    expect(result.stderr).toContain('error_code: page.unreachable');
  }
});

test('a caller decides over stdin and stdout', async ({ run, site, chrome }) => {
  const { child, finished } = spawnCli([...run, ...CALLER], { env: chrome.env });
  const reasons = new Set();
  readLines(child.stdout, (line) => {
    const payload = JSON.parse(line);
    if (payload.rows) {
      reasons.add(payload.reason);
      child.stdin.write(`${JSON.stringify(decide(payload))}\n`);
    }
  });
  expect(await finished).toMatchObject({ code: 0, json: { status: 'done' } });
  expect(saved(site)).toEqual(['Porto']);
  expect([...reasons]).toEqual(['decide']);
});

test('a closed stdin ends the run as blocked', async ({ jevw, run, site }) => {
  const { code, stdout } = await jevw([...run, ...CALLER]);
  expect([code, jsonLines(stdout)]).toMatchObject([4, [{ goal: GOAL }, { status: 'blocked' }]]);
  expect(saved(site)).toEqual([]);
});

test('--escalate-cmd decides from its stdin', async ({ jevw, run, site, folder }) => {
  const script = `console.log(JSON.stringify((${decide})(JSON.parse(require('fs').readFileSync(0)))))`;
  writeFileSync(join(folder, 'decide.cjs'), script);
  const command = ['--escalate-cmd', `"${process.execPath}" decide.cjs`];
  const { code, stdout } = await jevw([...run, ...CALLER, ...command], { cwd: folder });
  expect([code, jsonLines(stdout)]).toMatchObject([0, [{ status: 'done' }]]);
  expect(saved(site)).toEqual(['Porto']);
  expect(existsSync(join(folder, 'injected'))).toBe(false);
});

test('three failures of --escalate-cmd end the run', async ({ jevw, run, folder }) => {
  const command = ['--escalate-cmd', 'echo x >> calls; echo out of credit >&2; exit 7'];
  const { code, stderr } = await jevw([...run, ...CALLER, ...command], { cwd: folder });
  expect(code).not.toBe(0);
  expect(stderr).toMatch(/out of credit[\s\S]*escalation\.failed/);
  expect(readFileSync(join(folder, 'calls'), 'utf8')).toBe('x\nx\nx\n');
});

test('Ctrl-C stops the run and its command', async ({ run, chrome, client, folder }) => {
  const command = ['--escalate-cmd', 'sleep 300 & echo $! > draft; mv draft pid; wait'];
  const options = { env: chrome.env, cwd: folder };
  const { child, finished } = spawnCli([...run, ...CALLER, ...command], options);
  await expect.poll(() => existsSync(join(folder, 'pid'))).toBe(true);
  child.kill('SIGINT');
  const { code, stderr } = await finished;
  expect([code, stderr]).toEqual([130, expect.stringContaining('run.stopped')]);
  const sleeper = Number(readFileSync(join(folder, 'pid'), 'utf8'));
  await expect.poll(() => isRunning(sleeper)).toBe(false);
  expect(
    (await client.call('open', { url: run[2], session: await defaultSessionName(GOAL) })).url,
  ).toBe(run[2]);
});

test('a browser that dies in mid-act leaves an unknown receipt', async ({ run, site }) => {
  const chrome = await startBrowser();
  try {
    site.serve({
      '/': `<label>City <input></label><button onclick="const save = new XMLHttpRequest();
        save.open('POST', '/save', false); save.send()">Save</button>`,
      '/save': () => void process.kill(chrome.pid, 'SIGKILL'),
    });
    const { code, stderr } = await runCli(run, { env: chrome.env });
    expect([code, stderr]).toEqual([1, expect.stringContaining('browser.disconnected')]);
    const last = linesOf(join(chrome.home, 'runs.jsonl')).at(-1);
    expect(last).toMatchObject({ op: 'CLICK', result: 'unknown' });
  } finally {
    await chrome.stop();
  }
});
