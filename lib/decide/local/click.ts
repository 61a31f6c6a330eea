import { begins } from '../../language/lexicon';
import { isTitleOf, onlySelected } from '../../language/places';
import { terms } from '../../language/terms';
import type { DoStep, OpenStep, PressStep, Target } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isTickable } from '../../protocol/row-kinds';
import { findControl, modalAnswers, pagedResult } from '../../resolve/find-control';
import type { Found } from '../../resolve/find-rows';
import { nameOf, phraseOf } from '../../resolve/phrase';
import { serves } from '../../resolve/serves';
import {
  advance,
  finish,
  MET,
  type Move,
  nearestPlaces,
  pagesTurned,
  type Scene,
  wasTried,
  withOne,
} from './move';
import { setTicks } from './set';

type ClickStep = DoStep | OpenStep | PressStep;

/** What a label may lose by its case or a word of padding. */
const MOST_SCORE_LOST = 0.12;

/** "Delete the invoice" is not over while the page asks "Are you sure?". */
function confirm({ verb }: DoStep, { tried, page, upcoming }: Scene): Move {
  const last = tried.at(-1);
  const wasAsked = last?.before.modal !== undefined || last?.row?.facts.region === 'dialog';
  const [button, twin] = modalAnswers(true, page).filter(
    (row) => begins('agrees', row.name) || terms(row.name)[0] === terms(verb)[0],
  );
  const planAnswers = upcoming.some(
    (next) =>
      !/^(?:press|open|do)$/.test(next.kind) ||
      !('target' in next) ||
      !next.target ||
      findControl(next, phraseOf(next.target), page.rows),
  );
  return button && !twin && !wasAsked && !planAnswers ? finish('CLICK', button) : MET;
}

/** A list that has grown has one more twin, which is no likelier than the others. */
function linesUp(one: ObservedRow, other: ObservedRow): boolean {
  const [a, b] = [one.facts.box, other.facts.box];
  return one.role === other.role && a.width === b.width && (a.x === b.x || a.y === b.y);
}

/** What the last act brought up comes before a namesake that was there all along. */
function preferRevealed(found: Found, fresh: Found | undefined, { revealed }: Scene): Found {
  const [row] = fresh?.rows ?? [];
  const isListed = row && found.rows.some((each) => !revealed.includes(each) && linesUp(each, row));
  return !fresh || found.counted || isListed || found.score - fresh.score > MOST_SCORE_LOST
    ? found
    : fresh;
}

function open({ state }: OpenStep, row: ObservedRow, scene: Scene): Move {
  if (
    hasState(row, state ?? 'expanded') ||
    (!state && row.role === 'tab' && hasState(row, 'selected'))
  ) {
    return MET;
  }
  if (
    state === 'expanded' &&
    row.role === 'menuitem' &&
    row.facts.region === 'menu' &&
    !wasTried(scene, row)
  ) {
    return finish('HOVER', row);
  }
  // In a menu that has no roles, a submenu may open under the pointer or only on a click.
  if (state === 'expanded' && scene.revealed.includes(row) && !hasState(row, 'collapsed')) {
    return advance('HOVER', row);
  }
  return (!state && row.ops.includes('DOUBLE_CLICK') ? advance : finish)('CLICK', row);
}

/** What is left to do for a step whose control has had its first act. */
function goOn(step: ClickStep, scene: Scene): Move | undefined {
  const last = scene.tried.at(-1);
  if (
    step.kind === 'press' ||
    !last?.row ||
    !scene.tried.some((act) => serves(act, step, scene.task))
  ) {
    return undefined;
  }
  if (step.kind !== 'open') {
    return confirm(step, scene);
  }
  if (last.receipt.op === 'HOVER') {
    return scene.revealed.length > 0 ? MET : finish('CLICK', last.row);
  }
  return onlySelected(last, scene.page) ? finish('DOUBLE_CLICK', last.row) : MET;
}

export function click(step: ClickStep, target: Target, scene: Scene): Move {
  const phrase = phraseOf(target);
  const op = step.kind === 'press' ? step.op : 'CLICK';
  const among = (rows: ObservedRow[]) => findControl(step, phrase, rows);
  const found = among(scene.page.rows);
  if (found?.every || among(scene.tried.flatMap(({ row }) => row ?? []))?.every) {
    const next = found?.rows.find((row) => !wasTried(scene, row) && !hasState(row, 'disabled'));
    return next ? advance(op, next) : MET;
  }
  const isPlace = step.kind === 'open' && !step.state;
  const rest = goOn(step, scene);
  if (
    rest ||
    (isPlace && isTitleOf(scene.page, target.words) && found?.rows[0]?.role !== 'button')
  ) {
    return rest ?? MET;
  }
  const result = found ? undefined : pagedResult(phrase, scene.page.rows, pagesTurned(scene));
  const likeliest = found
    ? preferRevealed(found, among(scene.revealed), scene)
    : { rows: result ? [result] : [] };
  const rows = isPlace ? nearestPlaces(likeliest.rows, scene) : likeliest.rows;
  return withOne({ ...likeliest, rows }, nameOf(target), scene, (row) => {
    if (step.kind === 'open') {
      return open(step, row, scene);
    }
    // "Disable alerts" is said of a box by that name only to have it ticked.
    return step.kind === 'press'
      ? finish(op, row)
      : isTickable(row)
        ? setTicks([row], true, scene)
        : advance(op, row);
  });
}
