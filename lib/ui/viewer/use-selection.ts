import { useRef } from 'preact/hooks';
import type { Entry } from '../../protocol/history';
import { useHash } from '../use-hash';

/**
 * The run for the pane: the one that the address names, or else the newest. Under a filter it is
 * always one that is listed. A run that arrives does not take the pane from the one being read.
 */
export function useSelection(listed: Entry[], isFiltered: boolean): string | undefined {
  const named = useHash().split('/')[1];
  const last = useRef<string | undefined>(undefined);
  const ifListed = (id?: string) => listed.find(({ run_id }) => run_id === id)?.run_id;
  last.current =
    (isFiltered ? ifListed(named) : named) || ifListed(last.current) || listed[0]?.run_id;
  return last.current;
}
