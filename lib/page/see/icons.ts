import { contains, wordFor } from '../../language/lexicon';
import { collapse } from '../dom/strings';
import { selfAndAncestors } from '../dom/tree';
import { drawnName } from './drawn-icons';
import { ligaturesIn } from './icon-fonts';
import type { Survey } from './survey';

const ICONS = 'i, svg, img, mat-icon, [class*=material-]';
const MOST_HINTS = 16;
const TOOLTIP_ATTRIBUTE = /^data-(.*-)?(tooltip|tip|title|tippy)(-content|-text)?$/;
/** The prefix of an icon set, and then any other class that speaks of an icon, which may only give its size. */
const ICON_NAMES = [
  /(?:^|[\s#/])(?:fa[srlb]?|bi|mdi|lucide|feather|glyphicon|pi|ti|ph|ri|bx)[-_]+([a-z][a-z_-]+)/g,
  /(?:^|[\s#/])(?:[a-z]*-?icons?|i)[-_]+([a-z][a-z_-]+)/g,
];
const LOOKS =
  /^(?:solid|regular|light|fw|sm|lg|xl|small|large|button|btn|only|default|outline|clickable|size-.*)$/;
const DRAWING_STYLE = / (?:outlined?|filled|fill|rounded|sharp|alt|o)$/;
/** Libraries keep a key or a switch in the same attributes. */
const NO_WORDS = /^(?:true|false|(?=(?:.*[A-Z]){3})(?=.*[a-z])[\w-]{16,})$/;

/** Icon fonts name these by their shape, and people by their use. */
const SPOKEN_NAMES = new Map([
  ['bars', 'menu'],
  ['times', 'close'],
  ['xmark', 'close'],
  ['cog', 'settings'],
  ['gear', 'settings'],
]);

/** Its `title`, or where a tooltip library has moved that. */
export function titleAttribute(element: Element): string {
  const moved = element.getAttributeNames().filter((name) => TOOLTIP_ATTRIBUTE.test(name));
  const texts = moved.map((name) => element.getAttribute(name) ?? '');
  return collapse(
    element.getAttribute('title') || (texts.find((text) => text && !NO_WORDS.test(text)) ?? ''),
  );
}

/** What a control's picture says of it. */
export function pictureName(element: Element, survey: Survey): string {
  const picture = [...element.querySelectorAll('[alt], [aria-label], [title]')].find(
    (each) => survey.places.get(each)?.appearance.visible,
  );
  const described = ['alt', 'aria-label', 'title'].map((name) => picture?.getAttribute(name));
  const svgTitle = element.querySelector('svg > title')?.textContent;
  return collapse([...described, svgTitle].find(Boolean) ?? '');
}

/** "trash" from `fa-trash`, `#icon-trash` or `trash.svg`. */
export function iconName(element: Element): string {
  const parts = [element, ...element.querySelectorAll('i, svg, use, img, span')]
    .slice(0, 5)
    .filter((part) => part.checkVisibility());
  const marks = parts.flatMap((part) => [
    part.getAttribute('class'),
    part.localName === 'use' ? (part.getAttribute('href') ?? part.getAttribute('xlink:href')) : '',
  ]);
  const classes = marks.join(' ').toLowerCase();
  const named = ICON_NAMES.map((pattern) =>
    [...classes.matchAll(pattern)]
      .map((match) => match[1] ?? '')
      .findLast((name) => !LOOKS.test(name)),
  ).find(Boolean);
  const sources = parts.map(
    (part) => part.getAttribute('src') ?? getComputedStyle(part).backgroundImage,
  );
  const file = /([a-z][\w-]*)\.(svg|png|gif|webp)\b/i.exec(sources.join(' '))?.[1];
  const dataIcon = parts.map((part) => part.getAttribute('data-icon')).find(Boolean);
  const testId = parts
    .map((part) => /^([A-Z]\w+)Icon$/.exec(part.getAttribute('data-testid') ?? '')?.[1])
    .find(Boolean)
    ?.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
    .toLowerCase();
  const icon = (
    dataIcon?.replace(/.*:/, '') ??
    testId ??
    ligaturesIn(element)[0] ??
    named ??
    file ??
    drawnName(element)
  )
    ?.replace(/[_-]+/g, ' ')
    .replace(DRAWING_STYLE, '');
  const isPressed = element.matches('a, button, [role=button]');
  return collapse((isPressed && SPOKEN_NAMES.get(icon ?? '')) || (icon ?? markupWords(element)));
}

/** What its class or id calls it, less the prefix that it shares with what is around it. */
export function markupWords(element: Element): string {
  // A shape in a drawing is often told from the next only by its group.
  const group = element instanceof SVGElement ? element.parentElement : null;
  const marked = group?.matches('g[class]') && group.childElementCount === 1 ? group : element;
  const split = (name: string) => name.split(/[_-]+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
  const namesOf = (each: Element) => [each.id, ...each.classList].map(split);
  const words = namesOf(marked).flat().join(' ');
  if (contains('closeMark', words) && !contains('destroys', words)) {
    return wordFor('closeMark');
  }
  const own = namesOf(marked).find(({ length }) => length > 2);
  if (!own) {
    return marked.id === '' && marked.classList.length <= 2 ? namesOf(marked).flat().join(' ') : '';
  }
  const shared = [...selfAndAncestors(marked)]
    .slice(1, 4)
    .flatMap(namesOf)
    .map((other) => own.findIndex((word, index) => word !== other[index]));
  return [...new Set(own.slice(Math.max(0, ...shared)))].join(' ');
}

export function hasIcon(element: Element): boolean {
  return element.querySelector(ICONS) !== null;
}

/** Words from the markup that say what a control is for, though nobody sees them. */
export function hintsOf(element: Element): string {
  const first = element.querySelector(ICONS);
  // A row is not a tick box for holding one.
  const holder = first?.closest('[role=checkbox], [role=switch]');
  const icon = holder && holder !== element && element.contains(holder) ? null : first;
  const present = element.getAttributeNames();
  const marks = ['id', 'name', 'class', 'data-testid', 'data-action', 'autocomplete', 'title']
    .filter((attribute) => present.includes(attribute))
    .map((attribute) => element.getAttribute(attribute))
    .concat(element.matches('[class*=picker i] > input') ? 'picker' : null)
    .join(' ');
  const words = [...wordsIn(marks).slice(0, MOST_HINTS), ...wordsIn(icon ? iconName(icon) : '')];
  return [...new Set(words)].join(' ');
}

function wordsIn(marks: string): string[] {
  const spaced = marks.replace(/([a-z])([A-Z])/g, '$1 $2').toLowerCase();
  return [...new Set(spaced.match(/\p{L}{2,}/gu))];
}
