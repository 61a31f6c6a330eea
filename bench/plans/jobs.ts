import type { ModelStep } from '../../lib/protocol/model-plan';

/** An application's goal, by its words, and the plan that a stand-in answers with. */
export interface Job {
  app: string;
  goal: string;
  plan: ModelStep[];
}

const [SAVE, DONE] = [{ kind: 'save' }, { kind: 'done' }] as const;
const change = (noun: string, record: string, target: string, value: string): ModelStep[] => [
  { kind: 'set', noun, record, target, value },
  SAVE,
  DONE,
];

/** Each finds a record, edits it and saves. A plan holds only the goal's own words, as a model's first guess would. */
export const JOBS: Job[] = [
  {
    app: 'redmine',
    goal: 'Assign Clean cables to Bob Brook',
    plan: change('issue', 'Clean cables', 'Assignee', 'Bob Brook'),
  },
  {
    app: 'trac',
    goal: 'Bump the priority of "Screen dims at noon" to blocker',
    plan: change('ticket', 'Screen dims at noon', 'Priority', 'blocker'),
  },
  {
    app: 'trac',
    goal: 'Make mira the owner of the printer component',
    plan: change('component', 'printer', 'Owner', 'mira'),
  },
  {
    app: 'adminer',
    goal: 'Change the city of Cleo Fox to Turin',
    plan: change('customer', 'Cleo Fox', 'city', 'Turin'),
  },
  {
    app: 'ihatemoney',
    goal: 'Change the amount of the Ferry tickets bill to 105',
    plan: change('bill', 'Ferry tickets', 'amount', '105'),
  },
];
