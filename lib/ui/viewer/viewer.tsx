import { ReceiptText } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { HistoryCursor, HistoryFilter } from '../../protocol/history';
import type { ReceiptSource } from '../../storage/receipts/source';
import { isLive } from '../../wording/run-state';
import { ErrorNote } from '../error-note';
import { Downloads } from './downloads';
import { EntryDetail } from './entry-detail';
import { EntryList } from './entry-list';
import { FilterBar } from './filter-bar';
import { usePages } from './use-pages';
import { useSelection } from './use-selection';

const ENTRIES_AT_ONCE = 50;

interface Props {
  source: ReceiptSource;
  /** What the calls of this build's application are known as. */
  callsLabel: string;
  /** What the extension has and a report lacks. */
  live?: {
    /** Changes whenever the store does. */
    revision: number;
    deleteButton(label: string, filter: HistoryFilter): ComponentChildren;
  };
}

export function Viewer({ source, callsLabel, live }: Props) {
  const [filter, setFilter] = useState<HistoryFilter>({});
  const revision = live?.revision ?? 0;
  const load = async (before?: HistoryCursor) => {
    const page = await source.history({ filter, before, limit: ENTRIES_AT_ONCE });
    return { items: page.entries, next: page.next };
  };
  const list = usePages(load, ENTRIES_AT_ONCE, [source, filter], revision);
  const isFiltered = Object.values(filter).some((part) => part !== undefined);
  const shownId = useSelection(list.items, isFiltered);
  const hasItems = list.items.length > 0;

  return (
    <div class="viewer">
      <div class="sidebar">
        <FilterBar filter={filter} callsLabel={callsLabel} onChange={setFilter} />
        <div class="scroller" aria-busy={list.loading}>
          <EntryList entries={list.items} shownId={shownId} />
          <p class="muted" role="status">
            {isFiltered && list.loading && 'Searching…'}
            {isFiltered && !list.loading && !hasItems && 'Nothing matches.'}
          </p>
          {list.next !== null && !list.loading && (
            <button type="button" onClick={list.more}>
              Show older
            </button>
          )}
        </div>
        <ErrorNote message={list.error} />
        {(hasItems || isFiltered) && (
          <Downloads source={source} offersLines offersReport={live !== undefined}>
            {hasItems && live?.deleteButton(isFiltered ? 'Delete matches' : 'Delete all', filter)}
          </Downloads>
        )}
      </div>
      <div class="pane" key={shownId}>
        {shownId && (
          <EntryDetail
            source={source}
            runId={shownId}
            revision={revision}
            offersReport={live !== undefined}
            actions={({ run, run_id }) =>
              !(run && isLive(run)) && live?.deleteButton('Delete', { run_id })
            }
          />
        )}
        {!shownId && !list.loading && !isFiltered && <Nothing />}
      </div>
    </div>
  );
}

function Nothing() {
  return (
    <div class="nothing">
      <ReceiptText />
      <h2>No receipts yet</h2>
      <p class="muted">
        Run a goal from the toolbar or the command line, and each step shows here.
      </p>
    </div>
  );
}
