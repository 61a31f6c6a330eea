import { parseArgs } from 'node:util';
import { startBrowser } from '../../e2e/support/browser';
import build from '../../e2e/support/build';
import { DevTools } from '../../e2e/support/devtools';
import { Site } from '../../e2e/support/site';
import { connect } from '../../host/connect';
import { judge, OUTCOMES } from './judge';
import { render } from './page';
import { setA } from './set-a';
import { setB } from './set-b';
import { setC } from './set-c';
import { seededWords } from './task';

const SETS = { a: setA, b: setB, c: setC };
const USAGE = 'npm run tasks -- [a|b|c|a/TASK]... [--seed N] [--verbose] [--no-build]';

function chooseTasks(names: string[], seed: number) {
  const all = Object.entries(SETS).flatMap(([set, tasks]) =>
    Object.entries(tasks).map(([name, make]) => {
      const id = `${set}/${name}`;
      return { set, id, ...make(seededWords(`${seed} ${id}`)) };
    }),
  );
  const unknown = names.find((name) => !all.some(({ set, id }) => [set, id].includes(name)));
  if (unknown) {
    throw new Error(`There is no set or task "${unknown}". Usage: ${USAGE}`);
  }
  return all.filter(({ set, id }) => !names.length || names.includes(set) || names.includes(id));
}

async function attempt(task, { site, client, devtools }) {
  const url = site.page(render(task), `/${task.id}/`);
  const session = task.id.replace('/', '-');
  const steps: string[] = [];
  const { rows } = await client.call('open', { session, url });
  const result = await client.call(
    'run',
    { goal: task.goal, session, decider: 'local', no_replay: true, max_wall_s: 60 },
    ({ receipt }) => {
      if (receipt && receipt.result !== 'unknown') {
        steps.push(
          [receipt.op, receipt.name, receipt.value, receipt.result, receipt.detail].join(' '),
        );
      }
    },
  );
  // A dialog that was left open freezes the page, and its record with it.
  if ((await client.call('snapshot', { session })).dialog) {
    await client.call('act', { session, op: 'DIALOG', value: 'dismiss' });
  }
  const record = await devtools.evaluate(url, 'readRecord()');
  await client.call('close', { session });
  return { outcome: judge(task, record, result.status), result, record, steps, rows };
}

function explain({ goal }, { result, record, steps, rows }) {
  const seen = rows.map(
    ({ role, name, context }) => `${role}:${name}${context ? `@${context}` : ''}`,
  );
  return [
    goal,
    result.reason ?? result.verified_by,
    steps.join(' > '),
    JSON.stringify(record),
    seen.join(' | '),
  ]
    .map((line) => `    ${line}`)
    .join('\n');
}

async function main() {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: '1' },
      verbose: { type: 'boolean' },
      'no-build': { type: 'boolean' },
    },
  });
  const tasks = chooseTasks(positionals, Number(values.seed));
  if (!values['no-build']) {
    build();
  }
  const site = await new Site().start();
  const chrome = await startBrowser({ browserArgs: ['--disable-background-networking'] });
  const totals = {};
  try {
    const client = await connect(chrome.home);
    const devtools = new DevTools(chrome.home);
    for (const task of tasks) {
      const tried = await attempt(task, { site, client, devtools });
      totals[task.set] ??= Object.fromEntries(OUTCOMES.map((outcome) => [outcome, 0]));
      totals[task.set][tried.outcome] += 1;
      console.log(`${tried.outcome.padEnd(11)} ${task.id}${task.beyond ? ' (beyond words)' : ''}`);
      if (values.verbose && tried.outcome !== 'completed') {
        console.log(explain(task, tried));
      }
    }
    client.close();
  } finally {
    await chrome.stop();
    site.stop();
  }
  console.table(totals);
}

// Vite's runner serves `import()` only until this module has run to its end.
await main();
