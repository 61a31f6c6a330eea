import type { Link } from '../../protocol/snapshot';
import { collapse, writtenIn } from '../dom/strings';
import { hasIcon, iconName } from './icons';
import { scriptedTooltip } from './tooltips';

const MOST_LINKS = 400;
const LONGEST_NAME = 60;
/** Each marks a link that does more than show a page, or only sorts this one. */
const ACTS =
  'thead a, [hreflang], [download], [target=_blank], [onclick*=confirm i], [data-method], [data-turbo-method], [data-confirm], [data-url]';

const labelOf = (element?: Element | null) =>
  collapse(element ? writtenIn(element) : '') ||
  element?.ariaLabel ||
  element?.getAttribute('title');

/** A section of the site may have only an icon. One with a number or a query may act on a record. */
function pictureOf(link: HTMLAnchorElement | HTMLAreaElement): string {
  const isSection = !/[\d?]/.test(link.pathname + link.search + link.hash) && hasIcon(link);
  return isSection && !link.closest('tr') ? scriptedTooltip(link) || iconName(link) : '';
}

/** The page's links to its own site, those in closed menus too. A long page's menus come first. */
export function siteLinks(scrub: (text: string) => string): Link[] {
  const inMenus = document.querySelectorAll<HTMLAnchorElement>(
    ':is(nav, header, aside, [role=navigation], [role=menu]) a[href]',
  );
  const links: Link[] = [];
  for (const link of new Set([...inMenus, ...document.links])) {
    const name = link.origin === location.origin && (labelOf(link) || pictureOf(link));
    if (name && name.length <= LONGEST_NAME && !link.matches(ACTS)) {
      // A menu's links are in a list of their own, or in any box after its name.
      const item = link.closest('li');
      const isBoxed = link.parentElement !== item && !item?.firstElementChild?.contains(link);
      const entry = (isBoxed ? item : item?.parentElement?.closest('li'))?.firstElementChild;
      const menu = labelOf(entry)?.slice(0, LONGEST_NAME);
      links.push({ name: scrub(name), url: link.href, menu: menu ? scrub(menu) : undefined });
    }
    if (links.length === MOST_LINKS) {
      break;
    }
  }
  return links;
}

/** A script may fill a field in too, so only one that someone has been in holds a draft. */
export function hasDraft(): boolean {
  const fields = document.querySelectorAll<HTMLInputElement>(
    ':is(textarea, input):is(:user-valid, :user-invalid, :focus):not([type=search], [type=checkbox], [type=radio])',
  );
  return [...fields].some(({ value, defaultValue }) => value !== '' && value !== defaultValue);
}
