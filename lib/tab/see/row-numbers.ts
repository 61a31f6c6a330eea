import type { ObservedRow, RowFacts } from '../../protocol/row';
import type { FrameLink } from '../link/frame-link';
import { hashOf, type SavedRows } from './saved-rows';

/** Where a row's element is. */
export interface ElementRef {
  link: FrameLink;
  id: number;
}

/** Where a row stands among those of all frames. */
type Standing = Pick<RowFacts, 'order' | 'inViewport'>;

interface Entry extends ElementRef {
  local: ObservedRow;
  row: ObservedRow;
  hash: number;
  /** How many documents the session had seen when it last saw this row. */
  document: number;
}

/** Numbers are reserved in blocks, so that none is handed out again after the worker restarts. */
const BLOCK = 1000;
const PRUNE_ABOVE = 5000;
const KEPT_DOCUMENTS = 30;
const MOST_SAVED = 1000;

/** The numbers that a session has handed out. One is never reused, so an old one cannot hit a new row. */
export class RowNumbers {
  reserved: number;
  readonly #onReserve: () => void;
  readonly #numbers = new WeakMap<FrameLink, Map<number, number>>();
  readonly #entries = new Map<number, Entry>();
  readonly #inherited: SavedRows;
  #last: number;
  #documents = 0;

  constructor(reserved: number, onReserve: () => void, inherited: SavedRows = {}) {
    this.#inherited = inherited;
    this.reserved = reserved;
    this.#last = reserved;
    this.#onReserve = onReserve;
  }

  /** Takes a frame's row, and returns it as the session knows it: the same object while nothing changes. */
  enter(link: FrameLink, local: ObservedRow, standing: Standing): ObservedRow {
    this.#documents += Number(!this.#numbers.has(link));
    const numbers =
      this.#numbers.get(link) ??
      new Map(this.#inherited[link.documentId]?.map(([id, idx]) => [id, idx]));
    const idx = numbers.get(local.idx) ?? this.#next();
    this.#numbers.set(link, numbers.set(local.idx, idx));
    const known = this.#entries.get(idx);
    const isSame =
      known?.local === local &&
      known.row.facts.order === standing.order &&
      known.row.facts.inViewport === standing.inViewport;
    const entry = isSame ? known : toEntry(link, local, idx, standing);
    this.#entries.delete(idx);
    this.#entries.set(idx, Object.assign(entry, { document: this.#documents }));
    return entry.row;
  }

  numberOf(link: FrameLink, id: number | undefined): number | undefined {
    return id === undefined ? undefined : this.#numbers.get(link)?.get(id);
  }

  /** The row as it was last handed out under this number, even if a later snapshot left it out. */
  find(idx: number): (ElementRef & { row: ObservedRow }) | undefined {
    return this.#entries.get(idx);
  }

  /** The rows that were seen last, for the next worker. */
  get saved(): SavedRows {
    const saved: SavedRows = {};
    for (const [idx, { link, id, hash }] of [...this.#entries].slice(-MOST_SAVED)) {
      if (link.alive) {
        const rows = saved[link.documentId] ?? [];
        rows.push([id, idx, hash]);
        saved[link.documentId] = rows;
      }
    }
    return saved;
  }

  /** Whether a row still has the words that it had before the worker restarted. */
  isAsSaved(idx: number): boolean {
    const now = this.#entries.get(idx);
    const rows = now && this.#inherited[now.link.documentId];
    return rows?.some(([, number, hash]) => number === idx && hash === now?.hash) ?? false;
  }

  /** Hands out no number up to this one, which a run remembers from another tab. */
  skip(highest: number): void {
    this.#last = Math.max(this.#last, highest);
  }

  /** Forgets the rows that were seen longest ago, and those of pages that went long ago. */
  prune(): void {
    for (const [idx, { link, id, document }] of this.#entries) {
      const isLongGone = !link.alive && document < this.#documents - KEPT_DOCUMENTS;
      if (this.#entries.size <= PRUNE_ABOVE && !isLongGone) {
        return;
      }
      this.#entries.delete(idx);
      this.#numbers.get(link)?.delete(id);
    }
  }

  #next(): number {
    if (++this.#last > this.reserved) {
      this.reserved = this.#last - 1 + BLOCK;
      this.#onReserve();
    }
    return this.#last;
  }
}

function toEntry(link: FrameLink, local: ObservedRow, idx: number, standing: Standing) {
  const { facts } = local;
  const form = facts.form && { ...facts.form, id: `${link.documentId} ${facts.form.id}` };
  const row = { ...local, idx, facts: { ...facts, ...standing, form } };
  return { link, id: local.idx, local, row, hash: hashOf(row) };
}
