import type { Facts, Goal } from './app';
import { holds } from './checks';

/** Where it starts, its words, and the facts that it must leave. Only the records of those facts may change, and those of `also`. */
export type Outcome = [
  at: string,
  goal: string,
  facts: Record<string, Facts[string] | RegExp | undefined>,
  more?: { destroys?: boolean; also?: string },
];

export function outcomeGoals(outcomes: Outcome[]): Goal[] {
  return outcomes.map(([at, goal, facts, { destroys, also } = {}], index) => {
    const records = Object.keys(facts).map((key) => key.replace(/[^/]*$/, ''));
    const mayChange = new RegExp(`^(?:${[...records, ...(also ? [also] : [])].join('|')})`);
    return {
      id: `outcome-${index + 1}`,
      kind: 'outcome',
      goal,
      at,
      destroys,
      mayChange,
      reached: holds(facts),
    };
  });
}
