import { wordFor } from '../language/lexicon';
import { quote, sourceOf, type Token, tokenise } from '../language/tokens';
import { fillVariables } from '../language/variables';
import type { FlowStep, FlowTarget } from '../protocol/flow';
import type { Part, Plan } from '../protocol/plan';
import type { Task } from '../protocol/task';
import { parseGoal } from './parse-goal';
import { operation, READ, sure, unread } from './steps';

/** A question for a site is there to be sent, and its own words are no instructions. */
const ASK: Part = { words: '', ...unread([{ ...READ, permits: [{ verb: wordFor('submit') }] }]) };

/** The plan with each variable's value in its place, as one literal whatever it holds. */
export function withValues(plan: Plan, vars: Task['vars']): Plan {
  const fillToken = (token: Token) =>
    token.literal && token.text.includes('{')
      ? { ...token, source: quote(fillVariables(token.text, vars)) }
      : token;
  return JSON.parse(JSON.stringify(plan), (key, value) => {
    if (/^(?:words|within|shorter|control)$/.test(key)) {
      return sourceOf(tokenise(value).map(fillToken));
    }
    return key === 'start' || key === 'end' ? fillVariables(value, vars) : value;
  });
}

/** `question` is the goal as a site that answers questions is to be asked it. */
export function makeTask(given: Pick<Task, 'goal'> & Partial<Task>, question?: string): Task {
  const { goal, vars = {}, secretNames = [], files = [] } = given;
  const isQuestion = question !== undefined;
  const parsed = isQuestion ? { parts: [ASK], forbidden: [] } : parseGoal(goal, given.text);
  const plan = Object.keys(vars).length > 0 ? withValues(parsed, vars) : parsed;
  const text = given.text === undefined ? question : fillVariables(given.text, vars);
  return { goal: fillVariables(goal, vars), plan, text, vars, secretNames, files, isQuestion };
}

/** New words for a goal, from its part `from` on. */
export interface Rewording {
  from: number;
  goal: string;
}

/** The parts that are replaced stay, emptied, since the acts so far know their parts by number. */
export function reworded(task: Task, { from, goal }: Rewording): Task {
  const rest = makeTask({ ...task, goal });
  const kept = task.plan.parts.slice(0, from);
  const emptied = task.plan.parts.slice(from).map(() => ({ words: '', ...sure([[]]) }));
  const plan = {
    parts: [...kept, ...emptied, ...rest.plan.parts],
    forbidden: [...task.plan.forbidden, ...rest.plan.forbidden],
  };
  const said = [...new Set(kept.map(({ words }) => words)), rest.goal];
  return { ...rest, goal: said.filter(Boolean).join('. '), plan };
}

/** A list of acts, such as a flow's, as a plan's parts. They permit nothing: only the user's goal does. */
export function partsOfActs(acts: readonly FlowStep[]): Part[] {
  const named = (element?: FlowTarget) => element && { words: quote(element.name) };
  return acts.map((recorded) => {
    const [target, onto] = [named(recorded.target), named(recorded.onto)];
    const after = recorded.on === undefined ? 'acted' : 'holds';
    const step = operation(recorded.op, { target, onto, after, recorded });
    return { words: `${recorded.op} ${target?.words ?? ''}`, ...sure([[step]]) };
  });
}
