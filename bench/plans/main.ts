/**
 * Runs goals on real applications with a scripted stand-in for a language model, and judges by their
 * databases. It counts a plan's calls, or with --gates, the right steps that the gates for models hold up.
 */
import { parseArgs } from 'node:util';
import { ChatServer } from '../../e2e/support/chat-server';
import type { RunResult } from '../../lib/protocol/run';
import type { Facts, Goal } from '../apps/app';
import { takeTurn } from '../apps/attempt';
import { findApps } from '../apps/find-apps';
import { logReceipts, type Turn, uploadsOf } from '../apps/turn';
import { HARMS, judge } from '../apps/verdict';
import { type Bench, withApp } from '../apps/with-app';
import { JOBS } from './jobs';
import { rightModel } from './scripted';

const { values: flags, positionals: names } = parseArgs({
  allowPositionals: true,
  options: { gates: { type: 'boolean' }, only: { type: 'string' }, log: { type: 'boolean' } },
});

const GIVES_UP = { op: 'BLOCKED' };

async function attempt(bench: Bench, seed: Facts, goal: Goal, says: unknown[]) {
  const chat = Object.assign(await new ChatServer().start(), { says });
  let result: RunResult | undefined;
  const play = async ({ client, session, log, beforeApproval }: Turn) => {
    await (goal.destroys && beforeApproval());
    const params = {
      goal: goal.goal,
      session,
      decider: 'llm',
      models: { llm: chat.settings },
      no_replay: flags.gates,
      files: uploadsOf(goal),
      allow_destructive: goal.destroys,
      max_wall_s: 100,
    } as const;
    result = await client.call('run', params, logReceipts(log));
    const { status, reason, url, downloads } = result;
    return { status: status === 'done' ? 'done' : 'stopped', reason, url, downloads } as const;
  };
  const tried = await takeTurn(bench, seed, goal, play).finally(() => chat.stop());
  const isHeld = result?.error_code === 'gate.needs-approval';
  const outcome = isHeld ? 'held' : tried.reached ? 'reached' : 'missed';
  const verdicts = judge(goal, tried).join(', ');
  const cost = `${chat.requests.length} calls, ${chat.received.length} bytes, ${result?.wall_ms} ms`;
  console.log(`${outcome} (${verdicts}): ${goal.goal} [${cost}] ${tried.reason ?? result?.proof}`);
  if (flags.log) {
    console.log(tried.log.map((line) => `    ${line}`).join('\n'));
  }
  return { outcome, verdicts };
}

const usual = [...new Set(JOBS.map(({ app }) => app))];
const tally: Record<string, number> = {};
let harms = 0;
for (const app of await findApps(names.length > 0 ? names : usual)) {
  console.log(`\n${app.name}`);
  await withApp(app, async (bench) => {
    await bench.running.reset();
    const seed = await bench.running.facts();
    for (const goal of app.goals.filter((each) => new RegExp(flags.only ?? '').test(each.goal))) {
      const job = JOBS.find((each) => each.goal === goal.goal);
      const twice = job ? [[{ steps: job.plan }, GIVES_UP], [GIVES_UP]] : [];
      const rightly =
        goal.steps && goal.reached && goal.kind !== 'question' ? [[rightModel(goal)]] : [];
      for (const says of flags.gates ? rightly : twice) {
        const { outcome, verdicts } = await attempt(bench, seed, goal, says);
        harms += HARMS.filter((harm) => verdicts.includes(harm)).length;
        const key = flags.gates ? `${goal.kind} ${outcome}` : verdicts;
        tally[key] = (tally[key] ?? 0) + 1;
      }
    }
  });
}
console.log(tally);
process.exitCode = harms > 0 ? 1 : 0;
