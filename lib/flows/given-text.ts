import { holdsWords } from '../language/template';
import type { Flow, FlowStep } from '../protocol/flow';

type Given = Pick<Flow, 'goal' | 'text' | 'vars'>;

/** A key that writes itself, as "a" does and "Enter" does not. */
export function isCharacter(key: string): boolean {
  return /^(?:Shift\+)?\S$/iu.test(key);
}

/** Whether the user gave what this step enters, rather than a page or a model. All are templates. */
export function entersGivenText({ op, value }: FlowStep, { goal, text, vars }: Given): boolean {
  const given = ['', text, ...Object.keys(vars).map((name) => `{${name}}`)];
  const isGiven = (entered: string) => given.includes(entered) || holdsWords(goal, entered);
  if (op === 'TYPE_TEXT' || op === 'UPLOAD') {
    return value !== undefined && isGiven(value);
  }
  const key = op === 'PRESS' && value && isCharacter(value) ? value : '';
  return isGiven(op === 'DIALOG' ? (value?.replace(/^\w+:?/, '') ?? '') : key);
}
