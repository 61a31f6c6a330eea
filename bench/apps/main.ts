import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import build from '../../e2e/support/build';
import { JEVW } from '../../e2e/support/cli';
import { ensureBrowser } from '../../scripts/system-packages.mjs';
import type { App } from './app';
import type { Job } from './attempt';
import { printAudit } from './audit/report';
import { findApps } from './find-apps';
import { measureGates } from './gate/measure-gates';
import { measure } from './measure';
import { goalsOf } from './questions/asked';
import { TUNED } from './questions/tuned';
import { explain, headline, isFailure, type Result, tables } from './report';
import { withApp } from './with-app';

const USAGE = `npm run apps -- [APP | APP/GOAL]... [--goals] [--tasks] [--kind K] [--verbose]
  [--questions] [--remember] [--no-build] [--out FILE.json] [--audit] [--serve] [--install]
npm run apps -- --gate [APP | APP/CASE]... [--language CODE] [--verbose] [--no-build]`;

function readArguments() {
  const flag = { type: 'boolean' } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      goals: flag,
      tasks: flag,
      questions: flag,
      remember: flag,
      kind: { type: 'string' },
      verbose: flag,
      'no-build': flag,
      out: { type: 'string' },
      audit: flag,
      gate: flag,
      language: { type: 'string' },
      serve: flag,
      install: flag,
      help: flag,
    },
  });
  return { ...values, names: positionals };
}
type Options = ReturnType<typeof readArguments>;

function chooseJobs(app: App, options: Options): Job[] {
  const { names, kind, goals, tasks, questions, remember } = options;
  const set = questions ? goalsOf(TUNED[app.name] ?? []) : app.goals;
  const ids = names.flatMap((name) =>
    name.startsWith(`${app.name}/`) ? [name.split('/')[1]] : [],
  );
  const all = set.map(({ id }) => id);
  const unknown = ids.find((id) => !all.includes(id ?? ''));
  if (unknown !== undefined) {
    throw new Error(`${app.name} has no goal "${unknown}". It has: ${all.join(', ')}.`);
  }
  const chosen = set
    .filter(({ id }) => ids.length === 0 || names.includes(app.name) || ids.includes(id))
    .filter((goal) => !kind || goal.kind === kind);
  const inWords = goals || !tasks ? chosen : [];
  const inSteps = tasks || !goals ? chosen.filter(({ steps }) => steps) : [];
  return [
    ...inWords.map((goal) => ({ goal, mode: 'goal' as const, remembers: remember })),
    ...inSteps.map((goal) => ({ goal, mode: 'task' as const })),
  ];
}

function serve(app: App) {
  return withApp(app, ({ running, chrome }) => {
    console.log(
      `${app.name} is at ${running.url()}, and the browser is signed in. Ctrl-C ends both.`,
    );
    console.log(`JEVW_HOME=${chrome.home} node ${JEVW} open '${running.url()}'`);
    return new Promise(() => {});
  });
}

async function measureAll(plan: { app: App; jobs: Job[] }[], { verbose, out }: Options) {
  const results: Result[] = [];
  const errors: string[] = [];
  const onResult = (result: Result) => {
    results.push(result);
    console.log(verbose ? `${headline(result)}\n${explain(result)}` : headline(result));
  };
  const onError = (where: string, error: unknown) => {
    errors.push(`${where}: ${error instanceof Error ? error.message : error}`);
    console.error(`error of the bench: ${errors.at(-1)}`);
  };
  for (const { app, jobs } of plan) {
    await measure(app, jobs, { onResult, onError }).catch((error) => onError(app.name, error));
  }
  console.log(`\n${tables(results)}`);
  if (errors.length > 0) {
    console.log(`\nNot measured, through errors of the bench:\n- ${errors.join('\n- ')}`);
  }
  if (out) {
    // JSON has no `undefined`, which stands for a removed fact.
    const keepRemoved = (key: string, value: unknown) =>
      value === undefined && key.includes('/') ? '(removed)' : value;
    writeFileSync(out, `${JSON.stringify({ results, errors }, keepRemoved, 2)}\n`);
  }
  return errors.length === 0 && !results.some(isFailure);
}

function prepare(options: Options) {
  ensureBrowser();
  if (!options['no-build']) {
    build();
  }
}

async function main() {
  const options = readArguments();
  if (options.help) {
    return console.log(USAGE);
  }
  if (options.gate) {
    prepare(options);
    process.exitCode = (await measureGates(options)) ? 0 : 1;
    return;
  }
  const apps = await findApps(options.names.map((name) => name.replace(/\/.*/, '')));
  const plan = apps.map((app) => ({ app, jobs: chooseJobs(app, options) }));
  if (options.serve && apps.length !== 1) {
    throw new Error('--serve takes one application.');
  }
  if (plan.every(({ jobs }) => jobs.length === 0)) {
    throw new Error(`No goal fits. Usage: ${USAGE}`);
  }
  if (options.install) {
    for (const app of apps) {
      await app.install();
    }
    return;
  }
  prepare(options);
  if (options.serve && apps[0]) {
    await serve(apps[0]);
  } else if (options.audit) {
    await printAudit(apps, options);
  } else if (!(await measureAll(plan, options))) {
    process.exitCode = 1;
  }
}

// Vite's runner serves `import()` only until this module has run to its end.
await main().catch((error) => {
  console.error(`error: ${error.message}`);
  process.exitCode = 2;
});
