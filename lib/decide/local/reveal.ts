import type { Action } from '../../goal/action';
import { hasState, isField } from '../../goal/match/kinds';
import { nextPage, pagesTurned } from '../../goal/match/paging';
import { serves } from '../../goal/match/serves';
import { hasRun, terms } from '../../goal/words';
import type { ObservedRow } from '../../protocol/row';
import { advance, type Move, type Scene, wasTried } from './move';

export const MOST_OPENINGS = 8;
const MENU_NAME =
  /^(?:more|menu|options|actions|more (?:options|actions)|show more|[⋮⋯…☰]|\.{3}|更多)$/i;
const MENU_ICON = /\b(?:menu|more|kebab|ellipsis|dots|overflow|hamburger)\b|^$/i;

/** Its markup says that a click only shows more of the page. */
function onlyReveals(row: ObservedRow): boolean {
  if (isField(row) || row.facts.submits || hasState(row, 'disabled', 'expanded')) {
    return false;
  }
  const isTab = row.role === 'tab' && !hasState(row, 'selected');
  const isMenu =
    (row.facts.popup && /^(?:menu|menuitem)$/.test(row.role)) ||
    (MENU_NAME.test(row.name) && !row.facts.href);
  const isFold =
    /\b(?:expandable|expander|disclosure)\b/.test(row.facts.hints ?? '') ||
    (row.role === 'generic' && /^folder\b/.test(row.facts.hints ?? ''));
  return isTab || isMenu || isFold || hasState(row, 'collapsed');
}

/** A tab or a fold may hide anything. A menu holds commands, and its name, if any, says which. */
function mayHide(row: ObservedRow, action: Action): boolean {
  const isCatchAll = MENU_NAME.test(row.name);
  if (!isCatchAll && (!row.facts.popup || /^(?:menu|menuitem)$/.test(row.role))) {
    return true;
  }
  if (action.kind !== 'click' && !(action.kind === 'set' && action.manner === 'choose')) {
    return false;
  }
  return isCatchAll || (action.manner !== 'verb' && MENU_ICON.test(row.name));
}

function wordsOf(action: Action): string[] {
  if (action.kind === 'set') {
    return action.pairs.flatMap((pair) => terms(pair.field?.text ?? ''));
  }
  if (action.kind === 'reach') {
    return action.openers.flatMap((opener) => terms(opener.text));
  }
  return 'target' in action ? terms(action.target?.text ?? '') : [];
}

/** Looks for a missing control behind tabs, collapsed sections and menus, each opened once. */
export function reveal(action: Action, scene: Scene): Move | undefined {
  // A submenu opens a moment after the pointer has come to rest, and suggestions after the keys.
  const last = scene.steps.at(-1);
  const isOpening =
    last?.receipt.op === 'HOVER' || (last?.receipt.op === 'TYPE_TEXT' && last.row?.facts.popup);
  if (isOpening && scene.tried.length === 0) {
    return advance('WAIT');
  }
  if (action.kind === 'click' && /\bresult\b/.test(action.target.text)) {
    const pager = nextPage(scene.page.rows, pagesTurned(scene.tried));
    return pager && scene.tried.length < MOST_OPENINGS ? advance('CLICK', pager) : undefined;
  }
  const said = wordsOf(action).filter(
    (term) => term.length > 2 && !/^(?:the|for|and|from)$/.test(term),
  );
  const relevance = (row: ObservedRow) =>
    said.filter((term) => hasRun(terms(`${row.name} ${row.context ?? ''}`), [term])).length;
  const isGuess =
    action.kind === 'reach' ||
    (action.kind === 'click' && action.manner === 'verb' && action.target.tokens.length > 3);
  const all = scene.page.rows.filter(onlyReveals);
  // Twin menus belong to different items, and hold the same commands: the goal must name the item.
  const isNamed = (row: ObservedRow) =>
    all.every(
      (other) => other === row || other.name !== row.name || relevance(other) < relevance(row),
    );
  const [next] = all
    .filter((row) => !wasTried(scene, row) && isNamed(row))
    .filter(
      (row) =>
        relevance(row) > 0 ||
        (!isGuess &&
          mayHide(row, action) &&
          !/banner|navigation|contentinfo/.test(row.facts.region ?? '')),
    )
    .sort(
      (a, b) =>
        relevance(b) - relevance(a) ||
        Number(a.role === 'tab') - Number(b.role === 'tab') ||
        a.facts.order - b.facts.order,
    );
  return next && scene.tried.length < MOST_OPENINGS ? advance('CLICK', next) : undefined;
}

/** A menu that was opened only to look is closed again, before it can cover what comes next. */
export function closingMenu(action: Action, next: Move, scene: Scene): Move {
  const last = scene.tried.at(-1);
  const wasLook =
    last?.row !== undefined &&
    last.receipt.op === 'CLICK' &&
    last.receipt.source === 'local' &&
    onlyReveals(last.row) &&
    !serves(last, action, scene.task);
  const isOpen = scene.revealed.some(({ facts }) => facts.region === 'menu');
  const staysInMenus =
    next.kind === 'act' &&
    next.row !== undefined &&
    (next.row.facts.region === 'menu' || next.row.role === 'menuitem');
  const movesOn = next.kind === 'doubt' ? next.absent : next.kind === 'act' && !staysInMenus;
  return wasLook && isOpen && movesOn ? advance('PRESS', undefined, 'Escape') : next;
}
