import { browser } from 'wxt/browser';
import { hash } from '../../page/dom/strings';
import type { ObservedRow } from '../../protocol/row';
import { z } from '../../protocol/zod';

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
export function rowSaver(session: string): (rows: SavedRows) => void {
  let last = '';
  return (rows) => {
    const text = JSON.stringify(rows);
    if (text !== last) {
      last = text;
      // Without them, a new worker numbers the rows afresh, which is safe too.
      browser.storage.session.set({ [rowsKey(session)]: text }).catch(() => {});
    }
  };
}

export function hashOf({ role, name, context, facts }: ObservedRow): number {
  const words = `${role} ${name} ${context} ${facts.rowText} ${facts.href}`;
  return Number.parseInt(hash(words), 16);
}
