import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Load, PagedList, type Shown } from './paged-list';

/**
 * A list that grows by about `size` items on request. It starts again when `inputs` change, and is
 * read again in place when `revision` does.
 */
export function usePages<Item, Cursor>(
  load: Load<Item, Cursor>,
  size: number,
  inputs: unknown[],
  revision: number,
) {
  const [shown, setShown] = useState<Shown<Item, Cursor>>({ items: [], next: null, loading: true });
  const list = useMemo(() => new PagedList(load, size, setShown), inputs);
  useEffect(() => {
    setShown((old) => ({ ...old, loading: true }));
    return () => list.end();
  }, [list]);
  useEffect(() => list.read(), [list, revision]);
  return { ...shown, more: () => list.more() };
}
