import type { Op } from '../../protocol/ops';
import { heardEvents, PRESSES } from './listeners';
import type { Traits } from './traits';

/** Signs, short of markup, that an element is there to be operated. */
export interface Cues {
  ops: Op[];
  /** The page listens on this very element, which is stronger than a cursor's shape. */
  listens: boolean;
  dropZone: boolean;
}

/** React listens for everything at the root of its tree, which makes that root no control. */
const ROOT_EVENTS = ['click', 'dblclick', 'contextmenu', 'drop', 'keypress', 'mouseover'];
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
  if (attributes.length + heard.length + cursor.length === 0 && !around.hoverHost) {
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
  if (listens || cursor === 'pointer' || tabStop) {
    ops.push('CLICK');
  }
  if (hears('dblclick')) {
    ops.push('DOUBLE_CLICK');
  }
  if (hears('contextmenu')) {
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
  return ops.length > 0 || dropZone ? { ops, listens, dropZone } : undefined;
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
