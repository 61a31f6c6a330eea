import type { Goal } from '../apps/app';
import type { Move, Turn } from './tasks';

export interface Job {
  url: string;
  goal: Goal;
  turns: Turn[];
}

/** One way to do a task. `replies` gets the text of each call, which is what a model would read. */
export interface Driver {
  /** Loads a page before the clock starts, so that the tool has its tab and its connection. */
  visit(url: string): Promise<unknown>;
  play(job: Job, replies: string[]): Promise<void>;
  /** The address of its tab. */
  url(replies: string[]): Promise<string>;
  close(): Promise<unknown>;
}

/** A browser that is signed in already. */
export interface Stage {
  env: object;
  /** Its debugging address, for the peers. */
  origin: string;
  folder: string;
}

/** A peer's reference to a control, from the latest of its replies that shows it. */
export function referenceTo(
  { line, nth = 0 }: Pick<Move, 'line' | 'nth'>,
  replies: string[],
): string {
  for (const reply of replies.toReversed()) {
    const lines = reply
      .replaceAll('\\"', '"')
      .split('\n')
      .filter((each) => line.test(each) && /ref=\w+/.test(each));
    const reference = /ref=(\w+)/.exec(lines.at(nth) ?? '')?.[1];
    if (reference) {
      return reference;
    }
  }
  throw new Error(`No reply shows ${line}.`);
}
