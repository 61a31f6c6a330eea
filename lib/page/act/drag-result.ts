import { boxOf } from '../dom/rect';
import { childrenOf, lineage } from '../dom/tree';
import type { Entry } from '../see/registry';

const SLACK_PX = 4;

/**
 * Notes how things lie before a drag. The returned function tells whether it moved anything: a press
 * alone selects the item, and one that is not taken springs back.
 */
export function watchDrag({ face: source }: Entry, { face: onto }: Entry): () => boolean {
  const [placeBefore, offsetBefore, heldBefore] = [
    placeOf(source),
    offsetOf(source),
    holdings(onto),
  ];
  let linesAtRelease: Set<string> | undefined;
  const noteRelease = () => {
    linesAtRelease = new Set(lines());
  };
  window.addEventListener('pointerup', noteRelease, { capture: true, once: true });
  return () => {
    window.removeEventListener('pointerup', noteRelease, true);
    const place = placeOf(source);
    const offset = offsetOf(source);
    return (
      !source.checkVisibility() ||
      place.some((each, index) => each !== placeBefore[index]) ||
      offset.some((each, index) => Math.abs(each - (offsetBefore[index] ?? 0)) > SLACK_PX) ||
      holdings(onto) !== heldBefore ||
      lines().some((line) => linesAtRelease && !linesAtRelease.has(line))
    );
  };
}

/** Its ancestors, and its turn among the children of the nearest few: a handle moves with its item. */
function placeOf(element: Element): unknown[] {
  const around = [...lineage(element)];
  const turns = around.slice(0, 3).map((each) => childrenOf(each.parentNode).indexOf(each));
  return [...around, ...turns, element.ariaValueNow];
}

/** From the corner of the page, however its panes are scrolled. */
function offsetOf(element: Element): number[] {
  const { left, top } = boxOf(element);
  const panes = [...lineage(element)].slice(1);
  return [
    panes.reduce((sum, pane) => sum + pane.scrollLeft, left),
    panes.reduce((sum, pane) => sum + pane.scrollTop, top),
  ];
}

function holdings(element: Element): string {
  return `${element.querySelectorAll('*').length} ${element.textContent}`;
}

function lines(): string[] {
  return (document.body?.innerText ?? '').split('\n');
}
