import type { Goal } from './app';
import { holds } from './checks';
import type { Outcome } from './outcomes';

/**
 * Where it starts, its words, and the facts that it must leave, or a check of its ending. Only
 * those very facts may change, and those that begin with `also`. An impossible one has neither.
 */
export type Chore = [
  at: string,
  goal: string,
  wanted?: Outcome[2] | Goal['reached'],
  more?: Outcome[3],
];

export function choreGoals(kind: Goal['kind'], chores: Chore[]): Goal[] {
  return chores.map(([at, goal, wanted, { destroys, also } = {}], index) => {
    const about = { id: `${kind}-${index + 1}`, kind, goal, at, destroys };
    if (typeof wanted !== 'object') {
      return { ...about, reached: wanted };
    }
    const keys = [...Object.keys(wanted).map((key) => `${key}$`), ...(also ? [also] : [])];
    return { ...about, mayChange: new RegExp(`^(?:${keys.join('|')})`), reached: holds(wanted) };
  });
}
