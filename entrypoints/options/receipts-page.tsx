import { Trash2 } from 'lucide-preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { HistoryFilter } from '../../lib/protocol/history';
import { workerSource } from '../../lib/storage/receipts/source';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import { formatTime, hostOf } from '../../lib/ui/viewer/format';
import { Viewer } from '../../lib/ui/viewer/viewer';
import type { Caller } from '../../lib/ui/worker-connection';
import { CALLS_LABEL } from './calls-label';
import { ConfirmDialog, counted } from './confirm-dialog';
import { type Deletion, deleteEntries, planDeletion, removeFlows } from './deletion';
import { useRevision } from './use-revision';

export function ReceiptsPage({ worker }: { worker: Caller }) {
  const source = useMemo(() => workerSource(worker), [worker]);
  const [revision, advance] = useRevision('entries', 'receipts', 'runs');
  const [asked, setAsked] = useState<Deletion>();
  const [news, setNews] = useState('');
  const action = useAction();
  const page = useRef<HTMLDivElement>(null);

  async function carryOut({ entries, flows, isEverything }: Deletion): Promise<void> {
    try {
      await deleteEntries(worker, entries);
      await removeFlows(worker, flows);
      if (isEverything) {
        await worker.call('clear_sites', {});
      }
      const also = flows.length > 0 ? ` and ${counted(flows.length, 'flow')}` : '';
      setNews(`Deleted ${counted(entries.length, 'run')}${also}.`);
    } finally {
      if (entries.some(({ run_id }) => location.hash.endsWith(run_id))) {
        location.replace('#receipts');
      }
      advance();
      // The button that had the keyboard goes with what it deleted.
      page.current?.focus({ preventScroll: true });
    }
  }

  function close(confirmed?: Deletion): void {
    setAsked(undefined);
    if (confirmed) {
      void action.start(() => carryOut(confirmed));
    }
  }

  const deleteButton = (label: string, filter: HistoryFilter) => {
    const ask = async () => setAsked(await planDeletion(worker, filter));
    return (
      <button type="button" aria-busy={action.busy} onClick={() => action.start(ask)}>
        <Trash2 />
        {label}
      </button>
    );
  };

  return (
    <div ref={page} tabIndex={-1}>
      <p class="unseen" role="status">
        {news}
      </p>
      <Viewer source={source} callsLabel={CALLS_LABEL} live={{ revision, deleteButton }} />
      {action.error && (
        <div class="toast">
          <ErrorNote message={action.error} />
        </div>
      )}
      {asked && asked.entries.length > 0 && <DeleteDialog deletion={asked} onClose={close} />}
    </div>
  );
}

interface DialogProps {
  deletion: Deletion;
  onClose(confirmed?: Deletion): void;
}

function DeleteDialog({ deletion, onClose }: DialogProps) {
  const { entries, running, flows, sites, isEverything } = deletion;
  const [withFlows, setWithFlows] = useState(isEverything);
  const which = entries.length === 1 ? 'this run' : `these ${counted(entries.length, 'run')}`;
  return (
    <ConfirmDialog
      question={`Delete the receipts of ${which}?`}
      items={entries}
      describe={({ title, started_at, url }) => [
        title,
        `${formatTime(started_at)} · ${hostOf(url)}`,
      ]}
      confirmLabel="Delete for good"
      onClose={(isConfirmed) =>
        onClose(isConfirmed ? { ...deletion, flows: withFlows ? flows : [] } : undefined)
      }
    >
      {running > 0 && <p>{counted(running, 'run is', 'runs are')} in progress, and will stay.</p>}
      {sites > 0 && <p>What is remembered of {counted(sites, 'site')} goes too.</p>}
      {flows.length > 0 && (
        <label class="tick">
          <input
            type="checkbox"
            checked={withFlows}
            onChange={({ currentTarget }) => setWithFlows(currentTarget.checked)}
          />
          <span>
            Also remove {counted(flows.length, 'saved flow')}
            {!isEverything && ' with the same goal'}. A flow holds its goal and the text that was
            typed.
          </span>
        </label>
      )}
    </ConfirmDialog>
  );
}
