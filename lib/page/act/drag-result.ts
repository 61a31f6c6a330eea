import { boxOf } from '../dom/rect';
import { collapse } from '../dom/strings';
import { childrenOf, selfAndAncestors } from '../dom/tree';
import type { Entry } from '../see/registry';

const SLACK_PX = 4;

/**
 * Records the layout before a drag that the page implements with pointer events. The returned
 * function tells whether anything moved: a press alone only selects the item, and a rejected drag
 * springs back.
 */
export function watchDrag(source: Entry, onto: Entry): () => boolean {
  const sides = [source.face, onto.face].map((face) => ({ face, find: finderOf(face) }));
  const stateOf = ([item, place]: (Element | undefined)[]) => ({
    positions: item && positionsOf(item),
    offset: item ? offsetOf(item) : [],
    held: place && holdingsOf(place),
  });
  const before = stateOf(sides.map(({ face }) => face));
  let linesAtRelease: string[] | undefined;
  const noteRelease = () => {
    linesAtRelease = lines();
  };
  window.addEventListener('pointerup', noteRelease, { capture: true, once: true });
  // A confirmation or notice that names the dragged item or its target counts as a result.
  const names = [source.row?.name, onto.row?.name].filter(
    (name) => name !== undefined && name !== '',
  );
  const tellsOfDrop = (line: string) =>
    linesAtRelease?.includes(line) === false &&
    names.some((name) => name && line !== name && line.includes(name));
  return () => {
    window.removeEventListener('pointerup', noteRelease, true);
    const now = stateOf(sides.map(({ find }) => find()));
    return (
      now.positions !== before.positions ||
      now.held !== before.held ||
      now.offset.some((each, index) => Math.abs(each - (before.offset[index] ?? 0)) > SLACK_PX) ||
      lines().some(tellsOfDrop)
    );
  };
}

/** Finds the element again while it shows, or the one that the page has drawn in its place. */
function finderOf(element: Element): () => Element | undefined {
  const [tag, text] = [element.localName, collapse(element.textContent)];
  const positions = positionsOf(element);
  const isRedrawn = (each: Element) =>
    collapse(each.textContent) === text && positionsOf(each) === positions;
  return () => {
    const found = element.isConnected
      ? element
      : [...document.getElementsByTagName(tag)].find(isRedrawn);
    return found?.checkVisibility() ? found : undefined;
  };
}

/** Its index among its siblings, and each ancestor's, because a drag handle moves with its item. */
function positionsOf(element: Element): string {
  const positions = [...selfAndAncestors(element)].map((each) =>
    childrenOf(each.parentNode).indexOf(each),
  );
  return `${positions} ${element.ariaValueNow}`;
}

/** From the corner of the page, however its panes are scrolled. */
function offsetOf(element: Element): number[] {
  const { left, top } = boxOf(element);
  const panes = [...selfAndAncestors(element)].slice(1);
  return [
    panes.reduce((sum, pane) => sum + pane.scrollLeft, left),
    panes.reduce((sum, pane) => sum + pane.scrollTop, top),
  ];
}

function holdingsOf(element: Element): string {
  const value = 'value' in element ? element.value : '';
  return `${element.querySelectorAll('*').length} ${element.textContent} ${value}`;
}

function lines(): string[] {
  return (document.body?.innerText ?? '').split('\n');
}
