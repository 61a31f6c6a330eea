import { browser } from 'wxt/browser';
import type { Point } from '../../protocol/frame';
import { isOurs } from './ours';

/** With custom elements, the only ones to which a shadow root can be attached. */
const SHADOW_HOSTS = new Set(
  'article aside blockquote body div footer h1 h2 h3 h4 h5 h6 header main nav p section span'.split(
    ' ',
  ),
);

export function shadowOf(element: Element, tag = element.localName): ShadowRoot | null {
  if (tag.includes('-') ? isOurs(element) : !SHADOW_HOSTS.has(tag)) {
    return null;
  }
  if (element.shadowRoot) {
    return element.shadowRoot;
  }
  return element instanceof HTMLElement ? browser.dom.openOrClosedShadowRoot(element) : null;
}

/** The children as they are rendered: a shadow root's, or what a slot was given. */
export function renderedChildren(element: Element, shadow = shadowOf(element)): Iterable<Node> {
  if (shadow) {
    return shadow.childNodes;
  }
  if (element instanceof HTMLSlotElement) {
    const assigned = element.assignedNodes();
    return assigned.length > 0 ? assigned : element.childNodes;
  }
  if (element instanceof HTMLDetailsElement && !element.open) {
    return element.querySelectorAll(':scope > summary');
  }
  // Iterating a `NodeList` costs more than following the siblings.
  const children: Node[] = [];
  for (let child: Node | null = element.firstChild; child; child = child.nextSibling) {
    children.push(child);
  }
  return children;
}

export function childrenOf(parent: ParentNode | null): Element[] {
  return [...(parent?.children ?? [])];
}

export function parentOf(node: Node): Element | null {
  const parent = (node instanceof Element && slotOf(node)) || node.parentNode;
  if (parent instanceof ShadowRoot) {
    return parent.host;
  }
  return parent instanceof Element ? parent : null;
}

/** `assignedSlot` is null when the slot is in a closed root. */
function slotOf(element: Element): HTMLSlotElement | null {
  const host = element.parentElement;
  if (element.assignedSlot || !host?.localName.includes('-')) {
    return element.assignedSlot;
  }
  const slots = shadowOf(host)?.querySelectorAll('slot') ?? [];
  return [...slots].find((slot) => slot.name === element.slot) ?? null;
}

/** The element and its ancestors, innermost first, across shadow boundaries. */
export function* selfAndAncestors(element: Element | null): Generator<Element> {
  for (let current = element; current; current = parentOf(current)) {
    yield current;
  }
}

export function closest(element: Element | null, selector: string): Element | undefined {
  for (const ancestor of selfAndAncestors(element)) {
    if (ancestor.matches(selector)) {
      return ancestor;
    }
  }
  return undefined;
}

/** As `closest`, but by the markup alone: it passes over slots, and is several times as quick. */
export function closestInMarkup(element: Element, selector: string): Element | undefined {
  const found = element.closest(selector);
  const root = found ? undefined : element.getRootNode();
  return root instanceof ShadowRoot ? closestInMarkup(root.host, selector) : (found ?? undefined);
}

export function holds(outer: Element, inner: Element | null): boolean {
  if (outer.contains(inner)) {
    return true;
  }
  return [...selfAndAncestors(inner)].includes(outer);
}

/** The elements that an attribute such as `aria-controls` names. */
export function referenced(element: Element, attribute: string): Element[] {
  const root = element.getRootNode();
  if (!(root instanceof Document || root instanceof ShadowRoot)) {
    return [];
  }
  const ids = element.getAttribute(attribute)?.split(/\s+/) ?? [];
  return ids.flatMap((id) => root.getElementById(id) ?? []);
}

export function focusedElement(): Element | null {
  return descend(document.activeElement, (root) => root.activeElement);
}

export function elementAt({ x, y }: Point): Element | null {
  const top = document.elementFromPoint(x, y);
  const hit = isOurs(top) ? document.elementsFromPoint(x, y).find((each) => !isOurs(each)) : top;
  return descend(hit ?? null, (root) => root.elementFromPoint(x, y));
}

function descend(
  start: Element | null,
  pick: (root: ShadowRoot) => Element | null,
): Element | null {
  const root = start && shadowOf(start);
  const inner = root && pick(root);
  return inner && inner !== start && root.contains(inner) ? descend(inner, pick) : start;
}

export function labelsOf(element: Element): HTMLLabelElement[] {
  // `labels` searches the whole document, and without an id only a label around it can count.
  if (!element.hasAttribute('id')) {
    const label = element.closest('label');
    return label?.control === element ? [label] : [];
  }
  return 'labels' in element && element.labels instanceof NodeList
    ? ([...element.labels] as HTMLLabelElement[])
    : [];
}
