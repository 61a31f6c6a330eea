import { childrenOf } from '../dom/tree';

/** `checked`, `is-checked`, `box--checked` or `Box_checked__x1`, but not `not-checked`. */
const stateClass = (anywhere: string, alone: string) =>
  new RegExp(
    `((?<!\\b(not|non?|un))[\\s_-](${anywhere})(__\\S+)?|(\\s|is-|--|state-)(${alone}))\\s`,
    'i',
  );

const STATE_CLASSES = [
  ['disabled', /(\s|is-|--|state-)disabled\s/i],
  ['checked', stateClass('checked|ticked', 'on')],
  ['selected', stateClass('selected', 'active')],
] as const;
/** The name of a picture, which a control may show whatever its state. */
const ICON_CLASS = /\s(\S*icons?|fa|bi|mdi)[-_]\S+/gi;

type ClassState = (typeof STATE_CLASSES)[number][0];

/** A checkbox or tab drawn with no ARIA keeps its state in a class: its own, or its tick's. */
export function classState(element: Element, role: string): ClassState | undefined {
  const isPlain = role !== 'link' && role !== 'button';
  const own = stateIn(element, { icons: isPlain });
  if (own === 'selected') {
    return standsOut(element) ? own : undefined;
  }
  const tick = element.firstElementChild;
  return own ?? (tick && stateIn(tick, { icons: isPlain }) === 'checked' ? 'checked' : undefined);
}

function stateIn(element: Element, { icons = false } = {}): ClassState | undefined {
  const all = ` ${element.getAttribute('class') ?? ''} ${element.getAttribute('data-state') ?? ''} `;
  const classes = icons ? all : all.replace(ICON_CLASS, '');
  return STATE_CLASSES.find(([, pattern]) => pattern.test(classes))?.[0];
}

/**
 * An "active" class may describe the thing that a link names, such as an account. It means
 * "selected" only if sibling controls of the same kind lack it.
 */
function standsOut(element: Element): boolean {
  if (/selected/i.test(element.getAttribute('class') ?? '')) {
    return true;
  }
  if (element.hasAttribute('aria-expanded')) {
    return false;
  }
  const cousins = childrenOf(element.parentElement?.parentNode ?? null).flatMap(childrenOf);
  const kind = [...element.classList].filter((name) => !/active/i.test(name));
  return cousins.some(
    (other) =>
      other.localName === element.localName &&
      stateIn(other) !== 'selected' &&
      other.checkVisibility() &&
      (kind.length === 0 || kind.some((name) => other.classList.contains(name))),
  );
}
