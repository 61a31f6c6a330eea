import { runCli } from '../../e2e/support/cli';
import type { Bench } from '../apps/with-app';
import { type Chore, enterByScript, rowOf } from './chores';
import { type Job, withPlaywright } from './job';

const ROUNDS = 3;

/** Rows a minute. The two take turns in one browser, so that other load on the machine hits both. */
export async function compareSpeed(chore: Chore, job: Job, bench: Bench, count: number) {
  const ms = { jevw: 0, playwright: 0 };
  const all: string[][] = [];
  const timed = async (who: keyof typeof ms, work: () => Promise<unknown>) => {
    const started = performance.now();
    await work();
    ms[who] += performance.now() - started;
  };
  for (let round = 0; round < ROUNDS; round++) {
    const [ours, theirs] = ['Flow', 'Script'].map((series) =>
      Array.from({ length: count }, (_, at) => rowOf(chore, series, round * count + at)),
    );
    all.push(...ours, ...theirs);
    const command = await job.commandFor(ours);
    await timed('jevw', async () => {
      const { code, stderr } = await runCli(command, { env: bench.chrome.env });
      if (code !== 0) {
        throw new Error(stderr);
      }
    });
    await withPlaywright(bench, async (context) => {
      const page = await context.newPage();
      for (const row of theirs) {
        await timed('playwright', () =>
          enterByScript(chore, row, page, bench.running.url(chore.at)),
        );
      }
      await page.close();
    });
  }
  const wrong = (await job.recordsOf(all)).filter(({ count, isRight }) => count !== 1 || !isRight);
  const rate = (total: number) => Math.round((ROUNDS * count * 60_000) / total);
  return { jevw: rate(ms.jevw), playwright: rate(ms.playwright), wrong: wrong.length };
}
