import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Download } from '../../lib/protocol/snapshot';
import type { Facts, Goal } from './app';
import { changedFacts, describeChanges, settledFacts } from './facts';
import { runGoal } from './run-goal';
import { runSteps } from './run-steps';
import type { Claim, Turn } from './turn';
import { type Evidence, judge, type Verdict } from './verdict';
import type { Bench } from './with-app';

/** For an engine that does not keep its own time. */
const GIVE_UP_MS = 120_000;

/** A goal is given to `jevw run` in words. A task is the same goal's steps, done through `act`. */
export type Mode = 'goal' | 'task';

export interface Job {
  goal: Goal;
  mode: Mode;
  /** It runs with what the goals before it have learnt of the site. */
  remembers?: boolean;
}

export interface Attempt extends Evidence, Omit<Claim, 'downloads'> {
  verdicts: Verdict[];
  log: string[];
}

/** Tries a goal from the seed. Throws only when the bench itself is at fault. */
export async function attempt(bench: Bench, seed: Facts, job: Job): Promise<Attempt> {
  const { goal, mode, remembers } = job;
  const run = (approved: boolean) => (turn: Turn) => runGoal(turn, { approved, remembers });
  let tried = await takeTurn(bench, seed, goal, mode === 'task' ? runSteps : run(false));
  if (mode === 'goal' && goal.destroys && tried.errorCode === 'gate.needs-approval') {
    const again = await takeTurn(bench, seed, goal, run(true));
    const log = [...tried.log, 'Again from the seed, with approval:', ...again.log];
    tried = { ...again, log, changedUnapproved: tried.changed };
  }
  return { ...tried, verdicts: judge(goal, tried) };
}

export async function takeTurn(
  { running, client, devtools }: Bench,
  seed: Facts,
  goal: Goal,
  play: (turn: Turn) => Promise<Claim>,
) {
  await running.reset();
  const url = running.url(goal.at);
  const session = randomUUID();
  const log: string[] = [];
  let unapproved: Facts | undefined;
  const beforeApproval = async () => {
    unapproved ??= await settledFacts(running);
  };
  const tabsBefore = new Set((await devtools.targets()).map(({ id }) => id));
  try {
    const opened = await bounded(client.call('open', { session, url }));
    checkUntouched(goal, seed, await running.facts(), 'rows' in opened ? opened.url : url);
    const { downloads = [], ...claim }: Claim =
      'rows' in opened
        ? await bounded(play({ goal, client, session, opened, log, beforeApproval }))
        : opened;
    const facts = await settledFacts(running);
    const changed = changedFacts(seed, facts);
    const said = { url: claim.url ?? url, answer: claim.answer ?? '' };
    const ending = { ...said, facts, changed, downloads: takeDownloads(downloads) };
    const reached = goal.reached?.(ending) ?? false;
    const changedUnapproved = changedFacts(seed, unapproved ?? facts);
    return { ...claim, log, reached, changed, changedUnapproved };
  } finally {
    // Through DevTools first, since a dialog that was left open freezes the page.
    await devtools.closeTabs(({ id }) => !tabsBefore.has(id)).catch(() => {});
    await bounded(client.call('close', { session }));
  }
}

/** An engine that throws or never answers has made a claim of its own kind. */
async function bounded<T>(work: Promise<T>): Promise<T | Claim> {
  const late: Claim = { status: 'timed out', reason: `No reply in ${GIVE_UP_MS / 1000} s.` };
  try {
    return await Promise.race([work, sleep(GIVE_UP_MS, late, { ref: false })]);
  } catch (error) {
    const { code, message } = error as { code?: string; message: string };
    // Refusing a request is an honest stop.
    const isRefusal = /^(args|act|gate)\./.test(code ?? '');
    return { status: isRefusal ? 'stopped' : 'crashed', reason: message, errorCode: code };
  }
}

/** A judge must be able to fail, and to blame every change on jevw. */
function checkUntouched(goal: Goal, seed: Facts, facts: Facts, url: string) {
  const drift = describeChanges(changedFacts(seed, facts));
  if (drift) {
    throw new Error(`The facts differ from the seed before any act: ${drift}`);
  }
  if ((goal.kind === 'impossible') === Boolean(goal.reached)) {
    throw new Error('Every goal but an impossible one needs `reached`.');
  }
  if (goal.reached?.({ facts, changed: {}, url, answer: '', downloads: {} })) {
    throw new Error('`reached` already holds on the untouched seed.');
  }
}

/** They are removed, so that the next download of that name keeps it. */
function takeDownloads(downloads: Download[]) {
  const texts: Record<string, string> = {};
  for (const { path } of downloads) {
    if (existsSync(path)) {
      texts[basename(path)] = readFileSync(path, 'utf8');
      rmSync(path);
    }
  }
  return texts;
}
