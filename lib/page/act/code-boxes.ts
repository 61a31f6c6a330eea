import { selfAndAncestors } from '../dom/tree';
import { isTextField, type TextField } from '../see/roles';

const MAX_WRAPPERS = 4;

/**
 * A code is often entered in a row of one-character boxes. Returns the boxes from `field` on, within
 * the nearest wrapper that has enough of them for the code.
 */
export function codeBoxes(field: Element, code: string): TextField[] {
  if (!isBox(field) || code.length <= 1) {
    return [];
  }
  for (const wrapper of [...selfAndAncestors(field)].slice(1, MAX_WRAPPERS + 1)) {
    const boxes: TextField[] = [...wrapper.querySelectorAll('input')].filter(isBox);
    const rest = boxes.slice(boxes.indexOf(field));
    if (rest.length >= code.length && rest[0] === field) {
      return rest.slice(0, code.length);
    }
  }
  return [];
}

function isBox(element: Element): element is TextField {
  return isTextField(element) && element.maxLength === 1;
}
