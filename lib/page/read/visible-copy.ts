import { timeSlicer } from '../dom/task';
import { renderedChildren } from '../dom/tree';
import { isFurniture } from '../see/page-text';
import { isTextField } from '../see/roles';
import { secretKind } from '../see/secrets';
import { concealsAll, isLegible, look, type Reach } from '../see/sight';

const KEPT_ATTRIBUTES = ['role', 'alt', 'start', 'colspan', 'rowspan', 'aria-label', 'aria-level'];
const NOT_TEXT = /^(i?frame|object|embed|canvas|video|audio|svg|datalist)$/;

/**
 * Copies what a person can see of an element into a document that loads and runs nothing, with shadow
 * roots flattened and each field replaced by its value.
 */
export async function visibleCopy(root: Element, reach: Reach): Promise<HTMLElement> {
  const inert = document.implementation.createHTMLDocument();
  const breathe = timeSlicer();

  async function copy(element: Element, around: Reach, into: Element): Promise<void> {
    const sight = look(element, around);
    const isLeftOut =
      NOT_TEXT.test(element.localName) || (element !== root && isFurniture(element));
    if (!sight || concealsAll(sight) || isLeftOut) {
      return;
    }
    if (element.matches('input, textarea, select')) {
      into.append(sight.visible ? ` ${fieldText(element)} ` : '');
      return;
    }
    if (element.localName === 'img' && !sight.visible) {
      return;
    }
    const twin = into.appendChild(shallowCopy(element, sight.style.display, inert));
    for (const child of renderedChildren(element)) {
      if (child instanceof Element) {
        await copy(child, sight.inner, twin);
      } else if (
        child instanceof Text &&
        (!child.data.trim() || isLegible(child, element, sight))
      ) {
        twin.append(child.data);
      }
    }
    await breathe();
  }

  await copy(root, reach, inert.body);
  return inert.body;
}

function shallowCopy(element: Element, display: string, inert: Document): Element {
  // Custom elements and slots mean nothing to Markdown, but their being a block or not does.
  const isPlain = /-|^(slot|span|body|label|button)$/.test(element.localName);
  const plainTag = /^(inline|contents)/.test(display) ? 'span' : 'div';
  const twin = inert.createElement(
    isPlain || !/^\w+$/.test(element.localName) ? plainTag : element.localName,
  );
  for (const name of element.hasAttributes() ? KEPT_ATTRIBUTES : []) {
    const value = element.getAttribute(name);
    if (value !== null) {
      twin.setAttribute(name, value);
    }
  }
  if (element instanceof HTMLAnchorElement && /^(https?|mailto|tel):/.test(element.href)) {
    twin.setAttribute('href', element.href);
  }
  if (element instanceof HTMLImageElement && element.src.startsWith('http')) {
    twin.setAttribute('src', element.src);
  }
  if (element.localName === 'code') {
    twin.className = element.className;
  }
  return twin;
}

function fieldText(field: Element): string {
  if (field instanceof HTMLSelectElement) {
    return [...field.selectedOptions].map((option) => option.label).join(', ');
  }
  if (field instanceof HTMLInputElement && /^(checkbox|radio)$/.test(field.type)) {
    return field.checked ? '☑' : '☐';
  }
  const isShown = isTextField(field)
    ? !secretKind(field)
    : !field.matches('[type=file], [type=image]');
  return isShown ? (field as HTMLInputElement).value : '';
}
