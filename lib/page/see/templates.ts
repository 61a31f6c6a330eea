/** Classes for an item's state or position, as opposed to its kind. */
const PASSING_CLASS =
  /(^|[-_])(active|selected|current|focus(ed)?|checked|odd|even|first|last|open|on)$|^(is|has)-|\d$/i;

/** Elements with one key are drawn from one template. It is the bare tag where nothing marks them. */
export function templateOf(element: Element): string {
  const data = element.getAttributeNames().find((name) => name.startsWith('data-'));
  return [element.localName, kindsOf(element)[0] ?? data].filter(Boolean).join('.');
}

export function isMarked(element: Element): boolean {
  return templateOf(element) !== element.localName;
}

/** Stricter: a framework gives all its boxes one first class, and their kind in the second. */
export function shapeOf(element: Element): string {
  const [, second = ''] = kindsOf(element);
  const kind = /[-_]/.test(second) ? second : '';
  return `${templateOf(element)} ${kind} ${element.firstElementChild?.localName}`;
}

function kindsOf(element: Element): string[] {
  const classList = [...element.classList];
  const kinds = classList.filter((name) => !PASSING_CLASS.test(name));
  return kinds.length > 0 ? kinds : classList.filter((name) => /\d$/.test(name));
}
