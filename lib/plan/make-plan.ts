import { quote, tokenise } from '../language/tokens';
import { fillVariables } from '../language/variables';
import type { FlowStep } from '../protocol/flow';
import type { Part, Plan } from '../protocol/plan';
import type { Task } from '../protocol/task';
import { parseGoal } from './parse-goal';

type Vars = Record<string, string>;

/** A question for a site is there to be sent, and its own words are no instructions. */
const ASK: Plan = {
  parts: [
    {
      words: '',
      readings: [
        [{ kind: 'read', after: 'answered', permits: [{ verb: 'submit' }, { verb: 'ask' }] }],
      ],
      certainty: 'unread',
    },
  ],
  forbidden: [],
};

/** The plan with each variable's value in its place, as one literal whatever it holds. */
export function withValues(plan: Plan, vars: Vars): Plan {
  const fillWords = (words: string) =>
    tokenise(words)
      .map(
        ({ gap, source, text, literal }) =>
          gap + (literal && text.includes('{') ? quote(fillVariables(text, vars)) : source),
      )
      .join('');
  const fill = (key: string, value: unknown) => {
    if (typeof value !== 'string') {
      return value;
    }
    return /^(?:words|within|shorter|control)$/.test(key)
      ? fillWords(value)
      : /^(?:start|end)$/.test(key)
        ? fillVariables(value, vars)
        : value;
  };
  return Object.keys(vars).length > 0 ? JSON.parse(JSON.stringify(plan), fill) : plan;
}

/** `question` is the goal as a site that answers questions is to be asked it. */
export function makeTask(
  given: Pick<Task, 'goal'> & Partial<Pick<Task, 'text' | 'vars' | 'secretNames' | 'files'>>,
  question?: string,
): Task {
  const { goal, text, vars = {}, secretNames = [], files = [] } = given;
  return {
    goal: fillVariables(goal, vars),
    plan: question === undefined ? withValues(parseGoal(goal, text), vars) : ASK,
    text: text === undefined ? question : fillVariables(text, vars),
    vars,
    secretNames,
    files,
    isQuestion: question !== undefined,
  };
}

/** A list of acts, such as a flow's, as a plan. It permits nothing: only the user's goal does. */
export function planOfActs(acts: readonly FlowStep[]): Plan {
  const parts = acts.map((recorded): Part => {
    const { op, value } = recorded;
    const [target, onto] = [recorded.target, recorded.onto].map(
      (element) => element && { words: quote(element.name), element },
    );
    const after = recorded.on === undefined ? 'acted' : 'holds';
    const step = {
      kind: 'press',
      op,
      target,
      onto,
      value: value === undefined ? value : { words: quote(value) },
      after,
      recorded,
    } as const;
    return { words: `${op} ${target?.words ?? ''}`, readings: [[step]], certainty: 'sure' };
  });
  return { parts, forbidden: [] };
}
