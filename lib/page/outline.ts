const COLOUR = '#e8590c';
/** The inner ring shows where a parent clips the outer one, or a page forbids outlines. */
const RINGS: Keyframe = {
  outline: `3px solid ${COLOUR}`,
  outlineOffset: '2px',
  boxShadow: `inset 0 0 0 2px ${COLOUR}, 0 0 0 9px ${COLOUR}40`,
};

let shown: Animation | undefined;

/**
 * Marks one element for the user, or none. An animation adds no node and no attribute: the page's
 * observers and ours hear nothing, it covers nothing, and it moves with the element.
 */
export function outline(element: Element | undefined, { scrolls = true } = {}): void {
  shown?.cancel();
  shown = element?.animate([RINGS, RINGS], { duration: 0, fill: 'forwards' });
  if (scrolls) {
    element?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }
}
