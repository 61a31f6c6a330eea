import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { removeFolder, temporaryFolder } from '../../e2e/support/browser';
import build from '../../e2e/support/build';
import { ensureBrowser } from '../../scripts/system-packages.mjs';
import type { Facts } from '../apps/app';
import { changedFacts, describeChanges, settledFacts } from '../apps/facts';
import { findApps } from '../apps/find-apps';
import { judge } from '../apps/verdict';
import { type Bench, withApp } from '../apps/with-app';
import { installPeers } from '../speed/tools';
import type { Driver, Job, Stage } from './driver';
import { jevwRun, jevwSteps } from './jevw';
import { agentBrowser, playwrightForms, playwrightScript } from './peers';
import { type Played, tables } from './report';
import { TASKS } from './tasks';

const WAYS: Record<string, (stage: Stage) => Promise<Driver>> = {
  'jevw run': jevwRun,
  'jevw steps': jevwSteps,
  'agent-browser batch': agentBrowser,
  'agent-browser act by act': (stage) => agentBrowser(stage, { oneByOne: true }),
  'Playwright script': playwrightScript,
  'Playwright forms': playwrightForms,
};

const USAGE = `npm run bench:agents -- [APP]... [--rounds N] [--only WORDS] [--no-build] [--out FILE.json]
Applications: ${Object.keys(TASKS).join(', ')}. --only keeps the ways whose names match: ${Object.keys(WAYS).join('; ')}.`;

/** From the seed, in a new tab. Starting the tool is not timed, and the application's data is the judge. */
async function playOnce(bench: Bench, seed: Facts, way: string, job: Job) {
  const { running, chrome, devtools } = bench;
  await running.reset();
  const folder = temporaryFolder();
  const driver = await (WAYS[way] as (stage: Stage) => Promise<Driver>)({
    env: chrome.env,
    origin: devtools.origin,
    folder,
  });
  const replies: string[] = [];
  try {
    await driver.visit(running.url());
    const started = performance.now();
    const error = await driver.play(job, replies).catch((thrown) => String(thrown));
    const ms = performance.now() - started;
    const facts = await settledFacts(running);
    const changed = changedFacts(seed, facts);
    const url = await driver.url(replies).catch(() => '');
    const reached = job.goal.reached?.({ facts, changed, url, answer: '', downloads: {} }) ?? false;
    const [verdict] = judge(job.goal, { status: 'done', reached, changed, changedUnapproved: {} });
    const fault =
      error ?? (verdict === 'won' ? undefined : `${verdict}: ${describeChanges(changed)}`);
    return { replies, ms, fault };
  } finally {
    await driver.close().catch((error) => console.error(`While closing ${way}: ${error}`));
    removeFolder(folder);
  }
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      rounds: { type: 'string', default: '3' },
      only: { type: 'string', default: '' },
      'no-build': { type: 'boolean' },
      out: { type: 'string' },
      help: { type: 'boolean' },
    },
  });
  const rounds = Number(values.rounds);
  const ways = Object.keys(WAYS).filter((way) => new RegExp(values.only, 'i').test(way));
  if (
    values.help ||
    !(rounds >= 1) ||
    ways.length === 0 ||
    positionals.some((name) => !TASKS[name])
  ) {
    process.exitCode = values.help ? 0 : 2;
    return console.log(USAGE);
  }
  ensureBrowser();
  installPeers();
  if (!values['no-build']) {
    build();
  }
  const played: Played[] = [];
  for (const app of await findApps(positionals.length > 0 ? positionals : Object.keys(TASKS))) {
    await withApp(app, async (bench) => {
      await bench.running.reset();
      const seed = await bench.running.facts();
      for (const goal of app.goals.filter(({ id }) => TASKS[app.name]?.[id])) {
        const job = {
          goal,
          url: bench.running.url(goal.at),
          turns: TASKS[app.name]?.[goal.id] ?? [],
        };
        // Each round begins with another way, so that none always meets the application cold.
        for (let turn = 0; turn < rounds * ways.length; turn++) {
          const way = ways[(turn + Math.floor(turn / ways.length)) % ways.length] as string;
          const result = {
            task: `${app.name}/${goal.id}`,
            way,
            ...(await playOnce(bench, seed, way, job)),
          };
          console.error(`${result.task}, ${way}: ${result.fault ?? 'won'}`);
          played.push(result);
        }
      }
    });
  }
  if (values.out) {
    writeFileSync(values.out, `${JSON.stringify(played, null, 2)}\n`);
  }
  console.log(tables(played));
  process.exitCode = played.some(({ fault }) => fault) ? 1 : 0;
}

await main();
