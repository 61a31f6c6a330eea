import type { FlowStep } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { isTickable, isTicked } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import { actsOf } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { readsAs } from '../resolve/find-element';
import { isSentAlong, picksBox, settingOf, wasSet } from './settings';

/** Whether what a commit sends along, with no step of its own, is as it was when it was taught. */
export function hasGivenSettings(
  step: FlowStep,
  target: ObservedRow | undefined,
  taught: readonly FlowStep[],
  {
    task,
    observation,
    steps,
  }: { task: Task; observation: Observation; steps: readonly StepRecord[] },
): boolean {
  const { given } = step;
  if (!given) {
    return true;
  }
  const reads = (template: string | undefined, shown: string) =>
    readsAs(template, shown, task.vars);
  const untouched = observation.rows.filter((row) => !wasSet(row, steps));
  const at = taught.indexOf(step);
  const picks = taught.slice(0, at).filter(picksBox);
  const untickedLater = taught.slice(at).filter(({ on }) => on === false);
  const isStillSet = given.every(({ name, state }) => {
    const named = untouched.filter((row) => reads(name, row.name));
    // Another value may pick a box that was left alone then.
    const isPicked = named.some((row) => picks.some((each) => reads(each.target?.name, row.name)));
    return (
      named.length === 0 ||
      (isPicked && state === 'false') ||
      named.some((row) => reads(state, settingOf(row)))
    );
  });

  const mayBeTicked = (name: string) => {
    const naming = (some: FlowStep[]) => some.filter((each) => reads(each.target?.name, name));
    const clicks = actsOf(steps).filter(({ row }) => row?.name === name && !isTicked(row));
    const foundTicked = Math.max(0, naming(picks).length - clicks.length);
    const taughtTicked = given.filter((each) => each.state === 'true' && reads(each.name, name));
    return taughtTicked.length + foundTicked + naming(untickedLater).length;
  };
  const ticked = untouched
    .filter((row) => isTickable(row) && isTicked(row) && isSentAlong(row, target, picks))
    .map(({ name }) => name);
  return (
    isStillSet &&
    ticked.every((name) => ticked.filter((twin) => twin === name).length <= mayBeTicked(name))
  );
}
