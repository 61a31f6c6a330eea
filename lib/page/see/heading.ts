import { shorten } from '../dom/strings';
import type { Place } from './place';
import type { Survey } from './survey';
import { shapeOf } from './templates';

const LONGEST_HEADING = 160;
const LOWEST_LEVEL = 3;
/** A heading in one of these is that of a menu, a dialog or one item of a list. */
const APART = `nav, aside, li, tr, dialog, [role=navigation], [role=complementary], [role=listitem],
  [role=row], [role=dialog]`;

const levelOf = ({ element }: Place) =>
  Number(element.ariaLevel ?? /\d/.exec(element.localName)?.[0] ?? 2);

function leadsElsewhere({ element }: Place): boolean {
  const link = element.closest('a[href]') ?? element.querySelector('a[href]');
  const isAll = link && link.textContent.trim().length >= element.textContent.trim().length;
  return Boolean(isAll) && link instanceof HTMLAnchorElement && link.href !== location.href;
}

const kindOf = ({ element }: Place) =>
  [element, element.parentElement].map((each) => each && shapeOf(each)).join();

/** What the page says that it shows. Many applications keep one title for all of their pages. */
export function mainHeading(survey: Survey): string | undefined {
  const all = [...survey.places.values()].filter(
    (place) => place.isHeading && survey.textOf(place) !== '' && !place.element.closest(APART),
  );
  const inMain = all.filter(({ element }) => element.closest('main, [role=main]'));
  // A banner may keep the name of a project above each of its records.
  const belowBanner = all.filter(({ element }) => !element.closest('header, [role=banner]'));
  const likeliest = [inMain, belowBanner].find((each) => each.length > 0) ?? all;
  const own = likeliest.filter((place) => !leadsElsewhere(place));
  const top = Math.min(LOWEST_LEVEL, ...own.map(levelOf));
  const [first, ...peers] = own.filter((place) => levelOf(place) === top);
  // Headings that are drawn alike are those of cards or sections.
  return first && !peers.some((peer) => kindOf(peer) === kindOf(first))
    ? shorten(survey.textOf(first), LONGEST_HEADING)
    : undefined;
}
