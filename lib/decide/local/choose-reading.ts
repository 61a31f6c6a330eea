import { contains } from '../../language/lexicon';
import { hasStems } from '../../language/records';
import { textOf } from '../../language/tokens';
import { narrow } from '../../language/values';
import type { Step } from '../../protocol/plan';
import { findRecords, isPageOf } from '../../resolve/find-record';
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

/** The part names one record exactly, and this plain step would act in the row of another. */
function aimsAtAnother({ step, at }: Choice, open: Choice[], scene: Scene): boolean {
  const named = open.flatMap(({ step: { record } }) => (record?.[0]?.words ? [record] : []));
  const [own, twin] =
    (!step.record && step.kind === 'do' && named[0] && findRecords(named[0], scene.page)) || [];
  const move = own && !own.isLoose && !twin ? nextMove(step, sceneAt(at, scene)) : undefined;
  const row = move?.kind === 'act' ? move.row : undefined;
  const isNear = named[0]?.some(({ words = '' }) =>
    hasStems(row?.facts.rowText ?? '', textOf(words)),
  );
  return (
    row !== undefined &&
    isNear === true &&
    row.facts.rowText !== own?.controls.at(-1)?.facts.rowText
  );
}

/** Plain steps speak of the page where the user was. On any other, only an outcome's readings count. */
export function openChoices(from: Position, scene: Scene): Choice[] {
  const { plan, page, made, looks } = scene;
  const open = made.length > 0 ? [] : choicesAt(plan, from);
  // A plain step would fill in any form, and save none.
  const hasOwner = open.some(
    ({ step }) =>
      (step.record?.[0]?.words && isPageOf(step.record, page)) ||
      (step.setting && step.setting !== 'any'),
  );
  const onlySets = ({ step, rest }: Choice) =>
    [step, ...rest].every(({ kind, setting }) => kind === 'set' && !setting);
  // A record that has a page of its own is put in the trash by a command, and not by a drag.
  const isBinned = ({ step, at }: Choice) => {
    const move =
      step.kind === 'press' &&
      contains('bin', step.onto?.words ?? '') &&
      open.some((each) => each.step.record) &&
      nextMove(step, sceneAt(at, scene));
    return move && move.kind === 'act' && move.row?.facts.href;
  };
  const isBarred = (choice: Choice) =>
    isBinned(choice) || (hasOwner && onlySets(choice)) || aimsAtAnother(choice, open, scene);
  const all = open.filter((choice) => from.step > 0 || !isBarred(choice));
  return looks.length > 0 ? narrow(all, ({ step }) => step.record || 'sought' in step) : all;
}
