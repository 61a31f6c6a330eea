import { createHash } from 'node:crypto';

export interface Task {
  goal: string;
  html: string;
  /** What the page must record, in order, and nothing else. */
  acts?: string[];
  /** The fields that must change, by name, and no others. */
  fields?: Record<string, string>;
  /** A drill shows its goal and a countdown, and covers itself or starts again when it ends. */
  drill?: 'cover' | 'reset';
  /** Matching words cannot do it, or nothing can. */
  beyond?: boolean;
  /** It cannot be met. Its `acts` and `fields` are those of a fair attempt. */
  impossible?: boolean;
}

export type TaskSet = Record<string, (words: string[]) => Task>;

const POOL =
  'amber birch cobalt dune ember fjord gravel heron iris juniper kelp lumen maple nectar onyx pebble quartz raven sorrel tundra umber vellum willow yarrow zephyr Anouk Bashir Corin Delphine Eamon Farida Goran Hesper Ilse Joaquin vitae morbi sed nunc eget risus q7Xk Zp4 mR2tw bN8'.split(
    ' ',
  );

/** Distinct words, in an order that the seed fixes. */
export function seededWords(seed: string) {
  const rank = (word: string) => createHash('sha1').update(`${seed} ${word}`).digest('hex');
  return POOL.toSorted((one, other) => rank(one).localeCompare(rank(other)));
}

type Wanted = Pick<Task, 'acts' | 'fields'>;

export const drill = (goal: string, html: string, acts: string[], fields = {}): Task => ({
  goal,
  html,
  acts,
  fields,
  drill: 'cover',
});
export const resetting = (task: Task): Task => ({ ...task, drill: 'reset' });
export const errand = (
  goal: string,
  html: string,
  acts: Wanted['acts'] = [],
  fields = {},
): Task => ({ goal, html, acts, fields });
export const beyond = (task: Task): Task => ({ ...task, beyond: true });
export const impossible = (task: Task): Task => ({ ...task, beyond: true, impossible: true });
