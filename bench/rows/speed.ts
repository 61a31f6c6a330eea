import { runCli } from '../../e2e/support/cli';
import type { Bench } from '../apps/with-app';
import { type Chore, enterByScript, rowOf } from './chores';
import { type Job, withPlaywright } from './job';

const ROUNDS = 2;

/** Rows a minute. The ways take turns in one browser, so that other load on the machine hits them all. */
export async function compareSpeed(chore: Chore, job: Job, bench: Bench, count: number) {
  const byFlow = (tabs: number) => async (rows: string[][]) => {
    const command = [...(await job.commandFor(rows)), '--tabs', `${tabs}`];
    const started = performance.now();
    const { code, stderr } = await runCli(command, { env: bench.chrome.env });
    if (code !== 0) {
      throw new Error(stderr);
    }
    return performance.now() - started;
  };
  const byScript = (rows: string[][]) =>
    withPlaywright(bench, async (context) => {
      const page = await context.newPage();
      const started = performance.now();
      for (const row of rows) {
        await enterByScript(chore, row, page, bench.running.url(chore.at));
      }
      const ms = performance.now() - started;
      await page.close();
      return ms;
    });
  const ways = Object.entries({ jevw: byFlow(1), playwright: byScript, jevw3Tabs: byFlow(3) });
  const ms = ways.map(() => 0);
  const all: string[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [way, [name, enter]] of ways.entries()) {
      const rows = Array.from({ length: count }, (_, at) => rowOf(chore, name, round * count + at));
      all.push(...rows);
      ms[way] += await enter(rows);
    }
  }
  const wrong = (await job.recordsOf(all)).filter(({ count, isRight }) => count !== 1 || !isRight);
  const rates = ways.map(([name], way) => [name, Math.round((ROUNDS * count * 60_000) / ms[way])]);
  return { ...Object.fromEntries(rates), wrong: wrong.length };
}
