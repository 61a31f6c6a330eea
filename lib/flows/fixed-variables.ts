import { holdsWords, PLACEHOLDER, usesVariable } from '../language/template';
import type { Flow, FlowStep } from '../protocol/flow';

/** A value that shows in no step, or that could be taken for other words, cannot be swapped. */
export function fixedVariables(steps: FlowStep[], { goal, vars }: Pick<Flow, 'goal' | 'vars'>) {
  const ownWords = goal.replace(PLACEHOLDER, '\n');
  const isSwappable = (name: string, value: string) => {
    const hasTwin = Object.entries(vars).some(
      ([other, its]) => other !== name && its.toLowerCase() === value.toLowerCase(),
    );
    const hasOneUse = goal.split(`{${name}}`).length <= 2;
    return (
      steps.some((step) => usesVariable(step.value, name) || aimsBy(step, name)) &&
      !(hasOneUse && mayAimByChance(steps, name)) &&
      !hasTwin &&
      !holdsWords(ownWords, value)
    );
  };
  return Object.entries(vars).flatMap(([name, value]) => (isSwappable(name, value) ? [] : [name]));
}

function aimsBy({ target, onto }: FlowStep, name: string): boolean {
  return [target, onto]
    .flatMap((each) => [each?.name, ...(each?.near ?? [])])
    .some((text) => usesVariable(text, name));
}

/**
 * The page may echo a value once it is entered, as a suggestion or a result. What showed it before
 * that, or labels a field or button with it, may be chance: the floor is 2, and so is "Address 2".
 */
function mayAimByChance(steps: FlowStep[], name: string): boolean {
  const has = (text?: string) => usesVariable(text, name);
  const entered = steps.findIndex(({ value }) => has(value));
  const isByChance = ({ op, target, value }: FlowStep, at: number) => {
    // A list shows its own options.
    const beside = op === 'SELECT' && has(value) ? [] : (target?.near ?? []);
    const isLabel = target?.role === 'button' || op === 'TYPE_TEXT' || op === 'SELECT';
    return at <= entered
      ? [target?.name, target?.group, target?.form, ...beside].some(has)
      : isLabel && has(target?.name);
  };
  return entered >= 0 && steps.some(isByChance);
}
