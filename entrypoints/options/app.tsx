import { useMemo } from 'preact/hooks';
import type { Database } from '../../lib/storage/receipts/database';
import { workerSource } from '../../lib/storage/receipts/source';
import { TopBar } from '../../lib/ui/top-bar';
import { useHash } from '../../lib/ui/use-hash';
import { Viewer } from '../../lib/ui/viewer/viewer';
import { connectOnDemand } from '../../lib/ui/worker-connection';
import { CALLS_LABEL } from './calls-label';
import { SettingsForm } from './settings-form';

/** This page never calls `watch`: a tab left open is not a person who can be asked. */
export function App({ database }: { database: Database }) {
  const worker = useMemo(connectOnDemand, []);
  const source = useMemo(() => workerSource(worker), []);
  const showsReceipts = useHash().startsWith('receipts');
  return (
    <>
      <TopBar>
        <nav class="tabs">
          <a href="#settings" aria-current={!showsReceipts && 'page'}>
            Settings
          </a>
          <a href="#receipts" aria-current={showsReceipts && 'page'}>
            Receipts
          </a>
        </nav>
      </TopBar>
      <main>
        {/* Hidden and not removed, so that a look at the receipts loses no edit. */}
        <div hidden={showsReceipts}>
          <SettingsForm database={database} worker={worker} />
        </div>
        {showsReceipts && (
          <Viewer
            source={source}
            callsLabel={CALLS_LABEL}
            deleteRuns={(run_ids) => worker.call('delete_runs', { run_ids })}
          />
        )}
      </main>
    </>
  );
}
