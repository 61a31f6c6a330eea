import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { cleanEnv, JEVW } from '../../e2e/support/cli';
import { median, printTable, spread, timed } from './figures';
import { createTasks } from './tasks';
import { byTool, expect, ROUNDS, test } from './with-tools';

test('a whole run', async ({ tools, chrome, site }) => {
  const [jevw, ...peers] = tools;
  const env = { ...cleanEnv(), ...chrome.env };
  const table = [['Task', 'Way', 'ms', 'Times as fast as the faster peer', 'And as its batch']];
  for (const task of createTasks(site)) {
    const { url, goal, steps, result } = task;
    const run = [JEVW, 'run', '--url', url, '--goal', goal, '--session', 'bench'];
    const flags = ['--max-cycles', '40', '--no-replay'];
    const inOneGo = (tool) => async () =>
      expect(await tool.batch(steps, await tool.open(url))).toContain(result);
    const ways = Object.entries({
      'jevw run': () => promisify(execFile)(process.execPath, [...run, ...flags], { env }),
      'jevw MCP, batch': inOneGo(jevw),
      ...Object.fromEntries(peers.map((peer) => [peer.name, () => byTool(peer, task)])),
      ...Object.fromEntries(peers.map((peer) => [`${peer.name}, batch`, inOneGo(peer)])),
    });
    const times = new Map(ways.map(([name]) => [name, []]));
    let done = 0;
    for (let round = 0; round <= ROUNDS; round++) {
      for (const [name, work] of ways) {
        const { ms } = await timed(work);
        await task.confirm(++done);
        times.get(name).push(...(round > 0 ? [ms] : []));
      }
    }
    const fastest = (suffix) =>
      Math.min(...peers.map(({ name }) => median(times.get(name + suffix))));
    for (const [name, own] of times) {
      const ratios = ['', ', batch'].map((suffix) => (fastest(suffix) / median(own)).toFixed(2));
      table.push([task.name, name, spread(own), ...ratios]);
    }
  }
  printTable('From the address to the result', table);
});
