import { useRef, useState } from 'preact/hooks';
import { wordError } from '../wording/word-problem';

export interface Action {
  /** Does nothing while earlier work is under way, so a double click sends once. */
  start(work: () => Promise<unknown>): Promise<void>;
  busy: boolean;
  error: string | undefined;
}

export function useAction(): Action {
  const underWay = useRef(false);
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();

  async function start(work: () => Promise<unknown>): Promise<void> {
    if (underWay.current) {
      return;
    }
    underWay.current = true;
    setBusy(true);
    setError(undefined);
    try {
      await work();
    } catch (thrown) {
      setError(wordError('pages', thrown));
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }

  return { start, busy, error };
}
