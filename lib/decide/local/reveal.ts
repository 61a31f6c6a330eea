import { isOneOf } from '../../is-one-of';
import { withoutNotes } from '../../language/labels';
import { contains, isWord, says } from '../../language/lexicon';
import { pagesTurned } from '../../language/places';
import { terms } from '../../language/terms';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isField } from '../../protocol/row-kinds';
import { did, type StepRecord } from '../../protocol/step-record';
import { findPlace, nextPage } from '../../resolve/find-control';
import { phraseOf } from '../../resolve/phrase';
import { isSafeToLookAt } from '../../resolve/rank-links';
import { isSiteWide } from '../../resolve/record-items';
import { hides, isTab } from './hidden';
import { guess, type Move, prepare, type Scene, wasTried } from './move';
import { editOfPart } from './openers';
import { isInOtherPanel, opensMenu } from './record-page';

export const MOST_OPENINGS = 8;
const MOST_STRAY_WORDS = 3;
const MENU_ICON = /\b(?:menu|more|kebab|ellipsis|dots|overflow|hamburger)\b|^$/i;

const isMenu = ({ role }: ObservedRow) => isOneOf(role, 'menu', 'menuitem');

/** Its markup says that a click only shows more of the page. */
function onlyReveals(row: ObservedRow): boolean {
  const { popup, href, submits, hints = '' } = row.facts;
  const isClosedTab = isTab(row) && !hasState(row, 'selected');
  const hasMenu = (popup && isMenu(row)) || (says('moreMenu', row.name) && !href);
  const isFolder = row.role === 'generic' && /^folder\b/.test(hints);
  const isFold = hasState(row, 'collapsed') || /\b(?:expandable|expander|disclosure)\b/.test(hints);
  const mayOpen = !isField(row) && !submits && !hasState(row, 'disabled', 'expanded');
  return mayOpen && (isClosedTab || hasMenu || isFolder || isFold);
}

/** A tab or a fold may hide anything. A menu holds commands, and its name, if any, says which. */
function mayHide(row: ObservedRow, step: Step): boolean {
  const isForItem = step.kind === 'press' && step.op !== 'CLICK';
  const isCommand = step.kind === 'set' ? step.by === 'choosing' : !!step.target && !isForItem;
  const isIcon = step.kind !== 'do' && MENU_ICON.test(row.name);
  const holdsCommands = says('moreMenu', row.name) || (row.facts.popup && (isMenu(row) || isIcon));
  return holdsCommands ? isCommand : !row.facts.popup;
}

/** The menu of a comment, say, holds that comment's Delete, and not the page's. */
function isPages(row: ObservedRow, { page }: Scene): boolean {
  const { rowText = '' } = row.facts;
  const mates = page.rows.filter(({ facts }) => facts.rowText === rowText);
  const known = terms([page.title, page.heading, ...mates.map(({ name }) => name)].join(' '));
  const own = terms(rowText).filter((term) => !known.includes(term));
  return !isSiteWide(row) && !(says('moreMenu', row.name) && own.length > MOST_STRAY_WORDS);
}

function wordsOf(step: Step): readonly string[] {
  const fields = 'pairs' in step ? step.pairs.map(({ field }) => field) : [];
  const targets = [step.target, ...fields, ...(('ways' in step && step.ways) || [])];
  const all = targets.flatMap((each) => (each ? phraseOf(each) : [])).flatMap((word) => word.terms);
  return all.filter((term) => term.length > 2 && !isWord(term, 'article', 'for', 'joint', 'from'));
}

export function openedMenuLast(last: StepRecord | undefined): boolean {
  const row = did(last, 'CLICK') ? last?.row : undefined;
  return row !== undefined && (row.facts.popup === true || says('moreMenu', row.name));
}

/** Looks for a missing control under the pointer, and behind tabs, collapsed sections and menus, each opened once. */
export function reveal(step: Step, scene: Scene): Move | undefined {
  const { page, tried } = scene;
  // A submenu opens a moment after the pointer has come to rest, suggestions after the keys, and
  // what a server was asked for after its answer.
  const last = tried.length === 0 ? scene.acts.at(-1) : undefined;
  const effects = last?.receipt.effects ?? [];
  const hasAsked = effects.includes('request') && !effects.includes('navigation');
  const isOpening = openedMenuLast(last) && scene.revealed.length === 0;
  if (
    hasAsked ||
    isOpening ||
    did(last, 'HOVER') ||
    (did(last, 'TYPE_TEXT') && last?.row?.facts.popup)
  ) {
    return prepare('WAIT');
  }
  const looks = tried.filter((act) => !did(act, 'WAIT'));
  // A section's name may only open a menu, whose item of the same name leads there.
  const opened = looks.length === 0 ? scene.acts.findLast((act) => act.row)?.row : undefined;
  const namesake = page.rows.find(
    ({ idx, name, facts: { href: url, request } }) =>
      opened?.facts.popup &&
      idx !== opened.idx &&
      name === opened.name &&
      url?.startsWith('http') &&
      !request &&
      isSafeToLookAt({ name, url }),
  );
  if (namesake) {
    return prepare('CLICK', namesake);
  }
  if (looks.length >= MOST_OPENINGS || step.kind === 'read') {
    return undefined;
  }
  // What is missing from an application that is still starting is more likely late than hidden.
  if (page.isAssembling && step.kind !== 'find') {
    return prepare('WAIT');
  }
  const phrase = step.kind !== 'set' && step.target ? phraseOf(step.target) : [];
  if (contains('result', phrase)) {
    const pager = nextPage(page.rows, pagesTurned(tried));
    return pager && prepare('CLICK', pager);
  }
  const [item, twin] = findPlace(phrase, page.rows)?.rows ?? [];
  const isRow = item?.facts.rowText || (item?.role === 'generic' && item.ops.includes('HOVER'));
  const isItem = item && isRow && !twin && !isSiteWide(item) && !onlyReveals(item);
  if (isItem && !wasTried(scene, item)) {
    return prepare('HOVER', item);
  }
  const edit = step.setting && editOfPart([step], scene);
  if (edit) {
    return guess(edit);
  }
  const said = wordsOf(step);
  const relevance = (row: ObservedRow) =>
    said.filter((term) => terms(`${withoutNotes(row.name)} ${row.context ?? ''}`).includes(term))
      .length + (hides(row, step, scene) ? said.length : 0);
  const isGuess = step.kind === 'find' || (step.kind === 'do' && phrase.length > 3);
  const all = page.rows.filter((row) => onlyReveals(row) || hides(row, step, scene));
  // Twin menus belong to different items, and hold the same commands: the goal must name the item.
  const isNamed = (row: ObservedRow) =>
    all.every((each) => each === row || each.name !== row.name || relevance(each) < relevance(row));
  const rank = (row: ObservedRow) => relevance(row) - Number(isTab(row)) / 2;
  const [next] = all
    .filter((row) => !wasTried(scene, row) && isNamed(row))
    .filter((row) => !(step.kind === 'do' && opensMenu(row) && isInOtherPanel(row, step, scene)))
    .filter((row) => relevance(row) > 0 || (!isGuess && mayHide(row, step) && isPages(row, scene)))
    .sort((a, b) => rank(b) - rank(a) || a.facts.order - b.facts.order);
  return next && prepare('CLICK', next);
}

/** A menu that was opened only to look is closed again, before it can cover what comes next. */
export function closingMenu(next: Move, { tried, made, revealed }: Scene): Move {
  const last = tried.at(-1);
  const isOwn = last?.receipt.source === 'local' && did(last, 'CLICK') && !made.includes(last);
  const isOpen = revealed.some(({ facts }) => facts.region === 'menu');
  const isItem = (row?: ObservedRow) => row?.facts.region === 'menu' || row?.role === 'menuitem';
  const leaves =
    next.kind === 'absent' || (next.kind === 'act' && next.op !== 'GO' && !isItem(next.row));
  const wasLook = isOwn && last.row && onlyReveals(last.row) && isOpen;
  return wasLook && leaves ? prepare('PRESS', undefined, 'Escape') : next;
}
