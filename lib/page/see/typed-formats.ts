/** What a line of text shows of how it is to be filled in. */
import { isDayFirst } from '../../language/dates';
import type { RowFacts } from '../../protocol/row';
import { labelsOf, selfAndAncestors } from '../dom/tree';
import { FIELDS, isInput, opensPopup } from './roles';

const CLOCK = /^\d\d?:\d\d/;
const MAX_CLIMB = 3;

/** A field that has held 25/12/2026 means April by 03/04/2027. */
const dayFirst = new WeakSet<Element>();

export function typedFormatOf(field: Element): Pick<RowFacts, 'dayFirst' | 'clock' | 'unposted'> {
  if (!isInput(field, 'text', 'date', 'search')) {
    return {};
  }
  if (isDayFirst(field.value)) {
    dayFirst.add(field);
  }
  return {
    dayFirst: dayFirst.has(field) || undefined,
    clock: clockBeside(field)?.value,
    unposted: (opensPopup(field) && isUnposted(field)) || undefined,
  };
}

/** A hidden field beside it takes the id of the suggestion that is chosen. */
function isUnposted(field: HTMLInputElement): boolean {
  const neighbours = [field.previousElementSibling, field.nextElementSibling];
  const stem = field.name.replace(/[_-]?(?:name|text|label)$/i, '');
  return (
    field.name === '' ||
    neighbours.some((each) => isInput(each, 'hidden') && each.name.startsWith(stem))
  );
}

/** The field for the time, which follows on the same line and has no label of its own. */
function clockBeside(field: HTMLInputElement): HTMLInputElement | undefined {
  const box = [...selfAndAncestors(field.parentElement)]
    .slice(0, MAX_CLIMB)
    .find((each) => each.querySelector(FIELDS) !== field || each.querySelectorAll(FIELDS)[1]);
  const [first, next] = box?.querySelector(FIELDS) === field ? box.querySelectorAll(FIELDS) : [];
  const takesTime =
    isInput(next, 'time') ||
    (isInput(next, 'text') &&
      (CLOCK.test(next.value) || /^(?:time|hh:mm)/i.test(next.placeholder)));
  const isBeside = takesTime && first && Math.abs(topOf(first) - topOf(next)) < next.offsetHeight;
  return isBeside && labelsOf(next).length === 0 ? next : undefined;
}

const topOf = (element: Element) => element.getBoundingClientRect().top;
