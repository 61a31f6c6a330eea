import { fillVariables } from '../language/variables';
import type { Flow, FlowLook, FlowStep } from '../protocol/flow';
import { mapText } from '../redact/map-text';
import { describeFlowStep, describeLook } from '../wording/describe-flow-step';
import { describeModelStep } from '../wording/describe-model-step';

/** One line of a flow as the user sees it: an act, a check or a value to read. */
export type Entry = FlowStep | FlowLook;

export const isLook = (entry: Entry): entry is FlowLook => 'words' in entry;

/** The steps with the looks between them, in order. */
export function entriesOf({ steps, looks = [] }: Pick<Flow, 'steps' | 'looks'>): Entry[] {
  const looksAfter = (count: number) =>
    looks.filter(({ after }) => Math.min(after, steps.length) === count);
  return [...looksAfter(0), ...steps.flatMap((step, at) => [step, ...looksAfter(at + 1)])];
}

export function fromEntries(entries: Entry[]): Pick<Flow, 'steps' | 'looks'> {
  const stepsIn = (some: Entry[]) => some.flatMap((entry) => (isLook(entry) ? [] : [entry]));
  const looks = entries.flatMap((entry, at) =>
    isLook(entry) ? [{ ...entry, after: stepsIn(entries.slice(0, at)).length }] : [],
  );
  return { steps: stepsIn(entries), looks };
}

/** A flow's lines in plain words, with the values that the user has fixed. */
export function describeEntries(
  flow: Pick<Flow, 'steps' | 'looks' | 'plan' | 'constants'>,
): string[] {
  const fill = (text: string) => fillVariables(text, flow.constants ?? {});
  const planned = mapText(flow.plan ?? [], fill).map(describeModelStep);
  return [...mapText(entriesOf(flow), fill).map(describeEntry), ...planned.filter(Boolean)];
}

/** Its acts, or else the steps of its model's plan. */
export function countSteps({ steps, plan = [] }: Pick<Flow, 'steps' | 'plan'>): number {
  return steps.length + plan.filter(({ kind }) => kind !== 'done').length;
}

export function describeEntry(entry: Entry): string {
  return isLook(entry) ? describeLook(entry) : describeFlowStep(entry);
}
