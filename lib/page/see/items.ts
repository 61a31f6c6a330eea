import { collapse } from '../dom/strings';
import { childrenOf } from '../dom/tree';
import { listensTo, PRESSES } from './listeners';
import type { Place } from './place';
import { FIELDS } from './roles';
import type { Survey } from './survey';
import { crossingOf } from './tables';
import { shapeOf, templateOf } from './templates';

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
 * The items that one listener on `place` serves: the entries of a list, the cells of a table, the
 * marked words of a paragraph. A press on the container itself would land on whichever lies there.
 */
export function itemsOf(
  place: Place,
  survey: Survey,
  { holdsControls }: { holdsControls: boolean },
): Place[] {
  const isOneOfMany = hasListeningTwin(place.element);
  const headers: Place[] = [];
  let box: Place | undefined = place;
  for (let depth = 0; box && depth <= MAX_DESCENT; depth++) {
    if (box.element.matches(TABLE_PARTS)) {
      return isOneOfMany && depth > 0 ? [] : cellsOf(box, survey);
    }
    const children = shownChildren(box, survey);
    const isList = box.element.matches(LISTS);
    const items = isList ? children : alike(children, place, holdsControls, survey);
    // Cards that each listen for themselves are one control each, whatever they list.
    if (items.length > 1 && (!isOneOfMany || (isList && depth === 0))) {
      return [...headers, ...items].filter(({ element }) => !element.querySelector(TYPED_FIELDS));
    }
    const most: number = survey.textOf(box).length * WRAPPED_SHARE;
    box = children.find((child) => !child.role && most > 0 && survey.textOf(child).length >= most);
    // A strip of column headers before the list has the same listener.
    const strip = box && children[children.indexOf(box) - 1];
    headers.push(...(strip ? alike(shownChildren(strip, survey), strip, false, survey) : []));
  }
  return [];
}

/** The first line with words, of an item that has several. */
export function firstLineOf(item: Place, survey: Survey): string | undefined {
  const lines = survey
    .rawText(item, MAX_LINES_READ)
    .split(/[\n\t]/)
    .map(collapse)
    .filter(Boolean);
  return lines.length > 1
    ? lines.find((line) => /\p{L}/u.test(line))?.slice(0, MAX_LINE)
    : undefined;
}

function shownChildren({ element }: Place, survey: Survey): Place[] {
  return childrenOf(element)
    .flatMap((child) => survey.places.get(child) ?? [])
    .filter(({ sight }) => sight.visible);
}

function hasListeningTwin(element: Element): boolean {
  return [element.previousElementSibling, element.nextElementSibling].some(
    (twin) =>
      twin?.classList.length && shapeOf(twin) === shapeOf(element) && listensTo(twin, ...PRESSES),
  );
}

/** A row that is a control by itself stands for its cells. An empty cell counts where headers name it. */
function cellsOf({ element }: Place, survey: Survey): Place[] {
  return [...(element as HTMLTableElement).rows]
    .flatMap((row) => survey.places.get(row) ?? [])
    .filter((row) => !row.cues?.ops.includes('CLICK') && !row.element.querySelector(TYPED_FIELDS))
    .flatMap((row) => shownChildren(row, survey))
    .filter((cell) => survey.textOf(cell) !== '' || crossingOf(cell.element, survey) !== '');
}

/**
 * The children that have a twin. Where the container looks like one control, or holds others, a shared
 * tag is not enough, and nor are the bars of an icon.
 */
function alike(
  children: Place[],
  container: Place,
  holdsControls: boolean,
  survey: Survey,
): Place[] {
  const isPointed = container.sight.traits.cursor === 'pointer';
  const groups = Map.groupBy(children, ({ element }) =>
    (holdsControls ? shapeOf : templateOf)(element),
  );
  const says = (item: Place) => survey.textOf(item) !== '' || item.element.attributes.length > 1;
  const isListing = (template: string, twins: Place[]) => {
    const isMarked = template.includes('.');
    if (isPointed) {
      return isMarked && groups.size === 1 && twins.length > 2 && twins.every(says);
    }
    return twins.length > 1 && (isMarked || !holdsControls);
  };
  return [...groups].flatMap(([template, twins]) => (isListing(template, twins) ? twins : []));
}
