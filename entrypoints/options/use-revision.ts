import { useCallback, useEffect, useState } from 'preact/hooks';
import { onChanges } from '../../lib/storage/changes';

/** A number that grows when one of these tables changes, or when the function is called. */
export function useRevision(...tables: string[]): [revision: number, advance: () => void] {
  const [revision, setRevision] = useState(0);
  const advance = useCallback(() => setRevision((old) => old + 1), []);
  useEffect(() => {
    // A tab that nobody is looking at must not slow a run down. It catches up when it is shown.
    const ifShown = () => !document.hidden && advance();
    const stop = onChanges(tables, ifShown);
    document.addEventListener('visibilitychange', ifShown);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', ifShown);
    };
  }, []);
  return [revision, advance];
}
