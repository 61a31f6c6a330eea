import { browser } from 'wxt/browser';
import { hash } from '../../page/dom/strings';
import type { ObservedRow } from '../../protocol/row';
import { z } from '../../protocol/zod';

const SAVE_EVERY_MS = 150;

const savedRowsSchema = z
  .record(z.string(), z.array(z.tuple([z.int(), z.int(), z.int()])))
  .catch({});

/** By document: each element's number there, its number in the session, and a hash of its words. */
export type SavedRows = z.output<typeof savedRowsSchema>;

export function rowsKey(session: string): string {
  return `rows:${session}`;
}

export function parseRows(stored: unknown): SavedRows {
  return savedRowsSchema.parse(typeof stored === 'string' ? JSON.parse(stored) : undefined);
}

/** Keeps a session's row numbers for as long as the browser runs, so that a new worker has the same. */
export class RowSaver {
  readonly #key: string;
  #unsaved: { saved: SavedRows } | undefined;
  #last = '';
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(session: string) {
    this.#key = rowsKey(session);
  }

  /** At once, unless they were saved a moment ago. */
  save(rows: { saved: SavedRows }): void {
    this.#unsaved = rows;
    if (this.#pause === undefined) {
      this.flush();
    }
  }

  flush(): void {
    const text = this.#unsaved ? JSON.stringify(this.#unsaved.saved) : this.#last;
    clearTimeout(this.#pause);
    this.#pause = this.#unsaved = undefined;
    if (text !== this.#last) {
      this.#last = text;
      this.#pause = setTimeout(() => this.flush(), SAVE_EVERY_MS);
      // Without them, a new worker numbers the rows afresh, which is safe too.
      browser.storage.session.set({ [this.#key]: text }).catch(() => {});
    }
  }
}

export function hashOf({ role, name, context, facts }: ObservedRow): number {
  const words = `${role} ${name} ${context} ${facts.rowText} ${facts.href}`;
  return Number.parseInt(hash(words), 16);
}
