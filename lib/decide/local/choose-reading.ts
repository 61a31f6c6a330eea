import type { Step } from '../../protocol/plan';
import type { Move, Scene } from './move';
import { nextMove } from './next-move';
import { choicesAt, type Position, past, textOfStep } from './progress';

export type Chosen = { move: Move; at: Position };
export type Choice = ReturnType<typeof choicesAt>[number];

/** The scene of the step at this position. What comes after it is worked out only if it is asked for. */
export function sceneAt(at: Position, base: Scene): Scene {
  const upcoming = () => choicesAt(base.plan, past(base.plan, at).at).map(({ step }) => step);
  return Object.defineProperty({ ...base }, 'upcoming', { get: upcoming, enumerable: true });
}

/** The first reading that the page can take whole, or else the one that it can take furthest. */
export function chooseReading(choices: Choice[], scene: Scene): Position | undefined {
  const absences = new Map<string, boolean>();
  const isAbsent = (at: Position, step: Step) => {
    // Readings share their first steps, and only a form's way depends on what follows it.
    const key = 'ways' in step ? JSON.stringify(at) : textOfStep(step);
    const move = () =>
      nextMove(step, sceneAt(at, { ...scene, tried: step.record ? scene.tried : [] }));
    absences.set(
      key,
      absences.get(key) ?? (!('verb' in step && !step.target) && move().kind === 'absent'),
    );
    return absences.get(key);
  };
  const reachOf = ({ at, step, rest }: Choice) =>
    [step, ...rest].findIndex(
      // What is in a record cannot be seen before that is opened.
      (each, on) =>
        (each.kind === 'open' && each.record && on < rest.length) ||
        isAbsent({ ...at, step: at.step + on }, each),
    );
  const reaches: number[] = [];
  const whole = choices.find((choice) => reaches[reaches.push(reachOf(choice)) - 1] === -1);
  return (whole ?? choices[reaches.indexOf(Math.max(1, ...reaches))])?.at;
}

/** A field that was found on another page is only set by a reading that also saves it. */
export function openChoices(from: Position, { plan, made, looks }: Scene): Choice[] {
  const onlySets = ({ step, rest }: Choice) => [step, ...rest].every(({ kind }) => kind === 'set');
  const all = made.length > 0 ? [] : choicesAt(plan, from);
  return looks.length > 0 ? all.filter((choice) => !onlySets(choice)) : all;
}
