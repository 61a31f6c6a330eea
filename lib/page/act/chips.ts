import { collapse } from '../dom/strings';
import { lineage } from '../dom/tree';

const MAX_WRAPPERS = 3;
const MAX_GROWTH = 3;

const before = new WeakMap<Element, string>();

/** Notes what stands beside a field before it is typed into. */
export function noteChips(field: Element): void {
  before.set(field, textBeside(field));
}

/** Whether each entry of the text is a new chip beside the field, or is still in the field. */
export function becameChips(field: Element, typed: string, held: string): boolean {
  const [was, now] = [before.get(field) ?? '', `${textBeside(field)} ${held.toLowerCase()}`];
  const entries = typed.toLowerCase().split(/[,;]/).map(collapse).filter(Boolean);
  const count = (text: string, entry: string) => text.split(entry).length;
  // A list of suggestions would repeat the text too, among others.
  const isTight = now.length - was.length <= typed.length * MAX_GROWTH + 20;
  return (
    entries.length > 0 &&
    held.length < typed.length &&
    isTight &&
    entries.every((entry) => count(now, entry) > count(was, entry))
  );
}

/** Chips are drawn inside the field's frame. */
function textBeside(field: Element): string {
  const frame = [...lineage(field)]
    .slice(1, MAX_WRAPPERS + 1)
    .findLast((each) => !each.matches('form, main, body, html') && isFramed(each));
  return frame instanceof HTMLElement ? collapse(frame.innerText).toLowerCase() : '';
}

function isFramed(element: Element): boolean {
  const { borderBottomWidth, boxShadow, outlineStyle } = getComputedStyle(element);
  return borderBottomWidth !== '0px' || boxShadow !== 'none' || outlineStyle !== 'none';
}
