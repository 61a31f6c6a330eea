import type { Effect } from '../../protocol/effects';
import { isOurs } from '../dom/ours';
import { maskDigits } from '../dom/strings';
import { markSecret } from '../see/secrets';

/** One thing on the page that changed. */
export interface Change {
  /** With `aspect`, what identifies it from one change to the next. */
  subject: Node;
  aspect: string;
  effect: Effect;
  /** Only numbers changed, as in a clock. */
  numeric: boolean;
  /** It may only show where the focus or the pointer is. */
  feedback?: boolean;
}

export const OBSERVED: MutationObserverInit = {
  subtree: true,
  childList: true,
  attributes: true,
  attributeOldValue: true,
  characterData: true,
  characterDataOldValue: true,
};

export const CONTENT = 'content';

/** Classes and attributes that only show the focus or the pointer, both of which we moved. */
const POINTER_FEEDBACK = /focus|hover|highlighted/i;
const RIPPLE = /ripple/i;
const TIME_OF_DAY = /\d:\d\d:\d\d/;
const LONGEST_CLOCK = 200;

/** Undefined for a record that changes nothing, or only draws the ripple of a press. */
export function toChange(record: MutationRecord): Change | undefined {
  const { target } = record;
  if (record.type === 'attributes') {
    return target instanceof Element ? attributeChange(target, record) : undefined;
  }
  const subject = record.type === 'characterData' ? (target.parentNode ?? target) : target;
  if (subject instanceof Element && RIPPLE.test(subject.getAttribute('class') ?? '')) {
    return undefined;
  }
  return { subject, aspect: CONTENT, effect: 'dom', numeric: isNumeric(record) };
}

function attributeChange(element: Element, { attributeName, oldValue }: MutationRecord) {
  const name = attributeName ?? '';
  const value = element.getAttribute(name);
  if (name === 'type' && oldValue === 'password') {
    markSecret(element);
  }
  const only = (...marks: RegExp[]) =>
    marks.some((mark) => mark.test(name)) ||
    (name === 'class' && differOnlyIn(marks, oldValue ?? '', value ?? ''));
  if (value === oldValue || only(RIPPLE)) {
    return undefined;
  }
  const feedback = only(RIPPLE, POINTER_FEEDBACK);
  const numeric = maskDigits(value ?? '') === maskDigits(oldValue ?? '');
  return {
    subject: element,
    aspect: name,
    effect: 'attribute',
    numeric,
    feedback,
  } satisfies Change;
}

function differOnlyIn(marks: RegExp[], before: string, after: string): boolean {
  const kept = (classes: string) =>
    classes
      .split(/\s+/)
      .filter((name) => name !== '' && !marks.some((mark) => mark.test(name)))
      .join(' ');
  return kept(before) === kept(after);
}

function isNumeric(record: MutationRecord): boolean {
  const textOf = (nodes: NodeList) =>
    nodes.length > 8 ? '' : [...nodes].map((node) => node.textContent).join('');
  const isText = record.type === 'characterData';
  const before = isText ? (record.oldValue ?? '') : textOf(record.removedNodes);
  if (before.length > LONGEST_CLOCK) {
    return false;
  }
  const after = isText ? (record.target.textContent ?? '') : textOf(record.addedNodes);
  if (!/\d/.test(before)) {
    // A clock's first tick fills a blank or a placeholder.
    return after.length <= LONGEST_CLOCK && TIME_OF_DAY.test(after) && !/\p{L}{3}/u.test(after);
  }
  return maskDigits(before) === maskDigits(after);
}

export function movesOurs({ target, addedNodes, removedNodes }: MutationRecord): boolean {
  return target === document.documentElement && isOurs(addedNodes[0] ?? removedNodes[0] ?? null);
}

export function addsElements(record: MutationRecord): boolean {
  return (
    record.type === 'childList' && [...record.addedNodes].some((node) => node instanceof Element)
  );
}
