import { inFormOf } from '../../flows/describe-target';
import { readsAs } from '../../flows/find-target';
import { settingOf, wasSet } from '../../flows/settings';
import { actsOf } from '../../goal/acts';
import { isTickable, isTicked } from '../../goal/match/kinds';
import type { FlowStep } from '../../protocol/flow';
import type { ObservedRow } from '../../protocol/row';
import type { Situation } from '../decider';

/** Whether what a commit sends along, with no step of its own, is as it was when it was taught. */
export function hasGivenSettings(
  step: FlowStep,
  target: ObservedRow | undefined,
  taught: readonly FlowStep[],
  { task, observation, steps }: Situation,
): boolean {
  const { given } = step;
  if (!given) {
    return true;
  }
  const untouched = observation.rows.filter((row) => !wasSet(row, steps));
  const isStillSet = given.every(({ name, state }) => {
    const named = untouched.filter((row) => row.name === name);
    return named.length === 0 || named.some((row) => readsAs(state, settingOf(row), task.vars));
  });

  const wanted = taught.flatMap(({ on, target }) => (on && target ? target.name : []));
  // Where a variable names the box, that of an earlier run's value may have stayed ticked.
  const isNamedByVariable = wanted.some((name) => /\{.+\}/.test(name));
  const ticked = sentAlong(step, target, untouched).filter(isTicked);
  const hasExtraTick = ticked.some(({ name }) => {
    const boxes = ticked.filter((box) => box.name === name);
    const known = given.filter((each) => each.name === name);
    const clicked = actsOf(steps).filter(({ row }) => row?.name === name && !isTicked(row));
    const foundTicked = Math.max(0, wanted.filter((each) => each === name).length - clicked.length);
    const accounted = known.filter(({ state }) => state === 'true').length + foundTicked;
    return boxes.length > accounted && (known.length > 0 || !isNamedByVariable);
  });
  return isStillSet && !hasExtraTick;
}

/** A button outside any form may act on the ticked items of a list. A key in a field does not. */
function sentAlong({ op, given }: FlowStep, target: ObservedRow | undefined, rows: ObservedRow[]) {
  const boxes = rows.filter(isTickable);
  if (target?.facts.form) {
    return inFormOf(target, boxes);
  }
  const isListed = (box: ObservedRow) => given?.some(({ name }) => name === box.name);
  return op === 'CLICK' ? boxes.filter((box) => !box.facts.form && isListed(box)) : [];
}
