import { holdsWords, PLACEHOLDER, usesVariable } from '../language/template';
import type { Flow, FlowStep } from '../protocol/flow';

/** A value that shows in no step, or that could be taken for other words, cannot be swapped. */
export function fixedVariables(steps: FlowStep[], { goal, vars }: Pick<Flow, 'goal' | 'vars'>) {
  const ownWords = goal.replace(PLACEHOLDER, '\n');
  const isSwappable = (name: string, value: string) => {
    const twins = Object.values(vars).filter((its) => its.toLowerCase() === value.toLowerCase());
    const hasOneUse = goal.split(`{${name}}`).length <= 2;
    const isShown = steps.flatMap(textsOf).some((text) => usesVariable(text, name));
    const isUnique = twins.length === 1 && !holdsWords(ownWords, value);
    return isShown && isUnique && !(hasOneUse && mayAimByChance(steps, name));
  };
  return Object.entries(vars).flatMap(([name, value]) => (isSwappable(name, value) ? [] : [name]));
}

function textsOf({ value, target, onto }: FlowStep) {
  return [value, ...[target, onto].flatMap((each) => [each?.name, ...(each?.near ?? [])])];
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
    const texts = [target?.name, target?.group, target?.form, ...beside];
    return at <= entered ? texts.some(has) : isLabel && has(target?.name);
  };
  return entered >= 0 && steps.some(isByChance);
}
