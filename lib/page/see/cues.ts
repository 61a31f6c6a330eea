import type { Op } from '../../protocol/ops';
import { selfAndAncestors } from '../dom/tree';
import { heardEvents, listensTo, PRESSES } from './listeners';
import { shapeOf } from './templates';
import type { Traits } from './traits';

/** Signs that an element is interactive although its tag and role do not say so. */
export interface Cues {
  ops: Op[];
  /** The page listens on this very element, which is stronger than a cursor's shape. */
  listens: boolean;
  dropZone: boolean;
  /** Its markup suggests that a listener on an ancestor handles its events. */
  isItem: boolean;
}

/** React listens for everything at the root of its tree, which makes that root no control. */
const ROOT_EVENTS = ['click', 'dblclick', 'contextmenu', 'drop', 'keypress', 'mouseover'];
const GRID_PARTS = '[role=row][aria-selected], [role=gridcell]:not([role=row][aria-selected] *)';
/** These take the focus so that a link can lead to them. */
const SECTIONS =
  'section, main, nav, aside, [role=dialog], [role=tabpanel], [role=region], [role=menu]';
const DRAG_CURSORS = /^(move|grab|-webkit-grab|all-scroll)$/;
const DRAGGABLE_CLASS = /\b(draggable|sortable-handle|drag-?handle)\b/i;
const DROP_ZONE_CLASS = /\b(droppable|drop-?(zone|area|target))\b/i;

export function cuesOf(
  element: Element,
  traits: Traits,
  around: { cursor: string; hoverHost: boolean },
): Cues | undefined {
  const attributes = element.getAttributeNames();
  const heard = heardEvents(element, attributes);
  // The cursor is inherited, so it marks only the element at which it changes.
  const cursor = traits.cursor === around.cursor ? '' : traits.cursor;
  const isItem = isMarkedItem(element, attributes, traits);
  if (attributes.length + heard.length + cursor.length === 0 && !around.hoverHost && !isItem) {
    return undefined;
  }
  const attribute = (name: string) =>
    attributes.includes(name) ? element.getAttribute(name) : null;
  const hears = (...types: string[]) => heard.some((type) => types.includes(type));
  if (ROOT_EVENTS.every((type) => heard.includes(type))) {
    return undefined;
  }
  const ops: Op[] = [];
  const listens = hears(...PRESSES);
  const classes = attribute('class') ?? '';
  const tabStop = attribute('tabindex') === '0' && !scrolls(element, traits);
  if (listens || cursor === 'pointer' || tabStop || isItem) {
    ops.push('CLICK');
  }
  if (hears('dblclick')) {
    ops.push('DOUBLE_CLICK');
  }
  if (hears('contextmenu') || cursor === 'context-menu') {
    ops.push('RIGHT_CLICK');
  }
  if (around.hoverHost || hears('mouseenter', 'mouseover', 'pointerenter')) {
    ops.push('HOVER');
  }
  const draggable = attribute('draggable') === 'true';
  if (draggable || DRAG_CURSORS.test(cursor) || DRAGGABLE_CLASS.test(classes)) {
    ops.push('DRAG');
  }
  const dropZone = hears('drop') || DROP_ZONE_CLASS.test(classes);
  return ops.length > 0 || dropZone ? { ops, listens, dropZone, isItem } : undefined;
}

/** An anchor with no address that is drawn as a link, a part of a grid, or a list's item that takes the focus. */
function isMarkedItem(element: Element, attributes: string[], { style }: Traits): boolean {
  const tag = element.localName;
  if (tag === 'a' && !attributes.includes('href')) {
    const { color } = getComputedStyle(element.parentElement ?? element);
    const looksLinked = style.color !== color || style.textDecorationLine === 'underline';
    return (
      looksLinked && [...selfAndAncestors(element)].some((each) => listensTo(each, ...PRESSES))
    );
  }
  if (attributes.includes('role') && element.matches(GRID_PARTS)) {
    return true;
  }
  return (
    attributes.includes('tabindex') &&
    [element.previousElementSibling, element.nextElementSibling].some(
      (twin) => twin?.hasAttribute('tabindex') && shapeOf(twin) === shapeOf(element),
    ) &&
    !element.matches(SECTIONS)
  );
}

/** Rounding alone makes some boxes overflow by a pixel or two. */
const SLACK_PX = 4;

export function scrolls(
  element: Element,
  style: { overflowY: string } = getComputedStyle(element),
): boolean {
  return (
    /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + SLACK_PX
  );
}
