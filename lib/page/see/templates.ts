/** Elements with one key are drawn from one template. It is the bare tag where nothing marks them. */
export function templateOf(element: Element): string {
  const data = element.getAttributeNames().find((name) => name.startsWith('data-'));
  return [element.localName, element.classList[0] ?? data].filter(Boolean).join('.');
}

/** Stricter: a framework gives all its boxes one first class, and their kind in the second. */
export function shapeOf(element: Element): string {
  const second = element.classList[1] ?? '';
  const isKind =
    /^\D+[-_]\D+$/.test(second) && !/select|active|current|focus|odd|even/i.test(second);
  return `${templateOf(element)} ${isKind ? second : ''} ${element.firstElementChild?.localName}`;
}
