/** What is known of one row. `key` is from `rowKey`. */
export interface Keyed {
  key: string;
}

/** A row is known by what it says, never by its place. Of equal rows, the first is occurrence 0. */
export function rowKey(content: readonly unknown[], occurrence = 0): string {
  return JSON.stringify(content) + (occurrence > 0 ? `#${occurrence}` : '');
}

/** The keys of a file's rows. Sorting the file, or adding to it, changes none that it had. */
export function rowKeys(contents: readonly (readonly unknown[])[]): string[] {
  const seen = new Map<string, number>();
  return contents.map((content) => {
    const first = rowKey(content);
    const occurrence = seen.get(first) ?? 0;
    seen.set(first, occurrence + 1);
    return rowKey(content, occurrence);
  });
}

/**
 * What has been done with each row. An entry adds to the earlier ones of its key, and is known only
 * once `store` has made it durable. So write that a row may be sent before sending it.
 */
export class Journal<Entry extends Keyed, Stored extends void | Promise<void> = void> {
  readonly #entries = new Map<string, Entry>();
  readonly #store: (added: Entry, whole: Entry) => Stored;

  constructor(earlier: Iterable<Entry>, store: (added: Entry, whole: Entry) => Stored) {
    this.#store = store;
    for (const entry of earlier) {
      this.#entries.set(entry.key, this.#with(entry));
    }
  }

  get(key: string): Entry | undefined {
    return this.#entries.get(key);
  }

  entries(): Entry[] {
    return [...this.#entries.values()];
  }

  /** It is synchronous if the store is. */
  add(entry: Entry): Stored {
    const whole = this.#with(entry);
    const know = () => void this.#entries.set(entry.key, whole);
    const stored = this.#store(entry, whole);
    return (stored instanceof Promise ? stored.then(know) : know()) as Stored;
  }

  #with(entry: Entry): Entry {
    return { ...this.#entries.get(entry.key), ...entry };
  }
}
