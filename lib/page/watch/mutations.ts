import type { Effect } from '../../protocol/effects';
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

/** How pages draw the focus and the pointer, both of which we moved. */
const POINTER_FEEDBACK = /focus|hover|ripple|highlighted/i;
const LONGEST_CLOCK = 200;

/** Undefined for a record that changes nothing, or only shows where our pointer is. */
export function toChange(record: MutationRecord): Change | undefined {
  const { target } = record;
  if (record.type === 'attributes') {
    return target instanceof Element ? attributeChange(target, record) : undefined;
  }
  const subject = record.type === 'characterData' ? (target.parentNode ?? target) : target;
  if (subject instanceof Element && /ripple/i.test(subject.getAttribute('class') ?? '')) {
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
  if (value === oldValue || POINTER_FEEDBACK.test(name)) {
    return undefined;
  }
  if (name === 'class' && onlyFeedback(oldValue ?? '', value ?? '')) {
    return undefined;
  }
  const numeric = maskDigits(value ?? '') === maskDigits(oldValue ?? '');
  return { subject: element, aspect: name, effect: 'attribute', numeric } satisfies Change;
}

function onlyFeedback(before: string, after: string): boolean {
  const kept = (classes: string) =>
    classes
      .split(/\s+/)
      .filter((name) => name !== '' && !POINTER_FEEDBACK.test(name))
      .join(' ');
  return kept(before) === kept(after);
}

function isNumeric(record: MutationRecord): boolean {
  const textOf = (nodes: NodeList) =>
    nodes.length > 8 ? '' : [...nodes].map((node) => node.textContent).join('');
  const isText = record.type === 'characterData';
  const before = isText ? (record.oldValue ?? '') : textOf(record.removedNodes);
  if (before === '' || before.length > LONGEST_CLOCK) {
    return false;
  }
  const after = isText ? (record.target.textContent ?? '') : textOf(record.addedNodes);
  return /\d/.test(after) && maskDigits(before) === maskDigits(after);
}

export function addsElements(record: MutationRecord): boolean {
  return (
    record.type === 'childList' && [...record.addedNodes].some((node) => node instanceof Element)
  );
}
