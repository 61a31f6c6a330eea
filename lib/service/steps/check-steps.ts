import { LIMITS } from '../../protocol/limits';
import { TARGET_RULE, VALUE_NEEDED } from '../../protocol/ops';
import type { ListedStep } from '../../protocol/step-requests';
import { ProblemError } from '../../wording/word-problem';

/** Refuses the whole list for a step that no page could take, so that no form is left half filled. */
export function checkSteps(steps: ListedStep[]): void {
  const length = JSON.stringify(steps).length;
  if (length > LIMITS.textCharacters) {
    throw new ProblemError('args.too-large/steps', { length });
  }
  for (const [index, step] of steps.entries()) {
    const fault = faultOf(step);
    if (fault) {
      throw new ProblemError('args.invalid/step', { step: index + 1, fault });
    }
  }
}

function faultOf({ op, target, value, ...narrowing }: ListedStep): string | undefined {
  if (op === 'DONE' || op === 'BLOCKED') {
    return `is ${op}, which is no act on the page`;
  }
  if (TARGET_RULE[op] === (target === undefined ? 'required' : 'none')) {
    return `is ${op}, which ${target === undefined ? 'needs a' : 'takes no'} target`;
  }
  if (VALUE_NEEDED[op] && value === undefined) {
    return `is ${op}, which needs a value: ${VALUE_NEEDED[op]}`;
  }
  const narrows = (narrowing.in ?? narrowing.role) !== undefined;
  return narrows && typeof target !== 'string' ? 'has `in` or `role`, and no name' : undefined;
}
