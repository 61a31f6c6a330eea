import { wordError } from '../../wording/word-problem';

export type Load<Item, Cursor> = (from?: Cursor) => Promise<{ items: Item[]; next: Cursor | null }>;

export interface Shown<Item, Cursor> {
  items: Item[];
  next: Cursor | null;
  /** The user is waiting for items. Reading again what is already shown does not count. */
  loading: boolean;
  error?: string;
}

/** Reads a list page by page. One reading runs at a time, so frequent changes never starve a slow one. */
export class PagedList<Item, Cursor> {
  readonly #load: Load<Item, Cursor>;
  readonly #size: number;
  readonly #show: (shown: Shown<Item, Cursor>) => void;
  #shown: Shown<Item, Cursor> = { items: [], next: null, loading: true };
  #wanted: number;
  #work: Promise<void> = Promise.resolve();
  #isReadDue = false;
  #hasEnded = false;

  constructor(load: Load<Item, Cursor>, size: number, show: (shown: Shown<Item, Cursor>) => void) {
    this.#load = load;
    this.#size = size;
    this.#wanted = size;
    this.#show = show;
  }

  /** Reads from the start, as far as has been asked for. */
  read(): void {
    if (!this.#isReadDue) {
      this.#isReadDue = true;
      this.#work = this.#work.then(() => {
        this.#isReadDue = false;
        return this.#grow([]);
      });
    }
  }

  more(): void {
    this.#work = this.#work.then(() => {
      const { items, next } = this.#shown;
      if (next !== null) {
        this.#wanted = items.length + this.#size;
        this.#update({ loading: true });
        return this.#grow(items, next);
      }
    });
  }

  end(): void {
    this.#hasEnded = true;
  }

  async #grow(known: Item[], from?: Cursor): Promise<void> {
    let items = known;
    let next: Cursor | null = from ?? null;
    try {
      do {
        const page = await this.#load(next ?? undefined);
        [items, next] = [[...items, ...page.items], page.next];
        // A search shows its matches as it finds them. A list that is read again changes all at once.
        if (this.#shown.loading) {
          this.#update({ items, next });
        }
      } while (next !== null && items.length < this.#wanted && !this.#hasEnded);
      this.#update({ items, next, loading: false, error: undefined });
    } catch (error) {
      this.#update({ loading: false, error: wordError('pages', error) });
    }
  }

  #update(change: Partial<Shown<Item, Cursor>>): void {
    this.#shown = { ...this.#shown, ...change };
    if (!this.#hasEnded) {
      this.#show(this.#shown);
    }
  }
}
