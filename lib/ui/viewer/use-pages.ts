import { useEffect, useState } from 'preact/hooks';
import { wordError } from '../../wording/word-problem';

type Load<Item, Cursor> = (from?: Cursor) => Promise<{ items: Item[]; next: Cursor | null }>;

interface Shown<Item, Cursor> {
  items: Item[];
  next: Cursor | null;
  loading: boolean;
  error?: string;
}

/** A list that grows by about `size` items on request, and starts again when `inputs` change. */
export function usePages<Item, Cursor>(load: Load<Item, Cursor>, size: number, inputs: unknown[]) {
  const [shown, setShown] = useState<Shown<Item, Cursor>>({ items: [], next: null, loading: true });
  const [lifetime, setLifetime] = useState<AbortSignal>();

  async function grow(known: Item[], from: Cursor | undefined, signal: AbortSignal) {
    setShown((old) => ({ ...old, loading: true }));
    let items = known;
    let cursor = from;
    try {
      do {
        const page = await load(cursor);
        if (signal.aborted) {
          return;
        }
        items = [...items, ...page.items];
        cursor = page.next ?? undefined;
        setShown({ items, next: page.next, loading: true });
      } while (cursor !== undefined && items.length < known.length + size);
      setShown((old) => ({ ...old, loading: false }));
    } catch (error) {
      if (!signal.aborted) {
        setShown((old) => ({ ...old, loading: false, error: wordError('pages', error) }));
      }
    }
  }

  useEffect(() => {
    const current = new AbortController();
    setLifetime(current.signal);
    void grow([], undefined, current.signal);
    return () => current.abort();
  }, inputs);

  function more(): void {
    if (lifetime && shown.next !== null && !shown.loading) {
      void grow(shown.items, shown.next, lifetime);
    }
  }

  return { ...shown, more };
}
