import { collapse } from '../../lib/page/dom/strings';
import { type Name, SELECTORS } from './selectors';

type Root = ParentNode | null | undefined;
type Test = (element: HTMLElement) => boolean;

/** The matches of the first selector that has any which pass. */
export function match(name: Name, root: Root, passes: Test = () => true) {
  for (const selector of root ? SELECTORS[name] : []) {
    const elements = [...(root?.querySelectorAll<HTMLElement>(selector) ?? [])].filter(passes);
    if (elements.length > 0) {
      return { selector, elements };
    }
  }
  return undefined;
}

export function all(name: Name, root: Root, passes?: Test): HTMLElement[] {
  return match(name, root, passes)?.elements ?? [];
}

export function first(name: Name, root: Root, passes?: Test): HTMLElement | undefined {
  return all(name, root, passes)[0];
}

export function around(name: Name, element: Element | undefined): HTMLElement | undefined {
  return SELECTORS[name]
    .map((selector) => element?.closest<HTMLElement>(selector) ?? undefined)
    .find(Boolean);
}

export function isShown(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true });
}

export function textOf(element: Element | undefined): string {
  return collapse(element?.textContent ?? '');
}

export function labelOf(element: Element): string {
  return collapse(element.ariaLabel ?? '') || textOf(element);
}

/** The element's pieces of text, one for each text node. */
export function piecesOf(element: Element): string[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const pieces: string[] = [];
  while (walker.nextNode()) {
    pieces.push(collapse(walker.currentNode.textContent ?? ''));
  }
  return pieces.filter(Boolean);
}

export function precedes(one: Node, other: Node): boolean {
  return Boolean(one.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
}
