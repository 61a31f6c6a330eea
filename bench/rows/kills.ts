import { setTimeout as sleep } from 'node:timers/promises';
import { killHost } from '../../e2e/recovery/support/kills';
import { runCli, spawnCli } from '../../e2e/support/cli';
import { isRunning } from '../../e2e/support/processes';
import type { Bench } from '../apps/with-app';
import { type Chore, rowOf } from './chores';
import { type Job, withPlaywright } from './job';

const VICTIMS = ['command', 'host', 'worker', 'browser'] as const;
const LOOK_MS = 20;

const shuffled = <T>(items: T[]) =>
  items
    .map((item) => ({ item, place: Math.random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/**
 * Runs the same command until every row is done, killing something at a random moment of random rows
 * and sorting the file between starts. Like a user, it looks up each unknown row and says what it found.
 */
export async function runWithKills(
  chore: Chore,
  job: Job,
  bench: Bench,
  sizes: { rows: number; kills: number },
) {
  const { env } = bench.chrome;
  let { pid } = bench.chrome;
  let rows = Array.from({ length: sizes.rows }, (_, at) => rowOf(chore, 'Killed', at));
  const victims = shuffled(Array.from({ length: sizes.kills }, (_, at) => VICTIMS[at % 4]));
  // None is so near the end that the batch could finish first.
  const moments = shuffled([...rows.keys()].slice(1, -5))
    .slice(0, sizes.kills)
    .sort((a, b) => a - b);
  const report = { kills: 0, starts: 0, unknown: 0, unknownButEntered: 0 };
  let rowMs = 1000;

  const jevw = async (...args: string[]) => {
    const { code, json, stderr } = await runCli(args, { env });
    if (code !== 0) {
      throw new Error(stderr);
    }
    return json;
  };
  async function restartBrowser() {
    while (isRunning(pid)) {
      await sleep(LOOK_MS);
    }
    pid = (await jevw('browser', 'start', '--headless')).pid;
    await withPlaywright(bench, async (context) => {
      await context.clearCookies();
      const page = await context.newPage();
      await bench.running.signIn(page);
      await page.close();
    });
  }

  for (;;) {
    rows = shuffled(rows);
    const { child, output, finished } = spawnCli(await job.commandFor(rows), { env });
    report.starts++;
    let victim: (typeof VICTIMS)[number] | undefined;
    let last = { done: -1, at: 0 };
    const isLive = () => child.exitCode === null && child.signalCode === null;
    while (isLive() && victim !== 'browser' && victim !== 'command') {
      await sleep(LOOK_MS);
      const done = Number([...output.stderr.matchAll(/\] (\d+)\//g)].at(-1)?.[1] ?? -1);
      if (done === last.done) {
        continue;
      }
      rowMs = last.at > 0 ? Math.min(performance.now() - last.at, 3 * rowMs) : rowMs;
      last = { done, at: performance.now() };
      if (done >= moments[report.kills]) {
        await sleep(Math.random() * rowMs);
        victim = victims[report.kills++];
        last.at = 0;
        await {
          command: () => child.kill('SIGKILL'),
          host: () => killHost(pid),
          worker: () => bench.devtools.stopWorker(),
          browser: () => process.kill(pid, 'SIGKILL'),
        }[victim]();
      }
    }
    const { code, json, stderr } = await finished;
    if (victim === 'browser') {
      await restartBrowser();
    }
    if (code === 0 || report.starts > 2 * sizes.kills + 5) {
      break;
    }
    if (json) {
      console.error(stderr.replace(/^\[.*\n/gm, '').trim());
    }
    const lines = /for line ([\d, ]+)\./.exec(stderr)?.[1].split(', ').map(Number) ?? [];
    const found = await job.recordsOf(lines.map((line) => rows[line - 2]));
    for (const [at, { count }] of found.entries()) {
      await jevw('flows', 'settle', job.id, count > 0 ? '--entered' : '--missing', `${lines[at]}`);
      report.unknown++;
      report.unknownButEntered += Number(count > 0);
    }
  }
  const records = await job.recordsOf(rows);
  return {
    ...report,
    once: records.filter(({ count, isRight }) => count === 1 && isRight).length,
    twice: records.filter(({ count }) => count > 1).length,
    lost: records.filter(({ count }) => count === 0).length,
  };
}
