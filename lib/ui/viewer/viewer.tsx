import { Download, ReceiptText } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { HistoryCursor, HistoryFilter } from '../../protocol/history';
import { entryPages, type ReceiptSource } from '../../storage/receipts/source';
import { isLive } from '../../wording/run-state';
import { ErrorNote } from '../error-note';
import { downloadReceipts } from '../receipt-export';
import { useAction } from '../use-action';
import { useHash } from '../use-hash';
import { DeleteButton } from './delete-button';
import { EntryDetail } from './entry-detail';
import { EntryList } from './entry-list';
import { FilterBar } from './filter-bar';
import { usePages } from './use-pages';

const ENTRIES_AT_ONCE = 50;

interface Props {
  source: ReceiptSource;
  /** What the calls of this build's application are known as. */
  callsLabel: string;
  /** Left out of a report, which never changes. */
  deleteRuns?(runIds: string[]): Promise<unknown>;
}

export function Viewer({ source, callsLabel, deleteRuns }: Props) {
  const [filter, setFilter] = useState<HistoryFilter>({});
  const [revision, setRevision] = useState(0);
  const action = useAction();
  const load = async (before?: HistoryCursor) => {
    const page = await source.history({ filter, before, limit: ENTRIES_AT_ONCE });
    return { items: page.entries, next: page.next };
  };
  const list = usePages(load, ENTRIES_AT_ONCE, [source, filter, revision]);
  const shownId = useHash().split('/')[1] || list.items[0]?.run_id;
  const isFiltered = Object.values(filter).some((part) => part !== undefined);
  const refresh = () => setRevision((old) => old + 1);

  async function deleteMatching(matching: HistoryFilter): Promise<void> {
    try {
      for await (const entries of entryPages(source, matching)) {
        const ended = entries.filter(({ run }) => !(run && isLive(run)));
        await deleteRuns?.(ended.map(({ run_id }) => run_id));
      }
    } finally {
      location.hash = 'receipts';
      refresh();
    }
  }

  return (
    <div class="viewer">
      <div class="sidebar">
        <FilterBar
          filter={filter}
          callsLabel={callsLabel}
          onChange={setFilter}
          onRefresh={deleteRuns && refresh}
        />
        <div class="scroller" aria-busy={list.loading}>
          <EntryList entries={list.items} shownId={shownId} />
          <p class="muted" role="status">
            {isFiltered && list.loading && 'Searching…'}
            {isFiltered && !list.loading && list.items.length === 0 && 'Nothing matches.'}
          </p>
          {list.next !== null && !list.loading && (
            <button type="button" onClick={list.more}>
              Show older
            </button>
          )}
        </div>
        <ErrorNote message={list.error ?? action.error} />
        {(list.items.length > 0 || isFiltered) && (
          <div class="row wrapping" aria-busy={action.busy}>
            <button type="button" onClick={() => action.start(() => downloadReceipts(source))}>
              <Download />
              {action.busy ? 'Working…' : 'Download all'}
            </button>
            {deleteRuns && list.items.length > 0 && (
              <DeleteButton
                label={isFiltered ? 'Delete matches' : 'Delete all'}
                question={`Delete the receipts of every run${isFiltered ? ' that matches' : ''}?`}
                onDelete={() => action.start(() => deleteMatching(filter))}
              />
            )}
          </div>
        )}
      </div>
      <div class="pane" key={shownId}>
        {shownId && (
          <EntryDetail
            source={source}
            runId={shownId}
            revision={revision}
            onDelete={deleteRuns && (() => deleteMatching({ run_id: shownId }))}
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
