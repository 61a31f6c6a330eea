import { holdsWords } from '../language/template';
import type { Flow, FlowStep } from '../protocol/flow';

type Given = Pick<Flow, 'goal' | 'text' | 'vars'>;

/** A key that writes itself, as "a" does and "Enter" does not. */
export function isCharacter(key: string): boolean {
  return /^(?:Shift\+)?\S$/iu.test(key);
}

/** Whether the user gave what this step enters, rather than a page or a model. All are templates. */
export function entersGivenText({ op, value }: FlowStep, given: Given): boolean {
  switch (op) {
    case 'TYPE_TEXT':
    case 'UPLOAD':
      return value !== undefined && isGiven(value, given);
    case 'DIALOG':
      return isGiven(value?.replace(/^\w+:?/, '') ?? '', given);
    case 'PRESS':
      return !value || !isCharacter(value) || isGiven(value, given);
    default:
      return true;
  }
}

function isGiven(value: string, { goal, text, vars }: Given): boolean {
  return (
    value === '' ||
    value === text ||
    holdsWords(goal, value) ||
    Object.keys(vars).some((name) => value === `{${name}}`)
  );
}
