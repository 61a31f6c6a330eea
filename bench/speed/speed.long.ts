import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { cleanEnv, JEVW } from '../../e2e/support/cli';
import { mean, median, printTable, spread, timed } from './figures';
import { LARGE } from './pages';
import { createTasks, giteaTask, signIn, type Task } from './tasks';
import { byTool, expect, ROUNDS, test } from './with-tools';

const LOOP = 'jevw loop';
const RATIO = 'Times as fast as the faster peer';
const PHASES = ['observe', 'decide', 'act', 'settle'];

/** The same span as a tool's: from the first decision to the end of the snapshot after the last act. */
async function byLoop(client, { url, goal, steps }: Task) {
  const events = [];
  const options = { url, goal, session: 'bench', max_cycles: 40, no_replay: true };
  const result = await client.call(
    'run',
    options,
    ({ receipt }) => receipt && events.push({ ...receipt, at: Date.now() }),
  );
  const acts = events.filter(({ rung }) => rung > 0);
  expect([result.status, acts.length], result.reason).toEqual(['done', steps.length]);
  const start = Date.parse(acts[0].ts) - acts[0].timing.decide;
  const next = [...acts.slice(1), events.at(-1)];
  const ms = (acts.at(-1).at + next.at(-1).timing.observe - start) / acts.length;
  const phases = PHASES.map((phase) =>
    mean((phase === 'observe' ? next : acts).map(({ timing }) => timing[phase])),
  );
  return { ms, phases, whole: result.wall_ms };
}

test('a step', async ({ tools, client, site, gitea }) => {
  await gitea.api('/user/repos', { name: 'notes' });
  for (const tool of tools) {
    await byTool(tool, { url: gitea.url('/user/login'), steps: signIn(gitea) });
    await expect.poll(() => tool.snapshot()).not.toContain('Password');
  }
  const times = [
    ['Task', 'Tool', 'ms a step', RATIO, 'Until the result shows', RATIO, 'Bytes a step'],
  ];
  const phases = [
    ['Task', ...PHASES, 'receipts and the rest', 'Whole run, with load and DONE check'],
  ];
  for (const task of [...createTasks(site), giteaTask(gitea)]) {
    const ways = [
      [LOOP, () => byLoop(client, task)],
      ...tools.map((tool) => [tool.name, () => byTool(tool, task)]),
    ];
    const samples = new Map(ways.map(([name]) => [name, []]));
    let done = 0;
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [name, measure] of ways) {
        const sample = await measure();
        await task.confirm(++done);
        samples.get(name).push(...(round > 0 ? [sample] : []));
      }
    }
    const of = (name, key) => samples.get(name).map((sample) => sample[key]);
    const cells = (name, key) => {
      const fasterPeer = Math.min(...tools.slice(1).map((peer) => median(of(peer.name, key))));
      return [spread(of(name, key)), (fasterPeer / median(of(name, key))).toFixed(2)];
    };
    for (const [name] of ways) {
      // The loop shows its snapshots to nobody.
      const seen =
        name === LOOP
          ? ['', '', '']
          : [...cells(name, 'toResult'), median(of(name, 'bytes')).toFixed(0)];
      times.push([task.name, name, ...cells(name, 'ms'), ...seen]);
    }
    const split = PHASES.map((_, index) => median(of(LOOP, 'phases').map((each) => each[index])));
    const rest = median(of(LOOP, 'ms')) - split.reduce((sum, ms) => sum + ms);
    phases.push([
      task.name,
      ...[...split, rest].map((ms) => ms.toFixed(1)),
      spread(of(LOOP, 'whole')),
    ]);
  }
  printTable('One action and a fresh snapshot', times);
  printTable("jevw's loop, in ms a step", phases);
});

test('a large page', async ({ tools, site }) => {
  site.serve({ '/large': LARGE });
  const [jevw, ...peers] = tools;
  const ways = [[jevw, false], [jevw, true], ...peers.map((peer) => [peer, true])];
  const measured = [];
  for (const [tool, all] of ways) {
    await tool.open(site.url('/large', '127.0.0.1'));
    const samples = [];
    for (let round = 0; round < Math.min(ROUNDS, 5); round++) {
      samples.push(await timed(() => tool.snapshot({ all })));
    }
    // Over MCP, jevw's text of all the rows comes in parts. Its data is whole.
    expect(/Item 3000|Part 1 of/.test(samples[0].value)).toBe(all);
    const name = tool === jevw ? `jevw, ${all ? 'all rows' : 'default'}` : tool.name;
    measured.push({
      name,
      times: samples.map(({ ms }) => ms),
      bytes: Buffer.byteLength(samples[0].value),
    });
  }
  const fasterPeer = Math.min(...measured.slice(2).map(({ times }) => median(times)));
  printTable('A snapshot of 9,000 controls', [
    ['Tool', 'ms', RATIO, 'Bytes'],
    ...measured.map(({ name, times, bytes }) => [
      name,
      spread(times),
      (fasterPeer / median(times)).toFixed(2),
      String(bytes),
    ]),
  ]);
});

test('one call of the command', async ({ chrome, jevw, site }) => {
  await jevw(['open', site.page('<button onclick="document.title += 1">Next</button>')]);
  const { rows } = (await jevw(['snapshot', '--json'])).json;
  const calls = {
    'node -e 0': ['-e', '0'],
    'jevw snapshot': [JEVW, 'snapshot'],
    'jevw act CLICK': [JEVW, 'act', 'CLICK', String(rows[0].idx)],
  };
  const env = { ...cleanEnv(), ...chrome.env };
  const times = Object.keys(calls).map(() => []);
  for (let round = 0; round < ROUNDS * 3; round++) {
    for (const [index, args] of Object.values(calls).entries()) {
      times[index].push(
        (await timed(() => promisify(execFile)(process.execPath, args, { env }))).ms,
      );
    }
  }
  printTable('One call, on a page of one button', [
    ['Command', 'ms', 'Over node -e 0'],
    ...Object.keys(calls).map((name, index) => [
      name,
      spread(times[index]),
      (median(times[index]) - median(times[0])).toFixed(0),
    ]),
  ]);
});
