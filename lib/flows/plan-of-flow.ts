import { partsOfActs } from '../plan/make-plan';
import { READ, unread } from '../plan/steps';
import type { Flow } from '../protocol/flow';
import type { Plan } from '../protocol/plan';
import { entersGivenText } from './given-text';

/** A flow being followed. Plain data, stored with the run. */
export type Replay = Pick<Flow, 'goal' | 'text' | 'steps' | 'whole' | 'taught_here'>;

/** The plan ends before the first step that would enter text which the user did not give. */
export function planOfFlow(flow: Replay, vars: Flow['vars']): Plan {
  const foreign = flow.steps.findIndex((step) => !entersGivenText(step, { ...flow, vars }));
  const parts = partsOfActs(flow.steps.slice(0, foreign < 0 ? undefined : foreign));
  // A part that only reads does not hold up the steps before it, and leaves the rest to the decider.
  const rest = flow.whole && foreign < 0 ? [] : [{ words: '', ...unread([READ]) }];
  return { parts: [...parts, ...rest], forbidden: [], recordedHere: flow.taught_here };
}
