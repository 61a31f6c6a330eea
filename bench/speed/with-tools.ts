import { cpus, loadavg } from 'node:os';
import { test as base, expect } from '../../e2e/support/fixtures';
import { mean, timed } from './figures';
import type { Task } from './tasks';
import { agentBrowser, installPeers, jevwOverMcp, playwrightMcp, type Tool } from './tools';

export { expect };

/** After one more that is not counted, to warm each tool up. */
export const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);

export const test = base.extend({
  tools: async ({ chrome, folder, devtools: _ }, use) => {
    installPeers();
    const tools = [
      await jevwOverMcp(chrome.env),
      agentBrowser(folder),
      await playwrightMcp(folder),
    ];
    console.log(
      `${cpus().length} × ${cpus()[0].model}, Node ${process.versions.node}, load ${loadavg()[0].toFixed(1)}`,
    );
    await use(tools);
    await Promise.all(tools.map((tool) => tool.close()));
  },
});

/**
 * The mean time of a step, and the mean size of what came back. Loading the first page is not timed.
 * `toResult` adds the further snapshots that it takes to see the task's result.
 */
export async function byTool(tool: Tool, { url, steps, result = '' }: Partial<Task>) {
  let seen = await tool.open(url);
  const samples = [];
  for (const step of steps) {
    const { ms, value } = await timed(() => tool.act(step, seen));
    seen = value;
    samples.push({ ms, bytes: Buffer.byteLength(value) });
  }
  const waited = await timed(async () => {
    for (let looks = 0; !seen.includes(result); looks++) {
      expect(looks, `${tool.name} sees "${result}"`).toBeLessThan(200);
      seen = await tool.snapshot();
    }
  });
  const ms = mean(samples.map((sample) => sample.ms));
  const bytes = mean(samples.map((sample) => sample.bytes));
  return { ms, toResult: ms + waited.ms / steps.length, bytes };
}
