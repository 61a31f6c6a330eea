import { JEVW } from '../../e2e/support/cli';
import { overMcp } from '../speed/tools';
import type { Driver, Job, Stage } from './driver';
import type { Move } from './tasks';

type Call = (name: string, input: object) => Promise<string>;

const stepOf = ({ op, target, value, ...move }: Move) => ({ op, target, value, in: move.in });

async function driver(
  { env }: Stage,
  play: (call: Call, job: Job, replies: string[]) => Promise<void>,
): Promise<Driver> {
  const { call, close } = await overMcp([JEVW, 'mcp'], env);
  return {
    play: (job, replies) => play(call, job, replies),
    visit: (url) => call('open', { url }),
    url: async () => (await call('snapshot', { all: true })).split('\n')[1] ?? '',
    close: () => call('close', {}).finally(close),
  };
}

/** The script may name only what a reply has shown, so a fold that hides a control fails the task. */
function checkShown(move: Move, replies: string[]): void {
  const isShown = (words = '') =>
    replies.some((reply) => reply.replaceAll('\\"', '"').includes(words));
  if (!isShown(move.target) || !isShown(move.in)) {
    throw new Error(`No reply shows "${move.target}".`);
  }
}

export const jevwSteps = (stage: Stage) =>
  driver(stage, async (call, { url, turns }, replies) => {
    replies.push(await call('open', { url }));
    for (const { moves } of turns) {
      for (const move of moves) {
        checkShown(move, replies);
      }
      replies.push(await call('act', { steps: moves.map(stepOf) }));
    }
  });

/** The goal's own words, with no flow or memory of an earlier round. */
export const jevwRun = (stage: Stage) =>
  driver(stage, async (call, { url, goal }, replies) => {
    replies.push(
      await call('run', { url, goal: goal.goal, decider: 'local', no_replay: true, wait_s: 50 }),
    );
  });
