import { mended } from '../language/slips';
import type { Step, Target } from '../protocol/plan';
import type { PageView } from './read-value';

/** The step with its controls' names spelt as the page spells them. The very same targets where they have no slip. */
export function asSpelt<Some extends Step>(step: Some, { rows, text }: PageView): Some {
  const mend = (target?: Target) => {
    const words = target && mended(target.words, rows, text);
    return words && words !== target.words ? { ...target, words } : target;
  };
  const pairs = 'pairs' in step ? step.pairs : [];
  const fields = pairs.map((pair) => ({ ...pair, field: mend(pair.field) }));
  const isMended = fields.some(({ field }, at) => field !== pairs[at]?.field);
  return { ...step, target: mend(step.target), ...(isMended && { pairs: fields }) };
}
