import { isOneOf } from '../../is-one-of';
import { meaningOfLabel } from '../../language/labels';
import { begins, isWord, says } from '../../language/lexicon';
import { commandsSame } from '../../language/likeness';
import { asItIsNow, onlySelected, openedMenu, pagesTurned } from '../../language/places';
import { agreesOnPage } from '../../language/questions';
import { mentions, terms } from '../../language/terms';
import { isCapitalised, type Token, tokenise } from '../../language/tokens';
import { theOnly } from '../../language/values';
import type { Op } from '../../protocol/ops';
import {
  type DoStep,
  type OpenStep,
  type PressStep,
  type Step,
  stepsOf,
  type Target,
} from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, inModal, isTextField, isTickable } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { mainWrites } from '../../protocol/writes';
import { findControl, modalAnswers, pagedResult } from '../../resolve/find-control';
import type { Found } from '../../resolve/find-rows';
import { asSpelt } from '../../resolve/mend-step';
import { nameOf, phraseOf } from '../../resolve/phrase';
import { offersMore, typedConfirmation } from './confirm';
import { doesMore } from './extras';
import { advance, finish, MET, type Move, type Scene, wasTried } from './move';
import { setTicks } from './set';
import { isFresh, nearestPlaces, withOne } from './twins';

/** What a label may lose by its case or a word of padding. */
const MOST_SCORE_LOST = 0.12;

/** "Delete the invoice" is not over while the page asks "Are you sure?". */
function confirm({ verb }: DoStep, last: StepRecord, scene: Scene): Move {
  const { page, upcoming, task, plan, tried } = scene;
  // "Join Friday class" offers another thing, where Thursday's was asked for.
  const known = `${task.goal} ${last.row?.name} ${last.row?.facts.rowText}`;
  const isOtherName = (word: Token) =>
    isCapitalised(word) &&
    !isWord(word, 'thing', 'padding', 'stopWord', 'emphasis') &&
    !mentions(known, word.text);
  const agrees = ({ name, facts }: ObservedRow) =>
    begins('agrees', name) ||
    (commandsSame(verb, name, facts.lang) && !tokenise(name).slice(1).some(isOtherName)) ||
    (terms(name)[0] === terms(verb)[0] && !tokenise(name).some(isOtherName));
  const isOver = mainWrites(last.traffic).length > 0 && offersMore(page, last);
  const offered = isOver || inModal(last.row, last.before) ? [] : modalAnswers(true, page);
  const button = theOnly(offered.filter(agrees));
  const answers = (next: Step) =>
    !isOneOf(next.kind, 'press', 'open', 'do') || !next.target || findControl(next, page.rows);
  if (!button || upcoming.some(answers) || doesMore(button, verb, scene)) {
    return MET;
  }
  const names = plan.parts.flatMap(stepsOf).flatMap(({ record = [] }) => record);
  const fields = page.rows.filter((row) => isTextField(row) && inModal(row, page));
  const mayType = tried.at(-1) === last && meaningOfLabel(button.name).irreversible;
  const purpose = begins('carriesOn', button.name) ? advance : finish;
  return (mayType && typedConfirmation(fields, names, page)) || purpose('CLICK', button);
}

/** The buttons that give this answer to what the page asks, in a dialog or else in its own text. */
export function answersOffered(accept: boolean, { page, revealed, acts }: Scene): ObservedRow[] {
  const inDialog = modalAnswers(accept, page);
  const agrees = (row: ObservedRow) => agreesOnPage(row, acts.at(-1), page.text);
  return accept && inDialog.length === 0
    ? page.rows.filter(
        (row) => (revealed.includes(row) || says('asksAgain', row.name)) && agrees(row),
      )
    : inDialog;
}

/** What the last act brought up comes before a slightly better name that was there all along. */
function preferRevealed(step: Step, found: Found, scene: Scene): Found {
  const fresh = found.counted ? undefined : findControl(step, scene.revealed);
  const isClose = fresh && found.score - fresh.score <= MOST_SCORE_LOST;
  return isClose && fresh.rows.every((row) => isFresh(row, found.rows, scene)) ? fresh : found;
}

function open({ state }: OpenStep, row: ObservedRow, scene: Scene): Move {
  if (hasState(row, state ?? 'expanded') || (row.role === 'tab' && hasState(row, 'selected'))) {
    return MET;
  }
  const isSubmenu = row.role === 'menuitem' && row.facts.region === 'menu' && !wasTried(scene, row);
  // In a menu that has no roles, a submenu may open under the pointer or only on a click.
  const mayBeSubmenu = scene.revealed.includes(row) && !hasState(row, 'collapsed');
  if (state === 'expanded' && (isSubmenu || mayBeSubmenu)) {
    return (isSubmenu ? finish : advance)('HOVER', row);
  }
  return (!state && row.ops.includes('DOUBLE_CLICK') ? advance : finish)('CLICK', row);
}

/** What is left of opening a control after its first act. */
function finishOpening(last: StepRecord, { revealed, page }: Scene): Move {
  if (did(last, 'HOVER')) {
    return revealed.length > 0 ? MET : finish('CLICK', last.row);
  }
  return onlySelected(last, page) ? finish('DOUBLE_CLICK', asItIsNow(last.row, page)) : MET;
}

/** On a link, the right button is often left to the browser. The link's row has the page's own menu. */
function aimedAt(op: Op, row: ObservedRow, { page }: Scene): ObservedRow {
  const isLeft = op === 'RIGHT_CLICK' && row.role === 'link' && !row.ops.includes(op);
  const isMate = ({ facts }: ObservedRow) => facts.listed && facts.rowText === row.facts.rowText;
  return (isLeft && theOnly(page.rows.filter(isMate))) || row;
}

export function click(said: DoStep | OpenStep | PressStep, target: Target, scene: Scene): Move {
  const { page, made, tried } = scene;
  const step = asSpelt(said, page);
  const isClosing = step.kind === 'open' && step.state === 'collapsed';
  const menu = isClosing && says('theMenu', target.words) && openedMenu(scene.acts, page);
  if (menu) {
    return open(step, menu, scene);
  }
  const op = step.kind === 'press' ? step.op : 'CLICK';
  const found = findControl(step, page.rows);
  const clicked = made.flatMap(({ row }) => row ?? []);
  if (found?.every || findControl(step, clicked)?.every) {
    const next = found?.rows.find((row) => !wasTried(scene, row) && !hasState(row, 'disabled'));
    return next ? advance(op, next) : MET;
  }
  const last = made.at(-1);
  if (last && step.kind !== 'press') {
    return step.kind === 'open' ? finishOpening(last, scene) : confirm(step, last, scene);
  }
  const isPlace = step.kind === 'open' && !step.state;
  const paged = () => ({ rows: pagedResult(phraseOf(target), page.rows, pagesTurned(tried)) });
  const likeliest = found ? preferRevealed(step, found, scene) : paged();
  const rows = isPlace ? nearestPlaces(likeliest.rows, scene) : likeliest.rows;
  return withOne({ ...likeliest, rows }, nameOf(target), scene, (row) => {
    // The next step gives the file to this chooser.
    if (
      op === 'CLICK' &&
      row.facts.type === 'file' &&
      scene.upcoming.some((next) => 'file' in next)
    ) {
      return MET;
    }
    if (step.kind === 'open' || step.kind === 'press') {
      return step.kind === 'open' ? open(step, row, scene) : finish(op, aimedAt(op, row, scene));
    }
    // "Disable alerts" is said of a box by that name only to have it ticked.
    return isTickable(row) ? setTicks([row], true, scene) : advance(op, row);
  });
}
