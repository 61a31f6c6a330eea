import { PLACEHOLDER } from '../language/template';
import { unknownInGoal, unknownInText } from '../language/variables';
import type { Flow } from '../protocol/flow';

type Described = Pick<Flow, 'goal' | 'text' | 'vars' | 'secrets'>;

/** The names that a run of a flow must be given values for. It takes a flow's summary too. */
export function inputsOf(flow: Described): { vars: string[]; secrets: string[] } {
  return { vars: Object.keys(flow.vars), secrets: flow.secrets ?? secretsInGoal(flow) };
}

/** A flow that a run taught has its secrets only as the other `{NAME}`s of its goal and text. */
function secretsInGoal({ goal, text = '', vars }: Described): string[] {
  const names = [...new Set(`${goal} ${text}`.match(PLACEHOLDER))].map((each) => each.slice(1, -1));
  const isMeant = (name: string) => {
    const others = names.filter((each) => each !== name);
    return (unknownInGoal(goal, others) ?? unknownInText(text, others)) === name;
  };
  return names.filter((name) => !Object.hasOwn(vars, name) && isMeant(name));
}
