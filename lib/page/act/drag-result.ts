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
  // A palette keeps its item, and makes a copy at the drop. The one that follows the pointer is older.
  const newCopies = sinceRelease(() => copiesIn(document.body, source.row?.name ?? ''));
  const isNear = (copy: Element) => copy.checkVisibility() && distanceOf(copy) < distance / 2;
  const hasReceived = watchPlace(onto.face, source);
  const newLines = sinceRelease(() => (document.body?.innerText ?? '').split('\n'));
  const names = [source, onto].flatMap(({ row }) => row?.name || []);
  return () => {
    const [item, place] = [findItem(), findPlace()];
    const hasLeft = !item || !hasStayed(item) || distanceOf(item) < distance / 2;
    const hasCome = newCopies().some(isNear) || (place !== undefined && hasReceived(place));
    const remarks = newLines().filter((line) => names.some((name) => line.includes(name)));
    return { moved: hasLeft || hasCome, remarks };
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
    copies: copiesIn(each, label).length,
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

function textsIn(element: Element): Node[] {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  const texts: Node[] = [];
  while (walker.nextNode()) {
    texts.push(walker.currentNode);
  }
  return texts;
}

function wordsOf(element: Element): string[] {
  return textsIn(element).flatMap((text) => text.textContent?.match(/\p{L}+/gu) ?? []);
}

function copiesIn(element: Element, label: string): Element[] {
  const isCopy = (text: Node) => label !== '' && collapse(text.textContent ?? '') === label;
  return textsIn(element).flatMap((text) => (isCopy(text) && text.parentElement) || []);
}

/** What `read` finds later that it did not find when the item was let go. */
function sinceRelease<T>(read: () => T[]): () => T[] {
  const listening = new AbortController();
  let atRelease: T[] | undefined;
  const note = () => {
    atRelease ??= read();
  };
  for (const type of ['pointerup', 'drop']) {
    window.addEventListener(type, note, { capture: true, signal: listening.signal });
  }
  return () => {
    listening.abort();
    return read().filter((each) => atRelease?.includes(each) === false);
  };
}
