const ours = new WeakSet<Node>();

/** Marks an element that jevw itself put on the page. */
export function markOurs(element: Element): void {
  ours.add(element);
}

export function isOurs(node: Node | null): boolean {
  return node !== null && ours.has(node);
}
