import type { Point } from '../../protocol/frame';
import { boxOf, pointIn } from '../dom/rect';
import { collapse } from '../dom/strings';
import { childrenOf, selfAndAncestors } from '../dom/tree';
import type { Entry } from '../see/registry';

/**
 * Records the layout before a drag. The returned function tells whether anything moved. A press
 * alone only selects the item, a rejected drag springs back, and a page may accept a drop only to
 * remark on it, so a new remark and the room that it takes count for nothing.
 */
export function watchDrag(source: Entry, onto: Entry) {
  const findItem = finderOf(source.face, (text, was) => text === was);
  const findPlace = finderOf(onto.face, (text, was) => text.includes(was));
  const hasStayed = watchPosition(source.face);
  const aim = centreOf(onto.face);
  const distanceOf = (item: Element) => {
    const { x, y } = centreOf(item);
    return Math.hypot(x - aim.x, y - aim.y);
  };
  const distance = distanceOf(source.face);
  const hasReceived = watchPlace(onto.face, source);
  const remarks = watchRemarks([source, onto].flatMap(({ row }) => row?.name || []));
  return () => {
    const [item, place] = [findItem(), findPlace()];
    const hasLeft = !item || !hasStayed(item) || distanceOf(item) < distance / 2;
    return { moved: hasLeft || (place !== undefined && hasReceived(place)), remarks: remarks() };
  };
}

/** Finds the element again while it shows, or the one that the page has drawn in its place. */
function finderOf(element: Element, isAlike: (text: string, was: string) => boolean) {
  const [tag, text] = [element.localName, collapse(element.textContent)];
  const standsThere = watchPosition(element);
  const isRedrawn = (each: Element) =>
    isAlike(collapse(each.textContent), text) && standsThere(each);
  return () => {
    const found = element.isConnected
      ? element
      : [...document.getElementsByTagName(tag)].find(isRedrawn);
    return found?.checkVisibility() ? found : undefined;
  };
}

/**
 * Tells whether an element has the index among its siblings that this one has now. So must each
 * ancestor, because a drag handle moves with its item. A new sibling with new text is a remark.
 */
function watchPosition(element: Element): (now: Element) => boolean {
  const siblingsOf = (each: Element) => childrenOf(each.parentNode);
  const [path, value] = [[...selfAndAncestors(element)], element.ariaValueNow];
  const indices = path.map((each) => siblingsOf(each).indexOf(each));
  const old = new Set(path.flatMap(siblingsOf));
  const texts = new Set([...old].map((each) => collapse(each.textContent)));
  const isRemark = (each: Element) => !old.has(each) && !texts.has(collapse(each.textContent));
  const isAt = (each: Element, depth: number) => {
    const earlier = siblingsOf(each).slice(0, siblingsOf(each).indexOf(each));
    const remarks = earlier.filter(isRemark);
    return [earlier.length, earlier.length - remarks.length].includes(indices[depth] ?? -1);
  };
  return (now) => {
    const own = [...selfAndAncestors(now)];
    return own.length === path.length && own.every(isAt) && now.ariaValueNow === value;
  };
}

/** From the corner of the page, however its panes are scrolled. */
function centreOf(element: Element): Point {
  const { x, y } = pointIn(boxOf(element));
  const panes = [...selfAndAncestors(element)].slice(1);
  return {
    x: panes.reduce((sum, pane) => sum + pane.scrollLeft, x),
    y: panes.reduce((sum, pane) => sum + pane.scrollTop, y),
  };
}

/** The place has received the item if it has a new value, a copy of it, or more that is no new word, as a count is. */
function watchPlace(place: Element, item: Entry): (place: Element) => boolean {
  const label = item.row?.name ?? '';
  const read = (each: Element) => ({
    value: 'value' in each ? each.value : '',
    copies: copiesIn(each, label),
    words: wordsOf(each),
    holdings: `${each.querySelectorAll('*').length} ${each.textContent}`,
  });
  const before = read(place);
  const known = [...before.words, ...wordsOf(item.face)];
  return (each) => {
    const { value, copies, words, holdings } = read(each);
    const hasRemark = words.some((word) => !known.includes(word));
    return (
      value !== before.value ||
      copies > before.copies ||
      (holdings !== before.holdings && !hasRemark)
    );
  };
}

function textsIn(element: Element): string[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: string[] = [];
  while (walker.nextNode()) {
    texts.push(collapse(walker.currentNode.textContent ?? ''));
  }
  return texts;
}

function wordsOf(element: Element): string[] {
  return textsIn(element).flatMap((text) => text.match(/\p{L}+/gu) ?? []);
}

function copiesIn(element: Element, label: string): number {
  return textsIn(element).filter((text) => text !== '' && text === label).length;
}

/** The lines that came after the release and name the item or its place. */
function watchRemarks(names: string[]): () => string[] {
  const lines = () => (document.body?.innerText ?? '').split('\n');
  const releases = ['pointerup', 'drop'];
  let linesAtRelease: string[] | undefined;
  const noteRelease = () => {
    linesAtRelease ??= lines();
  };
  for (const type of releases) {
    window.addEventListener(type, noteRelease, { capture: true, once: true });
  }
  const isRemark = (line: string) =>
    linesAtRelease?.includes(line) === false && names.some((name) => line.includes(name));
  return () => {
    for (const type of releases) {
      window.removeEventListener(type, noteRelease, true);
    }
    return lines().filter(isRemark);
  };
}
