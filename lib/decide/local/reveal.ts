import { contains, isWord, says } from '../../language/lexicon';
import { terms } from '../../language/terms';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField } from '../../protocol/row-kinds';
import { findPlace, nextPage } from '../../resolve/find-control';
import { phraseOf } from '../../resolve/phrase';
import { serves } from '../../resolve/serves';
import { advance, type Move, pagesTurned, type Scene, wasTried } from './move';

export const MOST_OPENINGS = 8;
const MENU_ICON = /\b(?:menu|more|kebab|ellipsis|dots|overflow|hamburger)\b|^$/i;

/** Its markup says that a click only shows more of the page. */
function onlyReveals(row: ObservedRow): boolean {
  const { role, name, facts } = row;
  if (isField(row) || facts.submits || hasState(row, 'disabled', 'expanded')) {
    return false;
  }
  const isTab = role === 'tab' && !hasState(row, 'selected');
  const isMenu =
    (facts.popup && /^(?:menu|menuitem)$/.test(role)) || (says('moreMenu', name) && !facts.href);
  const isFold =
    /\b(?:expandable|expander|disclosure)\b/.test(facts.hints ?? '') ||
    (role === 'generic' && /^folder\b/.test(facts.hints ?? ''));
  return isTab || isMenu || isFold || hasState(row, 'collapsed');
}

/** A tab or a fold may hide anything. A menu holds commands, and its name, if any, says which. */
function mayHide(row: ObservedRow, step: Step): boolean {
  const isCatchAll = says('moreMenu', row.name);
  if (!isCatchAll && (!row.facts.popup || /^(?:menu|menuitem)$/.test(row.role))) {
    return true;
  }
  const isCommand =
    step.kind === 'set' ? step.by === 'choosing' : 'target' in step && step.target !== undefined;
  return isCommand && (isCatchAll || (step.kind !== 'do' && MENU_ICON.test(row.name)));
}

function wordsOf(step: Step): readonly string[] {
  const targets =
    'pairs' in step
      ? step.pairs.map(({ field }) => field)
      : 'ways' in step
        ? step.ways
        : 'target' in step
          ? [step.target]
          : [];
  const all =
    targets?.flatMap((target) => (target ? phraseOf(target).flatMap((word) => word.terms) : [])) ??
    [];
  return all.filter((term) => term.length > 2 && !isWord(term, 'article', 'for', 'joint', 'from'));
}

/** Looks for a missing control under the pointer, and behind tabs, collapsed sections and menus, each opened once. */
export function reveal(step: Step, scene: Scene): Move | undefined {
  const { page, tried } = scene;
  // A submenu opens a moment after the pointer has come to rest, and suggestions after the keys.
  const last = scene.acts.at(-1);
  if (
    tried.length === 0 &&
    (last?.receipt.op === 'HOVER' || (last?.receipt.op === 'TYPE_TEXT' && last.row?.facts.popup))
  ) {
    return advance('WAIT');
  }
  const phrase =
    step.kind !== 'set' && 'target' in step && step.target ? phraseOf(step.target) : [];
  if (tried.length >= MOST_OPENINGS || step.kind === 'read') {
    return undefined;
  }
  if (contains('result', phrase)) {
    const pager = nextPage(page.rows, pagesTurned(scene));
    return pager && advance('CLICK', pager);
  }
  const [item, twin] = findPlace(phrase, page.rows)?.rows ?? [];
  if (item?.facts.rowText && !twin && !wasTried(scene, item) && !onlyReveals(item)) {
    return advance('HOVER', item);
  }
  const said = wordsOf(step);
  const relevance = ({ name, context = '' }: ObservedRow) =>
    said.filter((term) => terms(`${name} ${context}`).includes(term)).length;
  const isGuess = step.kind === 'find' || (step.kind === 'do' && phrase.length > 3);
  const all = page.rows.filter(onlyReveals);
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
          mayHide(row, step) &&
          !/banner|navigation|contentinfo/.test(row.facts.region ?? '')),
    )
    .sort(
      (a, b) =>
        relevance(b) - relevance(a) ||
        Number(a.role === 'tab') - Number(b.role === 'tab') ||
        a.facts.order - b.facts.order,
    );
  return next && advance('CLICK', next);
}

/** A menu that was opened only to look is closed again, before it can cover what comes next. */
export function closingMenu(step: Step, next: Move, scene: Scene): Move {
  const last = scene.tried.at(-1);
  const wasLook =
    last?.row &&
    last.receipt.op === 'CLICK' &&
    last.receipt.source === 'local' &&
    onlyReveals(last.row) &&
    !serves(last, step, scene.task);
  const isOpen = scene.revealed.some(({ facts }) => facts.region === 'menu');
  const staysInMenus =
    next.kind === 'act' && (next.row?.facts.region === 'menu' || next.row?.role === 'menuitem');
  const movesOn = next.kind === 'doubt' ? next.absent : next.kind === 'act' && !staysInMenus;
  return wasLook && isOpen && movesOn ? advance('PRESS', undefined, 'Escape') : next;
}
