/** The menus that an application keeps around all of its pages, which often have no role and no words. */
import type { ObservedRow } from '../protocol/row';
import { hasState, isInput } from '../protocol/row-kinds';
import { contains, type Said, says } from './lexicon';

const WAYS = /^(?:navigation|banner|complementary|menu|menubar|tablist|tree)$/;
const EDGE_PX = { top: 90, left: 300 };
const USER_MARKS = /\b(?:avatar|user|userpic|account|profile)\b/;
const MENU_MARKS = /\b(?:menu|hamburger|burger|drawer)\b|\b(?:sidebar|nav|navbar) toggler?\b/;
const INITIALS_OR_ADDRESS = /^\p{Lu}{1,2}$|^\S+@\S+$/u;

/** Many applications mark no part of their pages. Their own controls are then those along the top and the left edge. */
export function isOnFrame({ facts: { region, column, box, inViewport } }: ObservedRow): boolean {
  const isAtEdge = box.y + box.height < EDGE_PX.top || box.x + box.width < EDGE_PX.left;
  return region ? WAYS.test(region) : isAtEdge && inViewport && !column;
}

export function isUsers({ name, role, facts }: ObservedRow): boolean {
  const isInitials = INITIALS_OR_ADDRESS.test(name) && !says('assent', name) && role !== 'link';
  const signsOut = facts.hides?.some((label) => says('signOut', label)) === true;
  return (
    signsOut || USER_MARKS.test(facts.hints ?? '') || isInitials || contains('ownSettings', name)
  );
}

export function isSiteMenu(row?: ObservedRow): boolean {
  if (
    !row ||
    isInput(row) ||
    !isOnFrame(row) ||
    /menu$|tablist|tree/.test(row.facts.region ?? '')
  ) {
    return false;
  }
  const { popup, hints = '' } = row.facts;
  // A row of a sidebar may have a menu of its own.
  const mayBe = row.facts.region !== undefined || !says('moreMenu', row.name);
  const isMarked = isUsers(row) || (MENU_MARKS.test(hints) && !/\b(?:item|spacer)\b/.test(hints));
  return mayBe && (popup || hasState(row, 'collapsed') || says('siteMenu', row.name) || isMarked);
}

/** "My avatar" and "the profile menu" are the user's own menu, whatever it shows. */
export function isUserMenuMeant(words: Said, row: ObservedRow): boolean {
  return says('userMenu', words) && isSiteMenu(row) && isUsers(row);
}
