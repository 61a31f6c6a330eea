import { quote } from '../language/tokens';
import { fillVariables } from '../language/variables';
import { partsOfActs } from '../plan/make-plan';
import { sure } from '../plan/steps';
import type { Flow, FlowLook } from '../protocol/flow';
import type { Part, Permit, Step } from '../protocol/plan';
import type { Task } from '../protocol/task';
import { withState } from './boxes';
import { describeEntry, type Entry, entriesOf, isLook } from './entries';

/** What a run keeps of the recorded flow that it follows. Plain data. */
export type Recording = Pick<Flow, 'steps' | 'looks' | 'taught_here'>;

type Given = Pick<Task, 'vars' | 'secretNames' | 'files'>;

/** A recorded flow has no goal to read: its steps are the plan, and each permits its own control. */
export function taskOfRecording(recording: Recording, given: Given): Task {
  const fill = (text: string) => fillVariables(text, given.vars);
  const partOf = (entry: Entry): Part => {
    const words = fill(describeEntry(entry));
    if (isLook(entry)) {
      return { words, ...sure([[stepOfLook({ ...entry, words: fill(entry.words) })]]) };
    }
    const controls = [entry.target?.name, entry.op === 'SELECT' ? entry.value : undefined];
    const permits: Permit[] = controls.flatMap((name) =>
      name ? [{ control: quote(fill(name)) }] : [],
    );
    const steps = partsOfActs([{ by_hand: true, ...entry }]).flatMap(({ readings }) =>
      readings.flat(),
    );
    return { words, ...sure([steps.map((step) => ({ ...step, permits }))]) };
  };
  const acts = recording.steps.map((step) => withState(step, given.vars));
  const parts = entriesOf({ ...recording, steps: acts }).map(partOf);
  return {
    ...given,
    goal: parts.map(({ words }) => words).join('. '),
    plan: { parts, forbidden: [], recordedHere: recording.taught_here },
    isQuestion: false,
  };
}

function stepOfLook({ words, into }: FlowLook): Step {
  return into
    ? { kind: 'read', target: { words }, into, after: 'answered' }
    : { kind: 'find', target: { words: quote(words) }, after: 'shown' };
}
