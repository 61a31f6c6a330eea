import { showsSettings } from '../../language/views';
import type { Step } from '../../protocol/plan';
import { did, sinceLastLook } from '../../protocol/step-record';
import { onlyShows } from '../../wire/judge-request';
import { problem } from '../../wording/problem';
import { isArriving } from './arriving';
import { type Choice, type Chosen, sceneAt } from './choose-reading';
import { explore, hasEntries, placesLooked } from './explore';
import { nearestRows } from './locate';
import { look, type Move, prepare, type Scene } from './move';
import { nextMove } from './next-move';
import { reveal } from './reveal';
import { readAnyIcon, readLikelyIcon } from './tooltips';

const MOST_LOOKS_FOR_A_VIEW = 8;

/** The first way in from a record's row may lead nowhere, while the row or its list has another. */
function backToRow({ record }: Step, scene: Scene): Move | undefined {
  const { tried, page } = scene;
  const opened = sinceLastLook(tried).find((act) => did(act, 'CLICK') && act.row?.facts.rowText);
  const { url = page.url } = opened?.before ?? {};
  const mayGo = url !== page.url && onlyShows(url) && !hasEntries(scene);
  const wasBack = tried.some(
    ({ value }, at) => value === url && tried.slice(0, at).some(({ isLook }) => !isLook),
  );
  return record && mayGo && !wasBack ? look('GO', undefined, url) : undefined;
}

/** A move that may bring up what is absent: on the way to a record's control, in what the page hides, or on other pages. */
export function lookFurther(choices: Choice[], base: Scene): Chosen | undefined {
  const tries = (moveFor: (step: Step, scene: Scene) => Move | undefined) => {
    for (const { step, at } of choices) {
      const move = moveFor(step, sceneAt(at, base));
      if (move) {
        return { move, at };
      }
    }
    return undefined;
  };
  const onRecord = (step: Step, scene: Scene) => {
    const move = step.record && nextMove(step, scene);
    return move?.kind === 'absent' ? move.next : move;
  };
  // Menus are opened only where the run began, except for the way to a new thing and the tabs of settings.
  const mayHide = (step: Step) =>
    !step.record &&
    (base.looks.length === 0 ||
      (step.kind === 'find' && step.sought?.kind === 'new') ||
      (step.setting && showsSettings(base.page)));
  const opening = (step: Step, scene: Scene) => {
    // A setting's own step knows its words, and the tabs of each page count afresh.
    const [next = step] = step.setting && step.kind === 'find' ? scene.upcoming : [];
    const tried = step.setting ? sinceLastLook(scene.tried) : scene.tried;
    const move = reveal(next, { ...scene, tried });
    const name = move?.kind === 'act' && move.row?.name;
    // The site's own menus are on every page.
    const wasOpened = base.looks.length > 0 && base.tried.some(({ row }) => row?.name === name);
    return wasOpened ? undefined : move;
  };
  const steps = choices.map(({ step }) => step);
  // A view is named in a menu, or is near its list.
  const isView = steps.some((step) => 'view' in step) && !steps.some(({ record }) => record);
  const most = isView ? MOST_LOOKS_FOR_A_VIEW : undefined;
  if (isArriving(base) && steps.some((step) => step.record || 'sought' in step)) {
    return tries(() => prepare('WAIT'));
  }
  return (
    tries(readLikelyIcon) ??
    tries(onRecord) ??
    tries(backToRow) ??
    tries((step, scene) => (mayHide(step) ? opening(step, scene) : undefined)) ??
    tries((step, scene) => (step === steps[0] ? explore(steps, scene, most) : undefined)) ??
    tries(readAnyIcon)
  );
}

/** Says what was looked for, where, and what came nearest. A person can then pick the record, or the control. */
export function givenUp(choices: Choice[], stuck: Chosen, base: Scene): Chosen {
  const isLocating = ({ step }: Choice) => step.record && step.kind === 'find' && !step.ways;
  const locating = choices
    .filter(isLocating)
    .find(({ step }) => nearestRows(step.record ?? [], base)[0]);
  const choice =
    locating ?? choices.find(({ step }) => !('sought' in step && step.sought?.kind === 'setting'));
  const move = choice ? nextMove(choice.step, sceneAt(choice.at, base)) : stuck.move;
  if (!choice || move.kind !== 'absent') {
    return stuck;
  }
  const places = placesLooked(base);
  const offers = nearestRows(locating?.step.record ?? [], base);
  const nearest = offers.map(({ name }) => `"${name}"`);
  const stayed = choices.some(({ step }) => step.record || 'sought' in step) && hasEntries(base);
  const isNews = stayed || places.length + nearest.length > 0;
  const why = isNews
    ? problem('note/looked', { cause: move.problem, places, nearest, stayed })
    : move.problem;
  return { move: { ...move, problem: why, offers }, at: choice.at };
}
