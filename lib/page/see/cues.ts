import type { Op } from '../../protocol/ops';
import { listensTo } from './listeners';
import type { Sight } from './sight';

/** Signs, short of markup, that an element is there to be operated. */
export interface Cues {
  ops: Op[];
  /** The page listens on this very element, which is stronger than a cursor's shape. */
  listens: boolean;
  dropZone: boolean;
}

const PRESSES = ['click', 'mousedown', 'mouseup', 'pointerdown', 'pointerup'];
/** React listens for everything at the root of its tree, which makes that root no control. */
const ROOT_EVENTS = ['click', 'dblclick', 'contextmenu', 'drop', 'keypress', 'mouseover'];
const DRAG_CURSORS = /^(move|grab|-webkit-grab|all-scroll)$/;
const DRAGGABLE_CLASS = /\b(draggable|sortable-handle|drag-?handle)\b/i;
const DROP_ZONE_CLASS = /\b(droppable|drop-?(zone|area|target))\b/i;

export function cuesOf(
  element: Element,
  { style }: Sight,
  around: { cursor: string; hoverHost: boolean },
): Cues | undefined {
  if (ROOT_EVENTS.every((type) => listensTo(element, type))) {
    return undefined;
  }
  const ops: Op[] = [];
  const listens = listensTo(element, ...PRESSES);
  // The cursor is inherited, so it marks only the element at which it changes.
  const cursor = style.cursor === around.cursor ? '' : style.cursor;
  const classes = element.getAttribute('class') ?? '';
  const tabStop = element.getAttribute('tabindex') === '0' && !scrolls(element, style);
  if (listens || cursor === 'pointer' || tabStop) {
    ops.push('CLICK');
  }
  if (listensTo(element, 'dblclick')) {
    ops.push('DOUBLE_CLICK');
  }
  if (listensTo(element, 'contextmenu')) {
    ops.push('RIGHT_CLICK');
  }
  if (around.hoverHost || listensTo(element, 'mouseenter', 'mouseover', 'pointerenter')) {
    ops.push('HOVER');
  }
  const draggable = element.getAttribute('draggable') === 'true';
  if (draggable || DRAG_CURSORS.test(cursor) || DRAGGABLE_CLASS.test(classes)) {
    ops.push('DRAG');
  }
  const dropZone = listensTo(element, 'drop') || DROP_ZONE_CLASS.test(classes);
  return ops.length > 0 || dropZone ? { ops, listens, dropZone } : undefined;
}

/** Rounding alone makes some boxes overflow by a pixel or two. */
const SLACK_PX = 4;

export function scrolls(element: Element, style = getComputedStyle(element)): boolean {
  return (
    /auto|scroll/.test(style.overflowY) && element.scrollHeight > element.clientHeight + SLACK_PX
  );
}

/** `checked`, `is-checked`, `box--checked` or `Box_checked__x1`, but not `not-checked`. */
const stateClass = (anywhere: string, alone: string) =>
  new RegExp(
    `((?<!\\b(not|non?|un))[\\s_-](${anywhere})(__\\S+)?|(\\s|is-|--|state-)(${alone}))\\s`,
    'i',
  );

const STATE_CLASSES = [
  ['disabled', /(\s|is-|--|state-)disabled\s/i],
  ['checked', stateClass('checked|ticked', 'on')],
  ['selected', stateClass('selected', 'active')],
] as const;

/** A checkbox or tab drawn with no ARIA keeps its state in a class: its own, or its tick's. */
export function classState(element: Element): 'checked' | 'selected' | 'disabled' | undefined {
  const read = (each: Element) => {
    const classes = ` ${each.getAttribute('class') ?? ''} ${each.getAttribute('data-state') ?? ''} `;
    return STATE_CLASSES.find(([, pattern]) => pattern.test(classes))?.[0];
  };
  const tick = element.firstElementChild;
  return read(element) ?? (tick && read(tick) === 'checked' ? 'checked' : undefined);
}
