import { collapse } from '../dom/strings';
import { selfAndAncestors } from '../dom/tree';

const MAX_WRAPPERS = 3;
const NO_CHIP = '[role=option], [role=alert], [role=status]';

const before = new WeakMap<Element, string[]>();

/** Notes what stands beside a field before it is typed into. */
export function noteChips(field: Element): void {
  before.set(field, chipsBeside(field));
}

/** Whether the field has made chips of the text: each entry is a new one, or is still in the field. */
export function becameChips(field: Element, typed: string, held: string): boolean {
  const entries = typed.split(/[,;]/).map(bare).filter(Boolean);
  const isLeft = (entry: string) => entry === bare(held);
  if (entries.every(isLeft)) {
    return false;
  }
  const [was, now] = [before.get(field) ?? [], chipsBeside(field)];
  const count = (chips: string[], entry: string) => chips.filter((chip) => chip === entry).length;
  return entries.every((entry) => isLeft(entry) || count(now, entry) > count(was, entry));
}

/**
 * The texts near the field that fill an element on their own. A word quoted inside an error message
 * does not count.
 */
function chipsBeside(field: Element): string[] {
  const wrapper = [...selfAndAncestors(field)]
    .slice(1, MAX_WRAPPERS + 1)
    .findLast((each) => !each.matches('form, main, body, html'));
  const isInSentence = (part: Element) =>
    [...(part.parentNode?.childNodes ?? [])].some(
      (node) => node instanceof Text && bare(node.data),
    );
  return [...(wrapper?.querySelectorAll('*') ?? [])]
    .filter((each) => each.childElementCount <= 2 && !each.closest(NO_CHIP) && !isInSentence(each))
    .map((each) => bare(each.textContent));
}

/** Without its case, and the cross or comma that a chip ends in. */
function bare(text: string): string {
  return collapse(text)
    .toLowerCase()
    .replace(/[\s,;×✕✖]+$/, '');
}
