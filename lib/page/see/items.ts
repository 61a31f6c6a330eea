import { collapse } from '../dom/strings';
import { childrenOf } from '../dom/tree';
import { listensTo, PRESSES } from './listeners';
import type { Place } from './place';
import { FIELDS } from './roles';
import type { Survey } from './survey';
import { crossingOf } from './tables';
import { isMarked, shapeOf, templateOf } from './templates';

const LISTS =
  'ul, ol, menu, [role=list], [role=rowgroup], [role=listbox], [role=menu], [role=tree]';
const TABLE_PARTS = 'table, thead, tbody, tfoot';
const TYPED_FIELDS = `:is(${FIELDS}):not([type=checkbox], [type=radio], [type=submit], [type=button])`;
/** How many wrappers may lie between a listener and its list. */
const MAX_DESCENT = 3;
/** A box is the wrapper of a child that holds this much of its text. */
const WRAPPED_SHARE = 0.8;
const MAX_LINES_READ = 400;
const MAX_LINE = 160;

/**
 * How alike a box's children must be to count as items. `any`: the same tag. `plain` (the box looks
 * like one control, or is an item): the same class, or at least three. `shaped` (it holds
 * controls): the same class. `card` (its neighbours have listeners too): the same class and at
 * least three.
 */
type Proof = 'any' | 'plain' | 'shaped' | 'card';

/**
 * The items that one listener on `place` serves: the entries of a list, the cells of a table, the
 * marked words of a paragraph. A press on the container itself would land on whichever lies there.
 * An item's own items come before it.
 */
export function itemsOf(
  place: Place,
  survey: Survey,
  holdsControls: (place: Place) => boolean,
): Place[] {
  const isCard = hasListeningTwin(place.element);
  const isPointed = place.appearance.traits.cursor === 'pointer';

  function within(box: Place, descent: number, loosest: Proof): Place[] {
    const isWhole = !isCard || box === place;
    if (box.element.matches(TABLE_PARTS)) {
      return isWhole ? cellsOf(box, survey) : [];
    }
    const children = shownChildren(box, survey);
    const proof = isCard ? 'card' : holdsControls(box) ? 'shaped' : loosest;
    // A menu's role is sometimes put on the button that opens it.
    const isList = box.element.matches(LISTS) && !box.element.hasAttribute('aria-expanded');
    const items =
      isList && isWhole && (children.length > 1 || box !== place)
        ? children
        : alike(children, proof, survey);
    if (items.length > 0) {
      return items.flatMap(withParts);
    }
    const most = survey.textOf(box).length * WRAPPED_SHARE;
    const inner = children.find(
      (child) =>
        !child.role &&
        ((loosest === 'plain' && child.element.matches(LISTS)) ||
          (most > 0 && survey.textOf(child).length >= most)),
    );
    const found = inner && descent < MAX_DESCENT ? within(inner, descent + 1, loosest) : [];
    // A strip of column headers before the list has the same listener.
    const strip = inner && found.length > 0 ? children[children.indexOf(inner) - 1] : undefined;
    return [...(strip ? alike(shownChildren(strip, survey), 'any', survey) : []), ...found];
  }

  /** A branch of a tree, a group under a heading, a line of a grid. */
  function withParts(item: Place): Place[] {
    const parts = item.role ? [] : within(item, 1, 'plain');
    return item.element.querySelector(TYPED_FIELDS) ? parts : [...parts, item];
  }

  return within(place, 0, isPointed ? 'plain' : 'any');
}

/** The first line with words, of an item that has several. */
export function firstLineOf(item: Place, survey: Survey): string | undefined {
  const lines = survey
    .rawText(item, MAX_LINES_READ)
    .split(/[\n\t]/)
    .map(collapse)
    .filter(Boolean);
  return lines.length > 1
    ? lines
        .find((line, at) => /\p{L}/u.test(line) && !isInitials(line, lines[at + 1]))
        ?.slice(0, MAX_LINE)
    : undefined;
}

/** An avatar's letters stand before the name that they are taken from. */
function isInitials(line: string, name = ''): boolean {
  return /^\p{Lu}{1,2}$/u.test(line) && name.toUpperCase().startsWith(line.charAt(0));
}

function shownChildren({ element }: Place, survey: Survey): Place[] {
  return childrenOf(element)
    .flatMap((child) => survey.places.get(child) ?? [])
    .filter(({ appearance }) => appearance.visible);
}

function hasListeningTwin(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some(
    (twin) => twin && shapeOf(twin) === shapeOf(element) && listensTo(twin, ...PRESSES),
  );
}

/**
 * The cells of a row that is itself a control are not items. An empty cell is one if headers name
 * it.
 */
function cellsOf({ element }: Place, survey: Survey): Place[] {
  return [...(element as HTMLTableElement).rows]
    .flatMap((row) => survey.places.get(row) ?? [])
    .filter((row) => !row.cues?.ops.includes('CLICK') && !row.element.querySelector(TYPED_FIELDS))
    .flatMap((row) => shownChildren(row, survey))
    .filter((cell) => survey.textOf(cell) !== '' || crossingOf(cell.element, survey) !== '');
}

function alike(children: Place[], proof: Proof, survey: Survey): Place[] {
  const twinsBy = (key: (element: Element) => string) =>
    [...Map.groupBy(children, ({ element }) => key(element)).values()].filter(
      ({ length }) => length > 1,
    );
  const marked = twinsBy(proof === 'shaped' ? shapeOf : templateOf).filter((twins) =>
    twins.every(({ element }) => isMarked(element)),
  );
  // An item must have text and be a block, which rules out the bars of an icon and the words of a
  // label.
  const isEntry = (item: Place) =>
    item.element.attributes.length > 1 ||
    (item.appearance.traits.display !== 'inline' && survey.textOf(item) !== '');
  const groups = {
    any: () => twinsBy((element) => element.localName),
    plain: () =>
      [...marked, ...twinsBy(templateOf).filter(({ length }) => length > 2)].filter((twins) =>
        twins.every(isEntry),
      ),
    shaped: () => marked,
    card: () => marked.filter((twins) => twins.length > 2 && twins.every(isEntry)),
  }[proof]();
  return children.filter((child) => groups.some((twins) => twins.includes(child)));
}
