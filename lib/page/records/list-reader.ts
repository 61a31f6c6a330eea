import type { FrameResult } from '../../protocol/frame';
import type { FoundList, ListAim, ListQuery, PageList } from '../../protocol/lists';
import { shorten } from '../dom/strings';
import { childFrames } from '../see/page-text';
import type { Registry } from '../see/registry';
import { notePasswordFields, secretScrubber } from '../see/secrets';
import { Survey } from '../see/survey';
import { nearControls, nearNotes, remarksIn, showsLoading, surroundings } from './around-list';
import { headingText, labelOf } from './cells';
import { FailedLoads } from './failed-loads';
import { findAgain, findLists, type List } from './find-lists';
import { paneOf } from './pane';
import { isMenu, scoreOf } from './score';
import { isWithin, type Shown, shownElements, textOf } from './shown';
import { isTable } from './table-records';

const MOST_LISTS = 8;
const INDEXES = ['aria-rowindex', 'aria-posinset', 'data-index', 'data-item-index'];
/** Keeps the last record clear of a header that sticks to the top. */
const OVERLAP_PX = 60;

function numberIn({ element }: Shown, ...names: string[]): number | undefined {
  const value = names.map((name) => element.getAttribute(name)).find(Boolean);
  return value && /^\d+$/.test(value) ? Number(value) : undefined;
}

/** The fields of a better list's records, and the layout around it, are no other lists. */
function overlap(better: List, other: List): boolean {
  const isInRecord = (inner: List, outer: List) =>
    outer.nodes.some((node) => isWithin(inner.root, node));
  const isLayout = other.weight < 0.5 && isInRecord(better, other);
  return (
    isLayout || (better.weight > 0.5 && other.recipe.type === 'cards' && isInRecord(other, better))
  );
}

function describe(list: List, score: number, all: Shown[]): FoundList {
  const { root, nodes, recipe } = list;
  const title = all.findLast(
    ({ tag, order }) => /^(h[1-6]|caption)$/.test(tag) && order < (nodes[0] ?? root).order,
  );
  const scrub = secretScrubber();
  return {
    recipe: JSON.stringify(recipe),
    name: shorten(scrub(labelOf(root.element) || (title ? headingText(title) : '')), 60),
    count: recipe.type === 'definitions' ? list.read().items.length : nodes.length,
    score,
    isMenu: isMenu(list),
    sample: shorten(
      scrub(
        nodes
          .slice(0, 3)
          .map((node) => textOf(node))
          .find(Boolean) ?? '',
      ),
      80,
    ),
  };
}

/** Reads this document's lists, and remembers what the next act on one is for. */
export class ListReader {
  readonly #registry: Registry;
  readonly #failedLoads = new FailedLoads();
  #pane: ReturnType<typeof paneOf> | undefined;
  #pinned: Element | undefined;
  #scrolls = false;

  constructor(registry: Registry) {
    this.#registry = registry;
  }

  read({ recipe }: ListQuery): FrameResult<'lists'> {
    notePasswordFields();
    this.#scrolls = false;
    const all = shownElements();
    const hasFrames = all.some(({ tag }) => /^(i?frame|object)$/.test(tag));
    const frames = hasFrames ? childFrames(new Survey(), this.#registry) : [];
    const page = { url: location.href, frames };
    if (recipe) {
      const list = findAgain(all, JSON.parse(recipe));
      return { ...page, found: [], list: list && this.#content(list, all) };
    }
    const found = findLists(all)
      .map((list) => ({ list, score: scoreOf(list) }))
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .filter(({ list }, at, ranked) => !ranked.slice(0, at).some((one) => overlap(one.list, list)))
      .slice(0, MOST_LISTS);
    const described = found.map(({ list, score }) => describe(list, score, all));
    return { ...page, found: described, remarks: remarksIn(all) };
  }

  aim({ id, scrolls = false }: ListAim): void {
    this.#pinned = this.#registry.find(id)?.element;
    this.#scrolls = scrolls;
    this.#failedLoads.restart();
  }

  /** The element that the next snapshot must list, however many rows come before it. */
  takePinned(): Element | undefined {
    const pinned = this.#pinned;
    this.#pinned = undefined;
    return pinned;
  }

  /**
   * Makes the scroll that was aimed at the list, if one was: to its top, or as far down as can
   * skip no record. Says whether the pane moved.
   */
  scroll(direction: 1 | -1): boolean | undefined {
    const pane = this.#scrolls ? this.#pane : undefined;
    this.#scrolls = false;
    if (!pane) {
      return undefined;
    }
    const { scroller, reach } = pane;
    const before = scroller.scrollTop;
    const down = Math.max(reach - OVERLAP_PX, before + scroller.clientHeight / 2);
    scroller.scrollTo({ top: direction === 1 ? down : 0, behavior: 'instant' });
    return scroller.scrollTop !== before;
  }

  #content(list: List, all: Shown[]): PageList {
    const { root } = list;
    const { fields, items, otherRows = 0 } = list.read();
    const nodes = items.map(({ node }) => node);
    const pane = paneOf(nodes, root);
    this.#pane = pane;
    const scrub = secretScrubber();
    const records = items.map(({ node, cells, group }) => ({
      group: group && scrub(group),
      cells: cells.map((cell) => ({ ...cell, text: scrub(cell.text) })),
      index: numberIn(node, ...INDEXES),
      top: Math.round(node.top - pane.origin),
      height: Math.round(node.bottom - node.top),
    }));
    // Rows that are placed by a transform are recycled in any order.
    if (pane.isPlaced && list.recipe.type === 'cards') {
      records.sort((a, b) => (a.index ?? a.top) - (b.index ?? b.top));
    }
    const rivals = all.filter(
      (node) =>
        isTable(node) &&
        !isWithin(root, node) &&
        !isWithin(node, root) &&
        node.element.querySelectorAll('td, [role=gridcell]').length > 3 &&
        node.element.querySelector('th, [role=columnheader]'),
    );
    const near = surroundings(all, list, rivals);
    const rowCount = numberIn(root, 'aria-rowcount');
    const headerRows = records[0]?.index === 1 ? 0 : otherRows;
    const drawn = new Set(items.flatMap(({ cells }) => cells.map(({ key }) => key)));
    return {
      fields,
      records,
      declared: rowCount ? rowCount - headerRows : nodes[0] && numberIn(nodes[0], 'aria-setsize'),
      hidesColumns: items.length > 0 && (numberIn(root, 'aria-colcount') ?? 0) > drawn.size,
      controls: nearControls(near, list, this.#registry),
      notes: nearNotes(near).map(scrub),
      isBusy: document.readyState === 'loading' || showsLoading(near, list),
      hasFailedLoad: this.#failedLoads.any(),
      pane: { id: this.#registry.add(pane.scroller), ...pane.state },
    };
  }
}
