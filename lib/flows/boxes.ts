/** A box that a person set follows a variable, which its step has as `value`. `on` is how they left it. */
import { fillVariables } from '../language/variables';
import { readYesOrNo, yesOrNo } from '../language/yes-no';
import type { Flow, FlowStep } from '../protocol/flow';
import { ProblemError } from '../wording/word-problem';

type Values = Record<string, string>;

function variableOf({ on, value }: FlowStep): string | undefined {
  return on === undefined ? undefined : value?.match(/^\{([^{}]+)\}$/)?.[1];
}

/** The variables that set a box, each with the value that it has unless it is given another. */
export function boxesOf({ steps }: Pick<Flow, 'steps'>): Values {
  return Object.fromEntries(
    steps.flatMap((step) => {
      const name = variableOf(step);
      return name === undefined ? [] : [[name, yesOrNo(step.on === true)]];
    }),
  );
}

/** The first of the boxes whose value is neither a yes nor a no. */
export function unreadBox(boxes: Values, vars: Values): string | undefined {
  return Object.keys(boxes).find((name) => readYesOrNo(vars[name] ?? '') === undefined);
}

/** A run's values, with each box that they leave out as it was recorded. */
export function withBoxes(flow: Pick<Flow, 'steps'>, given: Values): Values {
  const boxes = boxesOf(flow);
  const name = unreadBox(boxes, { ...boxes, ...given });
  if (name !== undefined) {
    throw new ProblemError('args.invalid/not-yes-or-no', { name, value: given[name] ?? '' });
  }
  return { ...boxes, ...given };
}

/** The step with the state that a run's values ask for. */
export function withState(step: FlowStep, vars: Values): FlowStep {
  if (variableOf(step) === undefined) {
    return step;
  }
  const on = readYesOrNo(fillVariables(step.value ?? '', vars)) ?? step.on;
  return { ...step, on, value: undefined };
}
